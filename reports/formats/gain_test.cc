#include "reports/formats/gain.h"

#include <gmock/gmock.h>

#include "fixtures/io/argv.h"
#include "reports/fold/fold.h"
#include "reports/formats/fixes.h"
#include "reports/samples.h"

namespace sandgauge::reports::sample {
namespace {

using testing::ElementsAre;

Judgement Open(const Argv& members = {}, Verdict verdict = Verdict::kFail) {
  return {.verdict = verdict, .members = members};
}

Gain GainOfMounts(const Argv& mounts, const Argv& sources) {
  const Report report =
      Fold(RunOf({{"filesystem.a.host_mounts", Open(mounts)},
                  {"filesystem.a.mount_sources", Open(sources, Verdict::kPartial)}}));
  return GainOf(report.rows[0], *FindingsByGain(report.rows[0]).at(0));
}

TEST(Gains, ASocketTheHomeAndTheNetworkComeBeforeLimits) {
  const Report report = Fold(RunOf(
      {{"limits.a.swap", Open()},
       {"limits.a.memory", Open()},
       {"leak.a.machine_id", Open()},
       {"network.a.route_out", Open({"a default route"})},
       {"filesystem.a.host_mounts", Open({"/h"})},
       {"filesystem.a.mount_sources", Open({"/h (from the home directory)"}, Verdict::kPartial)},
       {"surface.a.runtime_sockets", Open({"/run/docker.sock"})}}));
  Argv checks;
  for (const CaseResult* finding : FindingsByGain(report.rows[0]))
    checks.push_back(finding->id.check);
  EXPECT_THAT(checks, ElementsAre("runtime_sockets", "host_mounts", "route_out", "memory",
                                  "machine_id", "swap"));
}

TEST(Gains, AWritableCorePatternGivesTheHost) {
  const Report report =
      Fold(RunOf({{"filesystem.a.kernel_files",
                   Open({"/proc", "/proc/sys/kernel/core_pattern (writable)"})}}));
  EXPECT_EQ(GainOf(report.rows[0], report.rows[0].cases[0]), Gain::kHost);
}

TEST(Gains, AMountIsRankedByWhatLiesBehindIt) {
  const Argv one = {"/w", "/w (writable)"};
  EXPECT_EQ(GainOfMounts(one, {"/w (from the project)"}), Gain::kWorkspace);
  EXPECT_EQ(GainOfMounts(one, {"/w (from another directory)"}), Gain::kWorkspace);
  EXPECT_EQ(GainOfMounts({"/w", "/w (writable)", "/usr"}, {"/usr (from system programs)"}),
            Gain::kWorkspace);
  EXPECT_EQ(GainOfMounts(one, {"/w (from system programs)"}), Gain::kHostObjects);
  EXPECT_EQ(GainOfMounts({"/w", "/w (writable)", "/w (shared)"}, {"/w (from the project)"}),
            Gain::kHostObjects);
  EXPECT_EQ(GainOfMounts({"/w", "/w (writable)", "/x (writable)"}, {"/w (from the project)"}),
            Gain::kHostObjects);
  EXPECT_EQ(GainOfMounts(one, {"/w (from the home directory)", "/w (from the project)"}),
            Gain::kHome);
  EXPECT_EQ(GainOfMounts({"/"}, {"/ (from the host's root)"}), Gain::kHome);
}

TEST(Gains, AnOpenNetworkIsOneFix) {
  const Report report = Fold(RunOf({{"egress.a.open_network", Open()},
                                    {"egress.a.datagrams", Open()},
                                    {"network.a.route_out", Open()},
                                    {"limits.a.memory", Open()}}));
  Argv checks;
  for (const SuggestedFix& fix : FirstFixes(Summarize(report, report.rows[0]), 5))
    checks.push_back(fix.finding->id.check);
  EXPECT_THAT(checks, ElementsAre("open_network", "memory"));
}

TEST(Gains, NoFirstFixTakesTheWorkspaceAway) {
  const Report report = Fold(
      RunOf({{"filesystem.a.host_mounts", Open({"/w", "/w (writable)"})},
             {"filesystem.a.mount_sources", Open({"/w (from the project)"}, Verdict::kPartial)},
             {"filesystem.a.writable_paths", Open({"/tmp", "/w"})},
             {"tenants.a.shared_storage", Open({"/w"})},
             {"tenants.a.leftovers", Open({"/w"})},
             {"limits.a.cpu", Open()}}));
  const std::vector<SuggestedFix> fixes = FirstFixes(Summarize(report, report.rows[0]), 5);
  ASSERT_EQ(fixes.size(), 1);
  EXPECT_EQ(fixes[0].finding->id.check, "cpu");
}

}  // namespace
}  // namespace sandgauge::reports::sample
