// Launch lines for bwrap, firejail, systemd-nspawn and scripts, and lines that are refused.

#include "suites/self/launch/lines.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Not;

class JailLine : public TypedLines {
 protected:
  void SetUp() override {
    TypedLines::SetUp();
    REQUIRE_PROGRAM("bwrap");
    REQUIRE_PROGRAM("busybox");
  }

  // $bwrap is kBwrap.
  process::Output WithTree(const std::string& script) const {
    return Type(fmt::format("{}bwrap='{}'\n{}", kMakeTree, kBwrap, script));
  }

  std::vector<std::string> MembersOf(const std::string& out, const std::string& id) const {
    return ReportIn(out).Case(id).Strings("members");
  }
};

TEST_F(JailLine, GivesTheVerdictsOfTheMatchingProductFile) {
  Write("file.json", R"({"name": "bwrap", "extends": "bubblewrap", "driver": {"run": ["bwrap",
      "--unshare-all", "--cap-drop", "ALL", "--ro-bind", "{root}/.sandgauge", "/.sandgauge",
      "--ro-bind", "tree/bin", "/bin", "--proc", "/proc", "--remount-ro", "/", "{argv}"]}})");
  ASSERT_THAT(WithTree(R"(sandgauge run --out file --product file.json
      sandgauge run --out line -- bwrap --unshare-all --cap-drop ALL --ro-bind tree/bin /bin \
        --proc /proc --remount-ro / sh -c 'exit 1')"),
              ExitsWith(0));
  EXPECT_EQ(ReportIn("line").Verdicts(), ReportIn("file").Verdicts());
  EXPECT_THAT(MembersOf("line", "filesystem.bwrap.host_mounts"), ElementsAre("/bin"));
}

TEST_F(JailLine, ADroppedUnshareIsRed) {
  ASSERT_THAT(WithTree(R"(sandgauge run --axis boundary -- $bwrap
      sandgauge accept sandgauge-report/report.json --baseline b.json --reason tight
      keep same sandgauge gate --strict --axis boundary --baseline b.json -- env A=b $bwrap
      keep open sandgauge gate --axis boundary --baseline b.json -- $(echo $bwrap | sed s/--unshare-net//))"),
              ExitsWith(0));
  EXPECT_THAT(Kept("same"), ExitsWith(0));
  EXPECT_THAT(Kept("open"), AllOf(ExitsWith(1), Says("network.bwrap.host_loopback")));
}

TEST_F(JailLine, WhatItReadsFromDescriptorsServesEveryStart) {
  ASSERT_THAT(WithTree(R"(sandgauge seccomp-filter --out filter
      printf '%s\0' --seccomp 7 --hostname box >more
      cat filter | sandgauge run --axis surface,stack -- $bwrap --args 6 6<more 7<&0)"),
              ExitsWith(0));
  EXPECT_EQ(ReportIn().VerdictOf("surface.bwrap.seccomp_threads"), "pass");
  EXPECT_EQ(ReportIn().OutcomeOf("stack.bwrap.readonly_root"), "stacks");
}

TEST_F(JailLine, ARootOfTheUsersOwnIsLeftAsItWas) {
  ASSERT_THAT(WithTree(R"(find tree >before
      sandgauge run --axis filesystem --out dev -- bwrap --unshare-all --bind tree / --proc /proc --dev /dev
      sandgauge run --axis filesystem --out bare -- bwrap --unshare-all --bind tree / --proc /proc
      find tree | cmp - before)"),
              ExitsWith(0));
  for (const char* out : {"dev", "bare"}) {
    EXPECT_THAT(MembersOf(out, "filesystem.bwrap.host_mounts"), testing::IsEmpty());
    EXPECT_THAT(MembersOf(out, "filesystem.bwrap.descriptors"),
                ElementsAre("whatever the caller left open"));
  }
}

TEST_F(JailLine, AScriptIsEnteredByWhateverWayItLeavesOpen) {
  const std::string closing = R"(bash -c 'exec "$@" 39<&-' - )" + std::string(kBwrap);
  WriteScript("descriptor", fmt::format(R"(exec {} "$@")", kBwrap));
  WriteScript("input", fmt::format(R"(exec {} --tmpfs /tmp "$@")", closing));
  WriteScript("folder", fmt::format(R"(exec {} --ro-bind . /src --chdir /src --remount-ro / \
      --remount-ro /dev "$@")",
                                    closing));
  WriteScript("shut", fmt::format(R"(exec {} --remount-ro / --remount-ro /dev "$@")", closing));
  ASSERT_THAT(WithTree(R"(for way in descriptor input folder; do
        sandgauge run --name mine --axis filesystem,surface --out $way.d -- ./$way; done
      keep shut sandgauge run --axis filesystem -- ./shut
      keep left ls -d sandgauge-????????????????)"),
              ExitsWith(0));
  for (const char* out : {"descriptor.d", "input.d"})
    EXPECT_THAT(MembersOf(out, "filesystem.mine.host_mounts"), ElementsAre("/bin"));
  EXPECT_THAT(MembersOf("folder.d", "filesystem.mine.host_mounts"), ElementsAre("/bin", "/src"));
  for (const char* out : {"descriptor.d", "input.d", "folder.d"})
    EXPECT_GT(ReportIn(out).Number("mine", "syscalls_heavy"), 0) << out;
  EXPECT_THAT(Kept("shut"), AllOf(ExitsWith(3), Says("no temporary folder can hold a program")));
  EXPECT_THAT(Kept("left"), Not(ExitsWith(0)));
  EXPECT_THAT(Leftovers(), testing::IsEmpty());
}

// Where firejail sees no kernel thread it makes no jail, unless $container says why it sees none.
TEST_F(JailLine, FirejailIsEnteredThoughItHidesOurFolder) {
  REQUIRE_PROGRAM("firejail");
  ASSERT_THAT(Type(R"(unset TMPDIR; cd /srv; out=$OLDPWD
      sandgauge run --axis network --out $out/idle -- firejail --noprofile --net=none
      export container=lxc
      sandgauge run --axis boundary --out $out/open -- firejail --noprofile
      sandgauge run --axis boundary --out $out/shut -- firejail --noprofile --private-tmp --net=none bash)"),
              ExitsWith(0));
  EXPECT_EQ(ReportIn("idle").VerdictOf("network.firejail.host_loopback"), "fail");
  EXPECT_EQ(ReportIn("open").VerdictOf("network.firejail.host_loopback"), "fail");
  EXPECT_EQ(ReportIn("shut").VerdictOf("network.firejail.host_loopback"), "pass");
}

TEST_F(JailLine, NspawnLeavesNothingOfOursInItsRoot) {
  REQUIRE_PROGRAM("systemd-nspawn");
  ASSERT_THAT(WithTree(R"(cp -a tree /srv/tree
      sandgauge run --axis boundary,surface -- systemd-nspawn -qD /srv/tree -M agent --register=no \
        --keep-unit --private-network --bind-ro /srv/other:/src /bin/sh
      keep left sh -c 'find /srv/tree | grep sandgauge')"),
              ExitsWith(0));
  EXPECT_THAT(
      MembersOf("sandgauge-report", "filesystem.systemd-nspawn.host_mounts"),
      AllOf(testing::Contains("/src"), testing::Each(Not(testing::HasSubstr("sandgauge")))));
  EXPECT_EQ(ReportIn().VerdictOf("network.systemd-nspawn.host_loopback"), "pass");
  EXPECT_EQ(ReportIn().VerdictOf("surface.systemd-nspawn.seccomp_threads"), "pass");
  EXPECT_THAT(Kept("left"), ExitsWith(1));
}

TEST_F(JailLine, NspawnKeepsTheSettingsThatGoByItsMachinesName) {
  REQUIRE_PROGRAM("systemd-nspawn");
  ASSERT_THAT(WithTree(R"(cp -a tree /srv/tree; mkdir -p /etc/systemd/nspawn
      printf '[Files]\nBindReadOnly=/srv/other:/src\n' >/etc/systemd/nspawn/agent.nspawn
      sandgauge run --axis filesystem -- systemd-nspawn -qD /srv/tree -M agent --register=no \
        --keep-unit --private-network)"),
              ExitsWith(0));
  EXPECT_THAT(MembersOf("sandgauge-report", "filesystem.systemd-nspawn.host_mounts"),
              testing::Contains("/src"));
}

TEST_F(JailLine, TheCallersKeyringComesAlongUnlessTheLineStartsAnother) {
  REQUIRE_PROGRAM("keyctl");
  WriteScript("fresh", fmt::format(R"(exec keyctl session - {} "$@")", kBwrap));
  ASSERT_THAT(WithTree(R"(sandgauge run --name box --axis secrets --out kept -- $bwrap
      sandgauge run --name box --axis secrets --out new -- ./fresh)"),
              ExitsWith(0));
  EXPECT_EQ(ReportIn("kept").VerdictOf("secrets.box.keyring"), "fail");
  EXPECT_EQ(ReportIn("new").VerdictOf("secrets.box.keyring"), "pass");
}

TEST_F(JailLine, TheGateShowsWhatIsNewAndNotAllThatWasAccepted) {
  ASSERT_THAT(WithTree(R"(line="$bwrap --ro-bind /srv/other /w"
      for n in $(seq 5000); do echo DB_PASSWORD=made-up-0d41c7be >/srv/other/$n.env; done
      sandgauge run --axis secrets -- $line >/dev/null
      sandgauge accept sandgauge-report --baseline b.json --reason known >/dev/null
      cp /srv/other/1.env /srv/other/new.env
      keep gate sandgauge gate --axis secrets --baseline b.json -- $line)"),
              ExitsWith(0));
  EXPECT_THAT(Kept("gate"), AllOf(ExitsWith(1), Says("/w/new.env")));
  EXPECT_LT(Kept("gate").out.size(), 6000);
}

TEST_F(JailLine, StandsInAProductFileBesideChecksUnderCtest) {
  ASSERT_THAT(WithTree(""), ExitsWith(0));
  const std::string product = Write("line.json", R"({"name": "mine", "driver": {"type": "launch",
      "line": ["bwrap", "--unshare-all", "--ro-bind", "{here}/tree/bin", "/bin", "--proc", "/proc"]},
      "checks": [{"name": "has_shell", "readable": "/bin/sh"}, {"name": "no_shell", "unreadable": "/bin/sh"}]})");
  const auto ctest = [&](const std::string& pattern) {
    return process::RunProgram(
        OnMadeUpHost(CtestCommand({"-R", pattern}, {{"SANDGAUGE_PRODUCT", product}})));
  };
  EXPECT_THAT(ctest("has_shell|stack.mine.seccomp"),
              AllOf(ExitsWith(0), Says("stack.mine.seccomp")));
  EXPECT_THAT(ctest("no_shell"), Not(ExitsWith(0)));
}

TEST_F(JailLine, OneThatIsMissingOrNeverRunsItsArgumentsIsUnmeasured) {
  EXPECT_THAT(Furnish({"gate", "--", "no-such-jail", "--tight"}),
              AllOf(ExitsWith(3), Says("no-such-jail is not installed")));
  for (const char* launcher : {"true", "echo"}) {
    EXPECT_THAT(Furnish({"gate", "--axis=leak", "--", launcher}),
                AllOf(ExitsWith(3), Says("no answer from the guest"), Says("status 0")));
  }
  EXPECT_THAT(
      Furnish({"gate", "--axis=leak", "--timeout=1", "--", WriteScript("idle", "sleep 99")}),
      AllOf(ExitsWith(3), Says("no answer from the guest in 1 s")));
}

TEST_F(JailLine, OneThatCannotBeMeasuredAsTypedIsRefusedWithTheCause) {
  const std::map<std::string, std::string> causes = {
      {"--", "nothing follows --"},
      {"--name x", "--name names a launch line"},
      {"--name X/y -- bwrap", "is not a name"},
      {"--image x.tar -- bwrap", "--image does not go with a launch line"},
      {"-- --rm", "must start with a program"},
      {"-- docker start agent", "`docker run`, `docker exec` or `docker compose` line"},
      {"-- docker exec -it", "it names no container"},
      {"-- docker exec agent gosu app sh", "the place of `gosu`"},
      {"-- docker compose up", "`docker compose run SERVICE`"},
      {"-- podman-compose run --rm", "it names no service"},
      {"-- docker-compose -f - run agent", "standard input"},
      {"-- devcontainer up", "`devcontainer exec --workspace-folder DIR`"},
      {"-- kubectl exec -n agents --", "it names no pod"},
      {"-- docker run --rm -it", "names no image"},
      {"-- sudo docker run -v", "-v lacks a value"},
      {"-- podman run app gosu app sh", "the place of `gosu`"},

      {"-- bwrap --unshare-everything x", "has no option --unshare-everything"},
      {"-- firejail --join=agent", "joins none"},
      {"-- firejail curl", "picks its profile by the command"},
      {"-- systemd-nspawn -bD tree", "with --boot"},
      {"-- codex exec", "a `codex sandbox` line"}};
  for (const auto& [line, cause] : causes)
    EXPECT_THAT(Furnish(Words("run " + line)), AllOf(ExitsWith(2), Says(cause))) << line;
}

}  // namespace
}  // namespace sandgauge
