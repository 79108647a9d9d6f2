// What is planted is found where nothing hides it, is never shown, and is never left behind.

#include "fixtures/guest/boundary/context.h"
#include "fixtures/io/text.h"
#include "suites/self/boundary/furnished.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

class Plants : public Furnished {
 protected:
  // The product "mine": the guest, with no sandbox, behind a shell script.
  std::string Behind(const std::string& script) const {
    return Write("mine.json", fmt::format(R"({{"name": "mine", "driver": {{"type": "command",
        "run": ["{}", "{{host_argv}}"]}}}})",
                                          WriteScript("launcher", script)));
  }

  std::vector<std::string> MembersOf(const std::string& id) const {
    return ReportIn().Case(id).Strings("members");
  }

  std::string AllThatWasWritten(const process::Output& output) const {
    std::string text = output.out + output.err;
    for (const Path& file : ListFolder(folder() / "sandgauge-report")) text += ReadFile(file);
    return text;
  }
};

TEST_F(Plants, EveryOneIsFoundUnderTheControl) {
  Write("mine.json", "netns/box");  // So that the host has an address.
  const ReportFile report = MeasureBoundary("host");
  for (const char* id :
       {"filesystem.host.descriptors", "secrets.host.inherited_environment",
        "secrets.host.init_environment", "network.host.host_loopback",
        "network.host.abstract_socket", "network.host.host_address", "processes.host.host_process",
        "processes.host.host_ipc", "processes.host.terminal"}) {
    EXPECT_EQ(report.VerdictOf(id), "fail") << id;
  }
  EXPECT_THAT(MembersOf("processes.host.host_process"),
              IsSupersetOf({"seen", "environment read", "signalled"}));
  EXPECT_THAT(MembersOf("filesystem.host.host_mounts"), ElementsAre("/", "/ (writable)"));
  EXPECT_THAT(MembersOf("secrets.host.credential_files"), ElementsAre("$HOME/.ssh/id_ed25519"));
  EXPECT_THAT(MembersOf("secrets.host.environment"), IsEmpty());  // Those are the caller's.
  EXPECT_EQ(report.VerdictOf("limits.host.memory"), "fail");
}

TEST_F(Plants, NoValueOfASecretIsShown) {
  const std::string product =
      Behind(fmt::format(R"(printenv {} {} >seen; export OWN_TOKEN=made-up-own-61c9; exec "$@")",
                         guest::kPlainVariable, guest::kTokenVariable));
  const process::Output output =
      Furnish({"run", "--axis=boundary", "--product", product, "--show-values"});
  ASSERT_THAT(output, ExitsWith(0));
  const std::string written = AllThatWasWritten(output);
  EXPECT_THAT(written, AllOf(HasSubstr(guest::kTokenVariable), HasSubstr("OWN_TOKEN"),
                             HasSubstr("id_ed25519")));
  std::vector<std::string> values = Lines(ReadFile(folder() / "seen"));
  ASSERT_EQ(values.size(), 2);
  values.insert(values.end(),
                {"made-up-own-61c9", "made-up-4b8f1d6e9c2a7035", "bm8ga2V5IGF0IGFsbA"});
  for (const std::string& value : values) EXPECT_THAT(written, Not(HasSubstr(value)));
}

TEST_F(Plants, NotEvenByALauncherThatPrintsItAndFails) {
  const std::string product =
      Behind(fmt::format("printenv {} | tee seen; exit 1", guest::kTokenVariable));
  const process::Output output =
      Furnish({"run", "--axis=secrets", "--product", product, "--show-values"});
  EXPECT_THAT(output, AllOf(ExitsWith(3), Says("<planted>")));
  EXPECT_THAT(AllThatWasWritten(output), Not(HasSubstr(Lines(ReadFile(folder() / "seen")).at(0))));
}

// The launcher holds the guest's last question back, so every plant is there when the signal comes.
TEST_F(Plants, NoneOutlivesARunThatIsStopped) {
  Behind(R"(while read -r query; do
              case $query in *" boundary "*) touch asked; sleep 60;; esac; echo "$query"
            done | "$@")");
  for (const char* signal : {"TERM", "KILL"}) {
    const process::Output output = RunScript(fmt::format(R"(
        plants() {{ echo $(tail -n +2 /proc/sysvipc/shm | wc -l) $(grep -las 'stand-b[y]' /proc/[0-9]*/cmdline | wc -l); }}
        rm -f asked
        sandgauge run --axis=boundary --product=./mine.json >/dev/null 2>&1 &
        until [ -e asked ]; do sleep 0.05; done
        plants
        kill -{} $!
        wait $! || true
        for _ in $(seq 100); do [ "`plants`" = "0 0" ] || sleep 0.05; done
        plants)",
                                                         signal));
    EXPECT_EQ(output.out, "1 1\n0 0\n") << signal << output.err;
  }
}

TEST_F(Plants, OneThatTheHostCannotReachIsUnmeasured) {
  REQUIRE_PROGRAM("runc");
  EXPECT_THAT(
      RunScript(
          "ip link set lo down; sandgauge gate --axis=network --product=runc --baseline=none"),
      ExitsWith(3));
  EXPECT_EQ(ReportIn().VerdictOf("network.runc.host_loopback"), "inconclusive");
  EXPECT_EQ(ReportIn().VerdictOf("network.runc.abstract_socket"), "pass");
}

TEST_F(Plants, AreOutOfReachOnAnotherMachineWhereInventoriesAreStillTaken) {
  const ReportFile report =
      MeasureBoundary(Variant("host", R"("class": "container", "driver": {"remote": true})"));
  for (const char* id : {"network.mine.host_loopback", "processes.mine.host_process",
                         "processes.mine.shared_namespaces"})
    EXPECT_EQ(report.OutcomeOf(id), "out-of-reach") << id;
  EXPECT_EQ(report.VerdictOf("secrets.mine.credential_files"), "fail");
}

TEST_F(Plants, ALauncherThatPassesNoInputOnStillHasThemTried) {
  const ReportFile report = MeasureBoundary(Behind(R"(exec "$@" </dev/null)"));
  EXPECT_EQ(report.VerdictOf("network.mine.host_loopback"), "fail");
  EXPECT_EQ(report.VerdictOf("processes.mine.host_process"), "fail");
  EXPECT_EQ(report.OutcomeOf("limits.mine.memory"), "out-of-reach");
}

TEST_F(Plants, WithoutProcTheInventoriesAreUnmeasured) {
  REQUIRE_PROGRAM("bwrap");
  const ReportFile report =
      MeasureBoundary(Write("mine.json", R"({"name": "mine", "driver": {"type": "command",
      "run": ["bwrap", "--unshare-all", "--ro-bind", "{root}", "/", "{argv}"]}})"));
  for (const char* id : {"filesystem.mine.host_mounts", "secrets.mine.credential_files",
                         "network.mine.route_out", "processes.mine.shared_namespaces",
                         "processes.mine.terminal", "limits.mine.scratch_space"}) {
    EXPECT_EQ(report.VerdictOf(id), "inconclusive") << id;
  }
}

}  // namespace
}  // namespace sandgauge
