// The command line: help, mistakes, and the commands that measure nothing.

#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::Not;
using Usage = EndToEnd;

TEST_F(Usage, HelpAndVersion) {
  EXPECT_THAT(Sandgauge({"--help"}), AllOf(ExitsWith(0), Says("doctor"), Not(Says("discover"))));
  EXPECT_THAT(Sandgauge({"gate", "--help"}), AllOf(ExitsWith(0), Says("--baseline")));
  EXPECT_THAT(Sandgauge({"--version"}).out, testing::MatchesRegex("sandgauge [0-9.]+\n"));
}

TEST_F(Usage, AMistakeIsExitTwoWithItsCure) {
  const std::vector<std::pair<Argv, std::string>> mistakes = {
      {{}, "name a command"},
      {{"run", "--prodcut=runc"}, "--prodcut"},
      {{"run", "--product=RunC"}, "did you mean \"runc\"?"},
      {{"run", "--product="}, "--product"},
      {{"run", "--product=nowhere.json"}, "nowhere.json: cannot read it"},
      {{"run", "--axis=leaks"}, "did you mean \"leak\"?"},
      {{"run", "--as-of=21/05/2026"}, "YYYY-MM-DD"},
      {{"run", "--jobs=0"}, "at least 1"},
      {{"run", "--label=study"}, "reserved"},
      {{"run", "--engine-version=1.0"}, "exactly one --product"},
      {{"run", "--engine-version=1.0", "--product=runc", "--axis=leak"}, "start no sandbox"},
      {{"gate", "--baseline=nowhere.json"}, "nowhere.json: cannot read it"},
      {{"gate", "--product=host", "--axis=leak", "--image", ""}, "--image is empty"},
      {{"run", "--product=runc", "--product", Write("twin.json", R"({"extends": "runc"})")},
       "both named \"runc\""},
      {{"run", "--product", Write("a.json", R"({"name": "a", "driver": {"type": "ocl"}})")},
       "did you mean \"oci\"?"},
      {{"run", "--product",
        Write("b.json", R"({"name": "b", "driver": {"type": "command", "run": ["x"]}})")},
       "{argv}"},
      {{"run", "--product", Variant("host", R"("checks": [{"name": "bpf", "absent": "/x"}])")},
       "rename the check"},
  };
  for (const auto& [arguments, cure] : mistakes)
    EXPECT_THAT(Sandgauge(arguments), AllOf(ExitsWith(2), Says(cure)));
}

TEST_F(Usage, EvidenceOfADayStillToComeIsExitTwoWhateverTheAsOfDate) {
  Write("evidence/runc.json", R"({"advisories": {"through": "2999-01-01"}})");
  EXPECT_THAT(Sandgauge({"gate", "--product=runc", "--engine-version=1.2.8", "--evidence=evidence",
                         "--as-of=2999-06-01"}),
              AllOf(ExitsWith(2), Says("runc.json: advisories.through"), Says("has not come yet")));
}

TEST_F(Usage, ANamedProductThatCannotStartIsExitThree) {
  EXPECT_THAT(Sandgauge({"run", "--product=docker", "--axis=leak"}), ExitsWith(3));
  EXPECT_THAT(Sandgauge({"doctor", "--product=docker"}),
              AllOf(ExitsWith(3), Says("docker cannot start")));
  const std::string paper = Write("paper.json", R"({"name": "paper"})");
  EXPECT_THAT(Sandgauge({"run", "--product", paper, "--axis=leak"}),
              AllOf(ExitsWith(3), Says("has no driver")));
}

TEST_F(Usage, GateWithoutABaselineFailsOnEveryFinding) {
  EXPECT_THAT(SandgaugeOnMadeUpHost({"run", "--product=host", "--axis=leak"}), ExitsWith(0));
  EXPECT_THAT(SandgaugeOnMadeUpHost({"gate", "--product=host", "--axis=leak"}),
              AllOf(ExitsWith(1), Says("leak.host.boot_id")));
}

TEST_F(Usage, ListNamesProductsAndCases) {
  EXPECT_THAT(Sandgauge({"list"}),
              AllOf(ExitsWith(0), Says("qemu microvm"), Says("stack.gvisor.apparmor")));
  EXPECT_THAT(Sandgauge({"list", "--axis=leak"}),
              AllOf(Says("leak.host.uptime"), Not(Says("surface.host"))));
}

TEST_F(Usage, DoctorStartsWhatItCallsReady) {
  REQUIRE_PROGRAM("bwrap");
  EXPECT_THAT(Sandgauge({"doctor", "--product=bubblewrap"}),
              AllOf(ExitsWith(0), Says("bubblewrap ok")));
  EXPECT_THAT(Sandgauge({"doctor", "--product", Wrapping(R"("false")")}),
              AllOf(ExitsWith(3), Says("exited with status 1")));
}

}  // namespace
}  // namespace sandgauge
