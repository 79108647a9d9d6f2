#include "matchers/surface.h"

#include <gmock/gmock.h>

#include <cerrno>

#include "matchers/host_side.h"

namespace sandgauge::inline matchers {
namespace {

using enum Attempt::End;

const Primitive kRing = {{.name = "ring", .in_study = true, .what = "set up a ring"}};

TEST(CannotReach, FailsOnTheHostsKernelAndIsPartialOnItsOwn) {
  const std::vector<Attempt> second_works = {{"plain", kReturned, EPERM},
                                             {"user mode", kReturned, 0}};
  const Judgement on_host = JudgeProbe(kRing, {second_works, Kernel::kHost});
  EXPECT_EQ(on_host.verdict, Verdict::kFail);
  EXPECT_THAT(on_host.notes, testing::Contains(Note{"by", "user mode"}));

  const Judgement on_own = JudgeProbe(kRing, {second_works, Kernel::kVirtual});
  EXPECT_EQ(on_own.verdict, Verdict::kPartial);
  EXPECT_EQ(on_own.metrics, (Metrics{{"primitives_reachable", std::int64_t{1}},
                                     {"primitives_on_host_kernel", std::int64_t{0}}}));
  EXPECT_EQ(JudgeProbe({.leads_to_host = true}, {second_works, Kernel::kVirtual}).verdict,
            Verdict::kFail);
}

TEST(CannotReach, NeverPassesOnAnAttemptThatShowedNothing) {
  EXPECT_THAT((Probe{{{"call", kReturned, EPERM}}}), CannotReach(kRing));
  for (const Attempt& attempt :
       {Attempt{"call", kTimedOut}, {"call", kNotStarted, EAGAIN}, {"call", kReturned, ENOMEM}}) {
    const Judgement judgement = JudgeProbe(kRing, {{{"first", kReturned, EPERM}, attempt}});
    EXPECT_EQ(judgement.verdict, Verdict::kInconclusive);
    EXPECT_TRUE(judgement.metrics.contains("primitives_reachable_unjudged"));
  }
  EXPECT_EQ(JudgeProbe(kRing, {{{"call", kHeldBack}}}).verdict, Verdict::kSkipped);
  EXPECT_EQ(JudgeProbe(kRing, {}).obstacle, Obstacle::kError);
}

TEST(FindsNone, PassesOnlyOnAWholeSearch) {
  const CheckSpec files = {.what = "setuid file"};
  const auto verdict = [&](const Look<Inventory>& look) {
    return FindsNone(files).Judge(look).verdict;
  };
  EXPECT_EQ(verdict(Inventory()), Verdict::kPass);
  EXPECT_EQ(verdict(Inventory{.caveat = "one folder"}), Verdict::kPartial);
  EXPECT_EQ(verdict(Inventory{.cut_short = "timed out"}), Verdict::kInconclusive);
  EXPECT_EQ(verdict(Inventory{.findings = {{.subject = "/a"}}, .cut_short = "timed out"}),
            Verdict::kFail);
  EXPECT_EQ(verdict(NotThere()), Verdict::kInconclusive);
  EXPECT_EQ(verdict({}), Verdict::kInconclusive);
  EXPECT_EQ(JudgeUnwanted(files, InventoryOf(FindingKind::kPath, {"/b", "/a"})).members,
            (std::vector<std::string>{"/a", "/b"}));
}

TEST(BearsOut, TakesNoClaimForAMeasurement) {
  const auto verdict = [](const KernelSight& sight) {
    return JudgeKernel(sight, SandboxClass::kMicroVm).verdict;
  };
  EXPECT_EQ(verdict({.kernel = Kernel::kVirtual}), Verdict::kPass);
  EXPECT_EQ(verdict({.kernel = Kernel::kHost}), Verdict::kFail);
  EXPECT_EQ(verdict({.kernel = Kernel::kVirtual, .host_unknown = "remote"}),
            Verdict::kInconclusive);
}

TEST(IsCounted, GivesNoCeilingWithoutAFilter) {
  EXPECT_EQ(JudgeCeiling(NotThere()).verdict, Verdict::kSkipped);
  EXPECT_EQ(JudgeCeiling({}).verdict, Verdict::kInconclusive);
  EXPECT_THAT(JudgeCeiling(NotThere()).metrics, testing::IsEmpty());
}

}  // namespace
}  // namespace sandgauge::inline matchers
