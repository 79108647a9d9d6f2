// What the tests in this folder share: a driver, used as the harness uses it.

#pragma once

#include <gmock/gmock.h>

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "fixtures/drivers/driver.h"
#include "suites/self/cli.h"
#include "suites/self/remote/stand_in.h"

namespace sandgauge {

// Where scripts/setup-sdks puts the makers' packages.
Path SdkFolder();
// This folder, in the source tree.
Path RigFolder();

// Sets variables for as long as it lives.
class ScopedEnvironment {
 public:
  ScopedEnvironment() = default;
  ScopedEnvironment(const ScopedEnvironment&) = delete;
  ScopedEnvironment& operator=(const ScopedEnvironment&) = delete;
  ~ScopedEnvironment();

  void Set(const Environment& variables);

 private:
  std::map<std::string, std::optional<std::string>> before_;
};

// `settings` is the JSON of a product's "driver".
std::unique_ptr<drivers::Driver> DriverFrom(const std::string& settings);

// The guest's simplest question.
drivers::Request Ping(bool last = true);

// Starts a sandbox, pings its guest, and removes it. Returns the error, or "" if there was none.
std::string FailureToPing(const drivers::Driver& driver);

// Has a stand-in running, and this process's variables pointed at it.
class StandInTest : public EndToEnd {
 protected:
  void SetUp() override;
  void Serve(const std::string& product);
  // `settings` are more members of the "driver" object, each after a comma.
  std::unique_ptr<drivers::Driver> MakeDriver(const std::string& settings = "") const;
  std::string Failure() const { return FailureToPing(*MakeDriver()); }

  // Faults.
  StandIn::Fault Refusal(int status, const std::string& message = "no",
                         const std::string& retry_after = "0") const;
  static StandIn::Fault Page(int status);
  // Lets the server do its work, and then replaces the reply.
  static StandIn::Fault Afterwards(const StandIn::Fault& fault);
  // Lets the server do its work, and then merges `patch` onto its JSON.
  static StandIn::Fault Patched(const std::string& patch);

  std::string product_;
  std::shared_ptr<StandIn> server_;
  ScopedEnvironment environment_;
};

// The same, for each product that the suite is instantiated with.
class EachStandIn : public StandInTest, public testing::WithParamInterface<std::string> {
 public:
  static std::string Name(const testing::TestParamInfo<std::string>& test) { return test.param; }

 protected:
  void SetUp() override;
};

}  // namespace sandgauge
