// Launchers that fail or lie, and runs that are crowded, starved or killed.

#include <sys/stat.h>

#include <csignal>
#include <future>

#include "fixtures/host/processes.h"
#include "fixtures/io/text.h"
#include "fixtures/process/turn.h"
#include "suites/self/cli.h"
#include "suites/self/daemons.h"

namespace sandgauge {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::Each;
using testing::IsEmpty;
using testing::Not;
using testing::Pair;

class Survival : public EndToEnd {
 protected:
  void SetUp() override { REQUIRE_PROGRAM("bwrap"); }

  std::string Launcher(const std::string& script) const {
    return Wrapping('"' + WriteScript("launcher", script) + '"');
  }

  // Runs sandgauge from a shell that then stays, so that any process it leaves behind stays too.
  process::Command Lingering(Argv arguments) const {
    arguments.insert(arguments.begin(), {"sh", "-c", R"("$@"; echo "ended with $?"; read -r _)",
                                         "sh", BuildFolder() / "sandgauge"});
    process::Command command = InFolder(arguments);
    command.keep_input_open = true;
    return command;
  }
  static bool Ends(process::Child& shell) {
    return shell.WaitUntil(
        [](const process::Output& output) { return Contains(output.out, "ended with"); }, 2min);
  }
  static bool Eventually(const std::function<bool()>& holds) {
    for (int i = 0; i < 6000 && !holds(); ++i) process::Pause(10ms);
    return holds();
  }

  void ExpectNothingMeasured(const std::string& product, const std::string& words,
                             const char* timeout = "--timeout=2") {
    process::Child shell(
        Lingering({"run", "--product", product, "--axis=surface,leak,stack", timeout, "--jobs=4"}));
    ASSERT_TRUE(Ends(shell));
    EXPECT_THAT(shell.output(), AllOf(Says("ended with 3"), Says(words)));
    EXPECT_THAT(ReportIn().Verdicts(),
                AllOf(Not(IsEmpty()), Each(Pair(testing::_, "inconclusive"))));
    EXPECT_THAT(Leftovers(), testing::ElementsAre("process sh"));
  }

  // A runc whose guest stays up, running `sleep` as its workload.
  Argv StuckRun() const {
    std::filesystem::create_directories(folder() / "image");
    std::filesystem::copy_file(*process::FindProgram("busybox"), folder() / "image/sleep",
                               std::filesystem::copy_options::skip_existing);
    return {"run", "--product=runc", "--axis=stack", "--image=image", "--workload=/sleep 600"};
  }
  pid_t AwaitStuck(const process::Child& shell) {
    const auto find = [&](const char* name) {
      return host::FindInTree(shell.tree_root(),
                              [name](pid_t pid) { return host::ProgramOf(pid) == name; });
    };
    if (!Eventually([&] { return find("sleep").has_value(); }))
      throw std::runtime_error("the workload never started");
    NoteSandboxes();
    return *find("sandgauge");  // The nearest, since its reapers are forks of it.
  }

  std::map<Path, std::string> Reports() const {
    std::map<Path, std::string> files;
    for (const Path& file : ListFolder(folder() / "sandgauge-report")) files[file] = ReadFile(file);
    return files;
  }
};

TEST_F(Survival, AMissingLauncher) {
  ExpectNothingMeasured(Wrapping(R"("no-such-jail")"), "no-such-jail is not installed");
}

TEST_F(Survival, ALauncherThatExitsEarly) {
  ExpectNothingMeasured(Launcher("echo 'out of jails' >&2; exit 9"),
                        "exited with status 9: out of jails");
}

TEST_F(Survival, ALauncherThatPrintsRubbishAndSucceeds) {
  ExpectNothingMeasured(Launcher("echo \"$@\" > /dev/null; echo all is well"),
                        "exited with status 0: all is well");
}

TEST_F(Survival, ALauncherThatHangsWithADetachedGrandchild) {
  ExpectNothingMeasured(Launcher("trap '' TERM; echo one moment; setsid sleep 600 & sleep 600"),
                        "timed out: one moment");
}

TEST_F(Survival, ALauncherThatFloods) {
  // The limit on size must come first, also on a busy host.
  ExpectNothingMeasured(Launcher("exec yes"), "more than the limit", "--timeout=60");
}

TEST_F(Survival, AnAnswerThatWasTamperedWith) {
  ExpectNothingMeasured(Launcher("\"$@\" | sed -u 's/row kernel/row kernel x/'"),
                        "damaged or forged");
}

TEST_F(Survival, AFrameThatWasWrittenBeforehand) {
  const std::string guest = BuildFolder() / "sandgauge-guest";
  ExpectNothingMeasured(Launcher(guest + " 0123456789abcdef last identifiers"),
                        "no answer from the guest");
}

TEST_F(Survival, HostileLastWordsStayInert) {
  const std::string product =
      Launcher(R"(printf '\033[2J\377<script>x</script>]]>\n::error::forged\n'; exit 1)");
  const process::Output output = Sandgauge({"run", "--product", product, "--axis=leak"});
  std::map<Path, std::string> texts = Reports();
  EXPECT_THAT(texts.at(folder() / "sandgauge-report/report.html"),
              Not(testing::HasSubstr("<script>x")));
  texts["terminal"] = output.out + output.err;
  for (const auto& [name, text] : texts) {
    EXPECT_EQ(text.find_first_of("\033\377"), std::string::npos) << name;
    for (const std::string& line : Lines(text)) EXPECT_FALSE(Trim(line).starts_with("::")) << name;
  }
  EXPECT_THAT(Sandgauge({"report", "sandgauge-report/junit.xml", "--out=again"}),
              AllOf(ExitsWith(3), Says("forged")));
}

TEST_F(Survival, AnInterruptRemovesTheSandboxAndKeepsTheOldReport) {
  REQUIRE_ROOT();
  REQUIRE_PROGRAM("busybox");
  Measure({"--product=runc", "--axis=leak"});
  const auto before = Reports();
  for (const int signal : {SIGINT, SIGTERM}) {
    process::Child shell(Lingering(StuckRun()));
    kill(AwaitStuck(shell), signal);
    ASSERT_TRUE(Ends(shell));
    EXPECT_THAT(shell.output(), AllOf(Says("interrupted"), Says("ended with 3")));
    EXPECT_THAT(Leftovers(), testing::ElementsAre("process sh"));
    EXPECT_TRUE(Reports() == before);
  }
}

TEST_F(Survival, TheNextRunClearsUpAfterADeadOneAndSparesALiveOne) {
  REQUIRE_ROOT();
  REQUIRE_PROGRAM("busybox");
  const Path strangers = Write("tmp/sandgauge-notes/file", "not a workspace");
  process::Child shell(Lingering(StuckRun()));
  const pid_t run = AwaitStuck(shell);
  const std::vector<Path> in_use = ListFolder(folder() / "tmp");
  Measure({"--product=bubblewrap", "--axis=leak"});
  EXPECT_EQ(ListFolder(folder() / "tmp"), in_use);

  kill(run, SIGKILL);
  EXPECT_TRUE(Eventually(
      [&] { return host::TreeOf(shell.tree_root()).size() == 2; }));  // The shell and its reaper.
  EXPECT_THAT(Leftovers(), testing::Contains(testing::StartsWith("cgroup")));
  Measure({"--product=bubblewrap", "--axis=leak"});
  EXPECT_THAT(Leftovers(),
              testing::ElementsAre("folder " + strangers.parent_path().string(), "process sh"));
}

TEST_F(Survival, TheNextRunFinishesACleanUpThatWasKilled) {
  REQUIRE_ROOT();
  // Files to remove, whichever way the workspace is listed.
  const std::string product = Launcher(R"sh(cd "$TMPDIR"/sandgauge-*/ && for n in $(seq 20); do
        mkdir $n && (cd $n && seq 2000 | xargs touch); done; touch ../../filled; exit 1)sh");
  process::Child shell(Lingering({"run", "--product", product, "--axis=leak"}));
  ASSERT_TRUE(Eventually([&] { return exists(folder() / "filled"); }));
  const Path workspace = ListFolder(folder() / "tmp").at(0);
  const auto run = host::FindInTree(shell.tree_root(),
                                    [](pid_t pid) { return host::ProgramOf(pid) == "sandgauge"; });
  ASSERT_TRUE(run);
  while (ListFolder(workspace).size() > 10) process::Pause(1ms);
  kill(*run, SIGKILL);
  ASSERT_TRUE(Ends(shell));
  EXPECT_TRUE(exists(workspace / "undo") || !exists(workspace));

  // One that was killed before it had a list, and one that may be getting its list now.
  const Path old = Path(Write("tmp/sandgauge-0123456789abcdef/file", "")).parent_path();
  const Path young = Path(Write("tmp/sandgauge-fedcba9876543210/file", "")).parent_path();
  last_write_time(old, last_write_time(old) - 1h);
  Measure({"--product=bubblewrap", "--axis=leak"});
  EXPECT_THAT(ListFolder(folder() / "tmp"), testing::ElementsAre(young));
}

TEST_F(Survival, TheNextRunLeavesOutAStepThatWasCutShort) {
  const std::string touch = "touch " + folder().native();
  Write("tmp/sandgauge-0123456789abcdef/undo", touch + "/whole\n" + touch + "/cut");
  Measure({"--product=bubblewrap", "--axis=leak"});
  EXPECT_TRUE(exists(folder() / "whole"));
  EXPECT_FALSE(exists(folder() / "cut"));
}

TEST_F(Survival, AGuestKernelThatIsTooLargeIsRefusedBeforeItBoots) {
  REQUIRE_PROGRAM("qemu-system-x86_64");
  const Path kernel = Write("vmlinuz", "");
  resize_file(kernel, 300 * kMiB);
  EXPECT_THAT(Sandgauge({"run", "--product=qemu", "--axis=leak"}, {{"SANDGAUGE_KERNEL", kernel}}),
              testing::AllOf(ExitsWith(2), Says("vmlinuz: larger than the limit of 256 MiB")));
}

TEST_F(Survival, RunsIntoOneFolderTakeTurnsToReplaceItsFiles) {
  Measure({"--product=bubblewrap", "--axis=leak", "--label=first"});
  const auto before = Reports();
  Descriptor turn = process::AwaitTurn(folder() / "sandgauge-report");
  process::Child second(
      SandgaugeCommand({"run", "--product=bubblewrap", "--axis=leak", "--label=second"}));
  ASSERT_TRUE(second.WaitUntil(
      [](const process::Output& output) { return HasText(output, "waiting"); }, 1min));
  for (const auto& [file, text] : before) EXPECT_TRUE(ReadFile(file) == text) << file;
  turn.Close();
  EXPECT_THAT(second.Wait(1min), ExitsWith(0));
  for (const auto& [file, text] : Reports()) EXPECT_TRUE(Contains(text, "second")) << file;
}

TEST_F(Survival, AnInheritedIgnoredSigchld) {
  const auto run = [this](const std::string& product) {
    process::Command command = SandgaugeCommand({"run", "--product", product, "--axis=leak"});
    command.before_exec = [] { std::signal(SIGCHLD, SIG_IGN); };
    return process::RunProgram(command);
  };
  EXPECT_THAT(run("bubblewrap"), ExitsWith(0));
  EXPECT_THAT(run(Launcher("exit 9")), AllOf(ExitsWith(3), Says("exited with status 9")));
}

TEST_F(Survival, AFullTemporaryFolderIsNamed) {
  REQUIRE_ROOT();
  for (const std::string product : {"bubblewrap", "runc", "qemu"}) {
    for (const char* room : {"size=64k", "nr_inodes=4"}) {
      const process::Output output = process::RunProgram(InFolder(
          {"unshare", "--mount", "sh", "-c", R"(mount -t tmpfs -o $0 full tmp && "$@")", room,
           BuildFolder() / "sandgauge", "run", "--product", product, "--axis=leak"}));
      EXPECT_THAT(output, AllOf(ExitsWith(3), Says("No space left"), Says("set TMPDIR")));
    }
  }
}

TEST_F(Survival, AColonInTheTemporaryFolder) {
  REQUIRE_ROOT();
  REQUIRE_PROGRAM("podman");
  const PrivatePodman podman;
  Environment environment = podman.environment();
  environment["TMPDIR"] = folder() / "a:b";
  std::filesystem::create_directory(environment["TMPDIR"]);
  EXPECT_EQ(
      Measure({"--product=podman", "--axis=leak"}, environment).OutcomeOf("leak.podman.boot_id"),
      "leaked");
  EXPECT_THAT(ListFolder(environment["TMPDIR"]), IsEmpty());
}

TEST_F(Survival, AFullDiskKeepsTheOldReport) {
  REQUIRE_ROOT();
  const std::string script = WriteScript("full", R"(
      mkdir out && mount -t tmpfs -o size=2m tmpfs out || exit
      "$@" > /dev/null && cp -r out before && { cat /dev/zero > out/filler; } 2> /dev/null
      "$@" > /dev/null; echo "ended with $?"
      rm out/filler && diff -r before out && echo unchanged)");
  EXPECT_THAT(
      process::RunProgram(InFolder({"unshare", "--mount", script, BuildFolder() / "sandgauge",
                                    "run", "--product=bubblewrap", "--axis=leak", "--out=out"})),
      AllOf(Says("No space left"), Says("ended with 3"), Says("unchanged")));
}

TEST_F(Survival, AnUnwritableFolderIsFoundBeforeAnySandboxStarts) {
  const std::string product = Launcher("touch " + (folder() / "started").string());
  EXPECT_THAT(Sandgauge({"run", "--product", product, "--out=/proc/out"}),
              AllOf(ExitsWith(3), Says("/proc/out")));
  EXPECT_FALSE(exists(folder() / "started"));
}

TEST_F(Survival, AStrictUmask) {
  REQUIRE_ROOT();
  const mode_t before = umask(077);
  const ReportFile report = Measure({"--product=runc,bubblewrap", "--axis=stack"});
  umask(before);
  EXPECT_EQ(report.OutcomeOf("stack.runc.user_ns"), "stacks");
  EXPECT_EQ(report.OutcomeOf("stack.bubblewrap.user_ns"), "stacks");
}

TEST_F(Survival, OversizedInputUnderAMemoryCap) {
  Write("deep.json", std::string(500'000, '['));
  std::filesystem::resize_file(Write("huge.json", "{"), std::uintmax_t{8} << 30);
  for (const char* flag : {"--product", "--baseline", "--host-snapshot"}) {
    for (const char* file : {"deep.json", "huge.json"}) {
      EXPECT_THAT(
          process::RunProgram(InFolder({"prlimit", "--data=134217728", BuildFolder() / "sandgauge",
                                        "gate", "--product=host", flag, file})),
          AllOf(ExitsWith(2), Says(file), Says("the limit of")));
    }
  }
}

TEST_F(Survival, ManySmallValuesUnderAMemoryCap) {
  for (const std::string_view item : {"0,", "{},", R"({"a":[""]},)"}) {
    std::string list = "[";
    while (list.size() < 60'000'000) list += item;
    Write("long.json", list + "0]");
    EXPECT_THAT(
        process::RunProgram(InFolder({"prlimit", "--as=1073741824", BuildFolder() / "sandgauge",
                                      "diff", "long.json", "long.json"})),
        AllOf(ExitsWith(2), Says("long.json: more than the limit of")));
  }
}

TEST_F(Survival, AHundredRunsTwoAtATimeUnderLoadAgree) {
  REQUIRE_ROOT();
  const auto run = [this](const std::string& out, bool whole) {
    const process::Output output =
        Sandgauge({"run", "--product=runc,gvisor",
                   whole ? "--axis=surface,leak,stack" : "--axis=leak", "--out", out});
    EXPECT_THAT(output, ExitsWith(0));
    return ReportIn(out).Verdicts(whole ? "" : "leak.");
  };
  const std::array idle = {run("a", false), run("a", true)};
  {
    const process::Child load({{"sh", "-c", "while :; do :; done"}});
    const auto fifty = [&](const std::string& out) {
      for (int i = 0; i < 50; ++i)
        ASSERT_EQ(run(out, i % 25 == 0), idle.at(i % 25 == 0 ? 1 : 0)) << "run " << i;
    };
    const std::future<void> other = std::async(std::launch::async, fifty, "b");
    fifty("a");
  }
  EXPECT_THAT(Leftovers(), IsEmpty());
}

}  // namespace
}  // namespace sandgauge
