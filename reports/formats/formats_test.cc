// What is read from each dialect of JUnit, and that no output lets hostile text act.

#include <gmock/gmock.h>

#include <cstdlib>
#include <pugixml.hpp>
#include <sstream>

#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "reports/fold/fold.h"
#include "reports/formats/html/page.h"
#include "reports/formats/junit.h"
#include "reports/formats/markdown.h"
#include "reports/formats/markup.h"
#include "reports/formats/publish.h"
#include "reports/formats/terminal.h"
#include "reports/formats/terminal_summary.h"
#include "reports/gate/diff.h"
#include "reports/gate/gate.h"
#include "reports/record/record_text.h"
#include "reports/samples.h"

namespace sandgauge::reports::sample {
namespace {

using testing::AllOf;
using testing::AnyOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;
using testing::ThrowsMessage;

Record Uptime() { return Cleaned(RunOf({{"leak.a.uptime", Hidden()}}, "first", "arm")[0]); }

std::string CTestCase(const std::string& name, const std::string& output,
                      const char* status = "run", const char* child = "") {
  return fmt::format(R"(<testcase name="{}" status="{}">{}<system-out>{}</system-out></testcase>)",
                     name, status, child, XmlText(output));
}

std::vector<Record> Read(const std::string& testcases) {
  return ParseJunit("<testsuite>" + testcases + "</testsuite>", "r.xml", kToday);
}

MATCHER_P(IsLost, cause, "") {
  return IsError(arg.judgement) && Contains(arg.judgement.detail, cause);
}

TEST(Junit, ReadsCTestsOutputAndGoogleTestsProperty) {
  EXPECT_THAT(Read(CTestCase("leak.a.uptime", "[ RUN ]\n" + RecordLine(Uptime()) + "\n[ OK ]\n")),
              ElementsAre(Uptime()));
  EXPECT_THAT(
      Read(fmt::format(R"(<testcase name="Private/0"><properties><property name="{}" value="{}"/>)"
                       "</properties></testcase>",
                       kRecordProperty, XmlText(EncodeRecord(Uptime())))),
      ElementsAre(Uptime()));
}

TEST(Junit, IgnoresWhatOtherTestsPrint) {
  const std::string line = RecordLine(Uptime());
  EXPECT_THAT(Read(CTestCase("self.x.Y.Z", line) + CTestCase("observe.a.x", line) +
                   CTestCase("theirs", line)),
              IsEmpty());
}

TEST(Junit, ARecordMustBeItsTestsOwnAndOnlyOne) {
  const std::string line = RecordLine(Uptime()) + '\n';
  EXPECT_THAT(Read(CTestCase("leak.a.boot_id", line)), ElementsAre(IsLost("not its own")));
  EXPECT_THAT(Read(CTestCase("leak.a.uptime", line + line)), ElementsAre(IsLost("not its own")));
}

TEST(Junit, ACaseWithoutARecordCouldNotBeMeasured) {
  const std::vector<Record> records = Read(
      CTestCase("leak.b.x", "", "notrun", R"(<skipped message="Fixture dependency failed"/>)") +
      CTestCase("observe.b.identifiers", "no such runtime\n", "fail") +
      CTestCase("leak.c.x", "", "notrun", R"(<skipped message="Unable to find executable"/>)") +
      CTestCase("leak.d.x", "") + CTestCase("leak.a.uptime", RecordLine(Uptime())) +
      R"(<testcase name="P/1" value_param="leak.e.x"><failure message="it threw"/></testcase>)");
  EXPECT_THAT(records, ElementsAre(Uptime(), IsLost("no such runtime"), IsLost("Unable to find"),
                                   IsLost("left no record"), IsLost("it threw")));
  EXPECT_THAT(records, Each(testing::Field(&Record::label, "arm")));
  EXPECT_EQ(StatusOfRun(Fold(records)), ExitStatus::kUnmeasured);
}

TEST(Junit, KnowsALostCaseOfATeamsAxisByItsFixture) {
  EXPECT_THAT(
      Read(CTestCase("observe.a.team", "") + CTestCase("team.a.x", "Segmentation fault", "fail") +
           CTestCase("their.unit.test", "", "fail")),
      ElementsAre(IsLost("Segmentation fault")));
}

TEST(Junit, RefusesWhatIsNotJunitOrIsPastALimit) {
  const auto repeat = [](std::string_view text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
  };
  const std::vector<std::pair<std::string, const char*>> files = {
      {"", "empty"},
      {"<testsuite><testcase", "not valid XML"},
      {"{}", "not valid XML"},
      {"<html/>", "not JUnit"},
      {repeat("<testsuite>", 100) + repeat("</testsuite>", 100), "64 levels"},
      {"<testsuite>" + repeat("<a/>", 2'000'000) + "</testsuite>", "2000000 tags"}};
  for (const auto& file : files) {
    EXPECT_THAT([&] { ParseJunit(file.first, "r.xml", kToday); },
                ThrowsMessage<InputError>(AllOf(StartsWith("r.xml"), HasSubstr(file.second))));
  }
}

TEST(Junit, OursFailsByRulingAndHasTheCountsThatJenkinsWants) {
  std::vector<Record> records = RunOf({{"leak.a.accepted", Leaked()},
                                       {"leak.a.broken", CouldNotMeasure("timeout")},
                                       {"leak.a.new", Leaked()},
                                       {"leak.a.unknown", HostUnknown()}});
  records[0].ruling.standing = Standing::kAccepted;
  records[1].ruling.standing = Standing::kUnmeasured;
  records[2].ruling = {Standing::kRegression, "was pass, is fail"};
  const std::string xml = ReportJunit(Fold(records));
  EXPECT_THAT(
      xml, HasSubstr(R"(<testsuite name="leak.a" tests="4" failures="1" errors="1" skipped="1">)"));
  pugi::xml_document document;
  ASSERT_TRUE(document.load_string(xml.c_str()));
  EXPECT_THAT(document.select_node("//testcase[@name='leak.a.new']/failure").node().child_value(),
              HasSubstr("mask it"));
}

// Each line is valid UTF-8, with no control character and no command for a CI runner.
void ExpectInertLines(const std::string& text) {
  for (const std::string& line : Split(text, '\n')) EXPECT_EQ(Inert(line, kMiB), line);
}

TEST(HostileText, StaysInertOnATerminalWhereverALineBreaks) {
  for (std::size_t shift = 0; shift < 100; shift += 3) {
    std::vector<Record> records = HostileRun();
    records.back().judgement.detail = std::string(shift, 'x') + " ::error::x ::error::y";
    const Report report = Fold(records);
    ExpectInertLines(TerminalTables(report, /*colour=*/false) + ClosingTable(report) +
                     TerminalSummary(report, {}) + Gate(report, {}).text);
  }
}

TEST(HostileText, StaysTextInXmlAndHtml) {
  const Report report = Fold(HostileRun());
  for (const std::string& text : {ReportJunit(report), ReportHtml(report)}) {
    EXPECT_THAT(text, HasSubstr("&lt;script&gt;"));
    EXPECT_THAT(text, Not(AnyOf(HasSubstr("<script"), HasSubstr("<img"), HasSubstr("\"'>"),
                                HasSubstr("\x1b"), HasSubstr("\xff"))));
  }
  pugi::xml_document document;
  ASSERT_TRUE(document.load_string(ReportJunit(report).c_str()));
  EXPECT_EQ(document.select_node("//failure").node().attribute("message").value(),
            Inert(Hostile()));
  EXPECT_THAT(ReportHtml(report), Not(HasSubstr("]]>")));
}

TEST(HostileText, StaysTextInMarkdown) {
  EXPECT_EQ(MarkdownText("a_b _c_ <i> &lt; | [x](y) `z`"),
            R"(a_b \_c\_ &lt;i&gt; &amp;lt; \| \[x\](y) \`z\`)");
  EXPECT_THAT(MarkdownText("@someone #1 https://a.org www.a.org"),
              Not(AnyOf(HasSubstr("@s"), HasSubstr("#1"), HasSubstr("://"), HasSubstr("www."))));
  EXPECT_EQ(MarkdownCode("a `` b"), "``` a `` b ```");

  const Report report = Fold(HostileRun());
  std::vector<Record> earlier = HostileRun();
  for (Record& record : earlier) {
    record.judgement = Hidden();
    record.facts.engine_version = "0.9";
  }
  const std::string markdown = ReportMarkdown(report) + SummaryMarkdown(report) +
                               DiffReports(Fold(earlier), report).markdown;
  ExpectInertLines(markdown);
  // The text has two backticks in it, so every code span that holds it is fenced by three.
  const std::vector<std::string> pieces = Split(ReplaceAll(markdown, "```", "\1"), '\1');
  for (std::size_t outside = 0; outside < pieces.size(); outside += 2) {
    EXPECT_THAT(pieces[outside],
                Not(AnyOf(HasSubstr("<"), HasSubstr("[a]("), HasSubstr("@someone"))));
  }
}

TEST(Terminal, FitsAHundredColumnsAndColoursOnlyWhenAsked) {
  std::vector<std::pair<std::string, Judgement>> cases;
  cases.reserve(28);
  for (int i = 0; i < 28; ++i)
    cases.emplace_back(fmt::format("leak.cloud-hypervisor.identifier_{}", i), Leaked());
  const Report report = Fold(RunOf(cases));
  const std::string plain = TerminalTables(report, /*colour=*/false);
  EXPECT_THAT(Lines(plain), Each(testing::SizeIs(testing::Le(100))));
  EXPECT_THAT(plain, AllOf(HasSubstr("identifier_27"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(TerminalTables(report, /*colour=*/true), HasSubstr("\x1b[31mdoes-not-qualify"));
}

TEST(Publish, ReplacesAllFiveFilesOrNone) {
  const TempFolder folder;
  WriteReports(Fold({Uptime()}), folder.path());
  const std::string json = ReadFile(folder / "report.json");
  std::filesystem::remove(folder / "report.html");
  std::filesystem::create_directory(folder / "report.html");
  EXPECT_THROW(WriteReports(Fold(HostileRun()), folder.path()), MeasureError);
  EXPECT_EQ(ReadFile(folder / "report.json"), json);
  EXPECT_EQ(ListFolder(folder.path()).size(), 5);
}

TEST(Publish, AnnouncesUnderGitHubActionsAlone) {
  const TempFolder folder;
  WriteFile(folder / "summary", "earlier\n");
  setenv("GITHUB_STEP_SUMMARY", (folder / "summary").c_str(), 1);
  const Report report = Fold(HostileRun());
  std::ostringstream log;
  unsetenv("GITHUB_ACTIONS");
  AnnounceToCi(report, log);
  EXPECT_EQ(log.str(), "");

  setenv("GITHUB_ACTIONS", "true", 1);
  AnnounceToCi(report, log);
  unsetenv("GITHUB_ACTIONS");
  EXPECT_THAT(Lines(log.str()), AllOf(testing::SizeIs(7), Each(StartsWith("::error title="))));
  EXPECT_THAT(ReadFile(folder / "summary"), StartsWith("earlier\n# sandgauge report"));
}

TEST(Publish, SaysHowManyErrorsGitHubWillNotShow) {
  std::vector<std::pair<std::string, Judgement>> cases(12, {"leak.a.x", Leaked()});
  for (std::size_t i = 0; i < cases.size(); ++i) cases[i].first += std::to_string(i);
  std::vector<Record> records = RunOf(cases);
  for (Record& record : records) record.ruling.standing = Standing::kRegression;
  std::ostringstream log;
  unsetenv("GITHUB_STEP_SUMMARY");
  setenv("GITHUB_ACTIONS", "true", 1);
  AnnounceToCi(Fold(records), log);
  unsetenv("GITHUB_ACTIONS");
  ASSERT_EQ(Lines(log.str()).size(), 10);
  EXPECT_THAT(Lines(log.str()).back(), testing::EndsWith("3 more are in the job summary"));
}

}  // namespace
}  // namespace sandgauge::reports::sample
