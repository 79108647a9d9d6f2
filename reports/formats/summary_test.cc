// The summary: what it says, and how each format draws it.

#include "reports/formats/summary.h"

#include <gmock/gmock.h>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "reports/fold/fold.h"
#include "reports/formats/explanation.h"
#include "reports/formats/fixes.h"
#include "reports/formats/html/page.h"
#include "reports/formats/markdown.h"
#include "reports/formats/report_json.h"
#include "reports/formats/screen.h"
#include "reports/formats/terminal.h"
#include "reports/formats/terminal_summary.h"
#include "reports/formats/terms.h"
#include "reports/gate/gate.h"
#include "reports/samples.h"

namespace sandgauge::reports::sample {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Results = std::vector<std::pair<std::string, Judgement>>;

Judgement Finding(const std::string& detail, const std::string& remedy) {
  return {Verdict::kFail, "open", detail, {}, remedy};
}

// "holds: what was found", for the one axis of these records.
std::string LineOf(const std::vector<Record>& records) {
  const Report report = Fold(records);
  const AxisSummary line = Summarize(report, report.rows[0]).axes.at(0);
  return fmt::format("{}: {}", Name(line.stance), line.Text());
}

std::vector<std::string> FixesOf(const std::vector<Record>& records, std::size_t most) {
  const Report report = Fold(records);
  std::vector<std::string> texts;
  for (const SuggestedFix& fix : FirstFixes(Summarize(report, report.rows[0]), most))
    texts.push_back(fix.Text());
  return texts;
}

// Every axis of every product has long findings.
Report Wordy(int products, int errors = 0) {
  const std::string words = Join(std::vector<std::string>(60, "wörd"), " ") + std::string(300, 'x');
  Results results;
  for (int product = 0; product < products; ++product) {
    for (const Axis& axis : ShippedAxes()) {
      for (int check = 0; check < 12; ++check) {
        const std::string id = fmt::format("{}.cloud-hypervisor-{}.{}", axis.name, product, check);
        const bool broken = check == 0 && errors-- > 0;
        results.emplace_back(
            id, broken ? CouldNotMeasure(id + words) : Finding(id + words, id + words));
      }
    }
  }
  std::vector<Record> records = RunOf(results);
  for (Record& record : records) record.facts.evidence_through = kToday - std::chrono::days(99);
  return Fold(records);
}

TEST(Summary, AnAxisHoldsOnlyIfAllOfItWasMeasured) {
  const Judgement passed = {Verdict::kPass};
  EXPECT_EQ(LineOf(RunOf({{"secrets.a.x", passed}, {"secrets.a.y", {Verdict::kSkipped}}})),
            "holds: no credentials found (1 skipped)");

  Judgement cut_short = passed;
  cut_short.cut_short = "time ran out";
  for (const Judgement& unknown : {HostUnknown(), CouldNotMeasure("timeout"), cut_short}) {
    for (const std::string axis : {"secrets", "leak", "team"}) {
      EXPECT_THAT(LineOf(RunOf({{axis + ".a.x", Hidden()}, {axis + ".a.y", unknown}})),
                  testing::StartsWith("unmeasured: "));
    }
  }
  std::vector<Record> half = RunOf({{"secrets.a.x", passed}, {"secrets.a.y", passed}});
  half.pop_back();
  EXPECT_THAT(LineOf(half), AllOf(HasSubstr("unmeasured"), HasSubstr("1 of its 2")));
  EXPECT_EQ(LineOf(RunOf({{"secrets.a.x", {Verdict::kSkipped}}})),
            "unmeasured: none of its checks applies here");
  EXPECT_EQ(LineOf(RunOf({{"stack.a.x", {.verdict = Verdict::kPass, .declared = true}}})),
            "unmeasured: only its product file speaks of this (1 only declared)");
}

TEST(Summary, AnOpenAxisStillSaysWhatWasNotMeasured) {
  const Judgement found = Finding("it gets out", "shut it");
  EXPECT_EQ(LineOf(RunOf({{"team.a.x", found}, {"team.a.y", found}, {"team.a.z", HostUnknown()}})),
            "open: it gets out (+1 more; 1 not judged)");
  EXPECT_EQ(LineOf(RunOf({{"leak.a.x", found}, {"leak.a.y", CouldNotMeasure("timeout")}})),
            "open: it gets out (not all measured)");
}

TEST(Summary, OneRemedyIsGivenOnceAndNoneThatIsAccepted) {
  std::vector<Record> records = RunOf({{"limits.a.cpu", Finding("cpu", "bound it")},
                                       {"limits.a.memory", Finding("memory", "set --memory")},
                                       {"leak.a.uptime", Finding("uptime", "bound it")},
                                       {"team.a.door", Finding("door", "lock it")}});
  EXPECT_THAT(FixesOf(records, 5), ElementsAre("door", "memory", "uptime (+1 with the same fix)"));
  EXPECT_THAT(FixesOf(records, 1), ElementsAre("door"));
  records[1].ruling.standing = Standing::kAccepted;
  EXPECT_THAT(FixesOf(records, 5), ElementsAre("door", "uptime (+1 with the same fix)"));
}

TEST(Summary, FitsOneScreenHoweverMuchThereIsToSay) {
  for (const int products : {1, 2, 3, 8, 13, 30}) {
    for (const int errors : {0, 1, 20}) {
      const std::string text =
          TerminalSummary(Wordy(products, errors),
                          {.absent = {"one", "other"}, .below = '\n' + std::string(150, 'x')});
      const std::vector<std::string> lines = Lines(text);
      EXPECT_THAT(text, Not(HasSubstr("…")));
      EXPECT_LE(lines.size(), products == 1 ? 37 : 57) << products << ' ' << errors;
      for (const std::string& line : lines) EXPECT_LE(screen::Width(line), 100) << line;
    }
  }
  EXPECT_THAT(TerminalSummary(Wordy(1), {}), AllOf(HasSubstr("5. see `sandgauge explain "),
                                                   ContainsRegex("secrets +open +0, 1, ")));
  EXPECT_THAT(TerminalSummary(Wordy(30), {}), ContainsRegex("has [0-9]+ more"));
  EXPECT_THAT(TerminalSummary(Wordy(1, 11), {}),
              HasSubstr("Could not measure (4 of 11; --verbose shows all)"));
}

TEST(Summary, ALongErrorKeepsItsCause) {
  const std::string error = "`engine " + std::string(2000, 'x') + "` failed: the disk is full";
  EXPECT_THAT(TerminalSummary(Fold(RunOf({{"leak.a.x", CouldNotMeasure(error)}})), {}),
              AllOf(HasSubstr("leak.a.x"), ContainsRegex("disk[ \n]+is[ \n]+full")));
}

TEST(Summary, ProductsThatDidNotStartShareALine) {
  std::vector<Record> records =
      RunOf({{"leak.a.x", Hidden()}, {"cve.b.x", Exposed(false)}, {"cve.c.x", Exposed(true)}});
  records[1].facts.not_started = records[2].facts.not_started = "it is not installed";
  const std::string text = TerminalSummary(Fold(records), {.absent = {"d"}});
  EXPECT_THAT(text, AllOf(HasSubstr("\nnot started  b, c, d "), HasSubstr("not run: surface, "),
                          Not(HasSubstr("advisor")), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(TerminalSummary(Fold(records), {.colour = true}), HasSubstr("\x1b[32mholds"));
}

TEST(Summary, EveryFormatDrawsAnAxisThatItHasNeverHeardOf) {
  std::vector<Record> records = RunOf({{"doors.a.back", Finding("it is ajar", "lock it")},
                                       {"roof.a.tiles", {Verdict::kPass}},
                                       {"cellar.a.damp", HostUnknown()}});
  records[1].axis = std::make_shared<const Axis>(Axis{"roof", "Is it dry?"});
  const Report report = Fold(records);
  EXPECT_THAT(TerminalSummary(report, {}),
              AllOf(ContainsRegex("doors +open +it is ajar"), HasSubstr("→ lock it"),
                    ContainsRegex("roof +holds +no finding in 1 check"),
                    ContainsRegex("cellar +unmeasured")));
  EXPECT_THAT(ReportMarkdown(report),
              ContainsRegex("Summary of a.*cellar[^\n]+\\? +unmeasured\n[^\n]+doors[^\n]+> open: 1 "
                            "finding\n[^\n]+roof[^\n]+>█ +holds.*lock it.*Qualification matrix"));
  EXPECT_THAT(
      ReportHtml(report),
      ContainsRegex("class=\"boundary\".*<li class=\"fail\">[^\n]+doors.*"
                    "<li class=\"inconclusive\">[^\n]+cellar.*<li class=\"pass\">[^\n]+Is it dry.*"
                    "lock it.*id=\"matrix\""));
}

TEST(Summary, AGateLeadsWithItsRegressionsAndEndsWithItsVerdict) {
  std::vector<Record> records = RunOf({{"leak.a.x", Leaked()}, {"leak.a.y", Hidden()}});
  records[0].ruling = {Standing::kRegression, "was pass, is fail"};
  records[1].ruling = {Standing::kImproved, "was fail, is pass"};
  const std::vector<std::string> lines =
      Lines(Gate(Fold(records), {.overview = "all else\n"}).text);
  EXPECT_EQ(lines.front(), "Regressions (1)");
  EXPECT_EQ(lines.end()[-2], "all else");
  EXPECT_THAT(lines.back(), ContainsRegex("^Gate failed: 1 regression.*Compared: a on leak"));
}

TEST(Rankings, WhatReachesTheHostsKernelComesBeforeTheStudysCount) {
  const auto reaching = [](std::int64_t any, std::int64_t host) {
    return Giving({{metric::kPrimitivesReachable, any}, {metric::kPrimitivesOnHostKernel, host}});
  };
  const Report report =
      Fold(RunOf({{"surface.shared.x", reaching(4, 4)}, {"surface.vm.x", reaching(9, 0)}}));
  for (const std::string& text :
       {TerminalTables(report, /*colour=*/false), ReportMarkdown(report), ReportHtml(report)}) {
    EXPECT_THAT(ReplaceAll(text, "&#39;", "'"),
                ContainsRegex("host's kernel(, best|</p>).*vm.*shared.*study's order.*shared.*vm"));
  }
  const JsonNode surface = JsonNode::Parse(ReportJson(report), "")["orderings"]["surface"];
  EXPECT_THAT(surface["ranks"].Items().front().Strings(), ElementsAre("shared"));
  EXPECT_THAT(surface["on_host_kernel"]["ranks"].Items().front().Strings(), ElementsAre("vm"));
}

TEST(Rankings, TellRecentEscapesFromOverdueOnes) {
  const Report report = Fold(RunOf({{"cve.a.history", Giving({{metric::kHistory, "measured"},
                                                              {metric::kEscapes, 4},
                                                              {metric::kAdvisoriesOpen, 7},
                                                              {metric::kEscapesOverdue, 5}})}}));
  EXPECT_THAT(
      ReportMarkdown(report),
      ContainsRegex("recent escapes.*overdue escapes.*\\| a \\| 4 .* 7 \\| 5 \\|.*of any age"));
  EXPECT_THAT(ReportHtml(report),
              ContainsRegex("disclosed in 24 months: escapes 4[^<]+any age[^<]+overdue escapes 5"));
}

TEST(Glossary, ExplainsATermOnceWhereItIsFirstAWord) {
  Glossary glossary;
  const auto words = [&glossary](std::string_view text) {
    std::vector<std::string_view> found;
    for (const Term& term : glossary.NewIn(text)) found.push_back(term.word);
    return found;
  };
  EXPECT_THAT(words("spinning host_mounts and two Advisories"), ElementsAre("advisory"));
  EXPECT_THAT(words("an advisory on the host's pin"), ElementsAre("host", "pin"));
}

TEST(Summary, OpensWithWhatAnAttackerGainsOrWithWhatIsNotKnown) {
  const auto answer = [](const Results& results) {
    const Report report = Fold(RunOf(results));
    const auto [stance, text] = AnswerFor(Summarize(report, report.rows[0]));
    EXPECT_EQ(Lines(TerminalSummary(report, {})).at(1).substr(SignOf(stance).size() + 1, 20),
              text.substr(0, 20));
    return fmt::format("{}: {}", Name(stance), text);
  };
  const Judgement found = Finding("found", "fix");
  EXPECT_EQ(answer({{"limits.a.cpu", found},
                    {"network.a.route_out", found},
                    {"surface.a.runtime_sockets", found}}),
            "open: Code in it can control the host and use an open network.");
  EXPECT_THAT(answer({{"limits.a.memory", found}}),
              ContainsRegex("^caveats: No critical or high finding.*exhaust the host"));
  EXPECT_EQ(answer({{"limits.a.memory", {Verdict::kPass}}}),
            "holds: No finding on the axes that ran.");
  EXPECT_THAT(answer({{"network.a.links", found}, {"network.a.route_out", HostUnknown()}}),
              testing::StartsWith("unmeasured: Not fully measured: network. "));
}

TEST(Summary, AnAxisWithNothingToTryIsNeitherUnmeasuredNorSaidToHold) {
  const Judgement offline = {Verdict::kSkipped, "nothing-to-try", "it has no network"};
  const Results results = {{"egress.a.open_network", offline}, {"leak.a.x", Hidden()}};
  EXPECT_THAT(TerminalSummary(Fold(RunOf(results)), {}),
              AllOf(ContainsRegex("- egress +n/a +it has no network"), Not(HasSubstr("measured"))));
  EXPECT_THAT(LineOf(RunOf({results[0], {"egress.a.datagrams", HostUnknown()}})),
              testing::StartsWith("unmeasured"));
}

TEST(Summary, OldEvidenceIsOneLineAndOnlyWhereItWasUsed) {
  const auto screen_of = [](const Results& results) {
    std::vector<Record> records = RunOf(results);
    int age = 100;
    for (Record& record : records)
      record.facts.evidence_through = kToday - std::chrono::days(++age);
    return Lines(TerminalSummary(Fold(records), {}));
  };
  const auto warns = HasSubstr("evidence");
  EXPECT_THAT(screen_of({{"cve.a.x", Exposed(false)}, {"cve.b.x", Exposed(false)}}),
              testing::Contains(warns).Times(1));
  EXPECT_THAT(screen_of({{"leak.a.x", Hidden()}}), Not(testing::Contains(warns)));
}

TEST(Summary, ALongListSaysHowManyMoreThereAre) {
  Judgement files = Finding("the guest can change files that the host will run: some", "fix");
  files.members.emplace();
  for (int i = 10; i < 50; ++i) files.members->push_back(fmt::format("/{}/{:x<50}", i, ""));
  EXPECT_THAT(TerminalSummary(Fold(RunOf({{"filesystem.a.startup_files", files}})), {}),
              ContainsRegex("will run:[ \n]+/10/x{50}[ \n]+and[ \n]+39[ \n]+more"));
}

TEST(Screen, BreaksLinesAndCutsNothing) {
  EXPECT_THAT(screen::WrapWithin("set it ::error::x 0123456789abcdefghijklmnop", 14),
              ElementsAre("set it", "\\x3a:error::x", "0123456789abcd", "efghijklmnop"));
  EXPECT_THAT(
      screen::WrapRemedy("add the arguments: --one '--two=a; b c' --three; note: mind", 24),
      ElementsAre("add the arguments:", "--one '--two=a; b c' \\", "--three", "note: mind"));
  EXPECT_THAT(screen::WrapRemedy(R"(add to it: {"a":["one, two","three"],"b":1})", 18),
              ElementsAre("add to it:", R"({"a":["one, two",)", R"("three"],"b":1})"));
}

TEST(Screen, ShowsNoEscapeSequenceOfAGuests) {
  const Report report = Fold(HostileRun());
  for (const std::string& text : {TerminalSummary(report, {}), Gate(report, {}).text,
                                  Explanation("", {report, "report.json"})}) {
    EXPECT_THAT(text, AllOf(HasSubstr("\\x1b[2J"), Not(HasSubstr("\x1b")),
                            Not(ContainsRegex("(^|\n) *::"))));
  }
}

TEST(Explanations, AreFoundByAxisCheckOrCaseAndListEveryMember) {
  std::vector<std::string> members;
  for (int i = 100; i < 200; ++i) members.push_back(fmt::format("/run/{}.sock", i));
  const Report report = Fold(RunOf({{"filesystem.a.sockets", SetOf(Verdict::kFail, members)}}));
  for (const char* name :
       {"", "filesystem", "sockets", "filesystem.sockets", "filesystem.a.sockets"})
    EXPECT_THAT(Explanation(name, {report, "r"}), HasSubstr("/run/199.sock")) << name;
  EXPECT_THAT(Explanation("filesystem.b.sockets", {report, "r"}),
              AllOf(HasSubstr("acts for the guest"), HasSubstr("no such case")));
  EXPECT_THAT(Explanation("memory", {Report()}),
              ContainsRegex("docker +add the arguments: --memory"));
  for (const std::string& name : ExplainedNames())
    EXPECT_THAT(Explanation(name, {Report()}), HasSubstr(name));
}

}  // namespace
}  // namespace sandgauge::reports::sample
