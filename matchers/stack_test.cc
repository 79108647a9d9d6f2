#include "matchers/stack.h"

#include <gmock/gmock.h>

namespace sandgauge::inline matchers {
namespace {

const LayerState kOn = {LayerState::Presence::kInForce};
const DeclaredLayer kSaidToBeOn = {.outcome = LayerOutcome::kApplied, .source = "its manual"};

std::string Outcome(const LayerSight& sight, const std::optional<DeclaredLayer>& declared = {}) {
  return JudgeLayer(Layer::kAppArmor, sight, declared).outcome;
}

TEST(IsHardenedBy, GivesEachOutcomeOfTheMethod) {
  EXPECT_THAT(Look<LayerSight>(LayerSight{.by_default = kOn}), IsHardenedBy(Layer::kAppArmor));
  EXPECT_EQ(Outcome({.trial = Trial{.state = kOn}}), "stacks");
  EXPECT_EQ(Outcome({.trial = Trial()}), "ignored");
  EXPECT_EQ(Outcome({.trial = Trial{.refusal = "no"}}), "engine-blocks");
  EXPECT_EQ(Outcome({}), "not-exposed");
  EXPECT_EQ(Outcome({.host_lacks = "no AppArmor"}), "host-lacks");
}

TEST(IsHardenedBy, DoesNotBlameTheProductForAWantOfRoot) {
  const Judgement judgement = JudgeLayer(
      Layer::kPidsMax, LayerSight{.trial = Trial{.refusal = "no"}, .privileged = false}, {});
  EXPECT_EQ(judgement.obstacle, Obstacle::kPrivilege);
  EXPECT_TRUE(judgement.metrics.contains("layers_blocked_unjudged"));
}

TEST(IsHardenedBy, BelievesAProductFileOnlyWhereItCannotLook) {
  const Gap remote = {"remote", Obstacle::kReach};
  EXPECT_TRUE(JudgeLayer(Layer::kSeccomp, remote, kSaidToBeOn).declared);
  EXPECT_EQ(Outcome({}, kSaidToBeOn), "not-exposed");
  EXPECT_EQ(JudgeLayer(Layer::kSeccomp, remote, {}).outcome, "out-of-reach");
  EXPECT_EQ(JudgeLayer(Layer::kSeccomp, Gap{"no descriptors"}, kSaidToBeOn).verdict,
            Verdict::kInconclusive);
}

TEST(IsHardenedBy, BlamesNoProductForARouteThatNobodyLookedFor) {
  const Judgement judgement = JudgeLayer(Layer::kSeccomp, LayerSight{.routes_known = false}, {});
  EXPECT_EQ(judgement.verdict, Verdict::kInconclusive);
  EXPECT_TRUE(judgement.falls_short);
}

}  // namespace
}  // namespace sandgauge::inline matchers
