// `sandgauge report`: the study's rows, and merging the XML of real runs.

#include "fixtures/catalog/installation.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class ReportCommand : public EndToEnd {
 protected:
  void RunControl(const std::string& out, const std::string& label) const {
    ASSERT_THAT(SandgaugeOnMadeUpHost(
                    {"run", "--product", "host", "--axis", "leak", "--out", out, "--label", label}),
                ExitsWith(0));
  }

  // "product: escape recon hardening patching", for each row.
  std::vector<std::string> Matrix() const {
    std::vector<std::string> rows;
    for (const auto& [key, cells] : ReportIn().root()["matrix"].Members()) {
      std::string& row = rows.emplace_back(key + ':');
      for (const char* question : {"escape", "recon", "hardening", "patching"}) {
        row += ' ' + cells[question]["cell"].String();
      }
    }
    return rows;
  }
};

TEST_F(ReportCommand, OurRulesGiveAllOfTheStudysCells) {
  ASSERT_THAT(Sandgauge({"report", "--study"}), ExitsWith(0));
  EXPECT_THAT(
      Matrix(),
      ElementsAre("study/arrakis: caveats caveats qualifies does-not-qualify",
                  "study/daytona: does-not-qualify does-not-qualify does-not-qualify qualifies",
                  "study/e2b: caveats qualifies qualifies does-not-qualify",
                  "study/e2b-cloud: caveats qualifies qualifies does-not-qualify",
                  "study/gvisor: qualifies caveats caveats qualifies",
                  "study/microsandbox: caveats qualifies qualifies qualifies"));
  const JsonNode report = ReportIn().root();
  EXPECT_EQ(report["products"]["study/e2b"]["source"].String(), "published");
  EXPECT_THAT(report["orderings"]["cve"]["unranked"].Strings(), ElementsAre("study/microsandbox"));
}

TEST_F(ReportCommand, ChangingAPublishedMetricChangesItsCell) {
  const std::string figures = ReadFile(ProductsFolder() / "study/part1.json");
  EXPECT_THAT(figures, Not(testing::ContainsRegex("qualif|caveats")));

  // A copy of the program that has data beside it takes itself for installed.
  Write("share/sandgauge/products/study/part1.json",
        ReplaceAll(figures, R"("leaks": 2,)", R"("leaks": 3,)"));
  std::filesystem::create_directory(folder() / "bin");
  std::filesystem::copy(BuildFolder() / "sandgauge", folder() / "bin");
  ASSERT_THAT(process::RunProgram(InFolder({folder() / "bin/sandgauge", "report", "--study"})),
              ExitsWith(0));
  EXPECT_THAT(Matrix(),
              testing::Contains("study/gvisor: qualifies does-not-qualify caveats qualifies"));
}

TEST_F(ReportCommand, FoldsOurOwnXmlToTheSameFiles) {
  RunControl("first run", "arm");
  ASSERT_THAT(Sandgauge({"report", "first run/junit.xml", "--out", "again"}), ExitsWith(0));
  for (const char* file :
       {"report.json", "report.md", "report.html", "report.sarif", "junit.xml"}) {
    EXPECT_TRUE(ReadFile(folder() / "first run" / file) == ReadFile(folder() / "again" / file))
        << file;
  }
}

TEST_F(ReportCommand, MergesAFleetByLabelBesideTheStudy) {
  RunControl("fleet/a", "ubuntu-24.04");
  RunControl("fleet/b", "debian");
  Write("fleet/coverage.xml", "<coverage/>");
  ASSERT_THAT(Sandgauge({"report", "fleet", "--study"}), ExitsWith(0));
  EXPECT_EQ(Matrix().size(), 8);
  EXPECT_EQ(ReportIn().VerdictOf("leak.ubuntu-24.04/host.boot_id"), "fail");

  const std::string before = ReadFile(folder() / "sandgauge-report/report.json");
  RunControl("fleet/c", "debian");
  EXPECT_THAT(Sandgauge({"report", "fleet"}),
              AllOf(ExitsWith(2), Says("two runs"), Says("--label")));
  EXPECT_TRUE(ReadFile(folder() / "sandgauge-report/report.json") == before);
}

TEST_F(ReportCommand, IsNeverGreenOnNothing) {
  std::filesystem::create_directory(folder() / "empty");
  Write("theirs.xml", R"(<testsuite><testcase name="Theirs"/></testsuite>)");
  Write("lost.xml", R"(<testsuite><testcase name="leak.runc.uptime" status="notrun">
                       <skipped message="Fixture dependency failed"/></testcase></testsuite>)");
  EXPECT_THAT(Sandgauge({"report"}), ExitsWith(2));
  EXPECT_THAT(Sandgauge({"report", "empty"}), ExitsWith(2));
  EXPECT_THAT(Sandgauge({"report", "missing.xml"}), AllOf(ExitsWith(2), Says("missing.xml")));
  EXPECT_THAT(Sandgauge({"report", "theirs.xml", "--study"}), ExitsWith(3));
  EXPECT_THAT(Sandgauge({"report", "lost.xml", "--study"}),
              AllOf(ExitsWith(3), Says("Fixture dependency failed")));
}

TEST_F(ReportCommand, ALaunchersLastWordsCommandNoCiRunner) {
  WriteScript("launcher", R"(printf '::error::forged\n\033[2J##[group]<b>\377\n' >&2; exit 1)");
  Write("jail.json", R"({"name": "jail", "driver": {"type": "command", "run": [")" +
                         (folder() / "launcher").string() + R"(", "{argv}"]}})");
  const process::Output run =
      Sandgauge({"run", "--product", "jail.json", "--axis", "leak"},
                {{"GITHUB_ACTIONS", "true"}, {"GITHUB_STEP_SUMMARY", folder() / "summary"}});
  EXPECT_THAT(run, AllOf(ExitsWith(3), Says("forged"), Says("::error title=sandgauge")));
  for (const std::string& line : Lines(run.out + run.err)) {
    if (!line.starts_with("::error title=sandgauge")) {
      EXPECT_EQ(Inert(line), line);
    }
  }
  EXPECT_THAT(ReadFile(folder() / "summary"),
              AllOf(StartsWith("# sandgauge report"), HasSubstr("forged"), Not(HasSubstr("<b>"))));
  EXPECT_THAT(Sandgauge({"report", "sandgauge-report", "--out", "again"}),
              AllOf(ExitsWith(3), Says("forged")));
}

}  // namespace
}  // namespace sandgauge
