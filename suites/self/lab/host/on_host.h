// For the tests that the script `with-host` runs beside the Debian 13 lab host. They run on this
// machine, and send their commands there.

#pragma once

#include <cstdlib>

#include "fixtures/model/format.h"
#include "suites/self/cli.h"

namespace sandgauge {

// Read before a test clears the environment. $LAB_PREFIX picks one of several installations.
inline const std::string kLabSockets = std::getenv("LAB") != nullptr ? std::getenv("LAB") : "";
inline const std::string kLabPrefix =
    std::getenv("LAB_PREFIX") != nullptr ? std::getenv("LAB_PREFIX") : "/usr/local";

// Runs the script `vm`.
inline process::Output Vm(const Argv& arguments, const Path& folder = {}) {
  return process::RunProgram({.argv = Argv{SELF_TESTS "/lab/host/vm"} + arguments,
                              .folder = folder,
                              .environment = {{"LAB", kLabSockets}}},
                             std::chrono::minutes(40));
}

// Runs a shell script there as "root", "user" or "member", in a copy of `folder`, and copies that
// back. The first failed command ends it. A folder serves one account.
inline process::Output RunOnHost(const std::string& account, const Path& folder,
                                 const std::string& script) {
  return Vm({"mirror", account, fmt::format("PATH={}/bin:$PATH; set -e\n{}", kLabPrefix, script)},
            folder);
}

class OnHost : public EndToEnd {
 protected:
  process::Output As(const std::string& account, const std::string& script) const {
    return RunOnHost(account, folder(), script);
  }
};

}  // namespace sandgauge
