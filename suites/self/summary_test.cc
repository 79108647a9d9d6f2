// What the commands print: one screen, unless --verbose asks for every table.

#include <unistd.h>

#include <algorithm>

#include "fixtures/io/text.h"
#include "suites/self/daemons.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class OneScreen : public EndToEnd {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    REQUIRE_PROGRAM("runc");
  }

  static void ExpectWithin(const process::Output& output, std::size_t height) {
    const std::vector<std::string> lines = Lines(output.out + output.err);
    EXPECT_THAT(output,
                AllOf(ExitsWith(0), Says("Fix first"), Says("report.html"), Not(Says("…"))));
    EXPECT_LE(lines.size(), height) << output.out;
    const auto begins_a_character = [](char c) { return (c & 0xc0) != 0x80; };
    for (const std::string& line : lines)
      EXPECT_LE(std::ranges::count_if(line, begins_a_character), 100) << line;
  }
};

TEST_F(OneScreen, HoldsOneProductsRun) {
  const process::Output run = Sandgauge({"run", "--product=runc"});
  ExpectWithin(run, 40);
  for (const auto& [axis, about] : ReportIn().root()["axes"].Members())
    EXPECT_THAT(run.out, ContainsRegex(axis + " +(holds|caveats|open|unmeasured|n/a) +[^ ]"));
  EXPECT_EQ(Sandgauge({"report", "sandgauge-report"}).out, run.out);

  const process::Output verbose = Sandgauge({"report", "sandgauge-report", "--verbose"});
  for (const char* title :
       {"Products, as of", "surface: kernel primitives", "leak: host", "stack: hardening",
        "Layers that you can add", "cve: the", "cadence: how", "fuzz: public", "filesystem: Can",
        "secrets: Can", "network: Can", "processes: Can", "limits: Can", "Fuzzing by class",
        "Reasons", "Qualification matrix"}) {
    EXPECT_THAT(verbose, Says(title));
    EXPECT_THAT(run, Not(Says(title)));
  }
}

TEST_F(OneScreen, HoldsTheDefaultRun) {
  const PrivatePodman podman;
  const process::Output run = process::RunProgram(
      OnMadeUpHost(SandgaugeCommand({"run"}, podman.environment())), std::chrono::minutes(15));
  ExpectWithin(run, 60);
  EXPECT_THAT(run.out,
              AllOf(ContainsRegex("\nrunc "), ContainsRegex("\nnot started [^\n]*arrakis")));
}

TEST_F(OneScreen, AGateLeadsWithItsRegressionsAndEndsWithItsVerdict) {
  for (const bool verbose : {false, true}) {
    const process::Output gate = Sandgauge(Argv{"gate", "--product=runc", "--axis=leak"} +
                                           Argv(verbose ? 1 : 0, "--verbose"));
    ASSERT_THAT(gate, ExitsWith(1));
    EXPECT_THAT(gate.out, testing::StartsWith("Regressions ("));
    EXPECT_THAT(Lines(gate.out).back(), ContainsRegex("^Gate failed: .* Compared: runc on leak"));
    EXPECT_EQ(HasText(gate, "Qualification matrix"), verbose);
  }
}

TEST_F(OneScreen, SlowWorkShowsProgressOnATerminalAlone) {
  REQUIRE_PROGRAM("bwrap");
  REQUIRE_PROGRAM("script");
  const std::string slow = Wrapping('"' + WriteScript("slow", R"(sleep 2; exec "$@")") + '"');
  process::Command run =
      SandgaugeCommand({"run", "--product", slow, "--axis=leak"}, {{"TERM", "xterm"}});
  const process::Output piped = process::RunProgram(run);
  EXPECT_THAT(piped.out + piped.err, AllOf(HasSubstr("report.html"), Not(HasSubstr("\x1b"))));
  run.argv = {"script", "--quiet", "--command", ShellLine(run.argv), "/dev/null"};
  run.keep_input_open = true;
  EXPECT_THAT(process::RunProgram(run).out, HasSubstr(" s  mine: identifiers\r\x1b[K"));
}

}  // namespace
}  // namespace sandgauge
