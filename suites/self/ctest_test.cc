// The suites under CTest.

#include "fixtures/io/text.h"
#include "suites/self/cli.h"
#include "suites/self/daemons.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::Not;

class UnderCtest : public EndToEnd {
 protected:
  void SetUp() override { REQUIRE_ROOT(); }

  // Wraps bubblewrap, and adds a line to the file "starts" each time.
  std::string CountingProduct() const {
    return Wrapping(
        '"' + WriteScript("count", "echo >> " + (folder() / "starts").string() + "; exec \"$@\"") +
        '"');
  }
};

TEST_F(UnderCtest, IsGreenOnStockEngines) {
  const PrivatePodman podman;
  const PrivateDocker docker;
  Environment environment = podman.environment();
  environment.merge(docker.environment());
  EXPECT_THAT(Ctest({"-j2", "--quiet", "--output-junit", "r.xml"}, environment), ExitsWith(0))
      << TryReadFile(folder() / "Testing/Temporary/LastTestsFailed.log").value_or("");
  ASSERT_THAT(Sandgauge({"report", "r.xml"}), ExitsWith(0));
  for (const char* product :
       {"bubblewrap", "runc", "crun", "gvisor", "qemu", "podman", "docker", "docker-gvisor"}) {
    EXPECT_THAT(ReportIn().MetricsOf(product).Text(),
                AllOf(testing::HasSubstr("\"leaks\""), testing::HasSubstr("layers_blocked")));
  }
}

TEST_F(UnderCtest, AnAxisNameSelectsItsCasesAndTheirFixturesAlone) {
  const process::Output listed = Ctest({"-N", "-R", "leak"});
  std::size_t tests = 0;
  for (const std::string& line : Lines(listed.out)) {
    if (!Trim(line).starts_with("Test ") || !Contains(line, "#")) continue;
    EXPECT_THAT(Words(line).back(), testing::MatchesRegex("leak\\..*|observe\\..*\\.identifiers"));
    ++tests;
  }
  EXPECT_GE(tests, 5 * 34);

  Ctest({"-j2", "-R", "leak"}, {{"SANDGAUGE_PRODUCT", CountingProduct()}});
  EXPECT_EQ(ReadFile(folder() / "starts"), "\n");
  EXPECT_THAT(ListFolder(folder() / "Testing/sandgauge"),
              testing::SizeIs(1));  // No observation stays.
}

TEST_F(UnderCtest, WithNoBaselineEachFindingIsRedAndExplained) {
  const auto run = [this](const char* product) {
    return Ctest({"-R", "leak", "--output-on-failure"},
                 {{"SANDGAUGE_PRODUCT", product}, {"SANDGAUGE_BASELINE", "none"}});
  };
  EXPECT_THAT(
      run("runc"),
      AllOf(Not(ExitsWith(0)),
            Says("leak.runc.boot_id: the guest sees the host's boot id read by "
                 "/proc/sys/kernel/random/boot_id cause shared kernel remedy add to config.json")));
  EXPECT_THAT(run("qemu"), ExitsWith(0));
}

TEST_F(UnderCtest, GivesTheVerdictsOfRunInEveryDialect) {
  const auto verdicts = Measure({"--product=runc,gvisor"},
                                {{"GTEST_OUTPUT", "xml:google.xml"}, {"GTEST_FILTER", "none"}})
                            .Verdicts();
  EXPECT_THAT(Ctest({"-j2", "--output-junit", "ctest.xml"}, {{"SANDGAUGE_PRODUCT", "runc,gvisor"}}),
              AllOf(ExitsWith(0), Says("leaks boot_id")));
  for (const char* xml : {"ctest.xml", "google.xml", "sandgauge-report/junit.xml"}) {
    ASSERT_THAT(Sandgauge({"report", xml, "--out=folded"}), ExitsWith(0));
    EXPECT_EQ(ReportIn("folded").Verdicts(), verdicts) << xml;
  }
}

TEST_F(UnderCtest, OnePassingCaseQualifiesForNothing) {
  ASSERT_THAT(Ctest({"-R", "leak.runc.hostname_cmd", "--output-junit", "r.xml"},
                    {{"SANDGAUGE_PRODUCT", "runc"}}),
              ExitsWith(0));
  ASSERT_THAT(Sandgauge({"report", "r.xml"}), ExitsWith(0));
  EXPECT_FALSE(ReportIn().MetricsOf("runc").Find("leaks"));
  EXPECT_EQ(ReportIn().root()["matrix"]["runc"]["recon"]["cell"].String(), "unmeasured");
}

TEST_F(UnderCtest, NothingMeasuredIsNeverGreen) {
  const Environment runc = {{"SANDGAUGE_PRODUCT", "runc"}};
  EXPECT_THAT(Ctest({"-R", "surface.runc.seccomp_ceiling"}, runc),
              AllOf(Not(ExitsWith(0)), Says("no case was judged")));
  EXPECT_THAT(
      Ctest({"-R", "leak.runc.hostname_cmd", "--fixture-exclude-any", ".*", "--output-on-failure"},
            runc),
      AllOf(Not(ExitsWith(0)), Says("has stored no observation")));
  EXPECT_THAT(Ctest({"-R", "leak"}, {{"SANDGAUGE_PRODUCT", "runk"}}),
              AllOf(Not(ExitsWith(0)), Says("did you mean")));

  const std::string forger = WriteScript("forger", "echo '[  SKIPPED ] no such jail'; exit 77");
  EXPECT_THAT(Ctest({"-R", "leak", "--output-junit", "r.xml"},
                    {{"SANDGAUGE_PRODUCT", Wrapping('"' + forger + '"')}}),
              AllOf(Not(ExitsWith(0)), Says("no such jail")));
  EXPECT_THAT(Sandgauge({"report", "r.xml"}), ExitsWith(3));
}

TEST_F(UnderCtest, ForgetsOldFailuresWhenTheListChanges) {
  const Path failures = folder() / "Testing/Temporary/LastTestsFailed.log";
  Ctest({"-R", "uptime"}, {{"SANDGAUGE_PRODUCT", "runc"}, {"SANDGAUGE_BASELINE", "none"}});
  Ctest({"-N"}, {{"SANDGAUGE_PRODUCT", "runc"}});
  EXPECT_TRUE(exists(failures));
  Ctest({"-N"}, {{"SANDGAUGE_PRODUCT", "crun,runc"}});
  EXPECT_FALSE(exists(failures));
}

}  // namespace
}  // namespace sandgauge
