// The options of `docker run`, and where those of `podman run` differ.

#include <string>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/filesystem.h"
#include "fixtures/model/checks/network.h"
#include "fixtures/model/checks/processes.h"
#include "fixtures/model/checks/secrets.h"
#include "fixtures/model/checks/spec.h"
#include "fixtures/model/checks/tenants.h"
#include "fixtures/model/edit.h"
#include "fixtures/model/format.h"
#include "matchers/remedies/amounts.h"
#include "matchers/remedies/engines.h"

namespace sandgauge::remedies {

namespace {

// Each option with each value, as the globs of Edit::without.
Edit WithoutAny(std::string_view options, const Argv& values) {
  Edit edit;
  for (const std::string& option : Words(options)) {
    for (const std::string& value : values) {
      edit.without.push_back(Join({option, value}, "="));
      if (!option.starts_with("--")) edit.without.push_back(option + value);
    }
  }
  return edit;
}

// A guest chose the text, and it must match only itself.
std::string Literally(const std::string& text) {
  std::string glob;
  for (const char letter : text) {
    if (Contains("\\*?[", {&letter, 1})) glob += '\\';
    glob += letter;
  }
  return glob;
}

Edit WithoutMount(const std::string& point) {
  Edit edit;
  const std::string path = Literally(point);
  for (const std::string& name : IsUnder(point, "/run") ? Argv{path, "/var" + path} : Argv{path}) {
    edit.without =
        edit.without + WithoutAny("-v --volume", {"*:" + name, "*:" + name + ":*"}).without;
    for (const char* key : {"dst", "destination", "target"})
      edit.without = edit.without + WithoutAny("--mount", {fmt::format("*{}={}", key, name),
                                                           fmt::format("*{}={},*", key, name)})
                                        .without;
  }
  return edit;
}

}  // namespace

Edit DockerEdit(const Setting& setting) {
  const auto& [fix, amount, names] = setting;
  switch (fix) {
    case Fix::kLimitMemory:
      return {.args =
                  Words(fmt::format("--memory={0} --memory-swap={0}", SizeIn(amount, "g", "m")))};
    case Fix::kLimitSwap:
      return {.args = {amount % (1 << 20) == 0 ? fmt::format("--memory-swap={}m", amount >> 20)
                                               : fmt::format("--memory-swap={}", amount)}};
    case Fix::kNoCoreFiles:
      return {.args = {"--ulimit=core=0:0"}};
    case Fix::kLimitProcesses:
      return {.args = {fmt::format("--pids-limit={}", amount)}};
    case Fix::kLimitCpu:
      return {.args = {fmt::format("--cpus={}", static_cast<double>(amount) / 1000)}};
    case Fix::kLimitOpenFiles:
      return {.args = {fmt::format("--ulimit=nofile={0}:{0}", amount)}};
    case Fix::kMountTmpfs:
      return {.args = {fmt::format("--tmpfs={}:exec,mode=1777,size={}m", names[0], amount >> 20)}};
    case Fix::kReadOnlyRoot:
      return {.args = {"--read-only"}};
    case Fix::kReadOnlyProc:
      return {.without = {"--security-opt=systempaths?unconfined", "--security-opt=unmask=*"}};
    case Fix::kMask: {  // Docker has no masks, and its runtime refuses a mount inside /proc.
      Edit edit;
      for (const std::string& path : names) {
        if (!path.starts_with("/sys/")) return {};
        edit.args.push_back("--tmpfs=" + path + ":ro");
      }
      return edit;
    }
    case Fix::kGuardPath:  // The option has no way to quote a colon.
      if (Contains(names[0] + names[1], ":")) return {};
      return {.args = {fmt::format("--volume={}:{}:ro", names[0], names[1])}};
    case Fix::kDropMount:
      return WithoutMount(names[0]);
    case Fix::kDropVariable:
      return WithoutAny("-e --env", {Literally(names[0]), Literally(names[0]) + "=*"});
    case Fix::kDropDevice:
      return WithoutAny("--device",
                        {Literally(names[0]), Literally(names[0]) + ":[rwm]*",
                         "*:" + Literally(names[0]), "*:" + Literally(names[0]) + ":*"});
    case Fix::kDropPort: {
      const std::string bare = ReplaceAll(names[0], "/tcp", "");
      return WithoutAny("-p --publish", Sorted({names[0], "*:" + names[0], bare, "*:" + bare}));
    }
    case Fix::kDropCapabilities: {
      if (names.empty())
        return {.args = {"--cap-drop=ALL"}, .without = {"--cap-add=*", "--privileged"}};
      const std::string bare = ReplaceAll(names[0], "CAP_", "");
      return {.args = {"--cap-drop=" + bare},
              .without = {"--cap-add=" + bare, "--cap-add=" + names[0]}};
    }
    case Fix::kNoNewPrivileges:
      return {.args = {"--security-opt=no-new-privileges"}};
    case Fix::kOrdinaryUser:
      return {.args = {"--user=" + Join(OrdinaryIds(setting), ":")}};
    case Fix::kStrictSysctls:
      return {.args = {"--sysctl=net.ipv4.ip_unprivileged_port_start=1024",
                       "--sysctl=net.ipv4.ping_group_range=1 0"}};
    case Fix::kOwnPids:
      return {.without = {"--pid=host"}};
    case Fix::kOwnIpc:
      return {.without = {"--ipc=host"}};
    case Fix::kOwnCgroups:
      return {.args = {"--cgroupns=private"}};
    case Fix::kOwnHostname:
      return {.args = {"--hostname=sandbox"}, .without = {"--uts=host"}};
    case Fix::kOwnNetwork:
      return {.args = {"--network=none"}, .without = {"--network=host", "--net=host"}};
    case Fix::kAddFilter:
      return {.without = {"--security-opt=seccomp?unconfined"}};
    case Fix::kDenySyscalls:
      return {.denied = names};
    default:
      return {};
  }
}

Edit PodmanEdit(const Setting& setting) {
  switch (setting.fix) {
    case Fix::kReadOnlyRoot:  // Podman would add three tmpfs mounts, with no size.
      return {.args = {"--read-only", "--read-only-tmpfs=false"}};
    case Fix::kMask:
      return {.args = {"--security-opt=mask=" + Join(setting.names, ":")}};
    case Fix::kOwnUsers:  // For Docker this is a setting of the daemon.
      return {.args = {"--uidmap=0:2100000000:65536", "--gidmap=0:2100000000:65536"}};
    default:
      return DockerEdit(setting);
  }
}

Advice ContainerAdvice() {
  return {
      {{&checks::kMountSources},
       "mount only the project, in place of your home directory: {}",
       R"("--volume=$PWD:{}")"},
      {{&checks::kMountGuards},
       "end the --volume at {} with :nosuid,nodev,rprivate, and drop any mount of /sys"},
      {{&checks::kPeerTcp, &checks::kPeerUdp},
       "give --network=none, or a network of its own that is isolated from the others"},
      {{&checks::kSharedStorage, &checks::kLeftovers},
       "give each sandbox its own directory at {}, or end that --volume with :ro"},
      {{&checks::kPublishedPorts}, "drop the --publish of {}, or begin it with 127.0.0.1:"},
      {{&checks::kJoinedNamespaces},
       "drop --pod, --volumes-from, and each option whose value is container:NAME"},
      {{&checks::kHostMounts}, "drop the --volume or --mount at {}, or end it with :ro"},
      {{&checks::kWritablePaths},
       "if the work only reads {}, give --read-only, or end its --volume with :ro"},
      {{&checks::kStartupFiles}, "mount {} again, with a --volume that ends with :ro"},
      {{&checks::kUnguardedPaths},
       "add a --volume that ends with :ro for what it must not change in {}"},
      {{&checks::kMountOptions},
       "give {}, with any size that it has now",
       "--tmpfs={}:noexec,nosuid,nodev"},
      {{&checks::kKernelFiles},
       "drop --privileged, the --security-opt that unmasks it, and any --volume of /proc or /sys"},
      {{&checks::kDeviceNodes}, "drop --device, --device-cgroup-rule and --privileged"},
      {{&checks::kSockets}, "drop the --volume that holds {}: :ro does not stop a connection"},
      {{&checks::kDescriptors}, "drop --preserve-fds"},
      {{&checks::kInheritedEnvironment, &checks::kInitEnvironment},
       "drop --env-host and any --env with a wildcard"},
      {{&checks::kEnvironment},
       "drop the --env, --env-file or --secret that gives {}, or remove it from the image's ENV"},
      {{&checks::kCredentialFiles}, "leave {} out of the image and the volumes"},
      {{&checks::kHostAddress, &checks::kRouteOut, &checks::kResolver, &checks::kLinks,
        &checks::kWitness},
       "give --network=none"},
      {{&checks::kTerminal}, "drop any --volume of /dev"},
      {{&checks::kGroups},
       "drop --group-add, or remove the user from it in the image's /etc/group"},
      {{&checks::kPrivilegeRoutes},
       "take {} out of the image, and give --security-opt no-new-privileges"},
  };
}

}  // namespace sandgauge::remedies
