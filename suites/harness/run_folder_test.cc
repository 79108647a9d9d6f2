#include "suites/harness/run_folder.h"

#include <gmock/gmock.h>

#include "fixtures/catalog/catalog.h"

namespace sandgauge::inline harness {
namespace {

using testing::ElementsAre;
using testing::Key;

TEST(Observation, KeepsEachResultOfALookAndBytesThatAreNotText) {
  const auto unpacked =
      std::get<HostSide>(Unpack(Pack(HostSide{.threads = Threads{"\xff", 3},
                                              .ceiling = NotThere(),
                                              .light = Gap{"no strace", Obstacle::kPrivilege}})));
  EXPECT_EQ(std::get<Threads>(unpacked.threads).process, "\xff");
  EXPECT_TRUE(std::holds_alternative<NotThere>(unpacked.ceiling));
  EXPECT_EQ(std::get<Gap>(unpacked.light).obstacle, Obstacle::kPrivilege);
  EXPECT_EQ(std::get<Gap>(unpacked.heavy).obstacle, Obstacle::kFault);
}

TEST(RunFolder, GivesEachProductItsOwnShareOfThePlan) {
  RunPlan plan = {.id = "run", .options = {.label = "arm"}, .baseline = {.edition = 7}};
  for (const char* name : {"crun", "runc"}) {
    plan.subjects.push_back({.product = LoadProduct(name), .axes = {"team"}});
    plan.baseline.cases[{"team", name, "x"}] = {.at_most = 5};
  }
  const TempFolder temporary;
  const RunFolder folder = RunFolder::Create(temporary / "run", plan);
  EXPECT_THAT(folder.Products(), ElementsAre("crun", "runc"));
  const RunPlan share = folder.PlanFor("runc");
  EXPECT_EQ(share.options.label, "arm");
  EXPECT_EQ(share.baseline.edition, 7);
  EXPECT_THAT(share.baseline.cases, ElementsAre(Key(CaseId{"team", "runc", "x"})));
  EXPECT_THAT(share.subjects.at(0).axes, ElementsAre("team"));

  folder.Store("runc", "layers", {.error = "no start"});
  EXPECT_EQ(folder.Load("runc", "layers").value_or(Observation()).error, "no start");
  EXPECT_FALSE(folder.Load("crun", "layers"));
  EXPECT_THAT(folder.PartsOf("runc"), ElementsAre("layers"));
  EXPECT_EQ(status(folder.path()).permissions(), std::filesystem::perms::owner_all);
}

TEST(RunFolder, CountsACaseOnlyOnceItsVerdictIsTold) {
  const TempFolder temporary;
  const RunFolder folder = RunFolder::Create(temporary / "run", {});
  const auto keep = [&folder](const char* check, Verdict verdict, Standing standing) {
    folder.Keep({.run = "run",
                 .id = {"leak", "runc", check},
                 .axis_cases = 4,
                 .judgement = {.verdict = verdict, .detail = "0\nlines"},
                 .ruling = {standing}});
  };
  keep("red", Verdict::kFail, Standing::kRegression);
  keep("green", Verdict::kPass, Standing::kFine);
  keep("not_asked_for", Verdict::kPass, Standing::kFine);
  EXPECT_THAT(folder.Records(), testing::IsEmpty());

  EXPECT_EQ(TellVerdict(folder.path(), "leak.runc.red"), 1);
  EXPECT_EQ(TellVerdict(folder.path(), "leak.runc.green"), 0);
  EXPECT_EQ(TellVerdict(folder.path(), "leak.runc.green"), 0);
  EXPECT_EQ(TellVerdict(folder.path(), "leak.runc.never_judged"), 3);
  EXPECT_THAT(folder.Records(),
              ElementsAre(testing::Field(&Record::id, CaseId{"leak", "runc", "green"}),
                          testing::Field(&Record::id, CaseId{"leak", "runc", "red"})));
}

}  // namespace
}  // namespace sandgauge::inline harness
