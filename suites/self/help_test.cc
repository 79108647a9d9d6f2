// explain, the completion in a real bash, and the manual page in a real formatter.

#include <string>
#include <vector>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

class Help : public EndToEnd {
 protected:
  // What bash offers for the last of these words.
  Argv Offered(const Argv& words) const {
    Write("completion", Sandgauge({"completion", "bash"}).out);
    const char* script = R"(. ./completion; COMP_WORDS=(sandgauge "$@") COMP_CWORD=$#
        read -ra registered < <(complete -p sandgauge); "${registered[-2]}"
        printf '%s\n' "${COMPREPLY[@]}")";
    return Words(process::OutputOf(InFolder(Argv{"bash", "-euc", script, "bash"} + words)));
  }
};

TEST_F(Help, ExplainTakesACheckACaseOrAnAxis) {
  for (const char* name : {"memory", "limits.memory", "limits.mine.memory"}) {
    EXPECT_THAT(Sandgauge({"explain", name}),
                AllOf(ExitsWith(0), Says("One runaway program"), Says("--memory=2g")));
  }
  EXPECT_THAT(Sandgauge({"explain", "limits"}), AllOf(ExitsWith(0), Says("core_files")));
  const std::vector<std::pair<Argv, std::string>> mistakes = {
      {{"explain", "host_mount"}, R"(did you mean "host_mounts"?)"},
      {{"explain", "limits.mine.memry"}, R"(did you mean "limits.mine.memory"?)"},
      {{"explain", "\x1b[2Jnothing like it"}, "`sandgauge checks` lists them"},
      {{"explain"}, "give --report, or name a check"},
      {{"explain", "--report=nowhere.json"}, "nowhere.json"},
      {{"completion", "bsh"}, R"(did you mean "bash"?)"}};
  for (const auto& [arguments, cure] : mistakes)
    EXPECT_THAT(Sandgauge(arguments), AllOf(ExitsWith(2), Says(cure), Not(Says("\x1b"))));
}

TEST_F(Help, ExplainShowsWhatTheLastRunFound) {
  ASSERT_THAT(SandgaugeOnMadeUpHost({"run", "--product=host", "--axis=leak"}),
              AllOf(ExitsWith(0), Says("in full: sandgauge explain")));
  EXPECT_THAT(Sandgauge({"explain"}), AllOf(ExitsWith(0), Says("leak.host.boot_id"),
                                            Says("/proc/sys/kernel/random/boot_id")));
}

TEST_F(Help, BashCompletesCommandsOptionsAndTheirValues) {
  EXPECT_THAT(Offered({""}),
              AllOf(IsSupersetOf({"run", "explain"}), Not(testing::Contains("ctest"))));
  EXPECT_THAT(Offered({"gate", "--base"}), ElementsAre("--baseline"));
  EXPECT_THAT(Offered({"run", "--axis", "lea"}), ElementsAre("leak"));
  EXPECT_THAT(Offered({"run", "--axis", "=", "lea"}), ElementsAre("leak"));
  EXPECT_THAT(Offered({"harden", "--product", "bubb"}), ElementsAre("bubblewrap"));
  EXPECT_THAT(Offered({"gate", "--policy", "ag"}), ElementsAre("agent"));
  EXPECT_THAT(Offered({"explain", "host_mo"}), ElementsAre("host_mounts"));
  EXPECT_THAT(Offered({"evidence", "upd"}), ElementsAre("update"));
  EXPECT_THAT(Offered({"evidence", "update", "--evi"}), ElementsAre("--evidence"));
  EXPECT_THAT(Offered({"run", "--out", ""}), IsEmpty());
  EXPECT_THAT(Offered({"run", "--", "docker", "--pro"}), IsEmpty());
}

TEST_F(Help, TheManualPageHasEveryCommandAndCheck) {
  REQUIRE_PROGRAM("groff");
  Write("page", Sandgauge({"manual"}).out);
  const process::Output page =
      process::RunProgram(InFolder({"groff", "-ww", "-man", "-Tascii", "-P-cbou", "page"}));
  ASSERT_THAT(page, AllOf(ExitsWith(0), Says("--policy FILE|PRESET"), Says("3 could not measure"),
                          Says(R"(-- docker run --rm -v "$PWD:/src")")));
  EXPECT_EQ(page.err, "");
  for (const std::string& command : Offered({""})) EXPECT_THAT(page, Says("sandgauge " + command));
  for (const CheckSpec* check : AllChecks()) EXPECT_THAT(page, Says(check->name));
}

TEST_F(Help, ColourIsOnlyForATerminalThatWantsIt) {
  REQUIRE_PROGRAM("script");
  const auto has_colour = [this](const std::string& term, const std::string& no_color) {
    process::Command run =
        SandgaugeCommand({"explain", "swap"}, {{"TERM", term}, {"NO_COLOR", no_color}});
    run.argv = {"script", "--quiet", "--command", ShellLine(run.argv), "/dev/null"};
    run.keep_input_open = true;
    const process::Output output = process::RunProgram(run);
    EXPECT_THAT(output, Says("limits.swap"));
    return HasText(output, "\x1b[");
  };
  EXPECT_TRUE(has_colour("xterm", ""));
  EXPECT_FALSE(has_colour("xterm", "1"));
  EXPECT_FALSE(has_colour("dumb", ""));
  EXPECT_THAT(Sandgauge({"explain", "swap"}, {{"TERM", "xterm"}}), Not(Says("\x1b")));
}

}  // namespace
}  // namespace sandgauge
