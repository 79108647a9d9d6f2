#include "matchers/stack.h"

#include <gmock/gmock.h>

namespace sandgauge {
namespace {

const LayerState kOn = {LayerState::Presence::kInForce};
const DeclaredLayer kSaidToBeOn = {.outcome = LayerOutcome::kApplied, .source = "its manual"};

std::string Outcome(const LayerSight& sight, const std::optional<DeclaredLayer>& declared = {}) {
  return JudgeLayer(Layer::kAppArmor, sight, declared).outcome;
}

TEST(IsHardenedBy, GivesEachOutcomeOfTheMethod) {
  EXPECT_THAT(LayerSight{.by_default = kOn}, IsHardenedBy(Layer::kAppArmor));
  EXPECT_EQ(Outcome({.trial = Trial{.state = kOn}}), "stacks");
  EXPECT_EQ(Outcome({.trial = Trial()}), "ignored");
  EXPECT_EQ(Outcome({.trial = Trial{.refusal = "no"}}), "engine-blocks");
  EXPECT_EQ(Outcome({}), "not-exposed");
  EXPECT_EQ(Outcome({.host_lacks = "no AppArmor"}), "host-lacks");
}

TEST(IsHardenedBy, DoesNotBlameTheProductForAWantOfRoot) {
  const Judgement judgement =
      JudgeLayer(Layer::kPidsMax, {.trial = Trial{.refusal = "no"}, .privileged = false}, {});
  EXPECT_EQ(judgement.obstacle, Obstacle::kPrivilege);
  EXPECT_TRUE(judgement.metrics.contains("layers_blocked_unjudged"));
}

TEST(IsHardenedBy, BelievesAProductFileOnlyWhereItCannotLook) {
  EXPECT_TRUE(JudgeLayer(Layer::kSeccomp, {.gap = Gap{"remote"}}, kSaidToBeOn).declared);
  EXPECT_EQ(Outcome({}, kSaidToBeOn), "not-exposed");
  EXPECT_EQ(Outcome({.gap = Gap{"remote"}}), "out-of-reach");
}

}  // namespace
}  // namespace sandgauge
