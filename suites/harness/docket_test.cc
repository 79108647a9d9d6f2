#include "suites/harness/docket.h"

#include <gmock/gmock.h>

#include "matchers/claim.h"

namespace sandgauge {
namespace {

using enum Verdict;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

const Judgement kHidden = {.verdict = kPass, .outcome = "unreadable", .metrics = {{"leaks", 0}}};
const Judgement kFound = {.verdict = kFail, .outcome = "present", .members = {{"/bin/su"}}};
const Judgement kUnknown = JudgeGap({"no descriptors"});

class OneCase : public testing::Test {
 protected:
  OneCase() { docket_.NoteLook(); }

  void Claims(const Judgement& judgement) {
    docket_.NoteExpectation();
    docket_.NoteClaim(judgement);
  }
  void Expects(bool holds) {
    docket_.NoteExpectation();
    if (!holds) docket_.NoteFailure("agent.cc:7: not equal");
  }

  Docket docket_;
};

TEST(Docket, ACaseOfOneClaimHasItsJudgement) {
  for (const Judgement& judgement : {kHidden, kFound, kUnknown, {kPartial}, {kSkipped}}) {
    Docket docket;
    docket.NoteLook();
    docket.NoteExpectation();
    docket.NoteClaim(judgement);
    EXPECT_EQ(docket.Conclude(), judgement);
  }
}

TEST(Docket, ACaseThatLookedAtNothingIsAnError) {
  Docket docket;
  docket.NoteExpectation();
  EXPECT_TRUE(IsError(docket.Conclude()));
  docket.NoteLook();
  EXPECT_EQ(docket.Conclude().verdict, kPass);
}

TEST_F(OneCase, ThatChecksNothingIsAnError) { EXPECT_TRUE(IsError(docket_.Conclude())); }

TEST_F(OneCase, FailsOnAFailureBesideAPassingClaim) {
  Claims(kHidden);
  Expects(false);
  Expects(true);
  const Judgement judgement = docket_.Conclude();
  EXPECT_EQ(judgement.verdict, kFail);
  EXPECT_THAT(judgement.detail, HasSubstr("agent.cc:7"));
  EXPECT_THAT(judgement.members, Optional(ElementsAre("expectation-2")));
  EXPECT_EQ(judgement.metrics, kHidden.metrics);
}

TEST_F(OneCase, NamesEachFailureSoThatAcceptingOneAcceptsNoOther) {
  Claims(kFound);
  Expects(false);
  EXPECT_THAT(docket_.Conclude().members,
              Optional(ElementsAre("expectation-1", "expectation-1:/bin/su", "expectation-2")));
}

TEST_F(OneCase, IsUnknownIfANegatedClaimWas) {
  Expects(true);
  docket_.NoteDoubt(kFound);
  EXPECT_EQ(docket_.Conclude().verdict, kPass);
  docket_.NoteDoubt(kUnknown);
  EXPECT_EQ(docket_.Conclude(), kUnknown);
}

TEST_F(OneCase, IsUnknownIfOneOfItsClaimsIs) {
  Claims(kHidden);
  Claims(kUnknown);
  Claims({.obstacle = Obstacle::kEvidence});
  EXPECT_EQ(docket_.Conclude().detail, kUnknown.detail);
}

TEST_F(OneCase, ThatFailedAndCouldNotFinishIsCutShort) {
  Expects(false);
  docket_.NoteDoubt(CouldNotMeasure("the sandbox died"));
  EXPECT_EQ(docket_.Conclude().verdict, kFail);
  EXPECT_EQ(docket_.Conclude().cut_short, "the sandbox died");
}

}  // namespace
}  // namespace sandgauge
