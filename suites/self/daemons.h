// Container engines for tests, each with a store of its own that goes when it does. They need root.

#pragma once

#include <optional>
#include <thread>

#include "suites/self/cli.h"

namespace sandgauge {

// A Docker daemon that touches no network, and has runsc as a runtime if that is installed.
class PrivateDocker {
 public:
  PrivateDocker();
  ~PrivateDocker();

  // For a program that is to use it.
  Environment environment() const;

 private:
  TempFolder folder_{"sg-docker-"};
  std::optional<process::Child> daemon_;
  std::jthread reader_;
};

class PrivatePodman {
 public:
  PrivatePodman();

  Environment environment() const;

 private:
  TempFolder folder_{"sg-podman-"};
};

}  // namespace sandgauge
