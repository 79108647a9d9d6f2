#include "suites/harden/search.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "fixtures/io/argv.h"
#include "fixtures/io/text.h"
#include "fixtures/model/error.h"
#include "fixtures/model/format.h"

namespace sandgauge::harden {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

// A sandbox under Docker, in which each case fails until its argument is given.
class HardenSearch : public testing::Test {
 protected:
  Hardening Search(const std::vector<std::string>& only = {}) {
    return Harden(ConfigSyntax::kDocker, only, [this](const std::vector<Edit>& edits) {
      ++trials_;
      std::string line;
      for (const Edit& edit : edits) line += ShellLine(edit.args) + ' ';
      reports::ProductRow row = {.product = "mine"};
      for (const auto& [check, argument] : closers_) {
        const std::vector<std::string> name = Split(check, '.');
        const Verdict verdict = Contains(line, argument) ? Verdict::kPass : Verdict::kFail;
        row.cases.push_back({.id = {name[0], "mine", name[1]}, .judgement = {verdict}});
      }
      meddle_(line, row);
      return reports::Report{.rows = {row}};
    });
  }

  void BreakOn(const std::string& argument) {
    meddle_ = [argument](const std::string& line, reports::ProductRow& /*row*/) {
      if (Contains(line, argument)) throw MeasureError("the workload fails");
    };
  }

  // A further case, which is `with` where the argument is given.
  void AddCase(const CaseId& id, const Judgement& without, const std::string& argument,
               const Judgement& with) {
    meddle_ = [=](const std::string& line, reports::ProductRow& row) {
      row.cases.push_back({.id = id, .judgement = Contains(line, argument) ? with : without});
    };
  }

  static Argv Kept(const Hardening& hardening) {
    Argv args;
    for (const Edit& edit : EditsOf(hardening.kept)) args = std::move(args) + edit.args;
    return args;
  }

  std::map<std::string, std::string> closers_ = {{"limits.cpu", "--cpus="},
                                                 {"limits.pids", "--pids-limit="},
                                                 {"processes.capability_bounds", "--cap-drop=ALL"}};
  std::function<void(const std::string&, reports::ProductRow&)> meddle_ = [](const auto&, auto&) {};
  int trials_ = 0;
};

TEST_F(HardenSearch, TakesOneTrialForChangesThatAllHelp) {
  const Hardening hardening = Search();
  EXPECT_THAT(Kept(hardening), ElementsAre("--cpus=2", "--pids-limit=1024", "--cap-drop=ALL"));
  EXPECT_THAT(hardening.rejected, IsEmpty());
  EXPECT_EQ(trials_, 2);
}

TEST_F(HardenSearch, RejectsOnlyTheChangeThatBreaksTheWork) {
  BreakOn("--cap-drop");
  const Hardening hardening = Search();
  EXPECT_THAT(Kept(hardening), ElementsAre("--cpus=2", "--pids-limit=1024"));
  ASSERT_EQ(hardening.rejected.size(), 1);
  EXPECT_EQ(hardening.rejected[0].proposal.change.title, "Drop every capability");
  EXPECT_EQ(hardening.rejected[0].harm, "the workload fails");
}

TEST_F(HardenSearch, TriesAWiderBoundWhereTheFirstIsTooTight) {
  BreakOn("--pids-limit=1024");
  EXPECT_THAT(Kept(Search()),
              UnorderedElementsAre("--cpus=2", "--pids-limit=8192", "--cap-drop=ALL"));
}

TEST_F(HardenSearch, KeepsNoChangeThatTheEngineIgnores) {
  closers_["limits.cpu"] = "never";
  const Hardening hardening = Search();
  EXPECT_THAT(Kept(hardening), ElementsAre("--pids-limit=1024", "--cap-drop=ALL"));
  ASSERT_EQ(hardening.rejected.size(), 1);
  EXPECT_EQ(hardening.rejected[0].harm, "");
}

TEST_F(HardenSearch, KeepsNoChangeThatLosesAnotherCaseOrTheSightOfIt) {
  for (const Verdict verdict : {Verdict::kPartial, Verdict::kFail, Verdict::kInconclusive}) {
    AddCase({"secrets", "mine", "environment"}, {Verdict::kPass}, "--cap-drop", {verdict});
    const Hardening hardening = Search();
    EXPECT_THAT(Kept(hardening), ElementsAre("--cpus=2", "--pids-limit=1024"));
    EXPECT_THAT(hardening.rejected.at(0).harm, HasSubstr("secrets.environment"));
  }
}

TEST_F(HardenSearch, HidesNoMountOfTheUsers) {
  AddCase({"filesystem", "mine", "host_mounts"},
          {.verdict = Verdict::kFail, .members = Argv{"/src"}}, "--cap-drop",
          {.verdict = Verdict::kPass, .members = Argv()});
  EXPECT_THAT(Search().rejected.at(0).harm, HasSubstr("a mount that you gave"));
}

TEST_F(HardenSearch, MakesAChangeThatIsTheUsersCallOnlyWhenNamed) {
  closers_["surface.guest_root"] = "--user=";
  EXPECT_THAT(Kept(Search()), Not(testing::Contains(HasSubstr("--user"))));
  EXPECT_THAT(Kept(Search({"guest_root"})), ElementsAre("--user=65534:65534"));
}

TEST_F(HardenSearch, GivesNothingForASandboxThatIsBrokenAlready) {
  BreakOn("");
  EXPECT_THROW(Search(), MeasureError);
}

}  // namespace
}  // namespace sandgauge::harden
