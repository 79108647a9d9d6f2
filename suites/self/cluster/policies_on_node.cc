// Policies against real pods. The script `node` runs these too.

#include <future>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "suites/self/cluster/on_node.h"

namespace sandgauge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Each comment marks a place for a change.
constexpr const char* kStockPod = R"(apiVersion: v1
kind: Pod
metadata: {name: judged}
spec:
  # pod
  automountServiceAccountToken: false
  volumes:
    - {name: work, emptyDir: {}}
  containers:
    - name: judged
      image: localhost/bare:1
      resources: {limits: {memory: 128Mi}}
      volumeMounts: [{name: work, mountPath: /work}]
      # container
      )";
constexpr const char* kRestrictions = R"(securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL]}
        seccompProfile: {type: RuntimeDefault}
)";

std::string RestrictedPod() { return std::string(kStockPod) + kRestrictions; }

class PodUnderPolicy : public OnNode {
 protected:
  // Writes NAME.yaml, and gates it into the directory NAME.
  process::Output Gate(const std::string& name, const std::string& pod,
                       const std::string& policy) const {
    return Sandgauge({"gate", "--product=kubernetes", "--policy", policy, "--out", name},
                     {{"SANDGAUGE_KUBE_MANIFEST", Write(name + ".yaml", pod)}});
  }
  bool IsAdmitted(const std::string& name, const std::string& level) const {
    const process::Output created =
        process::RunProgram(InFolder({"kubectl", "create", "--dry-run=server",
                                      "--namespace=pss-" + level, "--filename", name + ".yaml"}));
    EXPECT_TRUE(created.ok() || Contains(created.err, "violates PodSecurity")) << created.err;
    return created.ok();
  }

  // A change says which control it breaks, if any. A few run side by side, since a pod is mostly
  // waited for.
  void ExpectAgreement(const std::string& level, const std::vector<Change>& changes) const {
    constexpr std::size_t kAtOnce = 3;
    MakeNamespace("pss-" + level, level);
    std::vector<std::future<process::Output>> gates;
    for (const Change& change : changes) {
      if (gates.size() >= kAtOnce) gates[gates.size() - kAtOnce].wait();
      const std::string name = std::to_string(gates.size());
      const std::string pod = ReplaceAll(RestrictedPod(), change.from, change.to);
      gates.push_back(
          std::async(std::launch::async, [=, this] { return Gate(name, pod, "pss-" + level); }));
    }
    for (std::size_t i = 0; i < changes.size(); ++i) {
      const auto& [from, to, control] = changes[i];
      SCOPED_TRACE(Join({from, to}, " becomes "));
      const process::Output gate = gates[i].get();
      EXPECT_EQ(IsAdmitted(std::to_string(i), level), control.empty());
      EXPECT_THAT(gate, testing::AllOf(
                            ExitsWith(control.empty() ? 0 : 1),
                            Says(control.empty() ? "Gate passed" : "Standards v1.34, " + control)));
    }
  }
};

TEST_F(PodUnderPolicy, TheBaselinePresetAgreesWithAdmission) {
  ExpectAgreement(
      "baseline",
      {{kRestrictions, "", ""},
       {"emptyDir: {}", "configMap: {name: kube-root-ca.crt}", ""},
       {"# pod",
        R"(securityContext: {sysctls: [{name: net.ipv4.ip_unprivileged_port_start, value: "0"}]})",
        ""},
       {"# pod", "hostPID: true", "hostNamespaces"},
       {"# pod", "hostIPC: true", "hostNamespaces"},
       {"# pod", "hostNetwork: true", "hostNamespaces"},
       {kRestrictions, "securityContext: {privileged: true}", "privileged"},
       {"drop: [ALL]", "drop: [ALL], add: [NET_ADMIN]", "capabilities_baseline"},
       {"emptyDir: {}", "hostPath: {path: /home/dev}", "hostPathVolumes"},
       {"# container", "ports: [{containerPort: 80, hostPort: 8080}]", "hostPorts"}});
}

TEST_F(PodUnderPolicy, TheRestrictedPresetAgreesWithAdmission) {
  ExpectAgreement("restricted",
                  {{"drop: [ALL]", "drop: [ALL], add: [NET_BIND_SERVICE]", ""},
                   {"# pod", "hostIPC: true", "hostNamespaces"},
                   {"allowPrivilegeEscalation: false", "", "allowPrivilegeEscalation"},
                   {"capabilities: {drop: [ALL]}", "", "capabilities_restricted"},
                   {"seccompProfile: {type: RuntimeDefault}", "", "seccompProfile_restricted"},
                   {"runAsNonRoot: true\n        runAsUser: 1000", "runAsUser: 0", "runAsUser"}});
}

TEST_F(PodUnderPolicy, TheFileThatJudgesContainersAndJailsJudgesItToo) {
  const std::string policy = Write("project/policy.json", ReadFile(SHARED_POLICY));
  const auto violations = [&](const std::string& name, const std::string& source) {
    Gate(name, ReplaceAll(RestrictedPod(), "emptyDir: {}", "hostPath: {path: " + source + '}'),
         policy);
    std::vector<std::string> all;
    for (const auto& [id, result] : ReportIn(name).root()["cases"].Members())
      if (!id.ends_with(".tenants")) all = all + result.Strings("members");
    EXPECT_THAT(ReportIn(name).WithOutcome("policy.kubernetes.", "holds"),
                testing::SizeIs(testing::Ge(7)));
    return all;
  };
  // This node has no pod limit on processes, and nothing that enforces a NetworkPolicy.
  EXPECT_THAT(violations("own", folder() / "project"), ElementsAre("pids", "the host's address"));
  EXPECT_THAT(violations("home", "/home/dev"),
              testing::Contains(HasSubstr("/work (from the home directory)")));
}

}  // namespace
}  // namespace sandgauge
