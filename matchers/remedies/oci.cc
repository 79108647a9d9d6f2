// An OCI runtime's config.json.

#include <string>
#include <utility>

#include "fixtures/io/argv.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/filesystem.h"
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

Edit Namespace(const char* type, std::string merge = "") {
  return {std::move(merge), JsonAt("linux.namespaces", fmt::format(R"([{{"type": "{}"}}])", type))};
}

std::string InEverySet(const Argv& capabilities) {
  return JsonAt("process.capabilities",
                fmt::format(R"({{"bounding": {0}, "effective": {0}, "permitted": {0},
                                 "inheritable": {0}, "ambient": {0}}})",
                            JsonList(capabilities)));
}

Edit OciMount(const std::string& point, const char* type, const Argv& options) {
  return {
      .append = fmt::format(
          R"({{"mounts": [{{"destination": {0}, "type": "{1}", "source": "{1}", "options": {2}}}]}})",
          JsonText(point), type, JsonList(options))};
}

}  // namespace

Edit OciEdit(const Setting& setting) {
  const auto& [fix, amount, names] = setting;
  const auto set = [](const char* path, const std::string& value) {
    return Edit{JsonAt(path, value)};
  };
  constexpr const char* kIds = R"([{"containerID": 0, "hostID": 2100000000, "size": 65536}])";
  switch (fix) {
    case Fix::kLimitMemory:
      return set("linux.resources.memory", fmt::format(R"({{"limit": {0}, "swap": {0}}})", amount));
    case Fix::kLimitSwap:
      return set("linux.resources.memory.swap", std::to_string(amount));
    case Fix::kLimitProcesses:
      return set("linux.resources.pids.limit", std::to_string(amount));
    case Fix::kLimitCpu:
      return set("linux.resources.cpu",
                 fmt::format(R"({{"quota": {}, "period": 100000}})", amount * 100));
    case Fix::kLimitOpenFiles:
      return {
          .append = JsonAt(
              "process.rlimits",
              fmt::format(R"([{{"type": "RLIMIT_NOFILE", "soft": {0}, "hard": {0}}}])", amount))};
    case Fix::kNoCoreFiles:
      return {.append =
                  JsonAt("process.rlimits", R"([{"type": "RLIMIT_CORE", "soft": 0, "hard": 0}])")};
    case Fix::kMountTmpfs:
      return OciMount(names[0], "tmpfs",
                      Words(fmt::format("nosuid nodev mode=1777 size={}m", amount >> 20)));
    case Fix::kReadOnlyRoot:
      return set("root.readonly", "true");
    case Fix::kReadOnlyProc:
      return {.append = JsonAt(
                  "linux.readonlyPaths",
                  JsonList(Words(
                      "/proc/asound /proc/bus /proc/fs /proc/irq /proc/sys /proc/sysrq-trigger")))};
    case Fix::kGuardPath:
      return {
          .append = fmt::format(
              R"({{"mounts": [{{"destination": {}, "type": "bind", "source": {}, "options": ["rbind", "ro"]}}]}})",
              JsonText(names[1]), JsonText(names[0]))};
    case Fix::kRemountProc:
      return OciMount("/proc", "proc", {"nosuid", "noexec", "nodev", "ro"});
    case Fix::kMask:
      return {.append = JsonAt("linux.maskedPaths", JsonList(names))};
    case Fix::kDropCapabilities:
      return names.empty() ? Edit{.merge = InEverySet({})} : Edit{.remove = InEverySet(names)};
    case Fix::kNoNewPrivileges:
      return set("process.noNewPrivileges", "true");
    case Fix::kOrdinaryUser:
      return set("process.user", fmt::format(R"({{"uid": {}, "gid": {}}})", OrdinaryIds(setting)[0],
                                             OrdinaryIds(setting)[1]));
    case Fix::kOwnUsers:
      return Namespace(
          "user", fmt::format(R"({{"linux": {{"uidMappings": {0}, "gidMappings": {0}}}}})", kIds));
    case Fix::kOwnPids:
      return Namespace("pid");
    case Fix::kOwnIpc:
      return Namespace("ipc");
    case Fix::kOwnCgroups:
      return Namespace("cgroup");
    case Fix::kOwnHostname:
      return Namespace("uts", R"({"hostname": "sandbox"})");
    case Fix::kOwnNetwork:
      return Namespace("network");
    case Fix::kAddFilter:
    case Fix::kDenySyscalls:
      return {.denied = names};
    default:
      return {};
  }
}

Advice OciAdvice() {
  return {
      {{&checks::kHostMounts}, R"(remove {} from "mounts", or add "ro" to its options)"},
      {{&checks::kWritablePaths},
       R"(set root.readonly, add "ro" to the mount's options, or narrow the file's mode)"},
      {{&checks::kMountGuards},
       R"(add "nosuid", "nodev" and "rprivate" to its options, and mount sysfs and cgroup "ro")"},
      {{&checks::kJoinedNamespaces}, R"(remove its "path" in linux.namespaces)"},
      {{&checks::kStartupFiles},
       R"(add a "bind" mount with "ro" at {}, after the mount of its folder)"},
      {{&checks::kUnguardedPaths},
       R"(add a "bind" mount with "ro" of what it must not change in {})"},
      {{&checks::kMountOptions}, R"(add "noexec", "nosuid" and "nodev" to the mount's options)"},
      {{&checks::kKernelFiles},
       R"(list it in linux.maskedPaths or linux.readonlyPaths, and mount sysfs and cgroup "ro")"},
      {{&checks::kDeviceNodes},
       "remove it from linux.devices, and its rule from linux.resources.devices"},
      {{&checks::kSockets},
       R"(remove the mount that holds {} from "mounts": "ro" does not stop a connection)"},
      {{&checks::kDescriptors}, "do not give the runtime --preserve-fds"},
      {{&checks::kInheritedEnvironment, &checks::kInitEnvironment},
       "list what the guest needs in process.env, and copy nothing else there"},
      {{&checks::kEnvironment}, "remove {} from process.env, or from the image's ENV"},
      {{&checks::kCredentialFiles}, "leave {} out of the image and the mounts"},
      {{&checks::kHostAddress, &checks::kRouteOut, &checks::kResolver, &checks::kLinks,
        &checks::kWitness},
       R"(add {"type": "network"}, with no path, to linux.namespaces; give runsc --network=none)"},
      {{&checks::kTerminal},
       R"(mount a "devpts" of the sandbox's own, and bind no /dev of the host's)"},
      {{&checks::kGroups}, "remove it from process.user, or from the image's /etc/group"},
      {{&checks::kPrivilegeRoutes}, "take it out of the image, and set process.noNewPrivileges"},
  };
}

}  // namespace sandgauge::remedies
