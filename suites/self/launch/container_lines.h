// Shell scripts that type `docker run` or `podman run` lines, on a made-up host.

#pragma once

#include "suites/self/launch/lines.h"

namespace sandgauge {

class ContainerLine : public TypedLines, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    TypedLines::SetUp();
    REQUIRE_PROGRAM(GetParam() == "docker" ? "dockerd" : "podman");
    REQUIRE_PROGRAM("busybox");
  }

  // $cli is the engine, and has the image app:1, whose own entry point must never run.
  process::Output WithImage(const std::string& script) const {
    Write("mine.json", fmt::format(R"({{"name": "{0}", "extends": "{0}", "driver": {{"args":
        ["--network=none", "--publish=80:80", "--memory=256m", "--volume=/srv/other:/src"]}}}})",
                                   GetParam()));
    const char* start = GetParam() == "podman" ? R"(
        cli='podman --cgroup-manager=cgroupfs --events-backend=none --runtime=runc')"
                                               : R"(
        cli=docker; unset DOCKER_HOST
        dockerd --bridge=none --iptables=false --ip6tables=false --ip-forward=false \
          --ip-masq=false --storage-driver=vfs 2>dockerd.log &
        until grep -qs 'API listen on' dockerd.log; do kill -0 $!; sleep 0.1; done)";
    return Type(start + std::string(kMakeTree) + R"(
        tar -C tree -c . | $cli import --change 'USER app' --change 'ENTRYPOINT ["/bin/none"]' - app:1
        )" + script +
                "\n$cli ps --all --quiet >left");
  }

  std::string Id(const std::string& axis, const std::string& check) const {
    return fmt::format("{}.{}.{}", axis, GetParam(), check);
  }
};

}  // namespace sandgauge
