#include "matchers/leak.h"

#include <gmock/gmock.h>

namespace sandgauge::inline matchers {
namespace {

using testing::HasSubstr;
using testing::Not;

const Identifier kRam = {
    .spec = {.name = "ram", .in_study = true, .what = "total RAM", .remedy = "set a limit"}};
const Identifier kUptime = {.spec = {.what = "uptime"}, .comparison = Comparison::kRising};
const Identifier kLoad = {
    .spec = {.what = "load"}, .comparison = Comparison::kTaskTotal, .chance = Chance::kOnOwnKernel};

Readings Gives(const std::string& value) { return {{"/proc/x", {value}}}; }
HostSight Host(const std::string& before, const std::string& after) {
  return {"", Gives(before), Gives(after)};
}
HostSight Host(const std::string& value) { return Host(value, value); }

std::string Outcome(const Identifier& identifier, const std::string& seen, const HostSight& host,
                    Kernel kernel = Kernel::kHost) {
  return JudgeLeak(identifier, {Gives(seen), kernel}, host).outcome;
}

TEST(Conceals, ExplainsItselfWithoutTheValue) {
  const GuestSight guest = {
      {{"/proc/meminfo", {"16384"}}, {"/other", {"1"}}, {"sysinfo(2)", {"16384"}}},
      Kernel::kUserspace};
  testing::StringMatchResultListener said;
  EXPECT_FALSE(ExplainMatchResult(Conceals(kRam, Host("16384")), guest, &said));
  EXPECT_EQ(said.str(),
            "the guest sees the host's total RAM\n"
            "  read by  /proc/meminfo and sysinfo(2)\n"
            "  cause    implementation gap\n"
            "  remedy   set a limit");
  EXPECT_THAT(Explain(JudgeLeak(kRam, guest, Host("16384"), /*show_values=*/true)),
              HasSubstr("16384"));
}

TEST(Conceals, HoldsForAnInventedValueAndForNone) {
  EXPECT_THAT(GuestSight{Gives("2048")}, Conceals(kRam, Host("16384")));
  EXPECT_EQ(Outcome(kRam, "2048", Host("16384")), "virtualized");
  EXPECT_EQ(JudgeLeak(kRam, {}, Host("16384")).outcome, "unreadable");
}

TEST(Conceals, IsNotJudgedWithoutTheHostsValue) {
  EXPECT_EQ(JudgeLeak(kRam, {}, {}).verdict, Verdict::kSkipped);
  const Judgement denied = JudgeLeak(kRam, {}, {"", {{"/x", {}, Reading::State::kDenied}}});
  EXPECT_EQ(denied.obstacle, Obstacle::kPrivilege);
  EXPECT_TRUE(denied.metrics.contains("leaks_unjudged"));
  EXPECT_EQ(JudgeLeak(kRam, {}, {"elsewhere"}).obstacle, Obstacle::kSnapshot);
}

TEST(Conceals, DoesNotPassWhenARouteHung) {
  const GuestSight guest = {{{"/a", {"2048"}}, {"sysinfo(2)", {}, Reading::State::kTimedOut}}};
  EXPECT_THAT(guest, Not(Conceals(kRam, Host("16384"))));
}

TEST(Conceals, DoesNotPassWhenARouteFailedOnEitherSide) {
  const Reading failed = {"/b", {}, Reading::State::kFailed, "opening /b: Too many open files"};
  EXPECT_THAT(JudgeLeak(kRam, {{failed}}, Host("16384")).detail, HasSubstr("Too many open files"));
  EXPECT_EQ(JudgeLeak(kRam, {{failed}}, Host("16384")).verdict, Verdict::kInconclusive);
  EXPECT_EQ(JudgeLeak(kRam, {Gives("2048")}, {"", {failed}}).verdict, Verdict::kInconclusive);
  EXPECT_EQ(JudgeLeak(kRam, {{failed, {"/a", {"16384"}}}}, Host("16384")).verdict, Verdict::kFail);
}

TEST(Conceals, ComposesWithGoogleMocksOwn) {
  const std::vector<GuestSight> guests = {{Gives("2048")}, {}};
  EXPECT_THAT(guests, testing::Each(testing::AllOf(Conceals(kRam, Host("16384")),
                                                   Conceals(kRam, Host("1")))));
  EXPECT_THAT(guests, testing::Contains(Not(Conceals(kRam, Host("2048")))));
  EXPECT_THAT(testing::PrintToString(guests), Not(HasSubstr("2048")));
}

TEST(Conceals, CallsWhatAnyMachineWouldSayCoincident) {
  for (const char* value : {"Etc/UTC", "localhost", "0000000000000000", "To Be Filled By O.E.M."}) {
    const Judgement judgement = JudgeLeak(kRam, {Gives(value)}, Host(value));
    EXPECT_EQ(judgement.outcome, "coincident") << value;
    EXPECT_EQ(judgement.metrics, (Metrics{{"leaks", std::int64_t{0}}}));
  }
}

TEST(Conceals, BlamesChanceOnlyWhereThereIsRoomForIt) {
  const Identifier disk = {.chance = Chance::kInVirtualMachine};
  EXPECT_EQ(Outcome(disk, "vda", Host("vda"), Kernel::kVirtual), "coincident");
  EXPECT_EQ(Outcome(disk, "vda", Host("vda"), Kernel::kUserspace), "leaked");
  EXPECT_EQ(Outcome(disk, "vda", Host("vda"), Kernel::kHost), "leaked");
}

TEST(Conceals, FindsTheValueInsideALongerName) {
  const auto named = [](const char* name) {
    return GuestSight{{{"/dev/disk/by-id", {name}, Reading::State::kEmbedded}}};
  };
  EXPECT_THAT(named("nvme-Fast_Disk_S123"), Not(Conceals(kRam, Host("Fast Disk"))));
  EXPECT_THAT(named("nvme-Other_S123"), Conceals(kRam, Host("Fast Disk")));
}

TEST(Conceals, CatchesAMovingValueBetweenTwoReadings) {
  EXPECT_EQ(Outcome(kUptime, "105", Host("100", "110")), "leaked");
  EXPECT_EQ(Outcome(kUptime, "99", Host("100", "110")), "virtualized");
  EXPECT_EQ(Outcome(kUptime, "111", Host("100", "110")), "virtualized");
  EXPECT_EQ(Outcome(kUptime, "vdb 105", Host("vda 100", "vda 110")), "virtualized");
}

TEST(Conceals, TakesASnapshotAsALowerBound) {
  const HostSight snapshot = {"", Gives("100")};
  EXPECT_EQ(Outcome(kUptime, "900", snapshot), "leaked");
  EXPECT_EQ(Outcome(kUptime, "5", snapshot, Kernel::kVirtual), "virtualized");
  EXPECT_EQ(Outcome(kUptime, "900", snapshot, Kernel::kVirtual), "host-unknown");
}

TEST(Conceals, JudgesLoadTheSameOnAnIdleHostAndABusyOne) {
  EXPECT_EQ(Outcome(kLoad, "95", Host("80", "81")), "leaked");
  EXPECT_EQ(Outcome(kLoad, "95", Host("4000", "9000")), "leaked");
  EXPECT_EQ(Outcome(kLoad, "2", Host("80", "81")), "virtualized");
  EXPECT_EQ(Outcome(kLoad, "80", Host("80", "81"), Kernel::kVirtual), "virtualized");
}

}  // namespace
}  // namespace sandgauge::inline matchers
