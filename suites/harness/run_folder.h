// What the processes of one CTest run share. Discovery makes the folder and names it in the
// environment, fixtures store observations and verdicts in it, and the closing hook removes it. No
// other run is ever given its name, so an old observation is never read.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "suites/harness/observation.h"
#include "suites/harness/run_plan.h"
#include "suites/harness/verdict_file.h"

namespace sandgauge::inline harness {

class RunFolder {
 public:
  // Makes the folder, for this user alone.
  static RunFolder Create(const Path& folder, const RunPlan& plan);
  // Throws a MeasureError outside a CTest run.
  static RunFolder FromEnvironment();

  const Path& path() const { return path_; }
  std::vector<std::string> Products() const;
  // With that product as its only subject.
  RunPlan PlanFor(const std::string& product) const;

  void Store(const std::string& product, const std::string& part,
             const Observation& observation) const;
  std::optional<Observation> Load(const std::string& product, const std::string& part) const;
  std::vector<std::string> PartsOf(const std::string& product) const;

  // For TellVerdict.
  void Keep(const Record& record) const;
  // Of the cases whose verdicts have been told.
  std::vector<Record> Records() const;

 private:
  explicit RunFolder(Path path) : path_(std::move(path)) {}

  Path path_;
};

}  // namespace sandgauge::inline harness
