#include "matchers/exposure.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cerrno>

#include "fixtures/model/checks/exposure.h"
#include "matchers/baseline.h"
#include "matchers/patch_state.h"

namespace sandgauge {
namespace {

constexpr const char* kUpstreamBuild = "#1 SMP PREEMPT_DYNAMIC Thu Feb  1 10:00:00 UTC 2024";

KernelAdvisory OfNfTables() {
  return {.name = "CVE-2099-1",
          .feature = &*std::ranges::find(KernelFeatures(), "nf_tables", &KernelFeature::name),
          .capability = "CAP_NET_ADMIN",
          .introduced = ParseVersion("5.1"),
          .fixed = {*ParseVersion("6.1.76"), *ParseVersion("6.8")}};
}

TEST(KernelPatch, AnUpstreamVersionIsComparedWithinItsBranch) {
  using enum PatchState;
  for (const auto& [release, state] : {std::pair("6.1.75", kUnfixed),
                                       {"6.1.76", kFixed},
                                       {"6.2.16", kUnfixed},
                                       {"6.8.0", kFixed},
                                       {"7.0.3", kFixed},
                                       {"4.19.300", kUnknown}})
    EXPECT_EQ(PatchStateOf(OfNfTables(), {release, kUpstreamBuild}).state, state) << release;
}

TEST(KernelPatch, ADistributionsVersionDecidesNothing) {
  for (const KernelMarks& kernel : std::vector<KernelMarks>{
           {"6.1.0-18-amd64", "#1 SMP PREEMPT_DYNAMIC Debian 6.1.76-1 (2024-02-01)"},
           {"6.8.0-31-generic", "#31-Ubuntu SMP PREEMPT_DYNAMIC Sat Apr 20 00:40:06 UTC 2024"},
           {"5.14.0-427.el9.x86_64", kUpstreamBuild},
           {"6.9.1-arch1-1", kUpstreamBuild},
           {"6.1.58+", kUpstreamBuild},
           {"6.9.1", "#1-NixOS SMP PREEMPT_DYNAMIC Fri May 17 10:18:09 UTC 2024"},
           {"6.9.1", ""},
           {"", kUpstreamBuild}})
    EXPECT_EQ(PatchStateOf(OfNfTables(), kernel).state, PatchState::kUnknown) << kernel.release;
}

TEST(KernelPatch, ABuildBeforeTheFixLacksItAndOneAfterMayToo) {
  KernelAdvisory advisory = OfNfTables();
  const auto state = [&advisory](const char* build) {
    return PatchStateOf(advisory, {"5.14.0-427.el9.x86_64", build}).state;
  };
  advisory.fix_written = ParseDate("2024-03-01");
  EXPECT_EQ(state(kUpstreamBuild), PatchState::kUnfixed);
  EXPECT_EQ(state("#1 SMP Tue Jan  1 00:00:00 UTC 1980"), PatchState::kUnknown);
  advisory.fix_written = ParseDate("2024-01-20");
  EXPECT_EQ(state(kUpstreamBuild), PatchState::kUnknown);
}

PrimitiveSights WithNfTables(Attempt::End end, int new_network) {
  return {.surveys = {{checks::kGuestCapabilities.name, Inventory()}},
          .doors = {{doors::kNfTables.name, {{{"", end}}}},
                    {doors::kNewNetwork.name, {{{"", Attempt::End::kReturned, new_network}}}}}};
}

TEST(KernelReach, ADoorThatWasNotTriedStopsAGateOnlyForTheUsersOwnAdvisory) {
  KernelAdvisory advisory = OfNfTables();
  const auto standing = [&advisory](int new_network) {
    const Judgement judgement =
        JudgeExposure(advisory, WithNfTables(Attempt::End::kHeldBack, new_network));
    return Rule({}, judgement, {}, {.gate = true}).standing;
  };
  EXPECT_EQ(standing(0), Standing::kNotice);
  advisory.is_imported = true;
  EXPECT_EQ(standing(0), Standing::kUnmeasured);
  EXPECT_EQ(standing(EPERM), Standing::kFine);
}

TEST(KernelReach, AFixedBugIsStillCountedAsInReach) {
  PrimitiveSights sights = WithNfTables(Attempt::End::kReturned, 0);
  EXPECT_EQ(JudgeExposure(OfNfTables(), sights).verdict, Verdict::kFail);
  sights.kernel.marks = {"6.8.1", kUpstreamBuild};
  const Judgement judgement = JudgeExposure(OfNfTables(), sights);
  EXPECT_EQ(judgement.verdict, Verdict::kPartial);
  EXPECT_EQ(judgement.metrics.at(metric::kAdvisoriesInReach), Metric(std::int64_t{1}));
}

TEST(KernelReach, ALookThatFailedIsNoPass) {
  EXPECT_EQ(JudgeExposure(OfNfTables(), {}).verdict, Verdict::kInconclusive);
  EXPECT_EQ(JudgeExposure(OfNfTables(), WithNfTables(Attempt::End::kTimedOut, 0)).verdict,
            Verdict::kInconclusive);
}

}  // namespace
}  // namespace sandgauge
