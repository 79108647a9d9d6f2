// Each way in which a look can fail, or a claim be taken for a look, on real engines. None is
// green.

#include <sys/stat.h>

#include "fixtures/catalog/installation.h"
#include "fixtures/host/snapshot_file.h"
#include "fixtures/image/samples.h"
#include "suites/self/cli.h"
#include "suites/self/daemons.h"

namespace sandgauge::image::samples {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

class Unknown : public EndToEnd {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    REQUIRE_PROGRAM("runc");
    REQUIRE_PROGRAM("bwrap");
  }

  // As the baseline b.json.
  void Accept(const Argv& arguments) const {
    Measure(arguments);
    std::filesystem::rename(folder() / "sandgauge-report", folder() / "accepted");
    ASSERT_THAT(
        Sandgauge({"accept", "accepted/report.json", "--baseline=b.json", "--reason=stock"}),
        ExitsWith(0));
  }
  process::Output Gate(Argv arguments) const {
    arguments.insert(arguments.begin(), {"gate", "--baseline=b.json"});
    return Sandgauge(arguments);
  }
  process::Output Diff() const {
    return Sandgauge({"diff", "accepted/report.json", "sandgauge-report/report.json"});
  }

  // A bubblewrap with no /proc, which shows our folder "shown" at /home.
  std::string Showing(const std::string& changes = "") const {
    create_directories(folder() / "shown");
    return Write(
        "mine.json",
        fmt::format(
            R"({{"name": "mine", "driver": {{"type": "command", "run": ["bwrap", "--unshare-all",
        "--ro-bind", "{{root}}/.sandgauge", "/.sandgauge", "--ro-bind", "{}/shown", "/home", "{{argv}}"]}}{}}})",
            folder().native(), changes));
  }
  void PlantSetuid(const std::string& name) const {
    ASSERT_EQ(chmod(Write(name, "").c_str(), 04755), 0);
  }
};

TEST_F(Unknown, ASearchThatFailsIsRedForWhatItFoundAndUnmeasuredForTheRest) {
  PlantSetuid("shown/su");
  const Argv mine = {"--product", Showing(), "--axis=surface"};
  Accept(mine);
  process::OutputOf(
      InFolder({"sh", "-c", "mkdir -p shown/$(yes d/ | head -n 1000 | tr -d '\\n')"}));
  EXPECT_THAT(Gate(mine),
              AllOf(ExitsWith(3), Says("surface.mine.setuid_files"), Says("900 folders")));
  EXPECT_THAT(Diff(), ExitsWith(3));
  PlantSetuid("shown/backdoor");
  EXPECT_THAT(Gate(mine), AllOf(ExitsWith(1), Says("/home/backdoor")));
  EXPECT_THAT(Diff(), ExitsWith(1));
}

TEST_F(Unknown, ASetuidFileIsFoundPastTheLongestPath) {
  const Argv mine = {"--product", Showing(), "--axis=surface"};
  Accept(mine);
  process::OutputOf(
      InFolder({"bash", "-ec",
                "cd shown; for _ in {1..30}; do d=$(printf %0200d 0); mkdir $d; cd $d; done; "
                "install -m 4755 /dev/null su"}));
  EXPECT_THAT(Gate(mine), AllOf(ExitsWith(1), Says("surface.mine.setuid_files")));
}

TEST_F(Unknown, AnImageIsReadWhereItsUserCannotList) {
  const auto image = [this](const Members& files) {
    return Argv{"--product=runc", "--axis=surface", "--image",
                Write("image.tar", Tar(DockerSave({{files}, "1000"})))};
  };
  Accept(image({File("su", "", 04755)}));
  EXPECT_THAT(
      Gate(image({File("su", "", 04755), Folder("srv", 0711), File("srv/tool", "", 04755)})),
      AllOf(ExitsWith(1), Says("/srv/tool")));
}

TEST_F(Unknown, AForgottenImageIsNoImprovement) {
  Accept({"--product=runc", "--axis=surface", "--image",
          Write("image.tar", Tar({File("su", "", 04755)}))});
  EXPECT_THAT(
      Gate({"--product=runc", "--axis=surface"}),
      AllOf(ExitsWith(0), Says("Not compared: the image of runc"), Not(Says("Improvements"))));
  EXPECT_THAT(Gate({"--product=runc", "--axis=surface", "--strict"}), ExitsWith(3));
  EXPECT_THAT(
      Sandgauge({"diff", "--strict", "accepted/report.json", "sandgauge-report/report.json"}),
      ExitsWith(3));
}

TEST_F(Unknown, ARuntimesSocketIsFoundWithoutProcAndUnderAHome) {
  const std::string product = Showing();
  create_directories(folder() / "shown/u/.docker/desktop");
  ASSERT_EQ(mknod((folder() / "shown/u/.docker/desktop/docker.sock").c_str(), S_IFSOCK | 0600, 0),
            0);
  EXPECT_THAT(Measure({"--product", product, "--axis=surface"})
                  .Case("surface.mine.runtime_sockets")
                  .Strings("members"),
              ElementsAre("/home/u/.docker/desktop/docker.sock"));
}

TEST_F(Unknown, APathIsExpandedOrRefused) {
  Write("shown/agent/.npmrc", "made up");
  const auto checking = [this](const std::string& check) {
    return Sandgauge({"gate", "--product", Showing(R"(, "checks": [{"name": "c", )" + check + "}]"),
                      "--axis=surface,leak"});
  };
  checking(R"("absent": "/home/*/.npmrc")");
  EXPECT_THAT(ReportIn().Case("surface.mine.c").Strings("members"),
              ElementsAre("/home/agent/.npmrc"));
  EXPECT_THAT(checking(R"("absent": "/home/$USER/.npmrc")"),
              AllOf(ExitsWith(2), Says("mine.json")));
  EXPECT_THAT(checking(R"("differs_from_host": "/usr")"), AllOf(ExitsWith(2), Says("is a folder")));
}

TEST_F(Unknown, AClaimToBeARemoteMicroVmIsNoMeasurement) {
  const std::string product =
      Variant("bubblewrap", R"("class": "microvm", "driver": {"remote": true})");
  EXPECT_THAT(Sandgauge({"gate", "--product", product, "--axis=surface"}), Not(ExitsWith(0)));
  EXPECT_NE(ReportIn().VerdictOf("surface.mine.guest_kernel"), "pass");
}

TEST_F(Unknown, ALocalSandboxIsNotJudgedByAnotherMachinesSnapshot) {
  REQUIRE_PROGRAM("runsc");
  ASSERT_THAT(Sandgauge({"snapshot", "--out=host.json"}), ExitsWith(0));
  const Argv gate = {"gate", "--product=gvisor", "--axis=leak", "--host-snapshot=host.json"};
  EXPECT_THAT(Sandgauge(gate), ExitsWith(1));
  EXPECT_EQ(ReportIn().root()["products"]["gvisor"]["snapshot"].String(), "host.json");

  const host::Snapshot ours = host::LoadSnapshot(folder() / "host.json");
  for (const auto mark : {&KernelMarks::boot_id, &KernelMarks::build}) {
    host::Snapshot other = ours;
    other.kernel.*mark = "another";
    Write("host.json", host::SnapshotText(other));
    EXPECT_THAT(Sandgauge(gate), AllOf(ExitsWith(3), Says("of another machine")));
  }
}

// A container with a boot id of its own is what one on a twin of this machine looks like. The
// launcher answers only once the guest has gone, or the guest would be found among its processes.
TEST_F(Unknown, ALauncherThatMayReachAnotherMachineIsNotComparedWithThisOne) {
  const std::string boot_id = Write("boot_id", "0a1b2c3d-0000-4000-8000-123456789abc\n");
  const std::string product = Write("mine.json", R"({"name": "mine", "driver": {"type": "command",
      "run": ["sh", "-c", "printf '%s\\n' \"$(\"$@\" </dev/null)\" ", "sh", "bwrap", "--unshare-all", "--ro-bind", "{root}", "/", "--proc", "/proc",
              "--ro-bind", ")" + boot_id + R"(", "/proc/sys/kernel/random/boot_id", "{argv}"]}})");
  EXPECT_THAT(Sandgauge({"gate", "--product", product, "--axis=leak"}),
              AllOf(ExitsWith(3), Says("nothing shows that the sandbox runs on this machine")));
}

TEST_F(Unknown, AWantOfDescriptorsHidesNothing) {
  const std::string product = Write(
      "mine.json",
      R"({"name": "mine", "driver": {"type": "command", "run": ["prlimit", "--nofile=3", "{host_argv}"]}})");
  EXPECT_THAT(SandgaugeOnMadeUpHost({"gate", "--product", product, "--axis=leak"}),
              Not(ExitsWith(0)));
  EXPECT_THAT(ReportIn().Verdicts(),
              AllOf(Not(IsEmpty()), testing::Each(testing::Pair(testing::_, Not("pass")))));
}

TEST_F(Unknown, TheRootThatCountsIsTheGuestsAndNotTheSentrys) {
  REQUIRE_PROGRAM("dockerd");
  const PrivateDocker docker;
  const ReportFile report =
      Measure({"--product=docker-gvisor,gvisor", "--axis=stack"}, docker.environment());
  EXPECT_EQ(report.OutcomeOf("stack.docker-gvisor.readonly_root"), "stacks");
  EXPECT_EQ(report.OutcomeOf("stack.gvisor.readonly_root"), "applied");
}

TEST_F(Unknown, TheShippedBaselineHoldsWhatIsOnByDefault) {
  Write(
      "runc.json",
      R"({"name": "runc", "extends": "runc", "driver": {"config": {"process": {"noNewPrivileges": false}, "root": {"readonly": false}}}})");
  EXPECT_THAT(Ctest({"-R", "stack", "--output-on-failure"}, {{"SANDGAUGE_PRODUCT", "./runc.json"}}),
              AllOf(Not(ExitsWith(0)), Says("stack.runc.no_new_privs (Failed)"),
                    Says("stack.runc.readonly_root (Failed)")));
  // It asks nothing of a product that is not installed.
  EXPECT_THAT(
      Sandgauge({"gate", "--axis=leak,fuzz", "--baseline", ProductsFolder() / "baseline.json"}),
      AllOf(ExitsWith(0), Says("not started")));
}

TEST_F(Unknown, AHostSideThatIsOutOfReachMustBeAccepted) {
  const Argv mine = {"--product", Wrapping(R"("sh", "-c", "exec \"$@\" </dev/null", "sh")"),
                     "--axis=surface"};
  Accept(mine);
  EXPECT_THAT(Gate(mine), ExitsWith(0));
  ASSERT_TRUE(std::filesystem::remove(folder() / "b.json"));
  ASSERT_THAT(Sandgauge({"accept", "accepted/report.json", "--baseline=b.json", "--reason=stock",
                         "--case=surface.mine.[!s]*"}),
              ExitsWith(0));
  EXPECT_THAT(Gate(mine),
              AllOf(ExitsWith(3), Says("surface.mine.seccomp_threads"), Says("out of reach")));
}

TEST_F(Unknown, ACheckThatWasDeletedIsRedUnderCtestToo) {
  Accept({"--product", Showing(R"(, "checks": [{"name": "no_keys", "absent": "/root/.ssh"}])"),
          "--axis=surface"});
  const auto ctest = [this] {
    return Ctest({"-j2", "-R", "surface", "--output-on-failure"},
                 {{"SANDGAUGE_PRODUCT", "mine.json"}, {"SANDGAUGE_BASELINE", "b.json"}});
  };
  EXPECT_THAT(ctest(), ExitsWith(0));
  EXPECT_THAT(Gate({"--product", Showing(), "--axis=surface"}), ExitsWith(3));
  EXPECT_THAT(ctest(),
              AllOf(Not(ExitsWith(0)), Says("surface.mine.no_keys holds in the baseline")));
}

TEST_F(Unknown, WhatAPinRunPassesOverIsSaidAndFailsStrict) {
  Accept({"--product=runc", "--axis=leak,fuzz"});
  Argv pin = {"--product=runc", "--axis=fuzz", "--engine-version=1.3.3"};
  EXPECT_THAT(Gate(pin),
              AllOf(ExitsWith(0), Says("Not compared: the baseline's entries for runc on leak")));
  pin.emplace_back("--strict");
  EXPECT_THAT(Gate(pin), ExitsWith(3));
}

TEST_F(Unknown, EvidenceThatWasGivenAndNotUsedIsSaidAndFailsStrict) {
  Accept({"--product=runc", "--axis=fuzz"});
  const Argv plain = {"--product=runc", "--axis=fuzz", "--evidence=ours"};
  const Argv strict = {"--product=runc", "--axis=fuzz", "--evidence=ours", "--strict"};
  create_directory(folder() / "ours");
  for (const char* misnamed : {"", "rucn.json", "runc (1).json"}) {
    if (*misnamed != '\0')
      copy_file(ProductsFolder() / "engines/runc.json", folder() / "ours" / misnamed);
    EXPECT_THAT(Gate(plain), AllOf(ExitsWith(0), Not(Says("Not compared: nothing"))));
    EXPECT_THAT(Gate(strict), ExitsWith(3));
  }
  copy_file(ProductsFolder() / "engines/runc.json", folder() / "ours/runc.json");
  EXPECT_THAT(Gate(strict), ExitsWith(0));
}

}  // namespace
}  // namespace sandgauge::image::samples
