// The gate, and the two things that share its rule: accept and diff.

#include "reports/gate/gate.h"

#include <gmock/gmock.h>

#include "reports/fold/fold.h"
#include "reports/gate/accept.h"
#include "reports/gate/diff.h"
#include "reports/samples.h"

namespace sandgauge::reports::sample {
namespace {

using enum ExitStatus;
using enum Verdict;
using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;
using Cases = std::vector<std::pair<std::string, Judgement>>;

Baseline Accepted(const std::vector<Cases>& runs, const Baseline& baseline = {},
                  const AcceptRequest& request = {"by design"}) {
  std::vector<Report> reports;
  reports.reserve(runs.size());
  for (const Cases& cases : runs) reports.push_back(Fold(RunOf(cases)));
  return Accept(reports, baseline, request).baseline;
}

GateResult Gated(const Cases& cases, const Baseline& baseline, bool fail_on_unused = false) {
  std::vector<Record> records = RunOf(cases);
  for (Record& record : records) {
    record.ruling = Rule(record.id, record.judgement, baseline, {.as_of = kToday, .gate = true});
  }
  return Gate(Fold(records),
              {&baseline, [](const CaseId& id) { return id.product == "a"; }, fail_on_unused});
}

const BaselineEntry& Entry(const Baseline& baseline, const char* id) {
  return baseline.cases.at(ParseCaseId(id).value());
}

Difference Diffed(const Cases& before, const Cases& after) {
  std::vector<Record> records = RunOf(after, "second", "head");
  for (Record& record : records) record.facts.engine_version = "2.0";
  return DiffReports(Fold(RunOf(before, "first", "base")), Fold(records));
}

TEST(Gate, ARegressionGivesTheCaseTheChangeAndTheRemedy) {
  const Baseline baseline = Accepted({{{"leak.a.x", Hidden()}, {"leak.a.old", Leaked()}}});
  EXPECT_THAT(Gated({{"leak.a.x", Leaked()}, {"leak.a.old", Leaked()}}, baseline),
              FieldsAre(kRegression, AllOf(HasSubstr("leak.a.x: was pass, is fail"),
                                           HasSubstr("mask it"), Not(HasSubstr("leak.a.old")))));
}

TEST(Gate, AnImprovementOrAnUnusedEntryIsANoticeUnlessAsked) {
  const Baseline baseline = Accepted({{{"leak.a.x", Leaked()}, {"leak.a.y", Leaked()}}});
  const Cases tightened = {{"leak.a.x", Hidden()}, {"leak.a.y", Leaked()}};
  const Cases fewer = {{"leak.a.x", Leaked()}};
  EXPECT_THAT(Gated(tightened, baseline), FieldsAre(kFine, HasSubstr("was fail, is pass")));
  EXPECT_THAT(Gated(fewer, baseline), FieldsAre(kFine, ContainsRegex("Unused.*leak.a.y")));
  EXPECT_EQ(Gated(tightened, baseline, true).status, kRegression);
  EXPECT_EQ(Gated(fewer, baseline, true).status, kRegression);
}

TEST(Gate, MeasuringLessThanTheBaselineIsNeverGreen) {
  const Baseline baseline =
      Accepted({{{"leak.a.x", Hidden()}, {"leak.a.y", Hidden()}, {"leak.b.x", Hidden()}}});
  EXPECT_EQ(Gated({{"leak.a.x", Hidden()}, {"leak.a.y", Hidden()}}, baseline, true).status, kFine);
  EXPECT_THAT(Gated({{"leak.a.x", Hidden()}}, baseline),
              FieldsAre(kUnmeasured, HasSubstr("leak.a.y")));
  EXPECT_EQ(Gated({{"leak.a.x", Hidden()}, {"leak.a.y", HostUnknown()}}, baseline).status,
            kUnmeasured);
  EXPECT_EQ(Gated({}, {}).status, kUnmeasured);
  EXPECT_EQ(Gated({{"leak.a.x", {kSkipped}}}, {}).status, kUnmeasured);
}

TEST(Gate, ABrokenRunOutranksARegressionWhichOutranksABlindSpot) {
  EXPECT_THAT(Gated({{"leak.a.x", Leaked()}, {"leak.b.x", CouldNotMeasure("timeout")}}, {}),
              FieldsAre(kUnmeasured, AllOf(HasSubstr("timeout"), HasSubstr("mask it"))));
  EXPECT_EQ(Gated({{"leak.a.x", Leaked()}, {"leak.a.y", HostUnknown()}}, {}).status, kRegression);
}

TEST(Accept, OneBaselineFromTwoHostsPassesOnBoth) {
  std::vector<Judgement> results = {Hidden(),
                                    Leaked(),
                                    {kPartial},
                                    {kSkipped},
                                    {.obstacle = Obstacle::kEvidence},
                                    {.outcome = kCoincident},
                                    SetOf(kFail, {"a"}),
                                    SetOf(kFail, {"b"}),
                                    SetOf(kPass, {}),
                                    HostUnknown()};
  for (const Judgement& here : results) {
    for (const Judgement& there : results) {
      // No one entry accepts both a finding and not having looked.
      const auto clash = [](const Judgement& finding, const Judgement& blind) {
        return finding.verdict == kFail && blind.verdict == kInconclusive &&
               blind.outcome != kCoincident &&
               (finding.members || blind.obstacle == Obstacle::kPrivilege);
      };
      if (clash(here, there) || clash(there, here)) continue;
      const Cases first = {{"leak.a.x", here}, {"leak.a.y", Hidden()}};
      const Cases second = {{"leak.a.x", there}, {"leak.a.y", Hidden()}};
      const Baseline baseline = Accepted({first, second});
      EXPECT_EQ(Gated(first, baseline).status, kFine) << Gated(first, baseline).text;
      EXPECT_EQ(Accepted({second, first}), baseline);
      EXPECT_EQ(Accepted({first, second}, baseline, {"another reason"}), baseline);
    }
  }
}

TEST(Accept, KeepsReasonsAndSaysWhatIsNew) {
  const Baseline before =
      Accepted({{{"surface.a.setuid", SetOf(kFail, {"/bin/su"})}, {"leak.a.x", Leaked()}}});
  const Acceptance after =
      Accept({Fold(RunOf({{"surface.a.setuid", SetOf(kFail, {"/bin/su", "/bin/x"})},
                          {"leak.a.x", Leaked()},
                          {"leak.a.y", Leaked()}}))},
             before, {.reason = "for now", .until = kToday});
  EXPECT_EQ(Entry(after.baseline, "leak.a.x"), Entry(before, "leak.a.x"));
  EXPECT_THAT(Entry(after.baseline, "leak.a.y"),
              FieldsAre(kFail, std::nullopt, "for now", kToday, std::nullopt, std::nullopt));
  EXPECT_EQ(Entry(after.baseline, "surface.a.setuid").reason, "by design; for now");
  EXPECT_THAT(after.text, AllOf(HasSubstr("leak.a.y"), HasSubstr("with /bin/x"),
                                Not(HasSubstr("/bin/su")), Not(HasSubstr("leak.a.x"))));
}

TEST(Accept, TightensWhatImprovedAndLeavesWhatWasNotRun) {
  const Baseline before = Accepted({{{"leak.a.x", Leaked()}, {"leak.b.x", Leaked()}}});
  const Baseline after = Accepted({{{"leak.a.x", Hidden()}}}, before);
  EXPECT_EQ(Entry(after, "leak.a.x"), BaselineEntry{kPass});
  EXPECT_EQ(Entry(after, "leak.b.x"), Entry(before, "leak.b.x"));
}

TEST(Accept, WithAGlobTakesNothingElse) {
  const Cases cases = {{"leak.a.disk_size", Leaked()},
                       {"leak.a.x", Leaked()},
                       {"leak.a.y", Hidden()},
                       {"stack.a.x", CouldNotMeasure("timeout")}};
  EXPECT_THAT(Accepted({cases}, {}, {"r", {"leak.*.disk_*"}}).cases,
              ElementsAre(Key(CaseId{"leak", "a", "disk_size"})));
  EXPECT_THROW(Accepted({cases}, {}, {"r", {"leak.a.x", "laek.*"}}), InputError);
  EXPECT_THROW(Accepted({cases}), MeasureError);
}

TEST(Accept, GivesManyAdvisoriesOneLine) {
  Cases cases = {{"exposure.a.CVE-0", {Verdict::kPartial}}};
  for (int i = 1; i <= 50; ++i)
    cases.push_back({"exposure.a.CVE-" + std::to_string(i), {Verdict::kFail}});
  const Acceptance acceptance = Accept({Fold(RunOf(cases))}, {}, {"by design"});
  EXPECT_EQ(acceptance.baseline.cases.size(), 51);
  EXPECT_THAT(acceptance.text,
              HasSubstr("Newly accepted (51)\n"
                        "  - exposure.a.* (50 advisories, which the baseline lists): fail\n"
                        "  - exposure.a.CVE-0: partial\n"));
}

TEST(Accept, RenewsWhatHasExpired) {
  const Cases cases = {{"leak.a.x", Leaked()}};
  const Baseline expired =
      Accepted({cases}, {}, {.reason = "r", .until = kToday - std::chrono::days(1)});
  EXPECT_EQ(Gated(cases, expired).status, kRegression);
  EXPECT_EQ(Gated(cases, Accepted({cases}, expired, {.reason = "r", .until = kToday})).status,
            kFine);
}

TEST(Accept, FollowsAnAliasAndListsNoMembersThatVary) {
  Judgement renamed = Exposed(true);
  renamed.aliases = {"GHSA-1"};
  const Baseline before = Accepted({{{"cve.a.GHSA-1", Exposed(true)}}});
  EXPECT_EQ(Accepted({{{"cve.a.CVE-1", renamed}}}, before), before);
  EXPECT_EQ(Gated({{"cve.a.CVE-1", renamed}}, before, true).status, kFine);

  Judgement traced = SetOf(kPass, {"futex"});
  traced.members_vary = true;
  EXPECT_EQ(Entry(Accepted({{{"surface.a.x", traced}}}), "surface.a.x").members, std::nullopt);
}

TEST(Diff, LeadsWithTheVersionAndKeepsItsOrder) {
  const auto ceiling = [](std::vector<std::string> syscalls) {
    Judgement judgement = SetOf(kPass, std::move(syscalls));
    judgement.metrics[metric::kSeccompCeiling] = 1;
    return judgement;
  };
  EXPECT_THAT(
      Diffed({{"leak.a.x", Hidden()},
              {"leak.a.y", Leaked()},
              {"cve.a.CVE-1", Exposed(true)},
              {"surface.a.ceiling", ceiling({"read"})}},
             {{"leak.a.x", Leaked()},
              {"leak.a.y", Hidden()},
              {"cve.a.CVE-1", Exposed(false)},
              {"cve.a.CVE-2", Exposed(true)},
              {"surface.a.ceiling", ceiling({"bpf", "read"})}}),
      FieldsAre(
          kRegression,
          ContainsRegex(
              "1.0 → 2.0.*3 regressions.*## Regressions.*leak.head/a.x.*mask it.*"
              "## Improvements.*leak.head/a.y.*opened.*CVE-2.*closed.*CVE-1.*gaining `bpf`")));
}

TEST(Diff, AnOldFindingIsNoRegressionEvenUnderANewName) {
  Judgement renamed = Exposed(true);
  renamed.aliases = {"GHSA-1"};
  EXPECT_THAT(Diffed({{"leak.a.x", Leaked()}, {"cve.a.GHSA-1", Exposed(true)}},
                     {{"leak.a.x", Leaked()}, {"cve.a.CVE-1", renamed}}),
              FieldsAre(kFine, Not(HasSubstr("opened"))));
}

TEST(Diff, PairsTwoLoneProductsWhateverTheirNames) {
  EXPECT_EQ(Diffed({{"leak.a.x", Hidden()}}, {{"leak.b.x", Leaked()}}).status, kRegression);
}

TEST(Diff, NamesANewImageAndWhatOnlyOneReportHas) {
  const auto with_image = [](const Cases& cases, const char* digest) {
    std::vector<Record> records = RunOf(cases);
    records[0].facts.image = "app";
    records[0].facts.image_digest = digest;
    return Fold(records);
  };
  const Report before = with_image({{"leak.a.x", Hidden()}, {"leak.gone.x", Hidden()}}, "1");
  const Report after = with_image({{"leak.a.x", Hidden()}, {"leak.fresh.x", Hidden()}}, "2");
  EXPECT_THAT(DiffReports(before, after).markdown,
              AllOf(HasSubstr("image `app 1` → `app 2`"), HasSubstr("`gone` is only in the old"),
                    HasSubstr("`fresh` is only in the new")));
}

TEST(Diff, IsNeverGreenForWhatWasNotMeasured) {
  const Cases before = {{"leak.a.x", Hidden()}, {"leak.a.y", Hidden()}};
  EXPECT_EQ(Diffed(before, {{"leak.a.x", Hidden()}}).status, kUnmeasured);
  EXPECT_EQ(Diffed(before, {{"leak.a.x", Hidden()}, {"leak.a.y", HostUnknown()}}).status,
            kUnmeasured);
  EXPECT_EQ(Diffed(before, {{"leak.a.x", Hidden()}, {"leak.a.y", CouldNotMeasure("x")}}).status,
            kUnmeasured);
  EXPECT_THAT(Diffed(before, {{"cve.a.CVE-1", Exposed(false)}}),
              FieldsAre(kUnmeasured, HasSubstr("Nothing was compared")));
}

}  // namespace
}  // namespace sandgauge::reports::sample
