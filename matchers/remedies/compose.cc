// The keys of a service in a Compose file.

#include <string>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/filesystem.h"
#include "fixtures/model/checks/network.h"
#include "fixtures/model/checks/processes.h"
#include "fixtures/model/checks/secrets.h"
#include "fixtures/model/edit.h"
#include "fixtures/model/format.h"
#include "matchers/remedies/amounts.h"
#include "matchers/remedies/engines.h"

namespace sandgauge::remedies {

Edit ComposeEdit(const Setting& setting) {
  const auto& [fix, amount, names] = setting;
  const auto listing = [](const char* key, const Argv& items) {
    return JsonAt(key, JsonList(items));
  };
  switch (fix) {
    case Fix::kLimitMemory:
      return {fmt::format(R"({{"mem_limit": "{0}", "memswap_limit": "{0}"}})",
                          SizeIn(amount, "g", "m"))};
    case Fix::kLimitSwap:
      return {JsonAt("memswap_limit", JsonText(SizeIn(amount, "g", "m")))};
    case Fix::kNoCoreFiles:
      return {JsonAt("ulimits.core", R"({"soft": 0, "hard": 0})")};
    case Fix::kLimitProcesses:
      return {JsonAt("pids_limit", std::to_string(amount))};
    case Fix::kLimitCpu:
      return {JsonAt("cpus", fmt::format("{}", static_cast<double>(amount) / 1000))};
    case Fix::kLimitOpenFiles:
      return {JsonAt("ulimits.nofile", fmt::format(R"({{"soft": {0}, "hard": {0}}})", amount))};
    case Fix::kMountTmpfs:
      return {.append = listing(
                  "tmpfs", {fmt::format("{}:exec,mode=1777,size={}m", names[0], amount >> 20)})};
    case Fix::kReadOnlyRoot:
      return {JsonAt("read_only", "true")};
    case Fix::kReadOnlyProc:
      return {.remove = listing("security_opt", {"systempaths=unconfined", "unmask=ALL"})};
    case Fix::kMask: {
      Argv covers;
      for (const std::string& path : names) {
        if (!path.starts_with("/sys/")) return {};
        covers.push_back(path + ":ro");
      }
      return {.append = listing("tmpfs", covers)};
    }
    case Fix::kGuardPath:  // The short syntax has no way to quote a colon.
      if (Contains(names[0] + names[1], ":")) return {};
      return {.append = listing("volumes", {fmt::format("{}:{}:ro", names[0], names[1])})};
    // These three name an entry by what it is in the guest.
    case Fix::kDropMount:
      return {.remove = listing("volumes", {names[0]})};
    case Fix::kDropDevice:
      return {.remove = listing("devices", {names[0]})};
    case Fix::kDropPort:
      return {.remove = listing("ports", {names[0]})};
    case Fix::kDropVariable:
      return {fmt::format(R"({{"environment": {{{}: null}}}})", JsonText(names[0]))};
    case Fix::kDropCapabilities: {
      if (names.empty()) return {R"({"cap_drop": ["ALL"], "cap_add": null, "privileged": null})"};
      const std::string bare = ReplaceAll(names[0], "CAP_", "");
      return {.append = listing("cap_drop", {bare}),
              .remove = listing("cap_add", {bare, names[0]})};
    }
    case Fix::kNoNewPrivileges:
      return {.append = listing("security_opt", {"no-new-privileges"})};
    case Fix::kOrdinaryUser:
      return {JsonAt("user", JsonText(Join(OrdinaryIds(setting), ":")))};
    case Fix::kStrictSysctls:
      return {R"({"sysctls": {"net.ipv4.ip_unprivileged_port_start": "1024",
                              "net.ipv4.ping_group_range": "1 0"}})"};
    case Fix::kOwnPids:
      return {JsonAt("pid", "null")};
    case Fix::kOwnIpc:
      return {JsonAt("ipc", "null")};
    case Fix::kOwnCgroups:
      return {JsonAt("cgroup", R"("private")")};
    case Fix::kOwnHostname:
      return {R"({"hostname": "sandbox", "uts": null})"};
    case Fix::kOwnNetwork:
      return {R"({"network_mode": "none", "networks": null})"};
    case Fix::kAddFilter:
      return {.remove = listing("security_opt", {"seccomp=unconfined", "seccomp:unconfined"})};
    case Fix::kDenySyscalls:
      return {.denied = names};
    default:
      return {};
  }
}

Advice ComposeAdvice() {
  return {
      {{&checks::kMountSources},
       "list only the project under volumes, in place of your home directory: {}",
       R"(".:{}")"},
      {{&checks::kMountGuards}, "remove any bind.propagation from volumes, and any mount of /sys"},
      {{&checks::kPublishedPorts}, "remove {} from ports, or begin it with 127.0.0.1:"},
      {{&checks::kJoinedNamespaces},
       "remove volumes_from, and each network_mode, pid or ipc that names a service or a "
       "container"},
      {{&checks::kHostMounts}, "remove {} from volumes or secrets, or end it with :ro"},
      {{&checks::kWritablePaths},
       "if the work only reads {}, set read_only: true, or end its entry in volumes with :ro"},
      {{&checks::kStartupFiles}, "add {} to volumes, ending with :ro"},
      {{&checks::kUnguardedPaths}, "add what it must not change in {} to volumes, ending with :ro"},
      {{&checks::kMountOptions},
       "list under tmpfs, with any size that it has now: {}",
       "{}:noexec,nosuid,nodev"},
      {{&checks::kKernelFiles},
       "remove privileged, the security_opt that unmasks it, and any /proc or /sys from volumes"},
      {{&checks::kDeviceNodes}, "remove devices, device_cgroup_rules and privileged"},
      {{&checks::kSockets},
       "remove the entry of volumes that holds {}: :ro does not stop a connection"},
      {{&checks::kEnvironment},
       "remove {} from environment, env_file or secrets, or from the image's ENV"},
      {{&checks::kCredentialFiles}, "leave {} out of the image, volumes and secrets"},
      {{&checks::kHostAddress, &checks::kLinks}, "set network_mode: none"},
      {{&checks::kRouteOut, &checks::kResolver, &checks::kWitness},
       "set network_mode: none, or list under networks only those with internal: true"},
      {{&checks::kTerminal}, "remove any /dev from volumes"},
      {{&checks::kGroups},
       "remove it from group_add, or remove the user from it in the image's /etc/group"},
      {{&checks::kPrivilegeRoutes},
       "take {} out of the image, and add no-new-privileges to security_opt"},
      {{&checks::kSidecars},
       "remove that key from the other service, or the service from depends_on"},
  };
}

}  // namespace sandgauge::remedies
