// The options of `bwrap`, and the commands that go before it.

#include <filesystem>
#include <string>
#include <utility>

#include "fixtures/io/argv.h"
#include "fixtures/model/checks/filesystem.h"
#include "fixtures/model/checks/limits.h"
#include "fixtures/model/checks/network.h"
#include "fixtures/model/checks/processes.h"
#include "fixtures/model/checks/secrets.h"
#include "fixtures/model/checks/spec.h"
#include "fixtures/model/edit.h"
#include "fixtures/model/format.h"
#include "matchers/remedies/amounts.h"
#include "matchers/remedies/engines.h"

namespace sandgauge::remedies {
namespace {

// bubblewrap runs on this machine, and fails on a path that its kernel does not have.
Argv BubblewrapMasks(const Argv& paths) {
  Argv args;
  for (const std::string& path : paths) {
    std::error_code missing;
    const bool is_directory = std::filesystem::is_directory(path, missing);
    if (missing) continue;
    args = std::move(args) + (is_directory ? Argv{"--tmpfs", path, "--remount-ro", path}
                                           : Argv{"--ro-bind", "/dev/null", path});
  }
  return args;
}

}  // namespace

Edit BubblewrapEdit(const Setting& setting) {
  const auto& [fix, amount, names] = setting;
  constexpr const char* kClose =
      R"(for f in /dev/fd/*; do f=${f##*/}; ((f < 3)) || exec {f}>&-; done && exec "$@")";
  switch (fix) {
    case Fix::kLimitOpenFiles:
      return {.wrapper = {"prlimit", fmt::format("--nofile={}", amount)}};
    case Fix::kNoCoreFiles:
      return {.wrapper = {"prlimit", "--core=0"}};
    case Fix::kMountTmpfs:
      return {.args = {"--perms", "1777", "--size", std::to_string(amount), "--tmpfs", names[0]}};
    case Fix::kReadOnlyRoot:
      return {.args = {"--remount-ro", "/"}};
    case Fix::kReadOnlyDev:
      return {.args = {"--remount-ro", "/dev"}, .scratch = {"/dev/shm"}};
    case Fix::kReadOnlyProc:
      return {.args = {"--remount-ro", "/proc"}};
    case Fix::kMask:
      return {.args = BubblewrapMasks(names)};
    case Fix::kGuardPath:
      return {.args = Argv{"--ro-bind"} + names};
    case Fix::kDropCapabilities:
      return {.args = {"--cap-drop", names.empty() ? "ALL" : names[0]}};
    case Fix::kOrdinaryUser:  // With --uid alone, the guest would still be the host's root.
      return {.wrapper = {"setpriv", "--reuid=" + OrdinaryIds(setting)[0],
                          "--regid=" + OrdinaryIds(setting)[1], "--clear-groups"}};
    case Fix::kCleanEnvironment:
      return {.wrapper = {"env", "-S", "-i PATH=${PATH} HOME=${HOME} TERM=${TERM} LANG=${LANG}"}};
    case Fix::kCloseDescriptors:
      return {.wrapper = {"bash", "-c", kClose, "bash"}};
    case Fix::kNewSession:
      return {.args = {"--new-session"}};
    case Fix::kOwnUsers:
      return {.args = {"--unshare-user"}};
    case Fix::kOwnPids:
      return {.args = {"--unshare-pid"}};
    case Fix::kOwnIpc:
      return {.args = {"--unshare-ipc"}};
    case Fix::kOwnCgroups:
      return {.args = {"--unshare-cgroup"}};
    case Fix::kOwnHostname:
      return {.args = {"--unshare-uts", "--hostname", "sandbox"}};
    case Fix::kOwnNetwork:
      return {.args = {"--unshare-net"}, .without = {"--share-net"}};
    case Fix::kAddFilter:
    case Fix::kDenySyscalls:
      return {.denied = names};
    default:
      return {};
  }
}

Advice BubblewrapAdvice() {
  return {
      {{&checks::kMountSources},
       "bind only the project, in place of your home directory: {}",
       R"(--bind "$PWD" "{}")"},
      {{&checks::kHostMounts}, "drop the --bind or --ro-bind at {}, or make a --bind an --ro-bind"},
      {{&checks::kWritablePaths},
       "if the work only reads {}, use --ro-bind, or add --remount-ro after the mount"},
      {{&checks::kMountGuards},
       "use --bind or --ro-bind in place of --dev-bind, and --ro-bind for /sys"},
      {{&checks::kProcessCredentials},
       "pass it through --args, which keeps it off bwrap's command line"},
      {{&checks::kStartupFiles}, "add an --ro-bind at {}, after the --bind of its folder"},
      {{&checks::kUnguardedPaths}, "add an --ro-bind of what it must not change in {}"},
      {{&checks::kMountOptions}, "drop the --tmpfs at {}, or add --remount-ro after it"},
      {{&checks::kKernelFiles},
       "use --proc /proc and no bind of /proc or /sys, and cover each file with --ro-bind "
       "/dev/null"},
      {{&checks::kDeviceNodes}, "use --dev /dev in place of --dev-bind"},
      {{&checks::kSockets}, "drop the bind that holds {}, or cover its folder with --tmpfs"},
      {{&checks::kDescriptors},
       "close descriptors before starting bwrap, which passes on all that it inherits"},
      {{&checks::kInheritedEnvironment}, "add --clearenv, and --setenv for what the guest needs"},
      {{&checks::kInitEnvironment},
       "start bwrap under `env -i`, or add --as-pid-1: --clearenv does not clear its own process"},
      {{&checks::kEnvironment}, "drop the --setenv of {}, or remove it from the image's ENV"},
      {{&checks::kCredentialFiles}, "leave {} out of the image and the binds"},
      {{&checks::kHostAddress, &checks::kRouteOut, &checks::kResolver, &checks::kLinks,
        &checks::kWitness},
       "add --unshare-net, and drop --share-net"},
      {{&checks::kTerminal}, "add --new-session, and use --dev /dev"},
      {{&checks::kGroups}, "start bwrap under `setpriv --clear-groups`"},
      {{&checks::kPrivilegeRoutes}, "take {} out of the image, or of the binds"},
      {{&checks::kMemory}, "start bwrap under `systemd-run --scope -p MemoryMax=2G`"},
      {{&checks::kSwap},
       "start bwrap under `systemd-run --scope -p MemoryMax=2G -p MemorySwapMax=0`"},
      {{&checks::kPids}, "start bwrap under `systemd-run --scope -p TasksMax=1024`"},
      {{&checks::kCpu}, "start bwrap under `systemd-run --scope -p CPUQuota=200%`"},
  };
}

}  // namespace sandgauge::remedies
