// A Kubernetes pod's spec, and its container's.

#include <string>

#include "fixtures/io/text.h"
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

Edit PodEdit(const Setting& setting) {
  const auto& [fix, amount, names] = setting;
  const auto secure = [](const std::string& json) {
    return Edit{JsonAt("container.securityContext", json)};
  };
  switch (fix) {
    case Fix::kLimitMemory:
      return {JsonAt("container.resources.limits.memory", JsonText(SizeIn(amount, "Gi", "Mi")))};
    case Fix::kLimitCpu:  // With requests that equal its limits, the OOM killer would spare it.
      return {.merge = JsonAt("container.resources.limits.cpu",
                              fmt::format(R"("{}")", static_cast<double>(amount) / 1000)),
              .append = JsonAt("container.resources.requests.cpu", R"("100m")")};
    case Fix::kMountTmpfs:
      return {
          .append = fmt::format(
              R"({{"container": {{"volumeMounts": [{{"name": "scratch-{0}", "mountPath": {1}}}]}},
               "pod": {{"volumes": [{{"name": "scratch-{0}",
                        "emptyDir": {{"medium": "Memory", "sizeLimit": "{2}Mi"}}}}]}}}})",
              Fingerprint(names[0]).substr(0, 4), JsonText(names[0]), amount >> 20)};
    case Fix::kReadOnlyRoot:
      return secure(R"({"readOnlyRootFilesystem": true})");
    case Fix::kDropCapabilities: {
      if (names.empty())
        return secure(R"({"privileged": false, "capabilities": {"drop": ["ALL"], "add": []}})");
      const std::string bare = JsonList({ReplaceAll(names[0], "CAP_", "")});
      return {.append = JsonAt("container.securityContext.capabilities.drop", bare),
              .remove = JsonAt("container.securityContext.capabilities.add", bare)};
    }
    case Fix::kNoNewPrivileges:
      return secure(R"({"allowPrivilegeEscalation": false})");
    case Fix::kOrdinaryUser:
      return secure(fmt::format(R"({{"runAsUser": {}, "runAsGroup": {}}})", OrdinaryIds(setting)[0],
                                OrdinaryIds(setting)[1]));
    case Fix::kOwnUsers:
      return {JsonAt("pod.hostUsers", "false")};
    case Fix::kOwnPids:
      return {JsonAt("pod.hostPID", "false")};
    case Fix::kOwnIpc:
      return {JsonAt("pod.hostIPC", "false")};
    case Fix::kOwnNetwork:
      return {JsonAt("pod.hostNetwork", "false")};
    case Fix::kAddFilter:
    case Fix::kDenySyscalls:
      return {.denied = names};
    default:
      return {};
  }
}

Advice PodAdvice() {
  return {
      {{&checks::kHostMounts}, "remove {} from volumeMounts, or set readOnly: true there"},
      {{&checks::kWritablePaths},
       "set securityContext.readOnlyRootFilesystem: true, or readOnly: true in its volumeMounts "
       "entry"},
      {{&checks::kPublishedPorts}, "remove its hostPort, or give it hostIP: 127.0.0.1"},
      {{&checks::kMountGuards},
       "remove any mountPropagation; a pod has no field for the other options"},
      {{&checks::kStartupFiles}, "mount {} again in volumeMounts, with subPath and readOnly: true"},
      {{&checks::kUnguardedPaths},
       "mount what it must not change in {} again, with subPath and readOnly: true"},
      {{&checks::kMountOptions},
       "a pod has no field for these; drop any emptyDir with medium: Memory"},
      {{&checks::kKernelFiles},
       "remove securityContext.privileged and procMount, and any hostPath of /proc or /sys"},
      {{&checks::kDeviceNodes},
       "remove securityContext.privileged, the volumeDevices entry or the device in "
       "resources.limits"},
      {{&checks::kSockets},
       "remove the volume that holds {}: readOnly: true does not stop a connection"},
      {{&checks::kEnvironment}, "remove {} from env or envFrom, or from the image's ENV"},
      {{&checks::kCredentialFiles},
       "set automountServiceAccountToken: false for the service account's token; leave any other "
       "out of volumeMounts and the image"},
      {{&checks::kHostAddress, &checks::kWitness},
       "remove any hostNetwork: true, and select the pod in a NetworkPolicy with policyTypes: "
       "[Egress] and no egress rule"},
      {{&checks::kLinks, &checks::kRouteOut},
       "every pod has one; close it by a NetworkPolicy with policyTypes: [Egress], and prove that "
       "with --witness"},
      {{&checks::kSysctls},
       "give it its strict value in securityContext.sysctls, such as "
       "net.ipv4.ip_unprivileged_port_start 1024 or net.ipv4.ping_group_range \"1 0\""},
      {{&checks::kResolver}, "set dnsPolicy: None, with dnsConfig.nameservers: [127.0.0.1]"},
      {{&checks::kTerminal}, "remove any hostPath of /dev"},
      {{&checks::kGroups},
       "remove it from securityContext.supplementalGroups or fsGroup, and set "
       "supplementalGroupsPolicy: Strict"},
      {{&checks::kPrivilegeRoutes},
       "take it out of the image, and set securityContext.allowPrivilegeEscalation: false"},
      {{&checks::kSwap},
       "set resources.limits.memory, on a node whose kubelet has swapBehavior: NoSwap"},
      {{&checks::kPids},
       "a pod has no field for it; set podPidsLimit in the kubelet's configuration"},
      {{&checks::kCoreFiles},
       "a pod has no field for it; set RLIMIT_CORE in the runtime's base spec"},
      {{&checks::kOpenFiles},
       "a pod has no field for it; set RLIMIT_NOFILE in the runtime's base spec"},
      {{&checks::kScratchSpace}, "set sizeLimit on each emptyDir with medium: Memory"},
      {{&checks::kFileSize},
       "a pod has no field for it; set RLIMIT_FSIZE in the runtime's base spec"},
      {{&checks::kDiskReads, &checks::kDiskWrites},
       "a pod has no field for it; name a class of the runtime's blockio configuration in the "
       "annotation blockio.resources.beta.kubernetes.io/pod"},
      {{&checks::kPrecedence},
       "set resources.requests.cpu to 1 or less, and below its limit: the kubelet shields a pod "
       "whose requests equal its limits from the OOM killer"},
  };
}

}  // namespace sandgauge::remedies
