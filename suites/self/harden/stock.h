// A test of one shipped product, with a daemon of its own if it takes one.

#pragma once

#include "fixtures/io/text.h"
#include "suites/self/daemons.h"

namespace sandgauge {

class Stock : public EndToEnd, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    const std::map<std::string, std::string> programs = {{"bubblewrap", "bwrap"},
                                                         {"gvisor", "runsc"},
                                                         {"docker", "dockerd"},
                                                         {"docker-gvisor", "dockerd"}};
    const std::string program = programs.contains(product()) ? programs.at(product()) : product();
    REQUIRE_PROGRAM(program);
    if (program == "dockerd") environment_ = docker_.emplace().environment();
    if (program == "podman") environment_ = podman_.emplace().environment();
  }

  static const std::string& product() { return GetParam(); }

  process::Output Do(const Argv& arguments) const {
    return process::RunProgram(SandgaugeCommand(arguments, environment_), std::chrono::minutes(15));
  }
  process::Output RunLive(const std::string& of, const std::string& out) const {
    return Do({"run", "--axis=live", "--product", of, "--out", out});
  }

 private:
  std::optional<PrivateDocker> docker_;
  std::optional<PrivatePodman> podman_;
  Environment environment_;
};

inline std::string NameOfStock(const testing::TestParamInfo<std::string>& product) {
  return ReplaceAll(product.param, "-", "_");
}

}  // namespace sandgauge
