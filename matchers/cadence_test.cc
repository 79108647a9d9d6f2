// The desk axes' matchers share their evidence, and so their tests.

#include "matchers/cadence.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "matchers/cve.h"
#include "matchers/fuzz.h"

namespace sandgauge::inline matchers {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Key;
using testing::Not;
using testing::Pair;

Date DaysAgo(int days) { return ParseDate("2026-06-01").value() - std::chrono::days(days); }

auto HasMetric(const std::string& name, std::int64_t count) {
  return Contains(Pair(name, Metric(count)));
}

// An engine whose evidence is complete through today, and whose only release is 1.0.
class Desk : public testing::Test {
 protected:
  Desk() { AddRelease("1.0", 1000); }

  void AddRelease(const char* version, std::optional<int> days_ago) {
    evidence_.releases.list.push_back(
        {ParseVersion(version).value(),
         days_ago ? std::optional(DaysAgo(*days_ago)) : std::nullopt});
  }

  Advisory& AddAdvisory(Impact impact, int days_ago, const char* range = "< 2.0") {
    std::vector<Advisory>& list = evidence_.advisories.list;
    return list.emplace_back(Advisory{.id = "A-" + std::to_string(list.size()),
                                      .disclosed = DaysAgo(days_ago),
                                      .impact = impact,
                                      .curated = {{ParseRange(range).value()}},
                                      .source = "notes"});
  }

  Dossier Known() const { return DossierOn(DaysAgo(0), evidence_); }
  Judgement OfPin() const { return JudgePin(pin_, Known()); }
  Judgement OfLastAdvisory() const {
    return JudgeAdvisory(pin_, evidence_.advisories.list.back(), Known());
  }

  Evidence evidence_ = {.engine = "engine",
                        .advisories = {.through = DaysAgo(0)},
                        .releases = {.through = DaysAgo(0)},
                        .fuzzing = {.through = DaysAgo(0)}};
  Pin pin_ = {.version = "1.0"};
};

TEST_F(Desk, HistoryCountsConfirmedAdvisoriesInTheWindow) {
  AddAdvisory(Impact::kEscape, 730).class_by = kModelLabelled;
  AddAdvisory(Impact::kEscape, 731);
  AddAdvisory(Impact::kEscape, -1);
  AddAdvisory(Impact::kEscape, 5).provisional = true;
  AddAdvisory(Impact::kHostLeak, 0);
  const Metrics metrics = JudgeHistory(Known()).metrics;
  EXPECT_THAT(metrics, HasMetric(metric::kEscapes, 1));
  EXPECT_THAT(metrics, HasMetric(metric::kEscapesModelLabelled, 1));
  EXPECT_THAT(metrics, HasMetric(metric::kHostLeaks, 1));
  EXPECT_THAT(metrics, HasMetric(metric::kHostDos, 0));
  EXPECT_THAT(metrics, Not(Contains(Key("escapes_unjudged"))));
}

TEST_F(Desk, HistorySaysHowMuchHigherItMightBe) {
  AddAdvisory(Impact::kUnclassified, 5);
  AddAdvisory(Impact::kEscape, 5).disclosed.reset();
  evidence_.advisories.since = DaysAgo(100);
  EXPECT_THAT(JudgeHistory(Known()).metrics, HasMetric("escapes_unjudged", 3));
}

TEST_F(Desk, NoAdvisoriesAreZeroOnlyUnderAContinuousFuzzer) {
  EXPECT_EQ(JudgeHistory(Known()).outcome, "unmeasured");
  EXPECT_THAT(JudgeHistory(Known()).metrics, Not(Contains(Key(metric::kEscapes))));
  evidence_.fuzzing.credits[DaysAgo(10)] = {"syzbot", "abc"};
  EXPECT_THAT(Known(), HasAdvisoryHistory(Pin()));
  evidence_.advisories.through.reset();
  EXPECT_EQ(JudgeHistory(Known()).metrics.at(metric::kHistory), Metric("not-collected"));
}

TEST_F(Desk, AnOpenAdvisoryFailsOnlyForConfirmedHostImpact) {
  AddAdvisory(Impact::kInternalEsc, 7);
  EXPECT_EQ(OfLastAdvisory().verdict, Verdict::kPartial);
  AddAdvisory(Impact::kEscape, 99).provisional = true;
  EXPECT_EQ(OfLastAdvisory().verdict, Verdict::kPartial);
  EXPECT_THAT(OfLastAdvisory().metrics, HasMetric(metric::kEscapesOverdue, 0));
  AddAdvisory(Impact::kUnclassified, 31);
  EXPECT_EQ(OfLastAdvisory().verdict, Verdict::kFail);
  EXPECT_EQ(OfLastAdvisory().value, 31);
  EXPECT_THAT(OfLastAdvisory().metrics, HasMetric("escapes_overdue_unjudged", 1));
}

TEST_F(Desk, AnEscapeIsOverdueAfterThirtyDays) {
  AddAdvisory(Impact::kEscape, 30);
  EXPECT_THAT(OfLastAdvisory().metrics, HasMetric(metric::kEscapesOverdue, 0));
  EXPECT_EQ(OfPin().outcome, "moderate");
  AddAdvisory(Impact::kEscape, 31);
  EXPECT_THAT(OfLastAdvisory().metrics, HasMetric(metric::kEscapesOverdue, 1));
  EXPECT_EQ(OfPin().outcome, "frozen");
}

TEST_F(Desk, ABackportCountsByAnyAlias) {
  AddAdvisory(Impact::kEscape, 99).aliases = {"GHSA-aaaa-bbbb-cccc"};
  pin_.backports = {{"ghsa-aaaa-bbbb-cccc", "1.0-2"}};
  EXPECT_EQ(OfLastAdvisory().verdict, Verdict::kPass);
  EXPECT_THAT(OfLastAdvisory().detail, HasSubstr("fixed by a backport in package 1.0-2"));
  EXPECT_EQ(OfPin().outcome, "current");
}

TEST_F(Desk, AnAdvisoryThatCannotBeJudgedKeepsThePinFromBeingCurrent) {
  AddAdvisory(Impact::kEscape, 99).curated = {};
  EXPECT_EQ(OfLastAdvisory().outcome, "unknown");
  EXPECT_THAT(OfLastAdvisory().metrics, HasMetric("escapes_overdue_unjudged", 1));
  EXPECT_EQ(OfPin().verdict, Verdict::kInconclusive);
  AddAdvisory(Impact::kEscape, 0).disclosed.reset();
  EXPECT_EQ(OfLastAdvisory().verdict, Verdict::kInconclusive);
}

TEST_F(Desk, ThePaceTurnsAfterNinetyAndAHundredAndEightyDays) {
  for (const auto& [days, outcome] : std::map<int, std::string>{{-1, "current"},
                                                                {90, "current"},
                                                                {91, "moderate"},
                                                                {180, "moderate"},
                                                                {181, "frozen"}}) {
    AddRelease("1.1", days);
    EXPECT_EQ(OfPin().outcome, outcome) << days;
    EXPECT_THAT(OfPin().metrics, HasMetric(metric::kDaysBehind, std::max(days, 0)));
    evidence_.releases.list.pop_back();
  }
}

TEST_F(Desk, DaysBehindStartAtAStableReleaseThatIsHigherAndLater) {
  AddRelease("1.0.9", 300);
  AddRelease("1.1", 400);
  AddRelease("1.2-rc.1", 200);
  AddRelease("1.2", 50);
  pin_.version = "v1.0.9_abc1234";
  EXPECT_THAT(OfPin().metrics, HasMetric(metric::kDaysBehind, 50));
  EXPECT_THAT(OfPin().metrics, HasMetric(metric::kReleasesBehind, 2));
}

TEST_F(Desk, StaleEvidenceShowsBehindButNeverCurrent) {
  evidence_.releases.through = DaysAgo(91);
  EXPECT_EQ(OfPin().verdict, Verdict::kInconclusive);
  EXPECT_THAT(OfPin().metrics, Not(Contains(Key(metric::kPin))));
  evidence_.releases.through = DaysAgo(90);
  EXPECT_THAT(pin_, KeepsUpWith(Known()));
  pin_.known_through = DaysAgo(91);
  EXPECT_EQ(OfPin().verdict, Verdict::kInconclusive);
  AddRelease("1.1", 200);
  EXPECT_EQ(OfPin().outcome, "frozen");
}

TEST_F(Desk, APinOffTheListCountsFromTheFirstHigherRelease) {
  pin_.version = "0.1";
  EXPECT_EQ(OfPin().outcome, "frozen");
  pin_.version = "1.5";
  EXPECT_EQ(OfPin().verdict, Verdict::kInconclusive);
  evidence_.releases.through = DaysAgo(10);
  AddRelease("1.6", std::nullopt);
  AddRelease("1.7", 5);
  EXPECT_THAT(OfPin().detail, HasSubstr("1.6, has no date"));
}

TEST_F(Desk, AForkGoesByItsAgeAndIsNeverCurrent) {
  AddAdvisory(Impact::kEscape, 99);
  pin_ = {.version = "0.1.12", .own_numbering = true, .history = {{DaysAgo(1), "0.1.12"}}};
  EXPECT_EQ(OfLastAdvisory().outcome, "unknown");
  EXPECT_EQ(OfPin().verdict, Verdict::kInconclusive);
  pin_.history[0].date = DaysAgo(91);
  EXPECT_EQ(OfPin().outcome, "moderate");
}

TEST_F(Desk, ARefusalStandsWhileItsAdvisoryIsOpen) {
  pin_.refusal = {AddAdvisory(Impact::kEscape, 1).id, DaysAgo(1), "an issue"};
  EXPECT_EQ(OfPin().outcome, "wont-fix");
  AddRelease("2.0", 1);
  pin_.version = "2.0";
  EXPECT_EQ(OfPin().outcome, "current");
  pin_ = {.opaque = true};
  EXPECT_EQ(OfPin().outcome, "opaque");
}

TEST_F(Desk, LagIsNeverPooledAcrossDisclosureModels) {
  EXPECT_EQ(JudgeUpstreamLag(Known()).verdict, Verdict::kInconclusive);
  AddRelease("2.0", 100);
  for (const int days_ago : {10, 20, 90, 100, 103}) AddAdvisory(Impact::kOther, days_ago);
  AddAdvisory(Impact::kOther, 1, "< 3.0");
  AddAdvisory(Impact::kOther, 1).source.clear();
  const Judgement lag = JudgeUpstreamLag(Known());
  EXPECT_THAT(lag.detail, HasSubstr("1 coordinated: median 0, P95 0, worst 0"));
  EXPECT_THAT(lag.detail, HasSubstr("3 silent-fix-first: median -80, P95 -10, worst -10"));
  EXPECT_THAT(lag.detail, HasSubstr("1 uncoordinated: median 3"));
  EXPECT_THAT(Explain(lag), HasSubstr("A-5 (no dated fix), A-6 (dated by its record alone)"));
  EXPECT_FALSE(lag.value);
}

TEST_F(Desk, OnlyARecentCreditMakesFuzzingContinuous) {
  EXPECT_EQ(JudgeTier(Known()).verdict, Verdict::kFail);
  evidence_.fuzzing.practices[Practice::kHarness] = {.date = DaysAgo(-1)};
  EXPECT_EQ(JudgeTier(Known()).outcome, "none");
  EXPECT_EQ(JudgePractice(Known(), Practice::kHarness).verdict, Verdict::kPartial);
  evidence_.fuzzing.oss_fuzz = {.date = DaysAgo(900)};
  evidence_.fuzzing.credits = {{DaysAgo(366), {}}, {DaysAgo(-1), {}}};
  EXPECT_EQ(JudgeTier(Known()).outcome, "harness-only");
  evidence_.fuzzing.through = DaysAgo(300);
  EXPECT_EQ(JudgeTier(Known()).verdict, Verdict::kInconclusive) << "we have not looked since";
  evidence_.fuzzing.credits[DaysAgo(365)] = {};
  EXPECT_THAT(Known(), HasLivePublicFuzzer());
}

TEST_F(Desk, AttributionCountsAdvisoriesThatCreditAFuzzer) {
  AddAdvisory(Impact::kOther, 1).found_by = "an audit";
  EXPECT_EQ(JudgeAttribution(Known()).verdict, Verdict::kPartial);
  AddAdvisory(Impact::kOther, 1).found_by = "OSS-Fuzz";
  EXPECT_EQ(JudgeAttribution(Known()).value, 1);
}

}  // namespace
}  // namespace sandgauge::inline matchers
