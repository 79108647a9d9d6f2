// The files in release/ were written by the release that their folder is named after, and every
// later one opens them whole. Only what would identify a machine was replaced in them.

#include <nlohmann/json.hpp>

#include "fixtures/catalog/installation.h"
#include "fixtures/host/snapshot_file.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Released : public EndToEnd {
 protected:
  void SetUp() override {
    copy(ProductsFolder() / "../suites/self/release" / Version(), folder(),
         std::filesystem::copy_options::recursive);
  }

  virtual const char* Version() const { return "0.1.0"; }

  Json Read(const std::string& file) const { return JsonNode::Load(folder() / file).raw(); }

  // A later release may add keys, and says which edition last added a check to each axis.
  static void ExpectAllOf(const Json& old, const Json& now) {
    for (const Json& change : Json::diff(old, now))
      EXPECT_TRUE(change["op"] == "add" || change.value("path", "").ends_with("/revised"))
          << change;
  }
};

TEST_F(Released, JunitOfEachDialectFoldsToTheReportThatItWrote) {
  const Json written = Read("report.json");
  for (const char* xml : {"junit.xml", "googletest.xml"}) {
    ASSERT_THAT(Sandgauge({"report", xml, "--out=folded"}), ExitsWith(0));
    const Json folded = Read("folded/report.json");
    ExpectAllOf(written, folded);
    EXPECT_EQ(folded["cases"].size(), written["cases"].size());
  }
  ASSERT_THAT(Sandgauge({"report", "ctest.xml", "--out=folded"}), ExitsWith(0));  // Of another run.
  EXPECT_EQ(ReportIn("folded").Verdicts(), ReportIn(".").Verdicts());
  ExpectAllOf(written["matrix"], Read("folded/report.json")["matrix"]);
}

TEST_F(Released, WhatItsNotesSaidIsStillDrawn) {
  ASSERT_THAT(Sandgauge({"report", "junit.xml", "--out=folded"}), ExitsWith(0));
  const ReportFile report = ReportIn("folded");
  EXPECT_EQ(report.Case("cadence.agent.pin")["pinned"].Items().size(), 2);
  EXPECT_EQ(report.Case("cve.agent.CVE-2025-31133")["advisory"]["class"].String(), "Escape");
  EXPECT_THAT(report.Case("stack.agent.pids_max")["setting"].String(), HasSubstr("1024"));
}

TEST_F(Released, ItsReportIsDiffedAndAcceptedAsBefore) {
  ASSERT_THAT(Sandgauge({"report", "junit.xml", "--out=folded"}), ExitsWith(0));
  EXPECT_THAT(Sandgauge({"diff", "--strict", "report.json", "folded"}),
              AllOf(ExitsWith(0), Says("0 improvements")));
  const std::string stored = ReadFile(folder() / "baseline.json");
  ASSERT_THAT(Sandgauge({"accept", "report.json", "--baseline=baseline.json", "--reason=again"}),
              ExitsWith(0));
  EXPECT_EQ(ReadFile(folder() / "baseline.json"), stored);
  ASSERT_THAT(Sandgauge({"accept", "report.json", "--baseline=new.json", "--reason=as released"}),
              ExitsWith(0));
  EXPECT_EQ(Read("new.json")["cases"], Read("baseline.json")["cases"]);
  EXPECT_EQ(Read("new.json")["edition"], 1);
}

// On the axes whose findings do not depend on the host.
TEST_F(Released, ItsBaselineGatesItsProductGreenOnItsEvidence) {
  REQUIRE_ROOT();
  REQUIRE_PROGRAM("runc");
  EXPECT_THAT(Sandgauge({"gate", "--product=product.json", "--axis=stack,desk",
                         "--as-of=2026-06-01", "--evidence=evidence", "--baseline=baseline.json"}),
              ExitsWith(0));
  const ReportFile written = ReportIn(".");
  for (const char* axis : {"cve.", "cadence.", "fuzz."})
    EXPECT_EQ(ReportIn().Verdicts(axis), written.Verdicts(axis));

  const process::Output listed = Sandgauge({"list", "--product=product.json", "--axis=live"});
  for (const char* axis : {"surface.", "leak.", "stack."}) {
    for (const auto& [check, verdict] : written.Verdicts(axis))
      EXPECT_THAT(listed.out, HasSubstr(axis + check + '\n'));
  }
}

TEST_F(Released, ItsSnapshotJudgesASandboxElsewhere) {
  REQUIRE_PROGRAM("bwrap");
  host::Snapshot snapshot = host::LoadSnapshot(folder() / "snapshot.json");
  ExpectAllOf(Read("snapshot.json"), Json::parse(host::SnapshotText(snapshot)));

  snapshot.kernel.build = host::TakeSnapshot({}).kernel.build;  // As if our bubblewrap ran there.
  Write("there.json", host::SnapshotText(snapshot));
  const ReportFile report =
      Measure({"--product=remote.json", "--axis=leak", "--host-snapshot=there.json"});
  EXPECT_EQ(report.OutcomeOf("leak.remote.meminfo_total"), "virtualized");
}

class SecondRelease : public Released {
  const char* Version() const override { return "0.2.0"; }
};

TEST_F(SecondRelease, ItsJunitFoldsToItsReportWhichIsAcceptedAsBefore) {
  ASSERT_THAT(Sandgauge({"report", "junit.xml", "--out=folded"}), ExitsWith(0));
  ExpectAllOf(Read("report.json"), Read("folded/report.json"));
  ASSERT_THAT(Sandgauge({"accept", "report.json", "--baseline=new.json", "--reason=as released"}),
              ExitsWith(0));
  EXPECT_EQ(ReadFile(folder() / "new.json"), ReadFile(folder() / "runc.json"));
}

// launch/containers_test.cc gates the baseline of a Podman line.
TEST_F(SecondRelease, ItsBaselinesGateGreen) {
  REQUIRE_ROOT();
  for (const char* program : {"runc", "runsc", "bwrap"}) REQUIRE_PROGRAM(program);
  const auto gate = [&](const std::string& product) {
    return SandgaugeOnMadeUpHost(
        {"gate", "--product", product, "--axis=boundary", "--baseline", product + ".json"});
  };
  EXPECT_THAT(gate("runc"), ExitsWith(0));
  EXPECT_THAT(gate("bubblewrap"), ExitsWith(0));
  // The baseline is of gVisor 20221219. Debian 13's later one has more files in its /proc.
  const auto only_those_differ =
      AllOf(testing::Not(Says("20221219")), ExitsWith(1), Says("Regressions (1)"),
            Says("/proc/sysrq-trigger (writable)"));
  EXPECT_THAT(gate("gvisor"), testing::AnyOf(ExitsWith(0), only_those_differ));
}

}  // namespace
}  // namespace sandgauge
