#include "matchers/baseline.h"

#include <gmock/gmock.h>

namespace sandgauge {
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
             const BaselinePolicy& policy = kGate, Axis axis = Axis::kSurface) {
  const CaseId id{axis, "jail", "check"};
  Baseline baseline;
  if (entry) baseline.cases[id] = *entry;
  return Rule(id, judgement, baseline, policy);
}

BaselineEntry Listed(Verdict verdict, const char* reason = "") {
  return {.verdict = verdict, .reason = reason};
}

TEST(Baseline, RulesOnEveryPairOfVerdicts) {
  // A row for each listed verdict, and a column for each that is found.
  constexpr std::array<std::array<Standing, 5>, 5> kExpected = {{
      {kFine, kRegression, kRegression, kUnmeasured, kNotice},
      {kImproved, kAccepted, kRegression, kUnmeasured, kNotice},
      {kImproved, kImproved, kAccepted, kNotice, kNotice},
      {kImproved, kNotice, kRegression, kAccepted, kNotice},
      {kImproved, kNotice, kRegression, kNotice, kNotice},
  }};
  constexpr std::array kUnlisted = {kFine, kNotice, kRegression, kNotice, kNotice};
  for (const Verdict found : All<Verdict>()) {
    const auto column = static_cast<std::size_t>(found);
    EXPECT_EQ(Name(Ruled({found}, std::nullopt).standing), Name(kUnlisted.at(column)));
    for (const Verdict listed : All<Verdict>()) {
      EXPECT_EQ(Name(Ruled({found}, Listed(listed, "why")).standing),
                Name(kExpected.at(static_cast<std::size_t>(listed)).at(column)))
          << "listed " << Name(listed) << ", found " << Name(found);
    }
  }
}

TEST(Baseline, SaysWhatItWasAndWhatItIs) {
  EXPECT_EQ(Ruled({kFail}, Listed(kPass)).why, "was pass, is fail");
  EXPECT_EQ(Ruled({kFail}, std::nullopt).why, "not in the baseline, is fail");
  EXPECT_EQ(Ruled({kFail}, Listed(kFail, "base image")).why, "base image");
}

TEST(Baseline, NamesExactlyTheNewMembers) {
  const BaselineEntry entry{.verdict = kFail, .members = Members{"/bin/su"}};
  EXPECT_THAT(Ruled({.verdict = kFail, .members = Members{"/bin/mount", "/bin/su"}}, entry),
              FieldsAre(kRegression, "was fail, is fail, with new member: /bin/mount"));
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
              FieldsAre(kImproved, HasSubstr("write")));
}

TEST(Baseline, KnowsAHostileMemberByItsInertName) {
  const BaselineEntry entry{.verdict = kFail, .members = Members{"/a\\x1bb"}};
  EXPECT_EQ(Ruled({.verdict = kFail, .members = Members{"/a\033b"}}, entry).standing, kAccepted);
}

TEST(Baseline, AcceptsThroughTheLastDayAndNoLonger) {
  EXPECT_EQ(Ruled({kFail}, BaselineEntry{.verdict = kFail, .until = kToday}).standing, kAccepted);
  const BaselineEntry expired{.verdict = kFail, .until = kYesterday};
  EXPECT_THAT(Ruled({kFail}, expired), FieldsAre(kRegression, HasSubstr("until 2026-05-31")));
  EXPECT_EQ(Ruled({kPass}, expired).standing, kImproved);
}

TEST(Baseline, MatchesAnAdvisoryByAlias) {
  const Baseline baseline{{{{Axis::kCve, "jail", "GHSA-1"}, Listed(kFail)}}};
  const Judgement affected{.verdict = kFail, .aliases = {"GHSA-1"}};
  EXPECT_EQ(Rule({Axis::kCve, "jail", "CVE-1"}, affected, baseline, kGate).standing, kAccepted);
  EXPECT_EQ(Rule({Axis::kCve, "other", "CVE-1"}, affected, baseline, kGate).standing, kRegression);
}

TEST(Baseline, NeverAcceptsAnOperationalError) {
  const BaselinePolicy lenient{.as_of = kToday, .desk_findings_are_notices = true};
  EXPECT_EQ(Ruled(CouldNotMeasure("timeout"), Listed(kInconclusive, "flaky"), lenient, Axis::kCve)
                .standing,
            kUnmeasured);
}

TEST(Baseline, GateNeedsAReasonToGoWithoutPrivilegeOrASnapshot) {
  for (const Obstacle obstacle : {Obstacle::kPrivilege, Obstacle::kSnapshot}) {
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

TEST(Baseline, ShippedOneSoftensTheDeskAxesAlone) {
  const BaselinePolicy shipped{.as_of = kToday, .desk_findings_are_notices = true};
  EXPECT_EQ(Ruled({kFail}, std::nullopt, shipped, Axis::kCadence).standing, kNotice);
  EXPECT_EQ(Ruled({kFail}, std::nullopt, shipped, Axis::kStack).standing, kRegression);
  EXPECT_EQ(Ruled({kFail}, std::nullopt, kGate, Axis::kCadence).standing, kRegression);
}

}  // namespace
}  // namespace sandgauge
