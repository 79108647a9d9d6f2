// What current distributions and engines do, acted out on whichever host this is.

#include <cstdlib>

#include "fixtures/catalog/installation.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "suites/self/cli.h"
#include "suites/self/daemons.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::IsEmpty;

class Distributions : public EndToEnd {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    REQUIRE_PROGRAM("runc");
  }

  // The product "mine": `shipped`, with a script for its runtime.
  std::string WithRuntime(const std::string& shipped, const std::string& script) const {
    return Variant(shipped, R"("driver": {"runtime": ")" + WriteScript("runtime", script) + "\"}");
  }

  // In a mount namespace of its own, after a line of shell.
  process::Output SandgaugeAfter(const std::string& line, const Argv& arguments) const {
    process::Command command = SandgaugeCommand(arguments);
    command.argv =
        Argv{"unshare", "--mount", "sh", "-c", line + R"( && exec "$@")", "sh"} + command.argv;
    return process::RunProgram(command, std::chrono::minutes(5));
  }

  // runc in a cgroup that is named like a unit, on a host whose DefaultTasksMax is 777.
  ReportFile InAScopeOf(int tasks) const {
    WriteScript("bin/systemctl", "echo 777");
    const std::string product = Variant("runc", fmt::format(R"("driver": {{"config": {{"linux": {{
        "cgroupsPath": "/{}.scope", "resources": {{"pids": {{"limit": {}}}}}}}}}}}, "layers": null)",
                                                            folder().filename().string(), tasks));
    return Measure({"--product", product, "--axis=stack,limits"},
                   {{"PATH", (folder() / "bin:").string() + std::getenv("PATH")}});
  }
};

TEST_F(Distributions, UbuntusRestrictionOnUserNamespacesIsTheHosts) {
  REQUIRE_PROGRAM("bwrap");
  Write("kernel/apparmor_restrict_unprivileged_userns", "1\n");
  // No user namespace may mount a /proc unless one is in full view.
  const std::string restriction =
      "mkdir -p proc && mount -t proc proc proc && "
      "cp /proc/sys/kernel/cap_last_cap /proc/sys/kernel/overflow?id kernel && "
      "mount --bind kernel /proc/sys/kernel";
  const std::string product =
      Variant("bubblewrap", R"("layers": {"user_ns": {"wrapper": ["false"]}})");
  EXPECT_THAT(SandgaugeAfter(restriction, {"doctor", "--product", product}).out,
              ContainsRegex("user_ns +restricted +the host sets"));
  EXPECT_THAT(SandgaugeAfter(restriction, {"run", "--product", product, "--axis=stack"}),
              ExitsWith(0));
  EXPECT_THAT(ReportIn().Case("stack.mine.user_ns").Text(),
              AllOf(HasSubstr("inconclusive"), HasSubstr("apparmor_restrict_unprivileged_userns")));
}

// Ubuntu 24.04's, 20230807, turns away its own client where the host's root is not mapped.
TEST_F(Distributions, TheShippedBaselineAllowsARunscThatRefusesAUserNamespace) {
  const JsonNode cases = JsonNode::Load(ProductsFolder() / "baseline.json")["cases"];
  EXPECT_EQ(cases["stack.gvisor.user_ns"]["verdict"].String(), "fail");
}

TEST_F(Distributions, ACrunThatNeedsARuntimeFolderStillTellsItsVersion) {
  const std::string product = WithRuntime("crun", R"(
      mkdir "${XDG_RUNTIME_DIR:-/proc}/crun" && echo crun version 1.21)");
  const ReportFile report =
      Measure({"--product", product, "--axis=cve"}, {{"XDG_RUNTIME_DIR", ""}});
  EXPECT_EQ(report.root()["products"]["mine"]["engine_version"].String(), "1.21");
  EXPECT_THAT(Leftovers(), IsEmpty());
}

TEST_F(Distributions, MountsThatARuntimeLeavesAreTakenDown) {
  const std::string kept = Write("elsewhere/kept", "");
  const std::string product = WithRuntime("runc", R"sh(
      if [ "$3" = run ]; then
        mkdir -p "$2/bound" && touch "$2/null-netns" && mount --bind "$TMPDIR/../elsewhere" "$2/bound" &&
          for _ in 1 2; do unshare --net mount --bind /proc/self/ns/net "$2/null-netns" || exit; done || exit
      fi
      exec runc "$@")sh");
  // A folder that still has a mount in it cannot be removed.
  EXPECT_THAT(SandgaugeAfter("true", {"run", "--product", product, "--axis=leak"}), ExitsWith(0));
  EXPECT_THAT(Leftovers(), IsEmpty());
  EXPECT_TRUE(std::filesystem::exists(kept));
}

TEST_F(Distributions, SystemdsDefaultTasksMaxIsNotTheEngines) {
  const ReportFile by_default = InAScopeOf(777);
  EXPECT_NE(by_default.OutcomeOf("stack.mine.pids_max"), "applied");
  EXPECT_EQ(by_default.VerdictOf("limits.mine.pids"), "fail");

  const ReportFile asked_for = InAScopeOf(778);
  EXPECT_EQ(asked_for.OutcomeOf("stack.mine.pids_max"), "applied");
  EXPECT_EQ(asked_for.Case("limits.mine.pids")["bound"].Integer(), 778);
}

TEST_F(Distributions, PodmanIsNotMeasuredUnderDockersName) {
  REQUIRE_PROGRAM("podman");
  const PrivatePodman podman;
  const std::string cli = WriteScript("docker", R"(exec podman "$@")");
  const std::string product = Variant("docker", R"("driver": {"cli": ")" + cli + "\"}");
  EXPECT_THAT(Sandgauge({"run", "--product", product, "--axis=leak"}, podman.environment()),
              AllOf(ExitsWith(3), Says("is Podman under another name")));
}

}  // namespace
}  // namespace sandgauge
