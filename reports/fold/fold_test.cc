#include "reports/fold/fold.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "fixtures/model/error.h"
#include "reports/fold/matrix.h"
#include "reports/formats/junit.h"
#include "reports/formats/report_json.h"
#include "reports/formats/terminal.h"
#include "reports/samples.h"

namespace sandgauge::reports::sample {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;
using testing::ThrowsMessage;

std::vector<Record> operator+(std::vector<Record> a, const std::vector<Record>& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

std::string Ranks(const Report& report, const char* axis) {
  std::string text;
  for (const std::vector<std::size_t>& tied : report.orderings.at(axis).ranks) {
    for (const std::size_t index : tied)
      text += RowKey(report.rows[index]) + (index == tied.back() ? ";" : "=");
  }
  return text;
}

// The cell of a row that has run every axis, and has these metrics.
MatrixCell CellFor(Question question, Metrics metrics, const Metrics& besides = {}) {
  ProductRow row{.metrics = std::move(metrics)};
  row.metrics.insert(besides.begin(), besides.end());
  for (const Axis& axis : StudyAxes()) row.axes[axis.name] = {};
  return Qualify(row, question);
}

std::string_view Graded(Question question, Metrics metrics, const Metrics& besides = {}) {
  return Name(CellFor(question, std::move(metrics), besides).grade);
}

TEST(Fold, AddsCountsAndRanksWithTies) {
  const Report report = Fold(RunOf({{"leak.c.x", Leaked()},
                                    {"leak.c.y", Leaked()},
                                    {"leak.a.x", Leaked()},
                                    {"leak.a.y", Leaked()},
                                    {"leak.b.x", Hidden()},
                                    {"leak.b.y", Leaked()}}));
  EXPECT_EQ(NumberOf(report.rows[0], metric::kLeaks), 2);
  EXPECT_EQ(Ranks(report, study::kLeak), "b;a=c;");
  EXPECT_THAT(report.orderings.at(study::kStack).unranked,
              testing::Contains(Pair(0, HasSubstr("not run"))));
}

TEST(Fold, OrdersAdvisoriesByClassAndLeavesSilenceUnranked) {
  const auto history = [](int escapes, int leaks) {
    return Giving({{"history", "measured"}, {"escapes", escapes}, {"host_leaks", leaks}});
  };
  const Report report =
      Fold(RunOf({{"cve.a.history", history(1, 0)},
                  {"cve.b.history", history(0, 9)},
                  {"cve.c.history", history(1, 1)},
                  {"cve.d.history", {.metrics = {{"history", "no-advisories"}}}}}));
  EXPECT_EQ(Ranks(report, study::kCve), "b;a;c;");
  EXPECT_THAT(report.orderings.at(study::kCve).unranked,
              ElementsAre(Pair(3, HasSubstr("unmeasured"))));
}

TEST(Fold, AnAxisWithACaseMissingOrBrokenHasNoMetric) {
  std::vector<Record> missing = RunOf({{"leak.a.x", Hidden()}, {"leak.a.y", Leaked()}});
  missing.pop_back();
  for (const auto& records :
       {missing, RunOf({{"leak.a.x", Hidden()}, {"leak.a.y", CouldNotMeasure("timeout")}})}) {
    const Report report = Fold(records);
    EXPECT_THAT(report.rows[0].metrics, IsEmpty());
    EXPECT_EQ(report.rows[0].matrix.at(Question::kRecon).grade, Grade::kUnmeasured);
    EXPECT_EQ(Ranks(report, study::kLeak), "");
  }
}

TEST(Fold, NeitherTheControlNorACountOfNothingIsRanked) {
  std::vector<Record> records = RunOf({{"leak.a.x", Hidden()},
                                       {"leak.b.x", HostUnknown()},
                                       {"leak.c.x", Hidden()},
                                       {"leak.c.y", HostUnknown()}});
  records[0].facts.sandbox_class = SandboxClass::kNone;
  const Report report = Fold(records);
  EXPECT_EQ(Ranks(report, study::kLeak), "c;");
  EXPECT_THAT(report.orderings.at(study::kLeak).notes, ElementsAre(HasSubstr("Inconclusive")));
}

TEST(Fold, AnAxisOfSkipsQualifiesForNothing) {
  const Judgement skipped{.verdict = Verdict::kSkipped, .metrics = {{metric::kLayersBlocked, 0}}};
  const Report report = Fold(RunOf({{"stack.a.x", skipped}}));
  EXPECT_EQ(report.rows[0].matrix.at(Question::kHardening).grade, Grade::kUnmeasured);
}

TEST(Fold, DoesNotDependOnTheOrderOfItsRecords) {
  std::vector<Record> records =
      HostileRun() +
      RunOf({{"leak.a.x", Leaked()}, {"leak.a.y", Hidden()}, {"leak.b.x", Hidden()}}) +
      RunOf({{"leak.a.x", HostUnknown()}}, "second", "arm") +
      RunOf({{"cve.a.CVE-1", Exposed(true)}}, "third");
  for (Record& record : records) record.facts.description = record.id.check;
  const std::string expected = ReportJson(Fold(records));
  std::mt19937 seeded(1);
  for (int i = 0; i < 50; ++i) {
    std::ranges::shuffle(records, seeded);
    ASSERT_EQ(ReportJson(Fold(records)), expected);
  }
}

TEST(Fold, RefusesOneKeyFromTwoRunsUnlessTheyAreLabelled) {
  const auto run = [](const char* id, const char* label) {
    std::vector<Record> records = RunOf({{"leak.a.x", Hidden()}}, id, label);
    records[0].facts.host = id;
    return records;
  };
  EXPECT_THAT([&] { Fold(run("1", "") + run("2", "")); },
              ThrowsMessage<InputError>(AllOf(HasSubstr("leak.a.x"), HasSubstr("--label"))));
  EXPECT_EQ(Fold(run("1", "") + run("1", "")).rows[0].cases.size(), 1);
  EXPECT_THROW(Fold(run("1", "study")), InputError);

  const Report report = Fold(run("1", "x86") + run("2", "arm"));
  EXPECT_EQ(Ranks(report, study::kLeak), "arm/a=x86/a;");
  EXPECT_THAT(report.orderings.at(study::kLeak).notes, ElementsAre(HasSubstr("2 different hosts")));
  EXPECT_THAT(ReportJson(report), HasSubstr(R"("leak.arm/a.x")"));
}

TEST(Fold, JoinsTheAxesOfTwoRunsOnlyForOneSandbox) {
  const std::vector<Record> local = RunOf({{"leak.a.x", Hidden()}});
  std::vector<Record> desk = RunOf({{"cve.a.CVE-1", Exposed(false)}}, "second");
  desk[0].facts = {.evidence_through = kToday};
  EXPECT_THAT(Fold(local + desk).rows[0].facts,
              AllOf(testing::Field(&ProductFacts::engine_version, "1.0"),
                    testing::Field(&ProductFacts::evidence_through, kToday)));
  desk[0].facts.engine_version = "2.0";
  EXPECT_THAT([&] { Fold(local + desk); }, ThrowsMessage<InputError>(HasSubstr("engine versions")));
}

TEST(Fold, WarnsOfStaleEvidenceAndOfASharedKernel) {
  std::vector<Record> records = RunOf(
      {{"surface.a.guest_kernel", Giving({{"kernel", "host"}})}, {"cve.a.x", Exposed(false)}});
  records[0].facts.evidence_through = kToday - std::chrono::days(30);
  EXPECT_THAT(Fold(records).warnings, IsEmpty());
  records[0].facts.evidence_through = kToday - std::chrono::days(31);
  EXPECT_THAT(Fold({records[0]}).warnings, IsEmpty());  // No desk axis has used the evidence.
  for (Record& record : records) record.facts.sandbox_class = SandboxClass::kMicroVm;
  const Report report = Fold(records);
  EXPECT_THAT(report.warnings, ElementsAre(HasSubstr("shares the host's"), HasSubstr("31 days")));
  EXPECT_EQ(ClassOf(report.rows[0]), SandboxClass::kContainer);
}

TEST(Fold, FoldsAgainFromItsOwnFilesWithoutLoss) {
  std::vector<Record> records = HostileRun() + RunOf({{"surface.a.k", Giving({{"kernel", "host"}})},
                                                      {"leak.a.x", HostUnknown()}},
                                                     "second", "ubuntu-22.04");
  records.back().as_of -= std::chrono::days(1);
  records[records.size() - 2].facts.sandbox_class = SandboxClass::kMicroVm;
  const Report report = Fold(records);
  const std::string json = ReportJson(report);
  EXPECT_EQ(ReportJson(Fold(ParseJunit(ReportJunit(report), "junit.xml", kToday))), json);
  EXPECT_EQ(ReportJson(ReadReport(JsonNode::Parse(json, "report.json"))), json);
}

TEST(Fold, OrdersAnAxisThatItHasNeverHeardOfByItsFailures) {
  std::vector<Record> records = RunOf({{"team.open.x", {Verdict::kFail}},
                                       {"team.open.y", {Verdict::kPass}},
                                       {"team.tight.x", {Verdict::kPass}},
                                       {"team.blind.x", {}}});
  records[1].axis = std::make_shared<const Axis>(Axis{"team", "Is it ours?"});
  const Report report = Fold(records);
  const Axis& team = report.axes.back();
  EXPECT_EQ(team.question, "Is it ours?");
  EXPECT_EQ(Ranks(report, "team"), "tight;open;");
  std::vector<std::string_view> cells;
  cells.reserve(report.rows.size());
  for (const ProductRow& row : report.rows) cells.push_back(Name(CellOf(row, team).state));
  EXPECT_THAT(cells, ElementsAre("unmeasured", "open", "holds"));
}

TEST(Fold, ClosingTableSpeaksOfAPartOfAnAxis) {
  std::vector<Record> records = RunOf({{"leak.a.uptime", Leaked()},
                                       {"leak.b.x", CouldNotMeasure("no kernel")},
                                       {"cve.c.x", Exposed(false)},
                                       {"leak.a.y", Leaked()}});
  records.pop_back();
  records.back().facts.not_started = "its runtime is missing";
  EXPECT_THAT(ClosingTable(Fold(records)),
              AllOf(HasSubstr("leaks uptime"), HasSubstr("leak.b.x: no kernel"),
                    HasSubstr("not started: its runtime is missing")));
}

TEST(Matrix, ReconAndHardeningGoByTheirThresholds) {
  using enum Question;
  EXPECT_EQ(Graded(kRecon, {{"leaks", 0}}), "qualifies");
  EXPECT_EQ(Graded(kRecon, {{"leaks", 0}, {"extra_leaks", 5}}), "caveats");
  EXPECT_EQ(Graded(kRecon, {{"leaks", 2}}), "caveats");
  EXPECT_EQ(Graded(kRecon, {{"leaks", 3}}), "does-not-qualify");
  EXPECT_EQ(Graded(kHardening, {{"layers_blocked", 0}}), "qualifies");
  EXPECT_EQ(Graded(kHardening, {{"layers_blocked", 1}}), "caveats");
  EXPECT_EQ(Graded(kHardening, {{"layers_blocked", 2}}), "does-not-qualify");
}

TEST(Matrix, IsUnmeasuredExactlyWhenTheUnjudgedCouldChangeIt) {
  using enum Question;
  EXPECT_EQ(Graded(kRecon, {{"leaks", 0}, {"leaks_unjudged", 1}}), "unmeasured");
  EXPECT_EQ(Graded(kRecon, {{"leaks", 0}, {"extra_leaks_unjudged", 1}}), "unmeasured");
  EXPECT_EQ(Graded(kRecon, {{"leaks", 1}, {"leaks_unjudged", 1}}), "caveats");
  EXPECT_EQ(Graded(kRecon, {{"leaks", 1}, {"leaks_unjudged", 2}}), "unmeasured");
  EXPECT_EQ(Graded(kRecon, {{"leaks", 3}, {"leaks_unjudged", 9}}), "does-not-qualify");
  for (const Question question : All<Question>()) EXPECT_EQ(Graded(question, {}), "unmeasured");
}

TEST(Matrix, PatchingGoesByThePin) {
  EXPECT_EQ(Graded(Question::kPatching, {{"pin", "current"}}), "qualifies");
  EXPECT_EQ(Graded(Question::kPatching, {{"pin", "moderate"}}), "caveats");
  for (const char* pin : {"frozen", "wont-fix", "opaque"}) {
    EXPECT_EQ(Graded(Question::kPatching, {{"pin", pin}}), "does-not-qualify");
  }
}

TEST(Matrix, EscapeTakesTheFirstRuleThatMatches) {
  const Metrics usual = {{"history", "measured"}, {"escapes", 0},          {"pin", "current"},
                         {"threads", 4},          {"threads_filtered", 4}, {"seccomp_ceiling", 101},
                         {"kernel", "host"},      {"fuzz_tier", "none"}};
  const std::vector<std::pair<Metrics, std::string_view>> changes = {
      {{}, "caveats"},
      {{{"fuzz_tier", "continuous"}}, "qualifies"},
      {{{"seccomp_ceiling", 100}}, "qualifies"},
      {{{"seccomp_ceiling", 100}, {"threads", 5}}, "caveats"},
      {{{"seccomp_ceiling", 100}, {"history", "no-advisories"}}, "caveats"},
      {{{"seccomp_ceiling", 100}, {"history", "not-collected"}}, "unmeasured"},
      {{{"seccomp_ceiling", 100}, {"escapes_unjudged", 1}}, "unmeasured"},
      {{{"seccomp_ceiling_unjudged", 1}}, "unmeasured"},
      {{{"escapes", 3}}, "caveats"},
      {{{"escapes", 3}, {"threads_filtered", 0}}, "does-not-qualify"},
      {{{"escapes", 2}, {"threads_filtered", 0}}, "caveats"},
      {{{"escapes", 3}, {"threads_filtered_unjudged", 1}}, "unmeasured"},
      {{{"escapes_overdue", 1}, {"fuzz_tier", "continuous"}}, "does-not-qualify"},
      {{{"escapes_overdue_unjudged", 1}}, "unmeasured"},
      {{{"escapes_overdue_unjudged", 1}, {"escapes", 1}, {"pin", "frozen"}}, "does-not-qualify"},
      {{{"escapes", 1}, {"pin", "moderate"}}, "does-not-qualify"},
      {{{"escapes", 1}, {"pin", "opaque"}}, "caveats"},
      {{{"escapes", 1}, {"pin", "frozen"}, {"kernel", "own"}}, "caveats"},
      {{{"escapes", 1}, {"pin", "frozen"}, {"kernel", "own"}, {"threads_filtered", 0}},
       "does-not-qualify"}};
  for (const auto& [change, grade] : changes) {
    EXPECT_EQ(Graded(Question::kEscape, change, usual), grade) << testing::PrintToString(change);
  }
  EXPECT_THAT(CellFor(Question::kEscape, {{"history", "no-advisories"}}, usual).why,
              HasSubstr("risk is unmeasured"));
  EXPECT_THAT(
      CellFor(Question::kEscape, {{"escapes", 2}, {"escapes_model_labelled", 1}}, usual).why,
      HasSubstr("1 model-labelled"));
}

}  // namespace
}  // namespace sandgauge::reports::sample
