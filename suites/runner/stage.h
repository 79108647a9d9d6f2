// What a process keeps for as long as it starts sandboxes: the drivers, the unpacked image, the
// host snapshot and the policy.

#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>

#include "fixtures/observer/visit.h"
#include "suites/harness/run_plan.h"

namespace sandgauge::runner {

// Safe in threads.
class Stage {
 public:
  // Throws an InputError for a bad snapshot or policy.
  explicit Stage(Options options);

  const Options& options() const { return options_; }
  const std::optional<Policy>& policy() const { return policy_; }

  // Throws an InputError for bad settings. The product must have a driver.
  const drivers::Driver& DriverOf(const Product& product);
  // Unpacked on first use. Null without --image.
  const image::Image* image();

  // Waits for a sandbox that is being removed, since the next may need its name or its place.
  observer::Target TargetOf(const Subject& subject);

  // Tells the sandboxes' host from others in a merged report, and is too short to identify it.
  std::string HostTag() const;

 private:
  std::shared_mutex& EngineOf(const Product& product);

  Options options_;
  std::optional<host::Snapshot> snapshot_;
  std::optional<Policy> policy_;
  std::mutex mutex_;
  std::optional<observer::StagedImage> image_;
  std::map<std::string, std::unique_ptr<drivers::Driver>> drivers_;
  std::map<std::string, std::shared_mutex> engines_;
  observer::Remover remover_;  // Last, since its sandbox needs the driver and the image.
};

// Calls `work` with 0 to count - 1, on up to `jobs` threads. Rethrows the first exception, once all
// that has begun has ended.
void InParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

}  // namespace sandgauge::runner
