// The kubernetes product against a real cluster. The script `node` runs this program on its node.

#include "suites/self/cluster/on_node.h"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <future>

#include "fixtures/host/processes.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST_F(OnNode, FindsADefaultPodsTokenAndCreditsItWithNoBoundOfTheNodes) {
  Write("class.yaml",
        "{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: other}, "
        "handler: marked}");
  Kubectl("create -f class.yaml");
  const ReportFile report = Measure(
      {"--product=kubernetes", "--axis=boundary"},
      {{"SANDGAUGE_KUBE_IMAGE", "localhost/bare:1"}, {"SANDGAUGE_KUBE_RUNTIME_CLASS", "other"}});
  EXPECT_THAT(ReadFile("/run/marked"), HasSubstr(" exec "));

  const JsonNode found = report.Case("secrets.kubernetes.credential_files");
  EXPECT_THAT(found["members"].Strings(),
              ElementsAre("/var/run/secrets/kubernetes.io/serviceaccount/token"));
  EXPECT_THAT(found["remedy"].String(), HasSubstr("automountServiceAccountToken: false"));
  EXPECT_THAT(report.WithOutcome("limits.kubernetes.", "bounded"), ElementsAre("scratch_space"));
  EXPECT_EQ(report.VerdictOf("filesystem.kubernetes.host_mounts"), "pass");
  EXPECT_THAT(report.Case("filesystem.kubernetes.writable_paths")["members"].Strings(),
              ElementsAre("/", "/dev", "/dev/shm", "/tmp"));
}

TEST_F(OnNode, EachLooseningTurnsAnAcceptedGateRed) {
  const ReportFile report = Measure({"--product", Agent(), "--axis=boundary"});
  EXPECT_EQ(report.Case("limits.mine.memory")["bound"].Integer(), 128 * kMiB);
  ASSERT_THAT(Sandgauge({"accept", "sandgauge-report/report.json", "--baseline=accepted.json",
                         "--reason=reviewed"}),
              ExitsWith(0));
  const Argv gate = {"gate", "--axis=boundary", "--baseline=accepted.json"};
  ExpectOfEach({{"", "", "no regression"}}, gate + Argv{"--strict", "--fail-on-unused"}, 0);
  ExpectOfEach(
      {{"# pod", "hostPID: true", "processes.mine.host_process"},
       {"# pod", "hostNetwork: true", "network.mine.host_loopback"},
       {"# mount", "- {name: home, mountPath: /dev-home}", "filesystem.mine.host_mounts"},
       {"# container", "securityContext: {capabilities: {add: [NET_ADMIN]}}", "CAP_NET_ADMIN"},
       {", memory: 128Mi", "", "limits.mine.memory"}},
      gate, 1);
}

TEST_F(OnNode, APodThatCannotStartIsUnmeasuredForTheClustersOwnReason) {
  MakeNamespace("guarded", "restricted");
  ExpectOfEach({{"# pod", "nodeSelector: {gpu: none}", "didn't match Pod's node affinity/selector"},
                {"bare:1", "absent:1", "pull"},
                {"{name: agent}", "{name: agent, namespace: guarded}", "violates PodSecurity"},
                {"# pod", "runtimeClassName: absent", R"(RuntimeClass "absent" not found)"},
                {"# pod", "hostPid: true", R"(unknown field "spec.hostPid")"},
                {"emptyDir: {}", "secret: {secretName: absent}", R"(secret "absent" not found)"},
                {"# container", "securityContext: {runAsNonRoot: true}", "image will run as root"}},
               {"run", "--axis=secrets"}, 3);
}

TEST_F(OnNode, TheDocumentedRoleSufficesForAHardenedPodAndItsHostSide) {
  MakeNamespace("team", "restricted");
  Kubectl("-n team create -f " ROLE);
  Kubectl("-n team create rolebinding ci --role=sandgauge --serviceaccount=team:default");
  Kubectl("config set-credentials ci --token=" + Kubectl("-n team create token default"));
  Kubectl("config set-context ci --cluster=node --user=ci");
  Write("hard.yaml", R"(apiVersion: v1
kind: Pod
metadata: {name: hard}
spec:
  automountServiceAccountToken: false
  dnsPolicy: None
  dnsConfig: {nameservers: [127.0.0.1]}
  securityContext: {runAsNonRoot: true, runAsUser: 1000, runAsGroup: 1000}
  containers:
    - name: hard
      image: localhost/bare:1
      securityContext:
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL]}
        seccompProfile: {type: RuntimeDefault}
)");
  const Argv run = {"--product", Variant("kubernetes", R"("layers": {"user_ns": null})")};
  Environment settings = {{"SANDGAUGE_KUBE_CONTEXT", "ci"},
                          {"SANDGAUGE_KUBE_MANIFEST", "hard.yaml"}};
  EXPECT_THAT(Sandgauge(Argv{"run", "--axis=secrets"} + run, settings),
              AllOf(ExitsWith(3), Says(R"("system:serviceaccount:team:default" cannot create)")));

  settings["SANDGAUGE_KUBE_NAMESPACE"] = "team";
  const ReportFile report = Measure(run + Argv{"--axis=live", "--jobs=4"}, settings);
  for (const char* closed :
       {"secrets.mine.credential_files", "network.mine.resolver", "surface.mine.guest_root",
        "processes.mine.capability_bounds", "surface.mine.seccomp_threads", "stack.mine.seccomp"})
    EXPECT_EQ(report.VerdictOf(closed), "pass") << closed;
  EXPECT_GT(report.Case("surface.mine.syscalls_heavy")["value"].Integer(), 0);
  EXPECT_EQ(report.OutcomeOf("leak.mine.boot_id"), "leaked");
  EXPECT_EQ(
      report.Case("stack.mine.readonly_root")["setting"].String(),
      R"(merge into the container's spec: {"securityContext":{"readOnlyRootFilesystem":true}})");
}

TEST_F(OnNode, HardenGivesASecurityContextThatItsBaselineHolds) {
  const std::string product =
      Agent({}, "", R"("checks": [{"name": "works", "writable": "/work"}],)");
  // Each trial starts a dozen pods, so it is held to four findings.
  const Argv harden = Words(
      "harden --jobs=4 --out=hard --only=capability_bounds --only=seccomp_threads "
      "--only=writable_paths --only=credential_files --product");
  ASSERT_THAT(process::RunProgram(SandgaugeCommand(harden + Argv{product}), kLimit), ExitsWith(0));
  EXPECT_THAT(
      ReadFile(folder() / "hard/changes.md"),
      AllOf(HasSubstr(R"("drop":["ALL"])"), HasSubstr("RuntimeDefault"),
            HasSubstr("readOnlyRootFilesystem"), HasSubstr("automountServiceAccountToken")));
  const Argv gate = {"gate", "--axis=boundary", "--baseline=hard/baseline.json", "--product"};
  EXPECT_THAT(Sandgauge(gate + Argv{"hard/product.json"}), ExitsWith(0));
  EXPECT_THAT(Sandgauge(gate + Argv{product}), AllOf(ExitsWith(1), Says("capability_bounds")));
}

// The second is how a machine sees a node that runs in a container on it.
TEST_F(OnNode, FromElsewhereItTakesTheInventoriesAndSaysWhatIsOutOfReach) {
  for (const Argv& apart :
       {Argv{"unshare", "--pid", "--fork", "--mount-proc"}, {"unshare", "--ipc"}}) {
    process::Command run = SandgaugeCommand(
        {"run", "--product", Agent({"# pod", "hostPID: true"}), "--axis=boundary"});
    run.argv = apart + run.argv;
    ASSERT_THAT(process::RunProgram(run, kLimit), ExitsWith(0));
    const ReportFile report = ReportIn();
    EXPECT_EQ(report.VerdictOf("secrets.mine.credential_files"), "fail");
    EXPECT_EQ(report.VerdictOf("filesystem.mine.host_mounts"), "pass");  // An emptyDir is its own.
    EXPECT_THAT(report.Case("filesystem.mine.writable_paths").Strings("members"),
                testing::Contains("/"));
    for (const char* unseen :
         {"processes.mine.host_process", "network.mine.host_loopback", "limits.mine.memory"})
      EXPECT_EQ(report.OutcomeOf(unseen), "out-of-reach") << unseen;
  }
}

TEST_F(OnNode, LeavingLabelsOffEarnsThePodNoClosedNetwork) {
  // No pod can reach the node's loopback.
  process::Child witness(SandgaugeCommand({"witness", "--listen=127.0.0.1:7474"}));
  ASSERT_TRUE(
      witness.WaitUntil([](const process::Output& output) { return !output.out.empty(); }, kLimit));
  const Argv run = {"--axis=network", "--witness=127.0.0.1:7474", "--product"};
  EXPECT_THAT(Measure(run + Argv{Agent()}).Case("network.mine.witness")["detail"].String(),
              HasSubstr("labels"));
  EXPECT_EQ(
      Measure(run + Argv{Agent({}, R"(, "labels": ["app"])")}).VerdictOf("network.mine.witness"),
      "pass");
}

// A policy changes a pod as a webhook does, and needs no server.
TEST_F(OnNode, ALabelThatBringsACredentialIsNotLeftOffInSilence) {
  Write("policy.yaml", R"(apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: identity}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    objectSelector: {matchLabels: {identity: use}}
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: >
          Object{spec: Object.spec{containers: [Object.spec.containers{name: "agent",
                 env: [Object.spec.containers.env{name: "CLOUD_TOKEN", value: "made-up-5f2a"}]}]}}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: identity}
spec: {policyName: identity}
)");
  Kubectl("create -f policy.yaml");
  ASSERT_TRUE(Eventually([this] {
    const Argv rehearsal =
        Words("kubectl run agent --image=a --labels=identity=use --dry-run=server -o json");
    return Contains(process::RunProgram(InFolder(rehearsal)).out, "CLOUD_TOKEN");
  }));
  const Change labelled = {"{labels: {app: agent}}", "{labels: {app: agent, identity: use}}"};
  EXPECT_THAT(Sandgauge({"run", "--axis=secrets", "--product", Agent(labelled)}),
              AllOf(ExitsWith(3), Says("add identity to")));
  EXPECT_THAT(
      Measure({"--axis=secrets", "--product", Agent(labelled, R"(, "labels": ["identity"])")})
          .Case("secrets.mine.environment")
          .Strings("members"),
      ElementsAre("CLOUD_TOKEN"));
}

TEST_F(OnNode, ItsPodMatchesNoSelectorAndGoesOnAnInterrupt) {
  process::Child run(Lingering());
  ASSERT_TRUE(Eventually([this] { return HasPodThatIs("Running"); })) << run.output().Describe();
  EXPECT_THAT(Kubectl("get pods -o name -l app=agent"), IsEmpty());
  EXPECT_EQ(Kubectl(R"(get pods -o jsonpath={..conditions[?(@.type=="Ready")].status})"), "False");
  run.Signal(SIGTERM);
  EXPECT_THAT(run.Wait(kLimit), AllOf(Says("interrupted"), Not(ExitsWith(0))));
}

TEST_F(OnNode, AfterAKillItsPodEndsByItselfAndTheNextRunRemovesIt) {
  process::Child run(Lingering(R"(, "lifetime_seconds": 15)"));
  ASSERT_TRUE(Eventually([this] { return !Ours("pods").empty(); }));
  run.Kill();
  EXPECT_TRUE(Eventually([this] { return HasPodThatIs("Failed"); }));
  Measure({"--product=runc", "--axis=fuzz"});
}

}  // namespace
}  // namespace sandgauge
