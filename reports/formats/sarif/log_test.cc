#include "reports/formats/sarif/log.h"

#include <gmock/gmock.h>

#include "fixtures/io/json.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/secrets.h"
#include "fixtures/model/format.h"
#include "reports/fold/fold.h"
#include "reports/samples.h"

namespace sandgauge::reports::sample {
namespace {

using testing::AllOf;
using testing::AnyOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

JsonNode ScanOf(const std::vector<Record>& records, const std::string& failure = "") {
  return JsonNode::Parse(ReportSarif(Fold(records), {"Dockerfile"}, failure),
                         "report.sarif")["runs"]
      .Items()
      .at(0);
}

// "error run.unmeasured Dockerfile:1"
std::vector<std::string> AlertsIn(const JsonNode& scan) {
  std::vector<std::string> alerts;
  for (const JsonNode& result : scan["results"].Items()) {
    const JsonNode place = result["locations"].Items().at(0)["physicalLocation"];
    alerts.push_back(fmt::format("{} {} {}:{}", result.String("level"), result.String("ruleId"),
                                 place["artifactLocation"].String("uri"),
                                 place["region"]["startLine"].Integer()));
  }
  return alerts;
}

std::vector<std::string> FingerprintsIn(const JsonNode& scan) {
  std::vector<std::string> prints;
  for (const JsonNode& result : scan["results"].Items())
    prints.push_back(result["partialFingerprints"]["primaryLocationLineHash"].String());
  return prints;
}

bool Succeeded(const JsonNode& scan) {
  return scan["invocations"].Items().at(0)["executionSuccessful"].Boolean();
}

std::vector<Record> Ruled(const std::string& id, const Judgement& judgement, const Ruling& ruling) {
  std::vector<Record> records = RunOf({{id, judgement}, {"leak.a.uptime", Hidden()}});
  records[0].ruling = ruling;
  return records;
}

std::vector<Record> Violating(const std::vector<std::string>& members, const SourceLine& source) {
  Judgement rule = {Verdict::kFail};
  rule.breaches = {{"filesystem.sockets", members, "it sees it", "p.json allows none", "", source}};
  return Ruled("policy.a.sockets", rule, {Standing::kRegression});
}

TEST(Sarif, HasARuleFromTheSpecOfEachFindingThatIsNotAccepted) {
  const std::string id = "secrets.a.credential_files";
  const JsonNode scan = ScanOf(Ruled(id, Leaked(), {Standing::kRegression}));
  EXPECT_THAT(AlertsIn(scan), ElementsAre("error secrets.credential_files Dockerfile:1"));
  const std::vector<JsonNode> rules = scan["tool"]["driver"].Items("rules");
  ASSERT_EQ(rules.size(), 1);
  EXPECT_THAT(rules[0]["fullDescription"].String("text"), HasSubstr(checks::kCredentialFiles.why));
  EXPECT_EQ(rules[0]["properties"].String("security-severity"), "8.0");
  EXPECT_TRUE(Succeeded(scan));

  for (const Standing quiet : {Standing::kAccepted, Standing::kImproved, Standing::kNotice})
    EXPECT_THAT(AlertsIn(ScanOf(Ruled(id, Leaked(), {quiet}))), IsEmpty());
  EXPECT_THAT(AlertsIn(ScanOf(Ruled(id, Leaked(), {Standing::kUnguarded}))),
              ElementsAre("note secrets.credential_files Dockerfile:1"));
}

TEST(Sarif, NamesOnlyTheMembersThatTheBaselineLacks) {
  Judgement mounts = SetOf(Verdict::kFail, {"/new", "/old"});
  mounts.detail = "it mounts /new and /old";
  const JsonNode scan =
      ScanOf(Ruled("filesystem.a.host_mounts", mounts, {Standing::kRegression, "", {"/new"}}));
  EXPECT_THAT(scan["results"].Text(), AllOf(HasSubstr("/new"), Not(HasSubstr("/old"))));
}

TEST(Sarif, AFingerprintOutlivesAMovedLineAndOtherViolations) {
  const std::vector<std::string> first = FingerprintsIn(ScanOf(Violating({"/b"}, {"p.json", 3})));
  std::vector<Record> later = Violating({"/a", "/b"}, {"ci/p.json", 9});
  for (Record& record : later) record.run = record.facts.host = "another";
  // Released files hold this value: another would close and reopen every user's alerts.
  EXPECT_THAT(first, ElementsAre(Fingerprint("policy.a.sockets\n/b") + ":1"));
  EXPECT_THAT(FingerprintsIn(ScanOf(later)), ElementsAre(Not(first.at(0)), first.at(0)));
}

TEST(Sarif, APlaceIsAlwaysARelativeUri) {
  const auto place_of = [](const SourceLine& source) {
    return AlertsIn(ScanOf(Violating({"/s"}, source))).at(0);
  };
  EXPECT_EQ(place_of({"a b/c:#%é.json", 4}), "error policy.sockets a%20b/c%3A%23%25%C3%A9.json:4");
  EXPECT_EQ(place_of({"p.json", -1}), "error policy.sockets p.json:1");
  for (const char* file : {"", "/etc/p.json", "a/../../p.json"})
    EXPECT_EQ(place_of({file, 4}), "error policy.sockets Dockerfile:1");
}

TEST(Sarif, ThousandsOfMembersEndInOneResultThatCountsThem) {
  std::vector<std::string> members;
  while (members.size() < 3000) members.push_back(fmt::format("/{}", members.size()));
  const std::vector<JsonNode> results = ScanOf(Violating(members, {})).Items("results");
  ASSERT_EQ(results.size(), 51);
  EXPECT_THAT(results.back().Text(), HasSubstr("/50 and 2949 more"));
}

TEST(Sarif, AFailedMeasurementIsNeverACleanUpload) {
  const std::vector<Record> fine = RunOf({{"leak.a.uptime", Hidden()}});
  EXPECT_THAT(AlertsIn(ScanOf(fine)), IsEmpty());
  for (const JsonNode& scan :
       {ScanOf(Ruled("leak.a.boot_id", CouldNotMeasure("timeout"), {Standing::kUnmeasured})),
        ScanOf(RunOf({{"leak.a.boot_id", {Verdict::kSkipped}}})), ScanOf({}),
        ScanOf(fine, "the baseline has a case that this run lacks")}) {
    EXPECT_THAT(AlertsIn(scan), ElementsAre("error run.unmeasured Dockerfile:1"));
    EXPECT_FALSE(Succeeded(scan));
  }
  // `run` without root exits 0, and has still not looked.
  EXPECT_THAT(AlertsIn(ScanOf(Ruled("leak.a.boot_id", HostUnknown(), {Standing::kNotice}))),
              ElementsAre("warning run.unmeasured Dockerfile:1"));
}

TEST(Sarif, HostileTextFormsNoLinkAndNoPlaceholder) {
  for (const JsonNode& result : ScanOf(HostileRun()).Items("results")) {
    EXPECT_THAT(result["message"].String("text"),
                AllOf(HasSubstr("{{}}"), Not(AnyOf(HasSubstr("]("), HasSubstr("\x1b")))));
  }
}

}  // namespace
}  // namespace sandgauge::reports::sample
