// An engine is not blamed for the host, for the product file, or for sandgauge.

#include <sys/stat.h>

#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

class Blame : public EndToEnd {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    REQUIRE_PROGRAM("runc");
    REQUIRE_PROGRAM("bwrap");
  }
};

TEST_F(Blame, IsNotTheEnginesForAPrivateTemporaryFolder) {
  ASSERT_EQ(chmod((folder() / "tmp").c_str(), 0700), 0);
  EXPECT_THAT(Sandgauge({"gate", "--product=runc,bubblewrap", "--axis=stack"}),
              AllOf(ExitsWith(3), Says("$TMPDIR")));
  EXPECT_THAT(ReportIn().WithOutcome("stack.", "engine-blocks"), IsEmpty());
}

TEST_F(Blame, IsNotTheEnginesForATemporaryFolderThatRunsNothing) {
  process::Command gate = SandgaugeCommand({"gate", "--product=runc,bubblewrap", "--axis=stack"});
  gate.argv.insert(gate.argv.begin(),
                   {"unshare", "--mount", "sh", "-c",
                    R"(mount -t tmpfs -o noexec,mode=1777 none tmp && exec "$@")", "sh"});
  EXPECT_THAT(process::RunProgram(gate), AllOf(ExitsWith(3), Says("noexec")));
  EXPECT_THAT(ReportIn().WithOutcome("stack.", "engine-blocks"), IsEmpty());
}

TEST_F(Blame, IsNotTheEnginesForAMountPointThatOurRootLacks) {
  create_directory(folder() / "work");
  const std::string product = Variant("runc", R"("driver": {"config": {"mounts": [
      {"destination": "/proc", "type": "proc", "source": "proc"}, {"destination": "/dev", "type": "tmpfs", "source": "tmpfs"},
      {"destination": "/srv/work", "source": ")" + (folder() / "work").string() +
                                                  R"(", "options": ["rbind", "ro"]}]}})");
  EXPECT_EQ(Measure({"--product", product, "--axis=stack"}).OutcomeOf("stack.mine.user_ns"),
            "stacks");
}

TEST_F(Blame, IsNotALayersWhenTheControlFailsToo) {
  const std::string once =
      WriteScript("once", "mkdir " + (folder() / "started").string() + " && exec \"$@\"");
  const std::string product =
      Wrapping('"' + once + '"',
               R"("layers": {"cap_drop": {"wrapper": ["env"]}, "seccomp": {"wrapper": ["env"]}})");
  EXPECT_THAT(Sandgauge({"gate", "--product", product, "--axis=stack"}),
              AllOf(ExitsWith(3), Says("even with no layer added")));
  EXPECT_THAT(ReportIn().WithOutcome("stack.", "engine-blocks"), IsEmpty());
}

// As with Podman 4 on vfs storage. The sandbox that reads the identifiers is the slow one.
TEST_F(Blame, IsNotALayersWhenAnotherOfOurSandboxesUpsetsIt) {
  const std::string busy = folder() / "busy";
  const std::string launcher = WriteScript("launcher", "busy=" + busy + R"(
      case "$*" in *identifiers) touch $busy; sleep 4; rm $busy;; *) sleep 0.3;; esac
      exec "$@")");
  const std::string layer = WriteScript("layer", "test ! -e " + busy + R"( && exec "$@")");
  const std::string product = Wrapping(
      '"' + launcher + '"', R"("layers": {"cap_drop": {"wrapper": [")" + layer + R"("]}})");
  EXPECT_EQ(Measure({"--product", product, "--axis=stack,leak", "--jobs=2"})
                .OutcomeOf("stack.mine.cap_drop"),
            "ignored");
  Ctest({"-j2", "-R", "^(stack|leak)", "--output-junit", "r.xml"},
        {{"SANDGAUGE_PRODUCT", product}});
  ASSERT_THAT(Sandgauge({"report", "r.xml", "--out", "ctest"}), ExitsWith(0));
  EXPECT_EQ(ReportIn("ctest").OutcomeOf("stack.mine.cap_drop"), "ignored");
}

TEST_F(Blame, IsNobodysForRoutesThatNobodyLookedFor) {
  const ReportFile report = Measure({"--product", Wrapping(R"("env")"), "--axis=stack"});
  EXPECT_EQ(report.OutcomeOf("stack.mine.seccomp"), "no-route-given");
  EXPECT_EQ(report.root()["matrix"]["mine"]["hardening"]["cell"].String(), "unmeasured");
}

TEST_F(Blame, IsNotAJailsForTheHostsOwnFilesOrAnotherRuns) {
  for (const char* name : {"tmp/sandgauge-0123456789abcdef/image/su", "ours"})
    chmod(Write(name, "").c_str(), 04755);
  const std::string product = Write("mine.json", R"({"name": "mine", "driver": {"type": "command",
      "run": ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "{host_argv}"]}})");
  const JsonNode found = MeasureOnMadeUpHost({"--product", product, "--axis=surface"})
                             .Case("surface.mine.setuid_files");
  EXPECT_THAT(found.Text(), AllOf(HasSubstr("/ours"), testing::Not(HasSubstr("image/su"))));
}

}  // namespace
}  // namespace sandgauge
