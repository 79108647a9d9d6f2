// The desk axes, from the command line. Every run names its date, so none moves with the calendar.

#include "fixtures/io/text.h"
#include "fixtures/upstream/test_repository.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::Each;
using testing::HasSubstr;
using testing::Key;
using testing::Not;
using testing::Pair;

constexpr const char* kStudyDay = "2026-05-21";

class DeskAxes : public EndToEnd {
 protected:
  ReportFile Judge(const std::string& products, const char* as_of, const Argv& more = {},
                   const Environment& environment = {}) const {
    Argv arguments = {"--product", products, "--axis", "cve,cadence,fuzz", "--as-of", as_of};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return Measure(arguments, environment);
  }

  // Keeps the report under another name, for `diff`.
  std::string Keep(const std::string& name) const {
    return Write(name, ReadFile(folder() / "sandgauge-report/report.json"));
  }

  // A product that extends runc with a runtime that only tells its version.
  std::string RuncSaying(const std::string& version) const {
    const std::string runtime = WriteScript(version + "/runc", "echo runc version " + version);
    return Write(version + ".json", R"({"name": "ours", "extends": "runc",
                                        "driver": {"runtime": ")" +
                                        runtime + "\"}}");
  }

  // A dpkg database in which a package of that version owns the runtime, and backports one fix.
  Environment PackagedAs(const std::string& version, const std::string& revision) const {
    const std::string changelog =
        Write("doc/changelog.Debian",
              "runc (" + revision +
                  ") stable; urgency=high\n\n"
                  "  * Fix CVE-2024-21626.\n\n"
                  " -- Packagers <team@example.org>  Fri, 02 Feb 2024 21:53:05 +0800\n");
    process::OutputOf({.argv = {"gzip", "--force", changelog}});
    Write("dpkg/status",
          "Package: engine-bin\nStatus: install ok installed\nArchitecture: all\n"
          "Maintainer: Packagers\nDescription: A test\nVersion: " +
              revision + "\n");
    Write("dpkg/info/engine-bin.list",
          (folder() / version / "runc").string() + "\n" + changelog + ".gz\n");
    return {{"DPKG_ADMINDIR", folder() / "dpkg"}};
  }
};

TEST_F(DeskAxes, GiveTheStudysFiguresOnItsDay) {
  const ReportFile report = Judge("arrakis,e2b,e2b-cloud,microsandbox,daytona", kStudyDay);
  EXPECT_EQ(report.OutcomeOf("cadence.arrakis.pin"), "frozen");
  EXPECT_EQ(report.Number("arrakis", "pin_age_days"), 471);
  EXPECT_EQ(report.Number("arrakis", "releases_behind"), 12);
  EXPECT_EQ(report.Case("cve.arrakis.CVE-2026-27211")["value"].Integer(), 90);
  EXPECT_EQ(report.Case("cve.arrakis.CVE-2026-45782")["value"].Integer(), 7);
  EXPECT_EQ(report.Number("arrakis", "escapes"), 1);
  EXPECT_EQ(report.Number("arrakis", "host_leaks"), 1);

  EXPECT_EQ(report.Number("e2b", "escapes"), 2);
  EXPECT_EQ(report.Number("e2b", "days_behind"), 266);
  EXPECT_EQ(report.Number("e2b", "pin_age_days"), 29);
  EXPECT_EQ(report.OutcomeOf("cve.e2b.CVE-2026-5747"), "unaffected");
  EXPECT_THAT(report.Verdicts("cve.e2b."), Not(testing::Contains(Key("CVE-2026-122192"))));
  EXPECT_EQ(report.OutcomeOf("cadence.e2b-cloud.pin"), "opaque");
  EXPECT_EQ(report.Number("daytona", "escapes"), 4);

  EXPECT_EQ(report.OutcomeOf("cve.microsandbox.history"), "unmeasured");
  EXPECT_THAT(report.root()["orderings"]["cve"]["unranked"].Text(), HasSubstr("microsandbox"));

  const ReportFile gvisor = Judge("gvisor", kStudyDay, {"--engine-version", "release-20260511.0"});
  EXPECT_EQ(gvisor.Number("gvisor", "escapes"), 0);
  EXPECT_EQ(gvisor.Number("gvisor", "host_leaks"), 2);
  EXPECT_EQ(gvisor.OutcomeOf("cadence.gvisor.pin"), "current");
  EXPECT_EQ(gvisor.OutcomeOf("fuzz.gvisor.tier"), "continuous");
}

TEST_F(DeskAxes, AFixClosesItsOwnBranch) {
  for (const auto& [version, outcome] :
       Environment{{"1.2.7", "affected"}, {"1.2.8", "unaffected"}, {"1.3.0", "affected"}}) {
    EXPECT_EQ(Judge("runc", kStudyDay, {"--engine-version", version})
                  .OutcomeOf("cve.runc.CVE-2025-31133"),
              outcome)
        << version;
  }
}

TEST_F(DeskAxes, AnOldSentryIsFrozenAndDoesNotQualifyOnEscape) {
  for (const char* version : {"0.0~20221219.0-2+b3", "release-20170101.0"}) {
    const ReportFile report = Judge("gvisor", "2026-12-01", {"--engine-version", version});
    EXPECT_EQ(report.OutcomeOf("cadence.gvisor.pin"), "frozen");
    EXPECT_EQ(report.root()["matrix"]["gvisor"]["escape"]["cell"].String(), "does-not-qualify");
  }
}

TEST_F(DeskAxes, WhatWasNotCollectedIsNeverAPass) {
  const std::string unknown = Write("other.json", R"({"name": "other", "engine": "other"})");
  for (const std::string& product : Argv{unknown, "host"}) {
    Sandgauge({"run", "--product", product, "--engine-version", "7.2"});
    EXPECT_THAT(ReportIn().Verdicts(),
                AllOf(testing::Contains(Key(HasSubstr(Path(product).stem().string()))),
                      Each(Pair(testing::_, "inconclusive"))));
    EXPECT_THAT(Sandgauge({"gate", "--product", product, "--engine-version", "7.2"}), ExitsWith(3));
  }
}

TEST_F(DeskAxes, APartOfTheListCanDisqualifyAndNoMore) {
  const auto cells = [this](const char* version) {
    const ReportFile report = Judge("qemu", "2026-08-20", {"--engine-version", version});
    EXPECT_EQ(report.OutcomeOf("cve.qemu.history"), "unmeasured");
    const JsonNode row = report.root()["matrix"]["qemu"];
    return Argv{row["escape"]["cell"].String(), row["patching"]["cell"].String()};
  };
  EXPECT_THAT(cells("7.2.22"), Each("does-not-qualify"));
  EXPECT_THAT(cells("11.1.0"), Each("unmeasured"));
}

TEST_F(DeskAxes, ABackportCountsIfThePackageIsWhatRuns) {
  REQUIRE_PROGRAM("dpkg-query");
  const std::string product = RuncSaying("1.1.5+ds1");
  const ReportFile report =
      Judge(product, kStudyDay, {}, PackagedAs("1.1.5+ds1", "1.1.5+ds1-1+deb12u1"));
  EXPECT_EQ(report.OutcomeOf("cve.ours.CVE-2024-21626"), "unaffected");
  EXPECT_THAT(report.Case("cve.ours.CVE-2024-21626")["detail"].String(), HasSubstr("deb12u1"));
  EXPECT_EQ(report.OutcomeOf("cve.ours.CVE-2025-31133"), "affected");

  EXPECT_EQ(Judge(product, kStudyDay, {}, PackagedAs("1.1.5+ds1", "1.7.0-1"))
                .OutcomeOf("cve.ours.CVE-2024-21626"),
            "affected");
}

TEST_F(DeskAxes, DiffShowsWhatAnotherRuntimeCloses) {
  Judge(RuncSaying("1.1.5"), kStudyDay);
  const std::string before = Keep("before.json");
  Judge(RuncSaying("1.4.1"), kStudyDay);
  const std::string after = Keep("after.json");
  EXPECT_THAT(Sandgauge({"diff", before, after}),
              AllOf(ExitsWith(0), Says("1.1.5"), Says("1.4.1"), Says("CVE-2025-31133")));
  EXPECT_THAT(Sandgauge({"diff", after, before}), ExitsWith(1));
}

TEST_F(DeskAxes, DiffShowsWhatABumpInACheckoutCloses) {
  const auto pinning = [](const std::string& version) {
    return Environment{{"setup/install-images.py",
                        "url = 'cloud-hypervisor/releases/download/" + version + "/x'\n"}};
  };
  upstream::TestRepository source;
  source.Commit("2025-02-04", pinning("v44.0"));
  EXPECT_EQ(
      Judge("arrakis", kStudyDay, {"--checkout", source.path()}).Number("arrakis", "pin_age_days"),
      471);
  const std::string before = Keep("before.json");
  source.Commit("2026-05-20", pinning("v52.0"));
  EXPECT_EQ(
      Judge("arrakis", kStudyDay, {"--checkout", source.path()}).OutcomeOf("cadence.arrakis.pin"),
      "current");
  const std::string after = Keep("after.json");
  EXPECT_THAT(Sandgauge({"diff", before, after}),
              AllOf(ExitsWith(0), Says("v44.0 → v52.0"), Says("Advisories closed"),
                    Says("CVE-2026-45782")));
  EXPECT_THAT(Sandgauge({"diff", after, before}), AllOf(ExitsWith(1), Says("CVE-2026-45782")));
}

TEST_F(DeskAxes, OldEvidenceWarnsAndPastTheLimitIsUnmeasured) {
  Write("evidence/cloud-hypervisor.json", R"({"advisories": {"through": "2026-04-20"},
                                              "releases": {"tags": {"v45.0": "2025-03-30"}}})");
  const auto run = [this](const char* limit) {
    return Sandgauge({"run", "--product", "arrakis", "--axis", "cve,cadence", "--as-of", kStudyDay,
                      "--evidence", "evidence", "--max-evidence-age", limit});
  };
  EXPECT_THAT(run("31"), AllOf(ExitsWith(0), Says("complete only through 2026-04-20")));
  EXPECT_THAT(run("30"), AllOf(ExitsWith(3), Says("31 days old")));
}

TEST_F(DeskAxes, AProductWithoutADriverHasOnlyTheLayersThatItDeclares) {
  const ReportFile report = Measure({"--product", Write("paper.json", R"({"name": "paper",
      "layers": {"seccomp": {"declared": "applied", "source": "its manual"}}})")});
  EXPECT_TRUE(report.Case("stack.paper.seccomp")["declared"].Boolean());
  EXPECT_EQ(report.OutcomeOf("stack.paper.user_ns"), "out-of-reach");
  EXPECT_EQ(report.root()["matrix"]["paper"]["hardening"]["cell"].String(), "unmeasured");
}

TEST_F(DeskAxes, BadInputIsNamed) {
  Write("bad/runc.json", R"({"schema": 2})");
  Write("typo.json", R"({"name": "typo", "pin": {"verison": "1.0"}})");
  for (const auto& [flags, words] :
       Environment{{"runc --engine-version latest", "names no release"},
                   {"runc --checkout .", "pin.pattern"},
                   {"arrakis --checkout .", "has never matched"},
                   {"arrakis --checkout nowhere", "nowhere"},
                   {"runc --engine-version 1.0 --evidence nowhere", "nowhere"},
                   {"runc --engine-version 1.0 --evidence bad", "newer than this sandgauge"},
                   {"typo.json", "did you mean \"version\""}}) {
    EXPECT_THAT(Sandgauge(Words("run --product " + flags)), AllOf(ExitsWith(2), Says(words)))
        << flags;
  }
}

TEST_F(DeskAxes, RunUnderCTestFromOneObservation) {
  const process::Output output = Ctest({"-R", "^cve"}, {{"SANDGAUGE_PRODUCT", "arrakis"},
                                                        {"SANDGAUGE_AXIS", "cve"},
                                                        {"SANDGAUGE_AS_OF", kStudyDay},
                                                        {"SANDGAUGE_BASELINE", "none"}});
  EXPECT_THAT(output, AllOf(Says("observe.arrakis.pin"), Says("2 tests failed out of 4"),
                            Says("cve.arrakis.CVE-2026-45782 (Failed)")));
}

}  // namespace
}  // namespace sandgauge
