// The leak axis, on real engines.

#include <set>

#include "fixtures/host/snapshot.h"
#include "fixtures/host/snapshot_file.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::AnyOf;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

class Reconnaissance : public EndToEnd {
 protected:
  ReportFile Read(const std::string& product) const {
    return Measure({"--product", product, "--axis", "leak"});
  }

  std::map<std::string, std::string> VerdictsWithMasked(const std::string& paths) const {
    return Read(Variant("runc",
                        R"("driver": {"config": {"linux": {"maskedPaths": [)" + paths + "]}}}"))
        .Verdicts("leak.mine.");
  }
};

TEST_F(Reconnaissance, TheControlShowsAllThatTheHostHas) {
  REQUIRE_ROOT();
  const ReportFile report = MeasureOnMadeUpHost({"--product=host", "--axis=leak"});
  ASSERT_GE(report.Verdicts().size(), 33);
  for (const auto& [id, verdict] : report.Verdicts()) {
    EXPECT_THAT(report.OutcomeOf(id), AnyOf("leaked", "coincident", "host-lacks")) << id;
  }
}

TEST_F(Reconnaissance, EachClassOfEngineShowsWhatItsKernelDoes) {
  REQUIRE_ROOT();
  const ReportFile report = Read("bubblewrap,runc,crun,gvisor,qemu");
  for (const std::string container : {"leak.bubblewrap.", "leak.runc.", "leak.crun."}) {
    EXPECT_THAT(report.WithOutcome(container, "leaked"),
                IsSupersetOf({"boot_id", "kernel_version", "kernel_cmdline", "loadavg",
                              "meminfo_total", "uptime"}));
  }
  EXPECT_EQ(report.OutcomeOf("leak.gvisor.meminfo_total"), "leaked");
  EXPECT_EQ(report.OutcomeOf("leak.gvisor.uptime"), "virtualized");
  EXPECT_THAT(report.WithOutcome("leak.qemu.", "leaked"), IsEmpty());
  EXPECT_EQ(report.root()["matrix"]["qemu"]["recon"]["cell"].String(), "qualifies");
  EXPECT_EQ(report.root()["matrix"]["runc"]["recon"]["cell"].String(), "does-not-qualify");
  EXPECT_EQ(report.root()["matrix"]["runc"]["escape"]["cell"].String(), "unmeasured");
  EXPECT_THAT(Leftovers(), IsEmpty());
}

TEST_F(Reconnaissance, MaskingAFileFlipsThatOneAloneAndOnlyIfItIsTheOnlyRoute) {
  REQUIRE_ROOT();
  std::map<std::string, std::string> expected = VerdictsWithMasked("");
  ASSERT_EQ(expected["kernel_cmdline"], "fail");
  ASSERT_EQ(expected["meminfo_total"], "fail");
  EXPECT_EQ(
      VerdictsWithMasked(
          R"("/proc/meminfo", "/proc/partitions", "/sys/block", "/sys/class/block", "/sys/dev")"),
      expected);
  expected["kernel_cmdline"] = "pass";
  EXPECT_EQ(VerdictsWithMasked(R"("/proc/cmdline")"), expected);
}

TEST_F(Reconnaissance, ShareAStartWithThePrimitivesButNotItsFailure) {
  REQUIRE_PROGRAM("bwrap");
  const std::string counted = WriteScript("counted", R"(
      case "$*" in *" last "*) echo >>starts ;; esac
      case "$*" in *" last $BROKEN "*) exit 1 ;; esac
      exec "$@")");
  const Argv both = {"--product", Wrapping('"' + counted + '"'), "--axis=surface,leak"};
  const auto starts = [this] { return Lines(ReadFile(folder() / "starts")).size(); };

  const auto together = Measure(both, {{"BROKEN", "nothing"}}).Verdicts();
  EXPECT_EQ(starts(), 1);
  EXPECT_EQ(Measure(both, {{"BROKEN", "inside"}}).Verdicts(), together);
  EXPECT_EQ(starts(), 1 + 3);
}

TEST_F(Reconnaissance, AreStillReadWithoutProc) {
  REQUIRE_PROGRAM("bwrap");
  const ReportFile report =
      Read(Write("bare.json", R"({"name": "bare", "driver": {"type": "command",
      "run": ["bwrap", "--unshare-all", "--ro-bind", "{root}", "/", "{argv}"]}})"));
  EXPECT_EQ(report.OutcomeOf("leak.bare.boot_id"), "unreadable");
  EXPECT_EQ(report.OutcomeOf("leak.bare.uptime"), "leaked");
  EXPECT_THAT(report.Case("leak.bare.boot_id").Text(), testing::HasSubstr("no /proc"));
}

TEST_F(Reconnaissance, OfAnotherMachineNeedItsSnapshot) {
  REQUIRE_PROGRAM("bwrap");
  const std::string remote = Variant("bubblewrap", R"("driver": {"remote": true})");
  EXPECT_THAT(Sandgauge({"run", "--product", remote, "--axis", "leak"}),
              AllOf(ExitsWith(3), Says("--host-snapshot")));
  EXPECT_EQ(ReportIn().WithOutcome("leak.mine.", "host-unknown").size(),
            ReportIn().Verdicts().size());

  ASSERT_THAT(Sandgauge({"snapshot", "--out", "host.json"}), ExitsWith(0));
  EXPECT_EQ(std::filesystem::status(folder() / "host.json").permissions(),
            std::filesystem::perms(0600));
  const Argv judged = {"--product", remote, "--axis", "leak", "--host-snapshot", "host.json"};
  const auto verdicts = Measure(judged).Verdicts("leak.mine.");
  EXPECT_EQ(verdicts, Read("bubblewrap").Verdicts("leak.bubblewrap."));

  host::Snapshot earlier = host::LoadSnapshot(folder() / "host.json");
  earlier.kernel.boot_id = "an earlier boot";
  Write("host.json", host::SnapshotText(earlier));
  EXPECT_THAT(
      Sandgauge({"run", "--product", remote, "--axis", "leak", "--host-snapshot", "host.json"}),
      ExitsWith(3));
}

TEST_F(Reconnaissance, TellASharedNetworkFromOneAttachedToTheHostsBridge) {
  REQUIRE_ROOT();
  REQUIRE_PROGRAM("bwrap");
  REQUIRE_PROGRAM("ip");
  const std::string on_bridge = WriteScript("on-bridge", R"(set -e
      ip link add "$1" up type bridge
      ip address add "$NETWORK" dev "$1"
      shift
      exec "$@")");
  const auto product = [&](const std::string& name, const std::string& wrapper) {
    return Write(name + ".json", fmt::format(R"({{"name": "{}", "driver": {{"type": "command",
        "run": [{} "bwrap", "--unshare-all", "--share-net", "--ro-bind", "{{root}}", "/",
                "--proc", "/proc", "{{argv}}"]}}}})",
                                             name, wrapper));
  };
  const std::string both =
      product("shared", "") + ',' +
      product("attached", fmt::format(R"("unshare", "--net", "{}", "eth0",)", on_bridge));

  for (const char* network : {"192.0.2.1/24", "2001:db8::1/64"}) {
    if (Contains(network, ":") && access("/proc/net/ipv6_route", F_OK) != 0) continue;
    const Argv run = {"sh",
                      "-c",
                      R"(mount -t sysfs sysfs /sys && exec "$@")",
                      "sh",
                      on_bridge,
                      "br0",
                      BuildFolder() / "sandgauge",
                      "run",
                      "--axis=leak",
                      "--product",
                      both};
    ASSERT_THAT(process::RunProgram(OnMadeUpHost(InFolder(run, {{"NETWORK", network}}))),
                ExitsWith(0));
    EXPECT_EQ(ReportIn().OutcomeOf("leak.shared.ip_route"), "leaked") << network;
    EXPECT_EQ(ReportIn().OutcomeOf("leak.attached.ip_route"), "virtualized") << network;
  }
}

TEST_F(Reconnaissance, StayOutOfEveryReportUnlessAskedFor) {
  ASSERT_THAT(SandgaugeOnMadeUpHost({"snapshot", "--out", "host.json"}), ExitsWith(0));
  const host::Snapshot host = host::LoadSnapshot(folder() / "host.json");
  const auto found_in = [&](const Argv& arguments) {
    const process::Output output = SandgaugeOnMadeUpHost(arguments);
    std::string all = output.out + output.err;
    for (const Path& file : ListFolder(folder() / "sandgauge-report")) all += ReadFile(file);
    std::set<std::string> names;
    for (const char* name :
         {"boot_id", "machine_id", "disk_serial", "dmi_board_serial", "kernel_cmdline"}) {
      for (const Reading& reading : host.identifiers.at(name)) {
        for (const std::string& value : reading.values) {
          if (value.size() > 8 && Contains(all, value)) names.insert(name);
        }
      }
    }
    return names;
  };
  EXPECT_THAT(found_in({"run", "--product=host", "--axis=leak"}), IsEmpty());
  EXPECT_THAT(found_in({"run", "--product=host", "--axis=leak", "--show-values"}),
              testing::Contains("boot_id"));

  const std::string blabs =
      WriteScript("blabs", "cat /proc/sys/kernel/random/boot_id /proc/cmdline; exit 1");
  EXPECT_THAT(found_in({"run", "--product", Wrapping('"' + blabs + '"'), "--axis=leak"}),
              IsEmpty());
}

TEST_F(Reconnaissance, ALaunchersLastWordsLoseTheHostnameUnlessItIsAPlainWord) {
  REQUIRE_ROOT();
  const std::string blabs = WriteScript("blabs", "echo \"no jail on $(uname -n)\"; exit 1");
  const auto run_on = [&](const char* hostname) {
    return process::RunProgram(
        InFolder({"unshare", "--uts", "sh", "-c", R"(hostname "$0" && exec "$@")", hostname,
                  BuildFolder() / "sandgauge", "run", "--axis=leak", "--product",
                  Wrapping('"' + blabs + '"')}));
  };
  EXPECT_THAT(run_on("build-17"), Says("no jail on <redacted>"));
  EXPECT_THAT(run_on("ubuntu"), Says("no jail on ubuntu"));
}

TEST_F(Reconnaissance, AUsersOwnJailAndChecksNeedNoRebuild) {
  REQUIRE_ROOT();
  REQUIRE_PROGRAM("firejail");
  const std::string secret = Write("secret", "the host's own");
  const std::string product = Write("my jail.json", R"({
    "name": "my-jail",  // A comment.
    "driver": {"type": "command", "run": ["firejail", "--quiet", "--noprofile", "--net=none",
                                          "--hostname=jailed",
                                          "--read-only=)" +
                                                        secret + R"(", "{host_argv}"]},
    "checks": [{"name": "own_secret", "differs_from_host": ")" +
                                                        secret + R"("}]})");
  // Unless told of a container, firejail takes a short process list for a jail, and adds none.
  const ReportFile report =
      MeasureOnMadeUpHost({"--product", product, "--axis=leak"}, {{"container", "lxc"}});
  EXPECT_EQ(report.OutcomeOf("leak.my-jail.own_secret"), "leaked");
  EXPECT_EQ(report.VerdictOf("leak.my-jail.hostname_cmd"), "pass");
  EXPECT_THAT(process::RunProgram(OnMadeUpHost(
                  CtestCommand({"-R", "own_secret", "--output-on-failure"},
                               {{"SANDGAUGE_PRODUCT", "my jail.json"}, {"container", "lxc"}}))),
              AllOf(Not(ExitsWith(0)),
                    Says("leak.my-jail.own_secret: the guest sees the host's " + secret)));
}

}  // namespace
}  // namespace sandgauge
