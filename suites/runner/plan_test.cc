// From flags to a plan, and from a plan to CTest's tests, on axes that are this file's own.

#include "suites/runner/plan.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "fixtures/io/text.h"
#include "suites/runner/ctest_listing.h"
#include "suites/runner/flags.h"

namespace sandgauge::runner {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const Axis kDoors = DefineAxis({.name = "doors", .groups = {kLive, "house"}, .place = 2});
const Axis kWalls = DefineAxis({.name = "walls", .groups = {kLive, "house"}, .place = 1});
const Axis kDeeds = DefineAxis({.name = "deeds", .groups = {kDesk}, .place = 3});

std::optional<Options> parsed;

// Nothing if they are refused. Only the command `ctest` reads variables.
std::optional<Options> Parse(std::vector<const char*> arguments) {
  parsed.reset();
  arguments.insert(arguments.begin(), "sandgauge");
  RunCommandLine(static_cast<int>(arguments.size()), const_cast<char**>(arguments.data()),
                 [](CommandLine& line) {
                   for (const std::string name : {"run", "ctest"}) {
                     const auto flags = std::make_shared<RunFlags>();
                     CommandLine command = line.Subcommand(name, name, [flags] {
                       parsed = flags->Read();
                       return ExitStatus::kFine;
                     });
                     flags->AddAll(command);
                     if (name == "ctest") command.ReadVariables();
                   }
                 });
  return parsed;
}

std::vector<std::string> AxesOf(const std::vector<const char*>& arguments) {
  return Parse(arguments).value_or(Options{.axes = {"refused"}}).axes;
}

TEST(Jobs, AreOneMoreOnlyForAnOciRuntimesContainersAndNeverMoreThanAskedFor) {
  const Subject runc = {.facts = {.sandbox_class = SandboxClass::kContainer},
                        .syntax = ConfigSyntax::kOci};
  Subject gvisor = runc;
  gvisor.facts.sandbox_class = SandboxClass::kUserspaceKernel;
  Subject pod = runc;
  pod.syntax = ConfigSyntax::kPod;
  const Options two_cores = {.jobs = 2, .has_spare_job = true};
  EXPECT_EQ(JobsFor({.options = two_cores, .subjects = {runc}}), 3);
  EXPECT_EQ(JobsFor({.options = two_cores, .subjects = {runc, gvisor}}), 2);
  EXPECT_EQ(JobsFor({.options = two_cores, .subjects = {pod}}), 2);
  EXPECT_EQ(JobsFor({.options = Parse({"run", "--jobs=1"}).value(), .subjects = {runc}}), 1);
  EXPECT_EQ(JobsFor({.options = Parse({"run"}).value(), .subjects = {runc}}),
            std::clamp(std::thread::hardware_concurrency() + 1, 2U, 4U));
}

TEST(Flags, SelectAxesByNameOrGroupInTheOrderOfReports) {
  EXPECT_THAT(AxesOf({"run"}), IsEmpty());
  EXPECT_THAT(AxesOf({"run", "--axis=deeds,house", "--axis=doors"}),
              ElementsAre("walls", "doors", "deeds"));
  EXPECT_THAT(AxesOf({"run", "--product=runc", "--engine-version=1"}), ElementsAre("deeds"));
  EXPECT_THAT(AxesOf({"run", "--axis=roof"}), ElementsAre("refused"));
  EXPECT_THAT(AxesOf({"run", "--product=runc", "--engine-version=1", "--axis=live"}),
              ElementsAre("refused"));
}

TEST(Flags, ComeFromVariablesUnderCtestAlone) {
  setenv("SANDGAUGE_AXIS", "desk", 1);
  EXPECT_THAT(AxesOf({"ctest"}), ElementsAre("deeds"));
  EXPECT_THAT(AxesOf({"run"}), IsEmpty());
  setenv("SANDGAUGE_AS_OF", "soon", 1);
  EXPECT_FALSE(Parse({"ctest"}));
  EXPECT_TRUE(Parse({"run"}));
  unsetenv("SANDGAUGE_AXIS");
  unsetenv("SANDGAUGE_AS_OF");
}

RunPlan PlanOf(const Options& options) {
  Stage stage(options);
  return {.options = options, .subjects = LoadSubjects(stage), .baseline = {.edition = 1}};
}

TEST(Plan, HasInScopeOnlyWhatThisProgramWasAskedFor) {
  const RunPlan plan = PlanOf({.products = {"runc"}});
  EXPECT_THAT(plan.subjects.at(0).axes, ElementsAre("walls", "doors", "deeds"));
  EXPECT_TRUE(IsInScope(plan, {"doors", "runc", "x"}));
  EXPECT_FALSE(IsInScope(plan, {"doors", "crun", "x"}));
  EXPECT_FALSE(IsInScope(plan, {"another-programs", "runc", "x"}));
  EXPECT_FALSE(
      IsInScope(PlanOf({.products = {"runc"}, .axes = {"walls"}}), {"doors", "runc", "x"}));
}

TEST(Listing, LabelsCasesAndMissesWhatTheBaselineHolds) {
  RunPlan plan = PlanOf({.products = {"runc"}});
  plan.baseline.cases = {{{"doors", "runc", "gone]=]"}, {Verdict::kPass}},
                         {{"doors", "runc", "was_open"}, {Verdict::kFail}},
                         {{"deeds", "runc", "by_its_alias"}, {Verdict::kPass}}};
  const Subject* runc = plan.subjects.data();
  const std::vector<PlannedCase> cases = {{runc, &kDoors, {"doors", "runc", "front"}, "frames"}};
  EXPECT_THAT(
      Lines(CtestListing(plan, cases)),
      ElementsAre(
          R"(sandgauge_fixture(observe.runc.frames "doors" runc frames))",
          R"(sandgauge_cases(observe.runc.frames "doors;live;house" [=[doors.runc.front]=]))",
          R"(sandgauge_miss("doors;live;house" [==[doors.runc.gone]=]]==]))"));
}

TEST(Listing, LetsAFixtureFailOnlyForAGuardedCase) {
  RunPlan plan = PlanOf({.products = {"runc"}});
  const std::vector<PlannedCase> cases = {
      {plan.subjects.data(), &kWalls, {"walls", "runc", "new"}, "bricks", /*edition=*/2}};
  EXPECT_THAT(Lines(CtestListing(plan, cases)), Contains(HasSubstr("--unguarded")));
  plan.baseline.cases[cases[0].id] = {Verdict::kFail};
  EXPECT_THAT(CtestListing(plan, cases), Not(HasSubstr("--unguarded")));
}

}  // namespace
}  // namespace sandgauge::runner
