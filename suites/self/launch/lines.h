// Shell scripts that type launch lines, on a made-up host.

#pragma once

#include "fixtures/io/text.h"
#include "suites/self/boundary/furnished.h"

#define REQUIRE_COMPOSE() \
  SANDGAUGE_REQUIRE(exists(BuildFolder() / "compose/installed"), "scripts/setup-compose")

namespace sandgauge {

class TypedLines : public Furnished {
 protected:
  // In the script, `keep NAME COMMAND...` runs a command that may fail, for Kept(NAME).
  process::Output Type(const std::string& script) const {
    return RunScript(
        R"(keep() { n=$1; shift; "$@" >$n.out 2>&1 && echo 0 >$n.status || echo $? >$n.status; }
                        )" +
        script);
  }

  process::Output Kept(const std::string& name) const {
    const auto status = ParseInteger(Trim(ReadFile(folder() / (name + ".status"))));
    return {.out = ReadFile(folder() / (name + ".out")),
            .status = static_cast<int>(status.value())};
  }

  // The folder `tree`, with a shell and an ordinary user.
  static constexpr const char* kMakeTree = R"sh(
      mkdir -p tree/bin tree/etc tree/usr tree/src tree/proc tree/dev tree/sys; mkdir -pm 1777 tree/tmp
      cp "$(command -v busybox)" tree/bin
      for name in sh chmod head mkdir rm; do ln -sf busybox tree/bin/$name; done
      echo app:x:1000:1000::/:/bin/sh >tree/etc/passwd; : >tree/etc/os-release
      )sh";
  // It shows nothing of ours.
  static constexpr const char* kBwrap =
      "bwrap --unshare-user --unshare-pid --unshare-net --unshare-ipc --unshare-uts --new-session "
      "--cap-drop ALL --ro-bind tree/bin /bin --proc /proc --dev /dev";
};

}  // namespace sandgauge
