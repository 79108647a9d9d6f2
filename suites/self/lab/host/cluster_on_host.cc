// One of the Kubernetes tests, on a node under cgroup v2.

#include "suites/self/lab/host/on_host.h"

namespace sandgauge {
namespace {

using WholeCluster = OnHost;

TEST_F(WholeCluster, ADefaultPodIsMeasuredUnderCgroupV2) {
  const Path tests = SELF_TESTS;
  const Path checkout = tests.parent_path().parent_path();
  const Path program = BuildFolder() / "suites/self/cluster/on_node";
  Argv put = {"put", program, tests / "cluster", tests / "made_up_host", tests / "require.sh"};
  for (const char* tool : {"etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler",
                           "kubectl", "kubelet"})
    put.push_back(checkout / "build/cluster/bin" / tool);
  SANDGAUGE_REQUIRE(std::filesystem::exists(put.back()), "Kubernetes; run scripts/setup-cluster");
  ASSERT_THAT(Vm(put), ExitsWith(0));
  ASSERT_THAT(Vm({"libraries", program}), ExitsWith(0));

  EXPECT_THAT(As("root", fmt::format(R"sh(
        [ "$(stat -fc %T /sys/fs/cgroup)" = cgroup2fs ]
        ln -sf "$(command -v sandgauge)" '{0}'
        '{1}/cluster/node' '{0}' '{2}' --gtest_filter='OnNode.FindsADefaultPodsToken*')sh",
                                     BuildFolder().string(), tests.string(), program.string())),
              testing::AllOf(ExitsWith(0), Says("[ PASSED ] 1 test.")));
}

}  // namespace
}  // namespace sandgauge
