// For the tests that the script `node` runs on the node of a real cluster.

#pragma once

#include <algorithm>
#include <cstdlib>
#include <future>

#include "fixtures/host/processes.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "suites/self/cli.h"

namespace sandgauge {

inline constexpr std::chrono::minutes kLimit(10);
inline const std::string kKubeconfig = std::filesystem::absolute("kubeconfig");

// An image with no shell. Each comment marks a place for a change.
inline constexpr const char* kAgent = R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      # pod
      initContainers: [{name: migrate, image: localhost/absent:1}]
      volumes: [{name: work, emptyDir: {}}, {name: home, hostPath: {path: /home/dev}}]
      containers:
        - name: agent
          image: localhost/bare:1
          command: [/agent]
          livenessProbe: {exec: {command: [/healthy]}, periodSeconds: 1, failureThreshold: 1}
          resources: {limits: {cpu: "1", memory: 128Mi}, requests: {cpu: 10m}}
          # container
          volumeMounts:
            - {name: work, mountPath: /work}
            # mount
)";

struct Change {
  std::string from;
  std::string to;
  std::string said;
};

inline bool Eventually(const std::function<bool()>& holds) {
  const Clock::time_point end = Clock::now() + std::chrono::minutes(3);
  for (; Clock::now() < end; process::Pause(Duration(300))) {
    if (holds()) return true;
  }
  return false;
}

class OnNode : public EndToEnd {
 protected:
  OnNode() { setenv("KUBECONFIG", kKubeconfig.c_str(), 1); }

  void SetUp() override { ASSERT_EQ(ReadFile("/etc/hostname"), "made-up-host\n"); }

  void TearDown() override {
    EXPECT_THAT(Ours("pods,configmaps"), testing::IsEmpty());
    EXPECT_THAT(ListFolder(folder() / "tmp"), testing::IsEmpty());
    const auto is_guest = [](pid_t pid) { return host::ProgramOf(pid) == "guest"; };
    EXPECT_TRUE(Eventually([&] { return std::ranges::none_of(host::AllProcesses(), is_guest); }));
  }

  std::string Kubectl(const std::string& line) const {
    return process::OutputOf(InFolder(Argv{"kubectl"} + Words(line)), kLimit);
  }

  std::vector<std::string> Ours(const std::string& kinds, const std::string& more = "") const {
    return Lines(Kubectl(fmt::format(
        "get {} -A -o name -l app.kubernetes.io/managed-by=sandgauge {}", kinds, more)));
  }

  // It admits only pods that meet the Pod Security Standard `level`.
  void MakeNamespace(const std::string& name, const std::string& level) const {
    Kubectl("create namespace " + name);
    Kubectl(fmt::format("label namespace {} pod-security.kubernetes.io/enforce={}", name, level));
    Kubectl(fmt::format("-n {} wait --for=create serviceaccount/default", name));
  }

  // The product "mine", in a folder of its own, whose manifest is kAgent after the change.
  std::string Agent(const Change& change = {}, const std::string& settings = "",
                    const std::string& rest = "") const {
    const std::string place = RandomId();
    Write(place + "/agent.yaml",
          change.from.empty() ? kAgent : ReplaceAll(kAgent, change.from, change.to));
    return Write(place + "/mine.json", R"({"name": "mine", "extends": "kubernetes", )" + rest +
                                           R"("driver": {"manifest": "agent.yaml")" + settings +
                                           "}}");
  }

  // Side by side, since a pod is mostly waited for.
  void ExpectOfEach(const std::vector<Change>& changes, const Argv& command, int status) const {
    std::vector<std::future<process::Output>> runs;
    runs.reserve(changes.size());
    for (const Change& change : changes) {
      const Argv line = command + Argv{"--product", Agent(change), "--out", RandomId()};
      runs.push_back(std::async(std::launch::async, [this, line] { return Sandgauge(line); }));
    }
    for (std::size_t i = 0; i < changes.size(); ++i)
      EXPECT_THAT(runs[i].get(), testing::AllOf(ExitsWith(status), Says(changes[i].said)))
          << changes[i].to;
  }

  // A run that stays in its pod until it is stopped.
  process::Command Lingering(const std::string& settings = "") const {
    const std::string product =
        Agent({"bare:1", "tools:1"}, settings,
              R"("checks": [{"name": "lingers", "succeeds": ["sleep", "500"]}],)");
    return SandgaugeCommand({"run", "--product", product, "--axis=processes", "--timeout=600"});
  }
  bool HasPodThatIs(const std::string& phase) const {
    return !Ours("pods", "--field-selector=status.phase=" + phase).empty();
  }
};

}  // namespace sandgauge
