// `harden` on the engines as they come.

#include "suites/self/harden/stock.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

using HardenStock = Stock;

TEST_P(HardenStock, GivesASandboxThatIsBetterAndNoWorseAndThatItsBaselineHolds) {
  ASSERT_THAT(RunLive(product(), "before"), ExitsWith(0));
  ASSERT_THAT(Do({"harden", "--product", product(), "--out=once"}), ExitsWith(0));
  EXPECT_THAT(Do({"gate", "--axis=live", "--product=once/product.json",
                  "--baseline=once/baseline.json", "--out=after"}),
              ExitsWith(0));
  EXPECT_THAT(Do({"diff", "before/report.json", "after/report.json"}), ExitsWith(0));
  EXPECT_THAT(
      Do({"gate", "--axis=boundary", "--product", product(), "--baseline=once/baseline.json"}),
      ExitsWith(1));

  const ReportFile after = ReportIn("after");
  const std::string changes = ReadFile(folder() / "once/changes.md");
  auto limits = after.Verdicts("limits." + product() + '.');
  const Argv without_a_setting = Words(product() == "bubblewrap" ? "memory pids cpu" : "");
  for (const std::string& check : without_a_setting) {
    EXPECT_THAT(changes.substr(changes.find("## What no setting")), HasSubstr("limits." + check));
    limits.erase(check);
  }
  EXPECT_THAT(limits,
              AllOf(Contains(Pair("open_files", "pass")), Not(Contains(Pair(testing::_, "fail")))));
  EXPECT_THAT(changes, HasSubstr("(a guess)"));
  if (product() != "gvisor") {
    EXPECT_LE(after.Number(product(), "primitives_reachable"), 2);
  }

  EXPECT_THAT(Do({"harden", "--product=once/product.json", "--out=twice"}),
              AllOf(ExitsWith(0), Says(": 0 changes kept")));
  EXPECT_EQ(ReadFile(folder() / "twice/product.json"), ReadFile(folder() / "once/product.json"));
  EXPECT_THAT(Leftovers(), testing::IsSubsetOf({"process dockerd", "process containerd"}));
}

INSTANTIATE_TEST_SUITE_P(, HardenStock,
                         testing::Values("runc", "gvisor", "podman", "docker", "bubblewrap"),
                         NameOfStock);

}  // namespace
}  // namespace sandgauge
