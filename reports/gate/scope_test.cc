// What gate and diff say that they did not compare, and that not looking is never green.

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <cstdlib>

#include "fixtures/io/text.h"
#include "matchers/claim.h"
#include "reports/fold/fold.h"
#include "reports/gate/accept.h"
#include "reports/gate/diff.h"
#include "reports/gate/gate.h"
#include "reports/samples.h"

namespace sandgauge::reports::sample {
namespace {

using enum ExitStatus;
using enum Verdict;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Baseline BaselineOf(const std::vector<Record>& records) {
  return Accept({Fold(records)}, {.edition = 1}, {"by design"}).baseline;
}

// With every baseline entry out of scope but those of the cases that ran, as when flags narrow a
// run.
GateResult GatedAs(std::vector<Record> records, const Baseline& baseline, bool strict) {
  for (Record& record : records) {
    record.ruling = Rule(record.id, record.judgement, baseline,
                         {.as_of = kToday, .gate = true, .edition = record.edition});
  }
  return Gate(Fold(records), {.baseline = &baseline,
                              .in_scope = [](const CaseId&) { return false; },
                              .strict = strict,
                              .accept = "the accept line"});
}

// Green, but it says so on its verdict's line, and is 3 under --strict.
void ExpectPassedOver(const std::vector<Record>& before, const std::vector<Record>& after,
                      const char* by_gate, const char* by_diff) {
  const GateResult gate = GatedAs(after, BaselineOf(before), /*strict=*/false);
  EXPECT_EQ(gate.status, kFine);
  EXPECT_THAT(Lines(gate.text).back(), AllOf(HasSubstr("Gate passed"), HasSubstr(by_gate)));
  EXPECT_EQ(GatedAs(after, BaselineOf(before), /*strict=*/true).status, kUnmeasured);

  const Difference diff = DiffReports(Fold(before), Fold(after));
  EXPECT_EQ(diff.status, kFine);
  EXPECT_THAT(Lines(diff.markdown),
              testing::Contains(AllOf(HasSubstr("0 regressions"), HasSubstr(by_diff))));
  EXPECT_EQ(DiffReports(Fold(before), Fold(after), /*strict=*/true).status, kUnmeasured);
}

TEST(GateScope, AllThatWasComparedPassesUnderStrict) {
  const std::vector<Record> run =
      RunOf({{"leak.a.x", Hidden()}, {"leak.a.y", Leaked()}, {"leak.a.z", {kSkipped}}});
  const GateResult gate = GatedAs(run, BaselineOf(run), /*strict=*/true);
  EXPECT_EQ(gate.status, kFine);
  EXPECT_THAT(Lines(gate.text).back(), HasSubstr("Compared: a on leak. Not compared: nothing."));
  EXPECT_EQ(DiffReports(Fold(run), Fold(run), /*strict=*/true).status, kFine);
}

TEST(GateScope, NamesAProductThatWasRenamed) {
  ExpectPassedOver(RunOf({{"leak.a.x", Hidden()}}), RunOf({{"leak.b.x", Hidden()}}),
                   "b, for which the baseline has no entry", "a itself, for which b stands in");
}

TEST(GateScope, NamesAProductThatWasDropped) {
  ExpectPassedOver(RunOf({{"leak.a.x", Hidden()}, {"leak.b.x", Hidden()}}),
                   RunOf({{"leak.a.x", Hidden()}}), "the baseline's entries for b",
                   "b, only in the old report");
}

TEST(GateScope, NamesAnAxisThatWasDropped) {
  ExpectPassedOver(RunOf({{"leak.a.x", Hidden()}, {"cve.a.x", Exposed(false)}}),
                   RunOf({{"cve.a.x", Exposed(false)}}), "the baseline's entries for a on leak",
                   "a on leak, only in the old report");
}

TEST(GateScope, AForgottenImageIsNoImprovement) {
  std::vector<Record> before = RunOf({{"surface.a.setuid", SetOf(kFail, {"/bin/su"})}});
  std::vector<Record> after = RunOf({{"surface.a.setuid", SetOf(kPass, {})}});
  before[0].facts.host = after[0].facts.host = "host";
  before[0].facts.image = before[0].facts.image_digest = "app";
  ExpectPassedOver(before, after, "the image of a", "the image of a");
  EXPECT_THAT(GatedAs(after, BaselineOf(before), false).text, Not(HasSubstr("Improvements")));
  EXPECT_THAT(DiffReports(Fold(before), Fold(after)).markdown, HasSubstr("0 improvements"));
}

TEST(Editions, ANewerCaseChangesNoStatusWhateverItFinds) {
  for (const Judgement& found : {Leaked(), Hidden(), CouldNotMeasure("timeout")}) {
    std::vector<Record> after = RunOf({{"leak.a.x", Hidden()}, {"team.a.new", found}});
    after[1].edition = 2;
    const std::vector<Record> before = {after[0]};
    ExpectPassedOver(before, after, "1 case not yet guarded", "1 case not yet guarded");
    EXPECT_THAT(GatedAs(after, BaselineOf(before), false).text,
                AllOf(HasSubstr("team.a.new"), HasSubstr("the accept line")));
  }
}

Judgement AnyThatIsJudged() {
  Judgement judgement = {*rc::gen::element(kPass, kPartial, kFail)};
  if (*rc::gen::arbitrary<bool>())
    judgement.members = Words(*rc::gen::element<std::string>("", "a", "a b"));
  if (*rc::gen::arbitrary<bool>()) judgement.bound = *rc::gen::inRange(0, 1000);
  return judgement;
}

TEST(NotLooking, NeverSatisfiesMembersABoundOrWhatHeld) {
  setenv("RC_PARAMS", "seed=1 max_success=2000", /*replace=*/0);
  EXPECT_TRUE(rc::check([] {
    const Judgement seen = AnyThatIsJudged();
    RC_PRE(Holds(seen.verdict) || seen.members || seen.bound);
    const std::string id = *rc::gen::element<std::string>("leak.a.x", "cve.a.x", "team.a.x");
    const auto run_with = [&id, other = AnyThatIsJudged()](const Judgement& judgement) {
      return RunOf({{id, judgement}, {"stack.a.other", other}});
    };
    // What does not apply is no failure to look, so that a launch line's baseline gates its
    // container.
    const Obstacle obstacle =
        *rc::gen::distinctFrom(rc::gen::elementOf(All<Obstacle>()), Obstacle::kNotApplicable);
    Judgement blind = JudgeGap({"why", obstacle});
    if (seen.verdict == kFail && *rc::gen::arbitrary<bool>()) {
      blind = seen;  // It found the same, and did not finish.
      blind.cut_short = "why";
    }
    const Baseline baseline = BaselineOf(run_with(seen));
    RC_ASSERT(GatedAs(run_with(seen), baseline, false).status == kFine);

    RC_ASSERT(GatedAs(run_with(blind), baseline, false).status != kFine);
    RC_ASSERT(DiffReports(Fold(run_with(seen)), Fold(run_with(blind))).status != kFine);
    const BaselinePolicy under_ctest = {.as_of = kToday};
    RC_ASSERT(IsRed(Rule(run_with(blind)[0].id, blind, baseline, under_ctest).standing));
  }));
}

}  // namespace
}  // namespace sandgauge::reports::sample
