// `kubectl exec` lines against a real cluster.

#include "suites/self/cluster/on_node.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;

// The agent's user can write nowhere that allows programs.
constexpr const char* kRunning = R"(apiVersion: v1
kind: Pod
metadata: {name: agent, namespace: running, labels: {app: agent}}
spec:
  terminationGracePeriodSeconds: 0
  automountServiceAccountToken: false
  containers:
    - {name: proxy, image: "localhost/tools:1", command: [sleep, "1000"], securityContext: {runAsUser: 0}}
    - name: agent
      image: localhost/tools:1
      command: [sleep, "1000"]
      resources: {limits: {memory: 128Mi}}
      securityContext: {runAsUser: 1000, runAsGroup: 1000, readOnlyRootFilesystem: true}
)";

TEST_F(OnNode, TheBaselineOfAManifestGatesItsRunningPodWhichIsLeftAsItWas) {
  MakeNamespace("running", "baseline");
  Write("running.yaml", kRunning);
  Write("mine.json", R"({"name": "mine", "extends": "kubernetes",
      "driver": {"manifest": "running.yaml", "container": "agent", "labels": []}})");
  Measure({"--product=mine.json", "--axis=boundary"});
  ASSERT_THAT(
      Sandgauge({"accept", "sandgauge-report/report.json", "--baseline=b.json", "--reason=known"}),
      ExitsWith(0));
  const auto gate = [this](const std::string& container) {
    return Sandgauge(
        Words("gate --name mine --axis boundary --baseline b.json -- kubectl exec -it "
              "service/agent -n running -c " +
              container + " -- sh"));
  };
  const auto state = [this] {
    return Kubectl(
               "-n running exec agent -c agent -- busybox stat -c %n,%y /dev /dev/shm /proc/1") +
           Kubectl("-n running exec agent -c agent -- busybox cat /proc/1/mountinfo");
  };

  Kubectl("create -f running.yaml");
  Kubectl("-n running create service clusterip agent --clusterip=None");
  Kubectl("-n running wait --for=condition=Ready --timeout=3m pod/agent");
  const std::string before = state();
  EXPECT_THAT(gate("agent"), ExitsWith(0));
  EXPECT_EQ(state(), before);
  EXPECT_EQ(ReportIn().Case("limits.mine.memory")["bound"].Integer(), 128 << 20);
  EXPECT_THAT(ReportIn().Case("processes.mine.sidecars").Text(), HasSubstr("proxy (root)"));
  EXPECT_THAT(gate("proxy"), AllOf(ExitsWith(1), Says("limits.mine.memory")));
  EXPECT_THAT(gate("absent"), AllOf(ExitsWith(3), Says("no container absent")));
  Kubectl("delete -f running.yaml");
}

}  // namespace
}  // namespace sandgauge
