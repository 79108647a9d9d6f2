#include "matchers/baseline.h"

#include <gmock/gmock.h>

namespace sandgauge::inline matchers {
namespace {

using enum Standing;
using enum Verdict;
using testing::FieldsAre;
using testing::HasSubstr;
using Members = std::vector<std::string>;

constexpr Date kToday = std::chrono::year(2026) / 6 / 1;
constexpr Date kYesterday = kToday - std::chrono::days(1);
constexpr BaselinePolicy kCTest = {.as_of = kToday};
constexpr BaselinePolicy kGate = {.as_of = kToday, .gate = true};

Ruling Ruled(const Judgement& judgement, const std::optional<BaselineEntry>& entry,
             const BaselinePolicy& policy = kGate) {
  const CaseId id{"axis", "jail", "check"};
  Baseline baseline = {.edition = 1};
  if (entry) baseline.cases[id] = *entry;
  return Rule(id, judgement, baseline, policy);
}

BaselineEntry Listed(Verdict verdict, const char* reason = "") {
  return {.verdict = verdict, .reason = reason};
}

TEST(Baseline, RulesOnEveryPairOfVerdicts) {
  const Judgement cannot_tell = {.obstacle = Obstacle::kEvidence};
  const Judgement could_not_look = {.obstacle = Obstacle::kFault};
  const auto standings = [&](const std::optional<BaselineEntry>& entry) {
    std::string row;
    for (const Judgement& found :
         {{kPass}, {kPartial}, {kFail}, cannot_tell, could_not_look, {kSkipped}})
      row += std::string(Name(Ruled(found, entry).standing)) + ' ';
    return row;
  };
  const BaselineEntry set = {.verdict = kFail, .members = Members{"a"}};
  EXPECT_EQ(standings(std::nullopt), "fine notice regression notice unmeasured notice ");
  EXPECT_EQ(standings(Listed(kPass)), "fine regression regression unmeasured unmeasured notice ");
  EXPECT_EQ(standings(Listed(kPartial)),
            "improved accepted regression unmeasured unmeasured notice ");
  EXPECT_EQ(standings(Listed(kFail)), "improved improved accepted notice unmeasured notice ");
  EXPECT_EQ(standings(set), "improved improved accepted unmeasured unmeasured notice ");
  EXPECT_EQ(standings(Listed(kInconclusive, "why")),
            "improved notice regression accepted accepted notice ");
  EXPECT_EQ(standings(Listed(kSkipped)), "improved notice regression notice unmeasured notice ");
}

TEST(Baseline, ASearchThatWasCutShortIsRedForWhatItFoundAndUnmeasuredForTheRest) {
  const BaselineEntry entry{.verdict = kFail, .members = Members{"/bin/su"}};
  const auto found = [](Members members) {
    return Judgement{.verdict = kFail, .members = std::move(members), .cut_short = "timed out"};
  };
  EXPECT_EQ(Ruled(found({"/bin/new"}), entry).standing, kRegression);
  EXPECT_EQ(Ruled(found({"/bin/su"}), entry).standing, kUnmeasured);
  const BaselineEntry waiver{
      .verdict = kInconclusive, .members = Members{"/bin/su"}, .reason = "slow"};
  EXPECT_EQ(Ruled(found({"/bin/su"}), waiver).standing, kAccepted);
  EXPECT_EQ(Ruled(found({"/bin/new"}), waiver).standing, kRegression);
}

TEST(Baseline, HoldsALimitToItsBound) {
  const BaselineEntry entry{.verdict = kPass, .at_most = 100};
  EXPECT_EQ(Ruled({.verdict = kPass, .bound = 100}, entry).standing, kFine);
  EXPECT_EQ(Ruled({.verdict = kPass, .bound = 99}, entry).standing, kImproved);
  EXPECT_THAT(Ruled({.verdict = kPass, .bound = 101}, entry),
              FieldsAre(kRegression, HasSubstr("rose from 100 to 101"), testing::_));
  EXPECT_THAT(Ruled({kFail}, entry), FieldsAre(kRegression, HasSubstr("no bound"), testing::_));
}

// Podman 5 does both when --read-only-tmpfs is left on.
TEST(Baseline, NamesBothALimitThatRoseAndAPlaceThatHasNone) {
  const BaselineEntry entry{.verdict = kPass, .members = Members{}, .at_most = 100};
  EXPECT_EQ(Ruled({.verdict = kFail, .members = Members{"/var/tmp"}, .bound = 101}, entry).why,
            "the limit rose from 100 to 101, with new member: /var/tmp");
}

TEST(Baseline, GuardsANewerCheckOnlyOnceItIsListed) {
  const BaselinePolicy newer{.as_of = kToday, .gate = true, .edition = 2};
  for (const Judgement& found : {{kPass}, {kFail}, CouldNotMeasure("timeout")})
    EXPECT_EQ(Ruled(found, std::nullopt, newer).standing, kUnguarded);
  EXPECT_EQ(Ruled({kSkipped}, std::nullopt, newer).standing, kNotice);
  EXPECT_EQ(Ruled({kFail}, Listed(kPass), newer).standing, kRegression);
}

TEST(Baseline, SaysWhatItWasAndWhatItIs) {
  EXPECT_EQ(Ruled({kFail}, Listed(kPass)).why, "was pass, is fail");
  EXPECT_EQ(Ruled({kFail}, std::nullopt).why, "not in the baseline, is fail");
  EXPECT_EQ(Ruled({kFail}, Listed(kFail, "base image")).why, "base image");
}

TEST(Baseline, NamesExactlyTheNewMembers) {
  const BaselineEntry entry{.verdict = kFail, .members = Members{"/bin/su"}};
  EXPECT_THAT(Ruled({.verdict = kFail, .members = Members{"/bin/mount", "/bin/su"}}, entry),
              FieldsAre(kRegression, "was fail, is fail, with new member: /bin/mount",
                        Members{"/bin/mount"}));
  EXPECT_EQ(Ruled({.verdict = kFail, .members = Members{"/bin/su"}}, entry).standing, kAccepted);
  EXPECT_EQ(Ruled({.verdict = kPass, .members = Members{}}, entry).standing, kImproved);
}

TEST(Baseline, HoldsAPassingSetToItsMembers) {
  const BaselineEntry entry{.verdict = kPass, .members = Members{"read", "write"}};
  Judgement found{.verdict = kPass, .members = Members{"bpf", "read"}};
  EXPECT_EQ(Ruled(found, entry).standing, kRegression);
  EXPECT_EQ(Ruled(found, Listed(kPass)).standing, kFine);
  found.members_vary = true;
  EXPECT_EQ(Ruled(found, entry).standing, kFine);
  EXPECT_THAT(Ruled({.verdict = kPass, .members = Members{"read"}}, entry),
              FieldsAre(kImproved, HasSubstr("write"), testing::_));
}

TEST(Baseline, KnowsAHostileMemberByItsInertName) {
  const BaselineEntry entry{.verdict = kFail, .members = Members{"/a\\x1bb"}};
  EXPECT_EQ(Ruled({.verdict = kFail, .members = Members{"/a\033b"}}, entry).standing, kAccepted);
}

TEST(Baseline, AcceptsThroughTheLastDayAndNoLonger) {
  EXPECT_EQ(Ruled({kFail}, BaselineEntry{.verdict = kFail, .until = kToday}).standing, kAccepted);
  const BaselineEntry expired{.verdict = kFail, .until = kYesterday};
  EXPECT_THAT(Ruled({kFail}, expired),
              FieldsAre(kRegression, HasSubstr("until 2026-05-31"), testing::_));
  EXPECT_EQ(Ruled({kPass}, expired).standing, kImproved);
}

TEST(Baseline, MatchesAnAdvisoryByAlias) {
  const Baseline baseline{{{{"cve", "jail", "GHSA-1"}, Listed(kFail)}}};
  const Judgement affected{.verdict = kFail, .aliases = {"GHSA-1"}};
  EXPECT_EQ(Rule({"cve", "jail", "CVE-1"}, affected, baseline, kGate).standing, kAccepted);
  EXPECT_EQ(Rule({"cve", "other", "CVE-1"}, affected, baseline, kGate).standing, kRegression);
}

TEST(Baseline, NeverAcceptsAnOperationalError) {
  const BaselinePolicy lenient{.as_of = kToday, .findings_are_notices = true};
  EXPECT_EQ(Ruled(CouldNotMeasure("timeout"), Listed(kInconclusive, "flaky"), lenient).standing,
            kUnmeasured);
  EXPECT_EQ(Ruled({kFail}, std::nullopt, lenient).standing, kNotice);
}

TEST(Baseline, GateNeedsAReasonToGoWithoutALook) {
  for (const Obstacle obstacle :
       {Obstacle::kPrivilege, Obstacle::kSnapshot, Obstacle::kReach, Obstacle::kHost}) {
    const Judgement blind{.obstacle = obstacle};
    EXPECT_EQ(Ruled(blind, std::nullopt, kCTest).standing, kNotice);
    EXPECT_EQ(Ruled(blind, std::nullopt).standing, kUnmeasured);
    EXPECT_EQ(Ruled(blind, Listed(kInconclusive)).standing, kUnmeasured);
    EXPECT_EQ(Ruled(blind, Listed(kFail, "by design")).standing, kUnmeasured);
    EXPECT_EQ(Ruled(blind, Listed(kInconclusive, "no root in CI")).standing, kAccepted);
    EXPECT_EQ(Ruled(blind, BaselineEntry{kInconclusive, {}, "no root", kYesterday}).standing,
              kUnmeasured);
  }
}

TEST(Baseline, CoincidenceIsANoticeWhateverIsListed) {
  EXPECT_EQ(Ruled({.outcome = kCoincident}, Listed(kPass)).standing, kNotice);
}

}  // namespace
}  // namespace sandgauge::inline matchers
