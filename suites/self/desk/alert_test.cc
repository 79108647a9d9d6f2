// What `diff` and `gate` say when a pin moves, on the shipped evidence.

#include "fixtures/io/text.h"
#include "fixtures/upstream/test_repository.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class PinAlert : public EndToEnd {
 protected:
  static Argv Pinned(const std::string& product, const std::string& version,
                     const char* as_of = "2025-11-20") {
    return {"--product", product, "--engine-version", version, "--axis=desk", "--as-of", as_of};
  }

  // Returns the report's folder.
  std::string Judge(const Argv& arguments) {
    std::string out = "report-" + std::to_string(++reports_);
    EXPECT_THAT(Sandgauge(Argv{"run", "--out", out} + arguments), ExitsWith(0));
    return out;
  }

  process::Output Diff(const Argv& before, const Argv& after) {
    return Sandgauge({"diff", Judge(before), Judge(after)});
  }

  // Those that judge a runc which is pinned in this source.
  Argv PinnedIn(const upstream::TestRepository& source) const {
    const std::string product = Write("ours.json", R"x({"name": "ours", "engine": "runc",
        "pin": {"files": ["Dockerfile"], "pattern": "^ARG RUNC=(.*)"}})x");
    return {"--product", product, "--checkout", source.path(), "--as-of=2025-11-20"};
  }

 private:
  int reports_ = 0;
};

std::string FirstLine(const process::Output& output) { return Lines(output.out).at(0); }

TEST_F(PinAlert, ItsFirstLineTellsAll) {
  EXPECT_EQ(
      FirstLine(Diff(Pinned("runc", "1.1.11"), Pinned("runc", "1.1.12"))),
      "**runc**: runc 1.1.11 → 1.1.12. It opens no advisory, and closes CVE-2024-21626. 4 are "
      "open; the nearest version that closes all is v1.2.8.");
  EXPECT_EQ(FirstLine(Diff(Pinned("runc", "1.2.8"), Pinned("runc", "1.3.0"))),
            "**runc**: runc 1.2.8 → 1.3.0. It opens CVE-2025-31133, CVE-2025-52565 and "
            "CVE-2025-52881, and closes no advisory. 3 are "
            "open; the nearest version that closes all is v1.3.3.");
}

TEST_F(PinAlert, ADowngradeIsARegressionThoughNoVerdictChanges) {
  const Argv newer = Pinned("gvisor", "release-20260601.0", "2026-12-20");
  const Argv older = Pinned("gvisor", "release-20250701.0", "2026-12-20");
  const process::Output down = Diff(newer, older);
  EXPECT_THAT(down, AllOf(ExitsWith(1), Says("**1 regression**")));
  EXPECT_THAT(FirstLine(down), HasSubstr("a downgrade"));
  EXPECT_THAT(Diff(older, newer), AllOf(ExitsWith(0), Not(Says("downgrade"))));

  const Argv accept = {"accept", "--baseline=baseline.json", "--reason=known"};
  const Argv gate = {"gate", "--baseline=baseline.json"};
  ASSERT_THAT(Sandgauge(accept + Argv{Judge(newer)}), ExitsWith(0));
  EXPECT_THAT(Sandgauge(gate + newer), ExitsWith(0));
  EXPECT_THAT(Sandgauge(gate + older), AllOf(ExitsWith(1), Says("a downgrade of gvisor")));
  ASSERT_THAT(Sandgauge(accept + Argv{Judge(newer), Judge(older)}), Says("Newly accepted (1)"));
  EXPECT_THAT(Sandgauge(gate + older), ExitsWith(0));
  EXPECT_THAT(Sandgauge(gate + newer), ExitsWith(0));
}

TEST_F(PinAlert, ATypoClosesNothing) {
  for (const char* typo : {"v13.3.0", "v3.3.0", "v1.33.0"}) {
    EXPECT_THAT(Diff(Pinned("runc", "1.3.0"), Pinned("runc", typo)),
                AllOf(ExitsWith(3), Says("far past"), Not(Says("Advisories closed"))))
        << typo;
  }
  EXPECT_THAT(ReportIn(Judge(Pinned("gvisor", "release-20520601.0")))
                  .WithOutcome("cve.gvisor.", "unaffected"),
              IsEmpty());
  // One that may have come out since the list was made.
  EXPECT_THAT(Diff(Pinned("runc", "1.3.0"), Pinned("runc", "1.6.0")),
              AllOf(Says("3 advisories closed"), Not(Says("far past"))));
}

TEST_F(PinAlert, TheWorstOfSeveralPinsCountsThoughItIsTheHigher) {
  upstream::TestRepository source;
  source.Commit("2025-11-06", {{"Dockerfile", "ARG RUNC=v1.2.8\nARG RUNC=v1.2.8\n"}});
  const std::string before = Judge(PinnedIn(source));
  source.Commit("2025-11-07", {{"Dockerfile", "ARG RUNC=v1.2.8\nARG RUNC=v1.3.0\n"}});
  const process::Output diff = Sandgauge({"diff", before, Judge(PinnedIn(source))});
  EXPECT_THAT(diff, ExitsWith(1));
  EXPECT_THAT(FirstLine(diff), AllOf(HasSubstr("v1.2.8 → v1.2.8 and v1.3.0"),
                                     HasSubstr("opens CVE-2025-31133"), HasSubstr("is v1.3.3")));
}

TEST_F(PinAlert, APinThatATidyUpRevealsIsAtLeastThatOld) {
  upstream::TestRepository source;
  source.Commit("2025-01-01", {{"Dockerfile", "ENV RUNC v1.2.4\n"}});
  source.Commit("2025-11-10", {{"Dockerfile", "ARG RUNC=v1.2.4\n"}});
  const ReportFile report = ReportIn(Judge(PinnedIn(source)));
  EXPECT_THAT(report.Case("cadence.ours.pin")["detail"].String(),
              HasSubstr("pinned at least 10 days ago"));
  EXPECT_FALSE(report.MetricsOf("ours").Find("pin_age_days"));
}

TEST_F(PinAlert, TheVersionOfTheSpecIsNotTheEngines) {
  const std::string runtime = WriteScript("runc", "echo runc version spec: 1.0.2-dev");
  const std::string product = Variant("runc", R"("driver": {"runtime": ")" + runtime + "\"}");
  EXPECT_EQ(Measure({"--product", product, "--axis=cve"}).OutcomeOf("cve.mine.CVE-2024-21626"),
            "unknown");
}

}  // namespace
}  // namespace sandgauge
