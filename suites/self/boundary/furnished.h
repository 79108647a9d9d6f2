// Everything that these tests run is on a made-up host, which the script `furnish` has furnished.

#pragma once

#include "fixtures/model/format.h"
#include "suites/self/cli.h"

namespace sandgauge {

class Furnished : public EndToEnd {
 protected:
  void SetUp() override { REQUIRE_ROOT(); }

  process::Command OnFurnishedHost(process::Command command) const {
    command.argv.insert(command.argv.begin(), HERE "/furnish");
    return OnMadeUpHost(command);
  }
  process::Output Furnish(const Argv& arguments) const {
    return process::RunProgram(OnFurnishedHost(SandgaugeCommand(arguments)),
                               std::chrono::minutes(3));
  }
  // In which `sandgauge` is ours.
  process::Output RunScript(const std::string& script) const {
    const std::string path = "PATH=" + BuildFolder().string() + ":$PATH; set -e\n";
    return process::RunProgram(OnFurnishedHost(InFolder({"sh", "-c", path + script})),
                               std::chrono::minutes(10));
  }

  ReportFile MeasureBoundary(const std::string& product, const Argv& more = {}) const {
    EXPECT_THAT(Furnish(Argv{"run", "--axis=boundary", "--product", product} + more), ExitsWith(0));
    return ReportIn();
  }
};

}  // namespace sandgauge
