// The host side and the hardening layers, on real engines.

#include "fixtures/model/format.h"
#include "suites/self/cli.h"
#include "suites/self/daemons.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

class FromOutside : public EndToEnd {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    REQUIRE_PROGRAM("strace");
  }

  const std::string jail_ = BuildFolder() / "test-jail";
};

TEST_F(FromOutside, CeilingsAndTracesComeFromTheRightProcess) {
  REQUIRE_PROGRAM("dockerd");
  const PrivateDocker docker;
  const ReportFile report = Measure(
      {"--product=runc,gvisor,docker,docker-gvisor,qemu", "--axis=surface"}, docker.environment());
  const auto ceiling = [&](const char* product) {
    return report.Number(product, "seccomp_ceiling");
  };
  EXPECT_LT(ceiling("gvisor") * 2, ceiling("docker"));
  EXPECT_LT(ceiling("docker-gvisor") * 2, ceiling("docker"));
  EXPECT_LT(ceiling("docker"), ceiling("qemu"));
  EXPECT_FALSE(report.MetricsOf("runc").Find("seccomp_ceiling"));
  EXPECT_EQ(report.root()["products"]["docker-gvisor"]["engine"].String(), "gvisor");

  // The guest calls execve a hundred times. Only a container's reach the host.
  const auto calls = [&](const std::string& product) {
    return report.Case("surface." + product + ".syscalls_light").Strings("members");
  };
  for (const char* product : {"runc", "docker"})
    EXPECT_THAT(calls(product), testing::Contains("execve"));
  for (const char* product : {"gvisor", "docker-gvisor", "qemu"}) {
    EXPECT_THAT(calls(product), AllOf(Not(IsEmpty()), Not(testing::Contains("execve"))));
  }
  // gVisor's own /proc says "Seccomp: 0".
  EXPECT_EQ(report.VerdictOf("surface.gvisor.seccomp_threads"), "pass");
  EXPECT_EQ(report.VerdictOf("surface.gvisor.ptrace_traceme"), "partial");
  EXPECT_EQ(process::OutputOf(InFolder({"docker", "images", "--quiet"}, docker.environment())), "");
  EXPECT_EQ(process::OutputOf(InFolder({"docker", "ps", "--all", "--quiet"}, docker.environment())),
            "");
}

TEST_F(FromOutside, AnUnfilteredLeaderWithFilteredWorkersIsPartial) {
  const std::string product =
      Wrapping('"' + jail_ + R"(", "workers")", R"("host_process": "test-jail")");
  const ReportFile report = Measure({"--product", product, "--axis=surface"});
  EXPECT_EQ(report.VerdictOf("surface.mine.seccomp_threads"), "partial");
  EXPECT_EQ(report.Number("mine", "threads"), 3);
  EXPECT_EQ(report.Number("mine", "threads_filtered"), 2);
  EXPECT_THAT(report.Case("surface.mine.seccomp_ceiling").Strings("members"),
              AllOf(testing::Contains("read"), Not(testing::Contains("acct"))));
  const std::int64_t ceiling = report.Number("mine", "seccomp_ceiling");
  EXPECT_THAT(report.Case("surface.mine.seccomp_ceiling").Text(),
              HasSubstr(fmt::format("looser: {}, stricter: {}", ceiling, ceiling - 1)));
}

TEST_F(FromOutside, TheUsersWorkloadMustRun) {
  const Argv run = {"run", "--product=bubblewrap", "--axis=surface", "--workload"};
  EXPECT_THAT(Sandgauge({run[0], run[1], run[2], run[3], "/.sandgauge/guest nothing"}),
              ExitsWith(0));
  EXPECT_THAT(Sandgauge({run[0], run[1], run[2], run[3], "/missing"}),
              AllOf(ExitsWith(3),
                    Says("/missing exited with status 127: starting it failed: No such file")));
}

TEST_F(FromOutside, LayersAreReallyAdded) {
  const ReportFile report = Measure({"--product=bubblewrap,runc,crun,gvisor,qemu", "--axis=stack"});
  for (const std::string container : {"stack.bubblewrap.", "stack.runc.", "stack.crun."}) {
    EXPECT_THAT(report.WithOutcome(container, "stacks"),
                IsSupersetOf({"seccomp", "user_ns", "pids_max", "all_layers"}));
    EXPECT_THAT(report.WithOutcome(container, "applied"),
                IsSupersetOf({"cap_drop", "no_new_privs", "readonly_root"}));
  }
  EXPECT_EQ(report.OutcomeOf("stack.gvisor.seccomp"), "applied");
  EXPECT_THAT(report.WithOutcome("stack.qemu.", "stacks"),
              IsSupersetOf({"cap_drop", "user_ns", "pids_max", "all_layers"}));
  EXPECT_THAT(report.Case("stack.runc.pids_max").Text(), HasSubstr("limit"));
  EXPECT_THAT(Leftovers(), IsEmpty());
}

TEST_F(FromOutside, ARouteThatDoesNothingOrBreaksTheSandboxIsAFinding) {
  const ReportFile report = Measure({"--axis=stack", "--product", Variant("runc", R"("layers": {
      "user_ns": null,
      "pids_max": {"config": {"linux": {"resources": {"pids": {"limit": -1}}}}},
      "seccomp": {"config": {"linux": {"seccomp": {"defaultAction": "SCMP_ACT_ALLOW",
                  "syscalls": [{"names": ["memfd_create"], "action": "SCMP_ACT_ERRNO"}]}}}}})")});
  EXPECT_EQ(report.OutcomeOf("stack.mine.pids_max"), "ignored");
  EXPECT_EQ(report.OutcomeOf("stack.mine.seccomp"), "engine-blocks");
  EXPECT_EQ(report.OutcomeOf("stack.mine.user_ns"), "not-exposed");
  EXPECT_EQ(report.root()["matrix"]["mine"]["hardening"]["cell"].String(), "does-not-qualify");
}

TEST_F(FromOutside, WhatSandgaugeItselfHasIsNotCredited) {
  const Argv run = {jail_, "filtered",       BuildFolder() / "sandgauge",
                    "run", "--product=runc", "--axis=surface,stack"};
  ASSERT_THAT(process::RunProgram(InFolder(run), std::chrono::minutes(5)), ExitsWith(0));
  EXPECT_EQ(ReportIn().VerdictOf("surface.runc.seccomp_threads"), "fail");
  EXPECT_EQ(ReportIn().OutcomeOf("stack.runc.seccomp"), "stacks");
  EXPECT_EQ(ReportIn().OutcomeOf("stack.runc.no_new_privs"), "inherited");
}

TEST_F(FromOutside, PrivilegedPodmanReachesMoreAndLosesItsFilter) {
  REQUIRE_PROGRAM("podman");
  const PrivatePodman podman;
  const std::string printk = ReadFile("/proc/sys/kernel/printk");
  const std::string privileged = Variant("podman", R"("driver": {"args": ["--privileged"]})");
  const ReportFile report = Measure(
      {"--product=podman", "--product", privileged, "--axis=surface,stack"}, podman.environment());
  EXPECT_GT(report.Number("mine", "primitives_reachable"),
            report.Number("podman", "primitives_reachable"));
  EXPECT_EQ(report.OutcomeOf("stack.podman.seccomp"), "applied");
  EXPECT_NE(report.OutcomeOf("stack.mine.seccomp"), "applied");
  EXPECT_EQ(report.VerdictOf("surface.mine.seccomp_threads"), "fail");
  EXPECT_EQ(report.OutcomeOf("surface.mine.proc_sys_kernel_printk_w"), "reachable");
  EXPECT_EQ(ReadFile("/proc/sys/kernel/printk"), printk);
  EXPECT_THAT(Leftovers(), IsEmpty());
}

// The wrapper stands in for a tunnel: sandgauge sees a network address, and nothing is sent to it.
TEST_F(FromOutside, ADaemonAtANetworkAddressIsNotJudgedByThisMachine) {
  REQUIRE_PROGRAM("dockerd");
  const PrivateDocker docker;
  const std::string cli = WriteScript(
      "docker", "DOCKER_HOST=" + docker.environment().at("DOCKER_HOST") + R"( exec docker "$@")");
  const std::string product = Variant("docker", R"("driver": {"cli": ")" + cli + "\"}");
  const ReportFile report = Measure({"--product", product, "--axis=surface,leak"},
                                    {{"DOCKER_HOST", "tcp://127.0.0.1:1"}});
  EXPECT_EQ(report.OutcomeOf("leak.mine.boot_id"), "host-unknown");
  EXPECT_EQ(report.OutcomeOf("surface.mine.seccomp_threads"), "out-of-reach");
  EXPECT_EQ(report.OutcomeOf("surface.mine.bpf"), "denied");
}

TEST_F(FromOutside, WithoutRootTheRestStillRuns) {
  Write("home/.keep", "");
  ASSERT_THAT(
      process::RunProgram({{"cmake", "--install", BuildFolder(), "--prefix", folder() / "usr"}}),
      ExitsWith(0));
  ASSERT_EQ(chown((folder() / "home").c_str(), 65534, 65534), 0);
  const Argv run = {"setpriv",
                    "--reuid=65534",
                    "--regid=65534",
                    "--clear-groups",
                    folder() / "usr/bin/sandgauge",
                    "run",
                    "--product=bubblewrap,runc,crun,gvisor",
                    "--axis=surface,leak,stack",
                    "--out=home/out"};
  ASSERT_THAT(
      process::RunProgram(InFolder(run, {{"HOME", folder() / "home"}}), std::chrono::minutes(5)),
      ExitsWith(0));
  const ReportFile report = ReportIn("home/out");
  EXPECT_EQ(report.OutcomeOf("leak.runc.uptime"), "leaked");
  EXPECT_NE(report.OutcomeOf("leak.runc.ip_addr"), "leaked");
  EXPECT_TRUE(report.root()["products"]["runc"]["rootless"].Boolean());
  EXPECT_THAT(report.Case("surface.gvisor.seccomp_ceiling").Text(),
              AllOf(HasSubstr("inconclusive"), HasSubstr("needs root")));
  EXPECT_EQ(report.VerdictOf("stack.bubblewrap.pids_max"), "inconclusive");
  EXPECT_THAT(Leftovers(), IsEmpty());
}

}  // namespace
}  // namespace sandgauge
