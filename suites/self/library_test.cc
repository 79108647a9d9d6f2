// A team's own suite, whose axes are in team/axes.cc, on a real engine.

#include "fixtures/catalog/installation.h"
#include "fixtures/model/format.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Pair;

class TeamSuite : public EndToEnd {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    REQUIRE_PROGRAM("runc");
  }

  process::Output Team(Argv arguments) const {
    arguments.insert(arguments.begin(), BuildFolder() / "team-suite");
    return process::RunProgram(InFolder(arguments));
  }

  process::Output TeamUnderCtest(const Argv& arguments, const Environment& environment = {}) const {
    const process::Command ctest = CtestCommand(arguments, environment);
    std::filesystem::remove(folder() / "CTestCustom.cmake");
    Write("CTestTestfile.cmake",
          fmt::format("include([[{}]])\nsandgauge_discover(PROGRAM [[{}]] SUITE team PRODUCT runc "
                      "BASELINE none)\n",
                      (ProductsFolder() / "../scripts/cmake/discover.cmake").native(),
                      (BuildFolder() / "team-suite").native()));
    return process::RunProgram(ctest);
  }

  std::string RuncWithRoot(const char* readonly) const {
    return Variant(
        "runc", fmt::format(R"("driver": {{"config": {{"root": {{"readonly": {}}}}}}})", readonly));
  }
};

TEST_F(TeamSuite, ItsAxisFoldsBesideOursIntoEveryFormat) {
  ASSERT_THAT(TeamUnderCtest({"-L", "estate", "--output-junit", "theirs.xml"}), ExitsWith(0));
  Measure({"--product=runc", "--axis=leak"});
  const process::Output folded =
      Sandgauge({"report", "theirs.xml", "sandgauge-report/junit.xml", "--out=all"});
  ASSERT_THAT(folded, AllOf(ExitsWith(0), Says("house holds no finding in 3 checks")));

  const ReportFile report = ReportIn("all");
  EXPECT_THAT(report.Verdicts("house.runc."),
              testing::ElementsAre(Pair("guest_runs", "pass"), Pair("matchers_compose", "pass"),
                                   Pair("root_is_shut", "pass")));
  EXPECT_EQ(report.Number("runc", "house_failed"), 0);
  EXPECT_GT(report.Number("runc", "leaks"), 0);
  for (const char* file : {"report.json", "report.md", "report.html", "junit.xml"})
    EXPECT_THAT(ReadFile(folder() / "all" / file), HasSubstr("Are the doors locked?")) << file;
  EXPECT_THAT(ListFolder(folder() / "Testing/team"), testing::SizeIs(1));  // No observation stays.
  EXPECT_THAT(Leftovers(), IsEmpty());
}

TEST_F(TeamSuite, SharesAProjectWithAnotherThatObservesTheSamePart) {
  TeamUnderCtest({"-N"});
  const std::string theirs = ReadFile(folder() / "CTestTestfile.cmake");
  const process::Command both =
      CtestCommand({"-R", "guest_kernel|matchers_compose"}, {{"SANDGAUGE_PRODUCT", "runc"}});
  Write("CTestTestfile.cmake", ReadFile(folder() / "CTestTestfile.cmake") + theirs);
  EXPECT_THAT(process::RunProgram(both), AllOf(ExitsWith(0), Says("0 tests failed out of 5")));
}

TEST_F(TeamSuite, ItsAxisIsAcceptedGatedAndDiffed) {
  ASSERT_THAT(Team({"run", "--axis=house", "--product", RuncWithRoot("true"), "--out=tight"}),
              ExitsWith(0));
  ASSERT_THAT(Sandgauge({"accept", "tight/report.json", "--baseline=b.json", "--reason=ours"}),
              ExitsWith(0));
  const auto gate = [this](const char* readonly) {
    return Team({"gate", "--axis=estate", "--product", RuncWithRoot(readonly), "--baseline=b.json",
                 "--strict", "--out=new"});
  };
  EXPECT_THAT(gate("true"), ExitsWith(0));
  const auto names_it = AllOf(ExitsWith(1), Says("house.mine.root_is_shut"),
                              Says("/ can be written"), Says("mount it read-only"));
  EXPECT_THAT(gate("false"), names_it);
  EXPECT_THAT(Sandgauge({"diff", "tight/report.json", "new/report.json"}), names_it);

  // One baseline serves both programs, and ours says what it left to theirs.
  EXPECT_THAT(Sandgauge({"gate", "--product=mine.json", "--axis=fuzz", "--baseline=b.json"}),
              Says("the baseline's entries for mine on house"));
}

TEST_F(TeamSuite, AFailedEqualityBesideAPassingClaimIsRedEverywhere) {
  const auto says_why =
      AllOf(Says("mixed.runc.passes_a_claim_and_fails_an_equality"), Says("no such kernel"));
  EXPECT_THAT(Team({"gate", "--product=runc", "--axis=mixed"}), AllOf(ExitsWith(1), says_why));
  EXPECT_THAT(TeamUnderCtest({"-R", "mixed", "--output-on-failure", "--output-junit", "r.xml"}),
              AllOf(Not(ExitsWith(0)), says_why));
  ASSERT_THAT(Sandgauge({"report", "r.xml", "--out=folded"}), ExitsWith(0));
  const ReportFile report = ReportIn("folded");
  EXPECT_THAT(report.Verdicts(), testing::ElementsAre(Pair(testing::_, "fail")));
  EXPECT_EQ(report.Number("runc", "mixed_failed"), 1);
  EXPECT_THAT(ReadFile(folder() / "folded/junit.xml"), HasSubstr("<failure"));
}

TEST_F(TeamSuite, ACaseThatShowsNothingIsNoPass) {
  EXPECT_THAT(Team({"gate", "--product=runc", "--axis=sloppy"}), ExitsWith(3));
  const ReportFile report = ReportIn();
  EXPECT_THAT(report.Verdicts(), AllOf(testing::SizeIs(7), Each(Pair(testing::_, Not("pass")))));
  for (const auto& [check, words] :
       std::map<std::string, std::string>{{"checks_nothing", "checked nothing"},
                                          {"looks_at_nothing", "never looked"},
                                          {"skips", "not today"},
                                          {"throws", "a bug in the case"},
                                          {"negates_a_failed_look", "could not look"},
                                          {"negates_an_unknown_claim", "it timed out"},
                                          {"stops_at_an_asserted_claim", "run as nobody"}}) {
    EXPECT_THAT(report.Case("sloppy.runc." + check).Text(),
                AllOf(HasSubstr(words), Not(HasSubstr("it went on"))));
  }
  EXPECT_EQ(report.OutcomeOf("sloppy.runc.stops_at_an_asserted_claim"), "root");
}

TEST_F(TeamSuite, ASandboxThatDoesNotStartFailsEveryCase) {
  const Environment broken = {{"SANDGAUGE_PRODUCT", Wrapping(R"("false")")}};
  EXPECT_THAT(TeamUnderCtest({"-R", "house.mine.root", "--output-junit", "r.xml"}, broken),
              Not(ExitsWith(0)));
  EXPECT_THAT(Sandgauge({"report", "r.xml"}), ExitsWith(3));
  EXPECT_THAT(Team({"gate", "--product=mine.json", "--axis=house"}), ExitsWith(3));
  EXPECT_THAT(ReportIn().WithOutcome("house.mine.", "error"), testing::SizeIs(3));
}

}  // namespace
}  // namespace sandgauge
