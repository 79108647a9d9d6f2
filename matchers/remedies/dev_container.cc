// The keys of a devcontainer.json. What has no key of its own goes into "runArgs".

#include <algorithm>
#include <string>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/filesystem.h"
#include "fixtures/model/checks/network.h"
#include "fixtures/model/checks/processes.h"
#include "fixtures/model/checks/secrets.h"
#include "matchers/remedies/engines.h"
#include "matchers/remedies/steps.h"

namespace sandgauge::remedies {

std::vector<Step> DevContainerSteps(const Argv& added, const Argv& removed) {
  std::vector<Step> steps;
  if (!added.empty())
    steps.push_back({R"(add to "runArgs" in devcontainer.json)", JsonList(added)});
  if (!removed.empty()) steps.push_back({R"(take out of "runArgs" any)", JsonList(removed)});
  for (const auto& [option, key] :
       {std::pair("--cap-add=", "capAdd"), {"--security-opt=", "securityOpt"}}) {
    Argv values;
    for (const std::string& word : removed) {
      if (word.starts_with(option)) values.push_back(word.substr(word.find('=') + 1));
    }
    if (!values.empty())
      steps.push_back({"take out of " + JsonText(key) + " any", JsonList(values)});
  }
  if (std::ranges::count(removed, "--privileged") > 0)
    steps.push_back({"set in devcontainer.json", R"("privileged": false)"});
  return steps;
}

Advice DevContainerAdvice() {
  return {
      {{&checks::kMountGuards},
       R"(remove any bind-propagation from "mounts", and any mount of /sys)"},
      {{&checks::kPublishedPorts},
       R"(remove {} from "appPort" or "runArgs", or begin it with 127.0.0.1:)"},
      {{&checks::kJoinedNamespaces},
       R"(remove --volumes-from, and each option whose value is container:NAME, from "runArgs")"},
      {{&checks::kHostMounts},
       R"(remove {} from "mounts", or add ,readonly there or in "workspaceMount")"},
      {{&checks::kWritablePaths},
       R"(if the work only reads {}, add --read-only to "runArgs" or ,readonly to its entry in "mounts")"},
      {{&checks::kStartupFiles}, R"(add {} to "mounts", as type=bind with ,readonly)"},
      {{&checks::kUnguardedPaths},
       R"(add what it must not change in {} to "mounts", as type=bind with ,readonly)"},
      {{&checks::kMountOptions}, R"(add {} to "runArgs")", "--tmpfs={}:noexec,nosuid,nodev"},
      {{&checks::kKernelFiles},
       R"(remove "privileged", the "securityOpt" that unmasks it, and any /proc or /sys from "mounts")"},
      {{&checks::kDeviceNodes},
       R"(remove "privileged", and --device and --device-cgroup-rule from "runArgs")"},
      {{&checks::kSockets},
       R"(remove the feature or the entry of "mounts" that brings {}: readonly does not stop a connection)"},
      {{&checks::kEnvironment},
       R"(remove {} from "containerEnv", "remoteEnv" or "runArgs", or from the image's ENV)"},
      {{&checks::kCredentialFiles},
       R"(leave {} out of the image and the workspace, or cover it with /dev/null in "mounts")"},
      {{&checks::kHostAddress, &checks::kRouteOut, &checks::kResolver, &checks::kLinks,
        &checks::kWitness},
       R"(add --network=none to "runArgs")"},
      {{&checks::kTerminal}, R"(remove any /dev from "mounts")"},
      {{&checks::kGroups},
       R"(remove --group-add from "runArgs", or the user from that group in the image)"},
      {{&checks::kPrivilegeRoutes},
       R"(take {} out of the image, and add no-new-privileges to "securityOpt")"},
  };
}

}  // namespace sandgauge::remedies
