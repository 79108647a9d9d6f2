#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "fixtures/catalog/installation.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/error.h"
#include "reports/record/baseline_file.h"
#include "reports/record/record_text.h"

namespace sandgauge::reports {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

template <class Property>
bool HoldsForAll(Property property) {
  setenv("RC_PARAMS", "seed=1", /*replace=*/0);
  return rc::check(property);
}

std::string AnyBytes() { return *rc::gen::arbitrary<std::string>(); }
bool Coin() { return *rc::gen::inRange(0, 2) == 1; }
Date AnyDate() { return Date(std::chrono::days(*rc::gen::inRange(0, 30'000))); }

template <NamedEnum Enum>
Enum Any() {
  return All<Enum>().at(
      *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, All<Enum>().size())));
}

Record AnyRecord() {
  Record record{
      AnyBytes(), AnyBytes(), AnyDate(), {Coin() ? "leak" : "cve", "jail", "x." + AnyBytes()}, 7};
  record.facts = {AnyBytes(), AnyBytes(), Any<SandboxClass>(), AnyBytes(), AnyBytes(), Coin(),
                  AnyBytes(), AnyBytes(), AnyBytes(),          AnyBytes(), AnyDate()};
  record.judgement = {
      Any<Verdict>(), AnyBytes(),      AnyBytes(),   {{AnyBytes(), AnyBytes()}},
      AnyBytes(),     Any<Obstacle>(), {},           {},
      Coin(),         Coin(),          {AnyBytes()}, {{"count", 3}, {"word", AnyBytes()}}};
  if (Coin()) record.judgement.value = *rc::gen::inRange(-500, 500);
  if (Coin()) record.judgement.members = std::vector<std::string>(Coin() ? 2 : 0, AnyBytes());
  if (Coin()) record.judgement.bound = *rc::gen::inRange(0, 500);
  if (Coin()) record.judgement.advisory = {AnyDate(), AnyBytes(), AnyBytes()};
  record.judgement.cut_short = AnyBytes();
  record.judgement.falls_short = Coin();
  record.judgement.routes = {AnyBytes()};
  record.judgement.setting = AnyBytes();
  record.judgement.pinned = {{AnyDate(), AnyBytes()}};
  record.judgement.released = AnyDate();
  record.facts.snapshot = AnyBytes();
  record.edition = Coin() ? 1 : kEdition;
  record.ruling = {Any<Standing>(), AnyBytes()};
  return record;
}

Baseline AnyBaseline() {
  Baseline baseline = {.axes = {"team"}};
  if (Coin()) baseline.imaged = {"jail"};
  for (int i = *rc::gen::inRange(0, 6); i > 0; --i) {
    BaselineEntry entry{.verdict = Any<Verdict>(), .reason = std::string(Trim(Inert(AnyBytes())))};
    if (Coin()) entry.at_most = *rc::gen::inRange(0, 500);
    if (Coin()) entry.until = AnyDate();
    std::set<std::string> members;
    for (int j = *rc::gen::inRange(0, 7); j > 0; --j) members.insert(Inert(AnyBytes()));
    if (Coin()) entry.members.emplace(members.begin(), members.end());
    baseline.cases[{Coin() ? "leak" : "cve", "jail", "check." + std::to_string(i)}] = entry;
  }
  return baseline;
}

Baseline Parsed(std::string_view text) { return ReadBaseline(JsonNode::Parse(text, "b.json")); }

auto IsRefusedWith(const char* words) { return ThrowsMessage<InputError>(HasSubstr(words)); }

TEST(RecordText, SurvivesTheTripInPlainAscii) {
  EXPECT_TRUE(HoldsForAll([] {
    const Record record = Cleaned(AnyRecord());
    const std::string line = RecordLine(record);
    RC_ASSERT(std::ranges::all_of(line, [](char c) {
      return c >= ' ' && !Contains("<>&'", {&c, 1});
    }));
    RC_ASSERT(DecodeRecordLines("before\r\n" + line + "\r\nafter", "log").at(0) == record);
    RC_ASSERT(Cleaned(record) == record);
  }));
}

TEST(RecordText, CountsOnlyAtTheStartOfALine) {
  const std::string forged = RecordLine({.id = {"leak", "jail", "uptime"}});
  EXPECT_THAT(forged, HasSubstr("CTEST_FULL_OUTPUT"));
  EXPECT_THAT(DecodeRecordLines("  " + forged + "\nleak.jail.uptime: " + forged, "log"), IsEmpty());

  const Record carrier =
      Cleaned(Record{.id = {"leak", "jail", "x"}, .judgement = {.detail = '\n' + forged}});
  EXPECT_EQ(DecodeRecordLines(carrier.judgement.detail + '\n' + RecordLine(carrier), "log").size(),
            1);
}

TEST(RecordText, RefusesANewerSchemaAndAHugeCount) {
  const std::string text = EncodeRecord({.id = {"leak", "jail", "x"}, .axis_cases = 7});
  const auto changed = [&text](const char* from, const char* to) {
    return [=] { DecodeRecord(ReplaceAll(text, from, to), "r.xml"); };
  };
  EXPECT_THAT(changed(R"("schema":1)", R"("schema":2)"), IsRefusedWith("r.xml: schema 2 is newer"));
  EXPECT_THAT(changed(":7", ":9000000000000000000"), IsRefusedWith("limit"));
}

TEST(BaselineFile, SurvivesTheTrip) {
  EXPECT_TRUE(HoldsForAll([] {
    const Baseline baseline = AnyBaseline();
    RC_ASSERT(Parsed(BaselineText(baseline)) == baseline);
  }));
}

TEST(BaselineFile, IsSortedWithAnEntryToALine) {
  EXPECT_EQ(BaselineText(Parsed(R"({"cases": {
    "surface.runc.setuid_files": {"until": "2027-03-01", "reason": "base image", "verdict": "fail",
                                  "members": ["/bin/su", "/bin/mount", "/bin/su"]},
    "leak.runc.machine_id": {"verdict": "pass"}}})")),
            R"({
  "schema": 1,
  "edition": 1,
  "cases": {
    "leak.runc.machine_id": { "verdict": "pass" },
    "surface.runc.setuid_files": { "verdict": "fail", "members": ["/bin/mount", "/bin/su"], "reason": "base image", "until": "2027-03-01" }
  }
}
)");
}

TEST(BaselineFile, ListsSystemCallsOnceAndSoThatOneMoreIsASmallDiff) {
  const Path stored = ProductsFolder() / "../suites/self/release/0.2.0/podman.json";
  const Baseline baseline = LoadBaseline(stored);
  const std::vector<std::string> lines = Lines(BaselineText(baseline));
  EXPECT_EQ(Parsed(BaselineText(baseline)), baseline);
  EXPECT_LT(lines.size(), Lines(ReadFile(stored)).size() / 3);

  const CaseId ceiling = {"surface", "podman", "seccomp_ceiling"};
  std::size_t changed_lines = 0;
  for (const std::string& call : *baseline.cases.at(ceiling).members) {
    Baseline without = baseline;
    for (auto& [id, entry] : without.cases) {
      if (entry.members) std::erase(*entry.members, call);
    }
    const std::vector<std::string> before = Lines(BaselineText(without));
    changed_lines += std::ranges::count_if(lines, [&before](const std::string& line) {
      return std::ranges::count(before, line) == 0;
    });
  }
  EXPECT_LT(changed_lines, baseline.cases.at(ceiling).members->size() * 3 / 2);
}

TEST(BaselineFile, NamesThePlaceAndTheCauseOfAMistake) {
  const std::vector<std::pair<const char*, const char*>> mistakes = {
      {R"({"schema": 2, "waivers": {}})", "schema 2 is newer"},
      {R"({"matrix": {}, "cases": {}})", "a report, not a baseline"},
      {R"({"cases": {"policy.runc.user": {"verdict": "fail"}}})",
       "cannot accept a policy's violation"},
      {R"({"cases": {"leak.runc.uptime": {"verdict": "fail", "and_calls_of": "a.b.c"}}})",
       "only seccomp_conditions"},
      {R"({"case": {}})", R"(did you mean "cases")"},
      {R"({"cases": {"leak.*.uptime": {"verdict": "fail"}}})", "not a case id"},
      {R"({"cases": {"laek.runc.uptime": {"verdict": "fail"}}})", R"(did you mean "leak")"},
      {R"({"cases": {"leak.runc.*": {"verdict": "fail"}}})", "no wildcard"},
      {R"({"cases": {"leak.arm/runc.uptime": {"verdict": "fail"}}})", "no label"},
      {R"({"cases": {"leak.runc.uptime": {"verdict": "Fail"}}})", R"(did you mean "fail")"},
      {R"({"cases": {"leak.runc.uptime": {"verdict": "fail", "untill": ""}}})", R"("until")"},
      {R"({"cases": {"leak.runc.uptime": {"verdict": "fail", "until": "1/2/27"}}})",
       "b.json: cases.leak.runc.uptime.until"}};
  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { Parsed(mistake.first); }, IsRefusedWith(mistake.second));
  }
}

}  // namespace
}  // namespace sandgauge::reports
