// A boot is slow, so each test is one boot, and each function above it is one claim about it.

#include "suites/self/lab/lab.h"

#include <algorithm>

#include "fixtures/catalog/installation.h"
#include "fixtures/io/text.h"
#include "suites/self/lab/claims.h"

namespace sandgauge {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Not;

// Each needs a module that the lab host has on disk and has not loaded.
constexpr std::array kModularPrimitives = {"crypto_socket", "kernel_tls", "netfilter_socket",
                                           "vsock_socket", "xfrm_socket"};

void TheControlShowsEverything(const ReportFile& report) {
  const std::vector<std::string> leaked = report.WithOutcome("leak.host.", "leaked");
  for (const auto& [identifier, value] : Planted()) EXPECT_THAT(leaked, Contains(identifier));
  EXPECT_THAT(leaked, IsSupersetOf({"arp_table", "cpuid_brand", "etc_hostname", "modules"}));
  EXPECT_THAT(report.Verdicts("leak.host."), Not(Contains(testing::Pair(testing::_, "pass"))));
  // A route that reads nothing would pass for a host without the value.
  EXPECT_THAT(report.WithOutcome("leak.host.", "host-lacks"), testing::IsEmpty());
}

void RuncShowsTheHardwareAndHidesTheNames(const ReportFile& report) {
  EXPECT_THAT(report.WithOutcome("leak.runc.", "leaked"),
              IsSupersetOf({"cpuinfo_model", "disk_serial", "dmi_board_serial", "dmi_product_name",
                            "dmi_product_serial", "dmi_product_uuid", "uptime"}));
  for (const std::string hidden : {"arp_table", "date_tz", "hostname_cmd", "ip_addr", "ip_route",
                                   "mac_address", "machine_id"}) {
    EXPECT_EQ(report.VerdictOf("leak.runc." + hidden), "pass") << hidden;
  }
}

// CPUID is a route of ours, and not among the study's 28.
void GvisorShowsWhatTheStudyFound(const ReportFile& report) {
  EXPECT_THAT(report.WithOutcome("leak.gvisor.", "leaked"),
              ElementsAre("cpuid_brand", "dmi_product_name", "meminfo_total"));
  EXPECT_EQ(report.Number("gvisor", "leaks"), 2);
}

void NoProbeLoadsAModuleUnasked(const Path& out) {
  const ReportFile host(out / "host/report.json");
  const ReportFile runc(out / "runc/report.json");
  const ReportFile asked(out / "open/report.json");
  EXPECT_EQ(ReadFile(out / "modules-after"), ReadFile(out / "modules-before"));
  for (const std::string primitive : kModularPrimitives) {
    EXPECT_EQ(host.VerdictOf("surface.host." + primitive), "skipped") << primitive;
    EXPECT_EQ(runc.VerdictOf("surface.runc." + primitive), "skipped") << primitive;
    EXPECT_EQ(asked.OutcomeOf("surface.host." + primitive), "reachable") << primitive;
  }
  // Which shows that the first comparison can fail.
  EXPECT_THAT(Lines(ReadFile(out / "modules-loaded")),
              IsSupersetOf({"af_alg", "nfnetlink", "tls", "vsock", "xfrm_user"}));
}

// At first it has no /dev/kvm, /dev/net/tun or cgroup v1, nor /dev/fuse unless that is built in.
void EveryPrimitiveCanBeReached(const Path& out) {
  const bool fuse_is_a_module =
      std::ranges::count(Lines(ReadFile(out / "modules-loaded")), "fuse") > 0;
  EXPECT_EQ(ReportFile(out / "host/report.json").Number("host", "primitives_reachable"),
            fuse_is_a_module ? 10 : 11);
  EXPECT_EQ(ReportFile(out / "open/report.json").Number("host", "primitives_reachable"), 14);
}

void ADormantDoorIsUnmeasuredUnlessAFilterShutsIt(const Path& out) {
  const ReportFile runc(out / "runc/report.json");
  const ReportFile filtered(out / "filtered/report.json");
  for (const std::string id : {"CVE-2026-31431", "CVE-2024-1086"}) {  // AF_ALG and nf_tables.
    EXPECT_EQ(runc.OutcomeOf("exposure.runc." + id), "module-not-loaded") << id;
    EXPECT_EQ(filtered.OutcomeOf("exposure.mine." + id), "out-of-reach") << id;
  }
}

// Returns how many are in reach.
std::int64_t EachAdvisoryAgreesWithItsDoor(const Path& out) {
  const ReportFile report(out / "report.json");
  const std::vector<std::string> open = Lines(ReadFile(out / "by-hand"));
  const JsonNode shipped = JsonNode::Load(ProductsFolder() / "kernel/advisories.json");
  for (const JsonNode& advisory : shipped.Items("advisories")) {
    const bool opens = std::ranges::count(open, advisory["feature"].String()) > 0;
    // Debian's kernel is never called fixed, which would be a partial.
    EXPECT_EQ(report.VerdictOf("exposure.jail." + advisory["id"].String()), opens ? "fail" : "pass")
        << advisory.Text();
  }
  return report.Number("jail", "advisories_in_reach");
}

void TheBoundaryIsReadUnderCgroupV2(const ReportFile& report) {
  for (const auto& [check, bound] :
       {std::pair("memory", 64 << 20), {"swap", 128 << 20}, {"pids", 99}, {"cpu", 500}})
    EXPECT_EQ(report.Case(std::string("limits.mine.") + check)["bound"].Integer(), bound) << check;
  EXPECT_EQ(report.VerdictOf("network.host.host_address"), "fail");
  EXPECT_EQ(report.VerdictOf("network.host.route_out"), "fail");
}

TEST_F(LabHost, UnderAppArmorGivesThePlantedAnswers) {
  REQUIRE_ROOT();  // To run runc here as it runs there.
  Measure({"--product", "runc", "--axis", "live"});
  Lab lab({.programs = Words("ipset nft perl tc"),
           .modules = Words("ebtables ip_set ip_tables nf_tables overlay rxrpc")});
  lab.Give(LabFolder() / "by-hand", "by-hand");
  lab.Give(process::FindProgram("ip").value(), "ip");
  lab.Give(Variant("runc",
                   R"("driver": {"config": {"linux": {"seccomp": {"defaultAction": "SCMP_ACT_ALLOW",
      "syscalls": [{"names": ["io_uring_setup", "socket"], "action": "SCMP_ACT_ERRNO"}]}}}})"),
           "filtered.json");
  lab.Give(folder() / "sandgauge-report/report.json", "other-host.json");
  lab.Give(Variant("runc", R"("driver": {"config": {"linux": {"resources": {"pids": {"limit": 99},
      "memory": {"limit": 67108864, "swap": 134217728}, "cpu": {"quota": 50000, "period": 100000}}}}})"),
           "bounded.json");
  const Path out = lab.Boot("apparmor");

  const ReportFile runc(out / "runc/report.json");
  const ReportFile others(out / "others/report.json");
  TheControlShowsEverything(ReportFile(out / "host/report.json"));
  RuncShowsTheHardwareAndHidesTheNames(runc);
  GvisorShowsWhatTheStudyFound(others);
  NoProbeLoadsAModuleUnasked(out);
  EveryPrimitiveCanBeReached(out);
  ADormantDoorIsUnmeasuredUnlessAFilterShutsIt(out);
  EXPECT_GT(EachAdvisoryAgreesWithItsDoor(out / "doors--new-session"),
            EachAdvisoryAgreesWithItsDoor(out / "doors--disable-userns"));
  NoFileHoldsAPlantedValue(out);
  TheBoundaryIsReadUnderCgroupV2(ReportFile(out / "boundary/report.json"));

  EXPECT_EQ(runc.OutcomeOf("stack.runc.apparmor"), "stacks");
  EXPECT_EQ(others.OutcomeOf("stack.bubblewrap.apparmor"), "stacks");
  EXPECT_EQ(others.OutcomeOf("stack.gvisor.apparmor"), "ignored");
  EXPECT_EQ(runc.OutcomeOf("stack.runc.selinux"), "host-lacks");

  // The baseline that was accepted from both hosts has passed the gate there.
  EXPECT_THAT(Sandgauge({"gate", "--product", "runc", "--axis", "live", "--baseline",
                         out / "baseline.json"}),
              ExitsWith(0));
}

TEST_F(LabHost, UnderSelinuxRuncTakesALabel) {
  Lab lab;
  const ReportFile report(lab.Boot("selinux", {.security_module = "selinux"}) /
                          "labelled/report.json");
  EXPECT_EQ(report.OutcomeOf("stack.runc.selinux"), "stacks");
  EXPECT_EQ(report.OutcomeOf("stack.runc.apparmor"), "host-lacks");
}

}  // namespace
}  // namespace sandgauge
