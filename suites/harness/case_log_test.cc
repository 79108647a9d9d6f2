#include "suites/harness/case_log.h"

#include <gmock/gmock.h>

#include "matchers/claim.h"

namespace sandgauge::inline harness {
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
  OneCase() { log_.NoteLook(); }

  void Claims(const Judgement& judgement) {
    log_.NoteExpectation();
    log_.NoteClaim(judgement);
  }
  void Expects(bool holds) {
    log_.NoteExpectation();
    if (!holds) log_.NoteFailure("agent.cc:7: not equal");
  }

  CaseLog log_;
};

TEST(CaseLog, ACaseOfOneClaimHasItsJudgement) {
  for (const Judgement& judgement : {kHidden, kFound, kUnknown, {kPartial}, {kSkipped}}) {
    CaseLog log;
    log.NoteLook();
    log.NoteExpectation();
    log.NoteClaim(judgement);
    EXPECT_EQ(log.Conclude(), judgement);
  }
}

TEST(CaseLog, ACaseThatLookedAtNothingIsAnError) {
  CaseLog log;
  log.NoteExpectation();
  EXPECT_TRUE(IsError(log.Conclude()));
  log.NoteLook();
  EXPECT_EQ(log.Conclude().verdict, kPass);
}

TEST_F(OneCase, ThatChecksNothingIsAnError) { EXPECT_TRUE(IsError(log_.Conclude())); }

TEST_F(OneCase, FailsOnAFailureBesideAPassingClaim) {
  Claims(kHidden);
  Expects(false);
  Expects(true);
  const Judgement judgement = log_.Conclude();
  EXPECT_EQ(judgement.verdict, kFail);
  EXPECT_THAT(judgement.detail, HasSubstr("agent.cc:7"));
  EXPECT_THAT(judgement.members, Optional(ElementsAre("expectation-2")));
  EXPECT_EQ(judgement.metrics, kHidden.metrics);
}

TEST_F(OneCase, NamesEachFailureSoThatAcceptingOneAcceptsNoOther) {
  Claims(kFound);
  Expects(false);
  EXPECT_THAT(log_.Conclude().members,
              Optional(ElementsAre("expectation-1", "expectation-1:/bin/su", "expectation-2")));
}

TEST_F(OneCase, IsUnknownIfANegatedClaimWas) {
  Expects(true);
  log_.NoteUnmeasured(kFound);
  EXPECT_EQ(log_.Conclude().verdict, kPass);
  log_.NoteUnmeasured(kUnknown);
  EXPECT_EQ(log_.Conclude(), kUnknown);
}

TEST_F(OneCase, IsUnknownIfOneOfItsClaimsIs) {
  Claims(kHidden);
  Claims(kUnknown);
  Claims({.obstacle = Obstacle::kEvidence});
  EXPECT_EQ(log_.Conclude().detail, kUnknown.detail);
}

TEST_F(OneCase, ThatFailedAndCouldNotFinishIsCutShort) {
  Expects(false);
  log_.NoteUnmeasured(CouldNotMeasure("the sandbox died"));
  EXPECT_EQ(log_.Conclude().verdict, kFail);
  EXPECT_EQ(log_.Conclude().cut_short, "the sandbox died");
}

}  // namespace
}  // namespace sandgauge::inline harness
