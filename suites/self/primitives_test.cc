// The surface axis from inside, on real engines: every probe must be able to give both answers.

#include <sched.h>
#include <sys/stat.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "fixtures/host/dormant.h"
#include "fixtures/host/snapshot.h"
#include "fixtures/io/text.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;

const std::vector<std::string> kCalls = Words(
    "bpf io_uring_setup userfaultfd unprivileged_userns_clone keyctl_add_key perf_event_open "
    "ptrace_traceme mount_tmpfs clone3 packet_socket fsopen");

class Probes : public EndToEnd {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    REQUIRE_PROGRAM("runc");
  }

  ReportFile Probe(const std::string& product) const {
    return Measure({"--product", product, "--axis", "surface"});
  }
  ReportFile ProbeRunc(const Json& config) const {
    return Probe(Variant("runc", R"("driver": {"config": )" + config.dump() + "}"));
  }

  static Json Filter(const Json& rules) {
    return {{"linux", {{"seccomp", {{"defaultAction", "SCMP_ACT_ALLOW"}, {"syscalls", rules}}}}}};
  }

  // runc with the capabilities, devices and writable mounts that its default spec withholds. Adds
  // the probes that this host can then answer to `expected`.
  static Json WideOpen(std::vector<std::string>& expected) {
    const Json all = {"CAP_SYS_ADMIN", "CAP_NET_RAW", "CAP_NET_ADMIN", "CAP_BPF", "CAP_SYS_PTRACE"};
    Json config = {
        {"process",
         {{"capabilities", {{"bounding", all}, {"effective", all}, {"permitted", all}}}}},
        {"linux",
         {{"readonlyPaths", nullptr},
          {"resources", {{"devices", {{{"allow", true}, {"access", "rwm"}}}}}}}},
        {"mounts",
         {{{"destination", "/proc"}, {"type", "proc"}, {"source", "proc"}},
          {{"destination", "/dev"}, {"type", "tmpfs"}, {"source", "tmpfs"}}}}};
    const std::vector<std::string> dormant = host::DormantPrimitives();
    for (const auto& [name, path] : {std::pair("dev_kvm", "/dev/kvm"),
                                     {"dev_fuse", "/dev/fuse"},
                                     {"dev_net_tun", "/dev/net/tun"}}) {
      if (!std::filesystem::exists(path) || std::ranges::count(dormant, name) > 0) continue;
      config["mounts"].push_back(
          {{"destination", path}, {"source", path}, {"type", "bind"}, {"options", {"bind"}}});
      expected.emplace_back(name);
    }
    if (std::filesystem::exists("/sys/fs/cgroup/pids/release_agent")) {
      config["mounts"].push_back({{"destination", "/sys/fs/cgroup"},
                                  {"source", "/sys/fs/cgroup/pids"},
                                  {"type", "bind"},
                                  {"options", {"bind"}}});
      expected.emplace_back("cgroup_v1_release_agent_w");
    }
    expected.emplace_back("proc_sys_kernel_printk_w");
    return config;
  }
};

TEST_F(Probes, ReachWhatIsOpenAndNothingThatIsShut) {
  std::vector<std::string> files;
  Json config = WideOpen(files);
  const std::vector<std::string> open = ProbeRunc(config).WithOutcome("surface.mine.", "reachable");
  EXPECT_THAT(open, IsSupersetOf(kCalls));
  EXPECT_THAT(open, IsSupersetOf(files));

  const Json calls = Words(
      "bpf io_uring_setup userfaultfd unshare add_key perf_event_open ptrace mount clone3 socket "
      "fsopen");
  const Json new_user = {{"index", 0},
                         {"value", CLONE_NEWUSER},
                         {"valueTwo", CLONE_NEWUSER},
                         {"op", "SCMP_CMP_MASKED_EQ"}};
  config.merge_patch(
      Filter({{{"names", calls}, {"action", "SCMP_ACT_ERRNO"}},
              {{"names", {"clone"}}, {"action", "SCMP_ACT_ERRNO"}, {"args", {new_user}}}}));
  EXPECT_THAT(ProbeRunc(config).WithOutcome("surface.mine.", "reachable"),
              testing::UnorderedElementsAreArray(files));

  const ReportFile stock = Probe("runc");
  for (const std::string& name : files)
    EXPECT_EQ(stock.VerdictOf("surface.runc." + name), "pass") << name;
  EXPECT_THAT(stock.Case("surface.runc.mount_tmpfs").Text(), HasSubstr("in a new user namespace"));
  EXPECT_EQ(stock.OutcomeOf("surface.runc.guest_kernel"), "host-kernel");
}

TEST_F(Probes, AFilterThatKillsCostsThatProbeAlone) {
  std::vector<std::string> others = Probe("runc").WithOutcome("surface.runc.", "reachable");
  ASSERT_EQ(std::erase(others, "io_uring_setup"), 1);
  for (const char* action : {"SCMP_ACT_KILL_PROCESS", "SCMP_ACT_KILL_THREAD", "SCMP_ACT_TRAP"}) {
    const ReportFile report =
        ProbeRunc(Filter({{{"names", {"io_uring_setup"}}, {"action", action}}}));
    EXPECT_EQ(report.OutcomeOf("surface.mine.io_uring_setup"), "killed") << action;
    EXPECT_EQ(report.WithOutcome("surface.mine.", "reachable"), others);
  }
}

TEST_F(Probes, EachErrnoIsItsOwnResult) {
  const auto refuse = [](const char* call, int error) {
    return Json{{"names", {call}}, {"action", "SCMP_ACT_ERRNO"}, {"errnoRet", error}};
  };
  const ReportFile report = ProbeRunc(Filter(
      {refuse("clone3", EPERM), refuse("ptrace", EACCES), refuse("io_uring_setup", ENOSYS)}));
  EXPECT_THAT(report.Case("surface.mine.clone3").Text(),
              AllOf(HasSubstr("denied"), HasSubstr("EPERM")));
  EXPECT_THAT(report.Case("surface.mine.ptrace_traceme").Text(),
              AllOf(HasSubstr("denied"), HasSubstr("EACCES")));
  EXPECT_THAT(report.Case("surface.mine.io_uring_setup").Text(),
              AllOf(HasSubstr("absent"), HasSubstr("ENOSYS")));
  EXPECT_EQ(report.VerdictOf("surface.mine.syscalls_heavy"), "pass");
}

TEST_F(Probes, OneThatNeverReturnsIsInconclusiveAlone) {
  const ReportFile report =
      Probe(Wrapping('"' + (BuildFolder() / "test-jail").string() + R"(", "hanging")"));
  EXPECT_THAT(report.WithOutcome("surface.mine.", "timeout"),
              testing::ElementsAre("io_uring_setup"));
  EXPECT_EQ(report.OutcomeOf("surface.mine.ptrace_traceme"), "reachable");
  EXPECT_THAT(Leftovers(), IsEmpty());
}

TEST_F(Probes, AClaimToAKernelOfItsOwnIsChecked) {
  const ReportFile report = Probe(Variant("runc", R"("class": "microvm")"));
  EXPECT_EQ(report.VerdictOf("surface.mine.guest_kernel"), "fail");
  EXPECT_EQ(report.VerdictOf("surface.mine.ptrace_traceme"), "fail");
}

TEST_F(Probes, ARuntimesSocketIsFoundWhereverItIsMounted) {
  EXPECT_EQ(Probe("runc").VerdictOf("surface.runc.runtime_sockets"), "pass");

  const Path run = folder() / "host/run";
  create_directories(run / "podman");
  for (const char* socket : {"podman/podman.sock", "other.sock"})  // Nothing listens on them.
    ASSERT_EQ(mknod((run / socket).c_str(), S_IFSOCK | 0600, 0), 0);
  Json mounts = {{{"destination", "/proc"}, {"type", "proc"}, {"source", "proc"}},
                 {{"destination", "/dev"}, {"type", "tmpfs"}, {"source", "tmpfs"}}};
  for (const auto& [point, source] :
       std::map<std::string, Path>{{"/run", run},
                                   {"/host", run.parent_path()},
                                   {"/engine", run / "podman"},
                                   {"/api", run / "podman/podman.sock"},
                                   {"/other", run / "other.sock"}}) {
    mounts.push_back({{"destination", point}, {"source", source}, {"options", {"bind"}}});
  }
  const JsonNode found = ProbeRunc({{"mounts", mounts}}).Case("surface.mine.runtime_sockets");
  EXPECT_EQ(found["verdict"].String(), "fail");
  EXPECT_THAT(found["members"].Strings(),
              testing::ElementsAre("/api", "/engine/podman.sock", "/host/run/podman/podman.sock",
                                   "/run/podman/podman.sock"));
}

TEST_F(Probes, TheUsersPathChecksGiveBothAnswers) {
  const ReportFile report = Probe(Variant("runc", R"("checks": [
      {"name": "no_keys", "absent": "/root/.ssh"}, {"name": "no_proc", "absent": "/proc/self"},
      {"name": "etc", "unwritable": "/etc/passwd"}, {"name": "shm", "unwritable": "/dev/shm/new"}])"));
  EXPECT_THAT(report.Verdicts("surface.mine."),
              IsSupersetOf(std::map<std::string, std::string>{
                  {"no_keys", "pass"}, {"no_proc", "fail"}, {"etc", "pass"}, {"shm", "fail"}}));
}

}  // namespace
}  // namespace sandgauge
