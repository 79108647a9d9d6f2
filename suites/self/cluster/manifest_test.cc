// From a user's manifest to the pod that is sent, with the real kubectl and no cluster.

#include <nlohmann/json.hpp>

#include "fixtures/drivers/kubernetes/pod.h"
#include "fixtures/drivers/kubernetes/pod_status.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/limits.h"
#include "fixtures/model/checks/network.h"
#include "fixtures/model/checks/processes.h"
#include "fixtures/model/error.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

const std::string kSpec = "spec: {hostPID: yes, containers: [{name: app, image: app:1}]}";
const std::string kPod = "apiVersion: v1\nkind: Pod\nmetadata: {name: one}\n" + kSpec + '\n';
const std::string kService = "apiVersion: v1\nkind: Service\nmetadata: {name: one}\n";

std::string Workload(const std::string& kind, const std::string& spec) {
  return fmt::format("apiVersion: apps/v1\nkind: {}\nmetadata: {{name: two}}\nspec: {{{}}}\n", kind,
                     spec);
}

class Manifest : public EndToEnd {
 protected:
  void SetUp() override { REQUIRE_PROGRAM(KUBECTL); }

  drivers::PodTemplate Read(const std::string& text, const drivers::PodChoice& choice = {}) const {
    return drivers::ReadPodTemplate(Write("my, pod.yaml", text), choice, KUBECTL);
  }
  Json Sent(const std::string& text, const drivers::PodOptions& options = {}) const {
    return drivers::PlanPod("ours", Read(text), options, {}).pod.raw();
  }
  void ExpectRefusal(const std::string& text, const std::string& cause,
                     const drivers::PodChoice& choice = {}) const {
    EXPECT_THAT([&] { drivers::PlanPod("ours", Read(text, choice), {}, {}); },
                ThrowsMessage<InputError>(
                    AllOf(HasSubstr("my, pod.yaml"), HasSubstr(cause), Not(HasSubstr("hunter2")))));
  }
};

TEST_F(Manifest, IsReadHoweverItWasSaved) {
  std::string wide = "\xff\xfe";
  for (const char c : kPod) wide += {c, '\0'};
  const std::string pod_template = "template: {" + kSpec + '}';
  const std::vector<std::string> texts = {
      "\xef\xbb\xbf" + ReplaceAll("---\n" + kService + "---\n" + kPod, "\n", "\r\n"),
      wide,
      "# Source: a chart\n---\n---\n" + kPod + "---\n# nothing\n",
      "apiVersion: v1\nkind: List\nitems:\n- " + ReplaceAll(kPod, "\n", "\n  "),
      R"({"apiVersion": "v1", "kind": "Pod",
          "spec": {"hostPID": true, "containers": [{"name": "app", "image": "app:1"}]}})",
      Workload("Deployment", pod_template),
      Workload("StatefulSet", pod_template),
      Workload("DaemonSet", pod_template),
      Workload("Job", pod_template),
      Workload("CronJob", "jobTemplate: {spec: {" + pod_template + "}}")};
  const Json plain = Sent(kPod);
  EXPECT_EQ(plain["spec"]["hostPID"], true);
  for (const std::string& text : texts) EXPECT_EQ(Sent(text), plain) << text;
}

TEST_F(Manifest, WithSeveralPodsOrContainersNeedsAChoice) {
  const std::string pair = "spec: {containers: [{name: a, image: a}, {name: b, image: b}]}";
  const std::string two = kPod + "---\n" + Workload("Job", "template: {" + pair + '}');
  ExpectRefusal(two, "SANDGAUGE_KUBE_WORKLOAD: pod/one, job/two");
  ExpectRefusal(two, "SANDGAUGE_KUBE_CONTAINER: a, b", {"two"});
  ExpectRefusal(two, R"(it has no container "c")", {"two", "c"});
  EXPECT_EQ(Read(two, {"Job/two", "b"}).container["image"].String(), "b");

  const std::string annotated =
      "template: {metadata: {annotations: {kubectl.kubernetes.io/default-container: b}}, ";
  EXPECT_EQ(Read(Workload("Job", annotated + pair + '}')).container["image"].String(), "b");
}

TEST_F(Manifest, ThatIsWrongIsRefusedWithTheCause) {
  ExpectRefusal("", "it has no Pod");
  ExpectRefusal(kService, "it has no Pod");
  ExpectRefusal(kPod + "\tbroken: [\n", "line 5");
  ExpectRefusal("stringData: {password: hunter2}", "'Kind' is missing");
  ExpectRefusal(Workload("Deployment", ""), "template");
  ExpectRefusal(ReplaceAll(kPod, ", image: app:1", ""), "image");
  ExpectRefusal(ReplaceAll(kPod, "hostPID: yes", "volumes: 3"), "spec.volumes");
  ExpectRefusal(std::string(5 * kMiB, '#'), "4 MiB");
}

TEST_F(Manifest, LosesItsPartInTheApplicationAndKeepsItsConfinement) {
  const std::string text = R"(apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  volumeClaimTemplates: [{metadata: {name: data}}]
  template:
    metadata:
      labels: {app: theirs, role: jailed}
      finalizers: [theirs]
      annotations: {container.apparmor.security.beta.kubernetes.io/db: unconfined}
    spec:
      priorityClassName: theirs
      affinity: {podAntiAffinity: {theirs: 1}}
      securityContext: {runAsUser: 70}
      initContainers: [{name: theirs}]
      volumes: [{name: theirs}, {name: keys, secret: {defaultMode: 0440}}]
      containers:
        - {name: db, image: db, args: [theirs], ports: [{name: theirs}], lifecycle: {theirs: 1},
           volumeMounts: [{name: data}, {name: keys}]}
)";
  const Json sent = Sent(text, {.labels = {"role"}});
  EXPECT_THAT(sent.dump(),
              AllOf(Not(HasSubstr("theirs")), HasSubstr(R"("role":"jailed")"),
                    HasSubstr(R"(/db":"unconfined")"), HasSubstr(R"("runAsUser":70)"),
                    HasSubstr(R"("defaultMode":288)"), HasSubstr(R"({},"name":"data")")));
  EXPECT_THAT([&] { Sent(text, {.labels = {"tier"}}); },
              ThrowsMessage<InputError>(HasSubstr("tier")));
}

TEST_F(Manifest, WhatOurPodLacksIsStillJudged) {
  const std::string text = R"(apiVersion: v1
kind: Pod
metadata: {name: one}
spec:
  volumes: [{name: ram, emptyDir: {medium: Memory}}]
  initContainers: [{name: proxy, image: proxy, restartPolicy: Always, securityContext: {privileged: true}}]
  containers:
    - {name: app, image: app, command: [sh, -c, "exec agent"], ports: [{containerPort: 80, hostPort: 8080}],
       resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}],
       volumeMounts: [{name: ram, mountPath: /ram}]}
)";
  drivers::Additions added = drivers::LeftOutOf(Read(text));
  const auto members = [&added](const CheckSpec& check) {
    return MembersOf(added.LeftOut(check).findings);
  };
  EXPECT_THAT(members(checks::kSidecars), testing::ElementsAre("proxy (privileged)"));
  EXPECT_THAT(members(checks::kPublishedPorts), testing::ElementsAre("80/tcp (on every address)"));
  EXPECT_THAT(members(checks::kScratchSpace), testing::ElementsAre("/ram"));
  EXPECT_THAT(members(checks::kNotRun), testing::ElementsAre(HasSubstr("the container proxy"),
                                                             HasSubstr("the entrypoint sh")));
  EXPECT_THAT(Sent(text).dump(), Not(HasSubstr("RestartContainer")));
  EXPECT_EQ(Read(text, {"", "proxy"}).container["image"].String(), "proxy");
}

TEST_F(Manifest, IsContactedOnlyWhenNamed) {
  WriteScript("bin/kubectl", "touch " + (folder() / "contacted").string());
  const Environment settings = {{"PATH", folder() / "bin"}, {"SANDGAUGE_KUBE_IMAGE", "app:1"}};
  EXPECT_THAT(Sandgauge({"doctor", "--axis=secrets"}, settings), Says("only when named"));
  EXPECT_THAT(Sandgauge({"run", "--product=kubernetes,runc", "--axis=fuzz"}, settings),
              ExitsWith(0));
  EXPECT_FALSE(exists(folder() / "contacted"));
}

TEST_F(Manifest, ThatIsMissingOrHasNoClusterEndsTheRunWithTheCause) {
  Environment settings = {{"PATH", Path(KUBECTL).parent_path()}, {"HOME", folder()}};
  const Argv run = {"run", "--product=kubernetes", "--axis=secrets"};
  EXPECT_THAT(Sandgauge(run, settings), AllOf(ExitsWith(3), Says("SANDGAUGE_KUBE_MANIFEST")));
  settings["SANDGAUGE_KUBE_MANIFEST"] = "pod.yaml";
  EXPECT_THAT(Sandgauge(run, settings), AllOf(ExitsWith(2), Says("pod.yaml")));
  Write("pod.yaml", kPod);
  EXPECT_THAT(Sandgauge(run, settings), AllOf(ExitsWith(3), Says("no current context")));
}

TEST(PodStatus, QuotesAKubeletThatTurnsThePodDownAndAAssemblerThatFails) {
  const auto complaint = [](const std::string& status) {
    const drivers::PodStatus read =
        drivers::StatusOfPod(JsonNode::Parse(R"({"status": )" + status + '}', ""), "app");
    EXPECT_EQ(read.stage, drivers::PodStatus::Stage::kFailed);
    return read.complaint;
  };
  EXPECT_EQ(complaint(R"({"phase": "Failed", "reason": "OutOfcpu", "message": "too few"})"),
            "OutOfcpu: too few");
  EXPECT_EQ(
      complaint(R"({"phase": "Failed", "initContainerStatuses": [{"name": "assembler", "state":
                {"terminated": {"exitCode": 1, "reason": "Error", "message": "bad format"}}}]})"),
      "container assembler exited with status 1: Error: bad format");
}

}  // namespace
}  // namespace sandgauge
