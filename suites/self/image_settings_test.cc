// The guest runs as the image would: with its groups, environment, working folder and volumes.

#include <sys/stat.h>

#include "fixtures/image/samples.h"
#include "fixtures/io/text.h"
#include "suites/self/cli.h"
#include "suites/self/daemons.h"

namespace sandgauge::image::samples {
namespace {

using testing::AllOf;
using testing::IsEmpty;

Member Owned(Member member, std::int64_t uid, std::int64_t gid) {
  member.uid = uid;
  member.gid = gid;
  return member;
}

class ImageSettings : public EndToEnd {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    REQUIRE_PROGRAM("busybox");
  }

  // Its user is in the group that may read /srv/conf, and owns /data.
  std::string Save(const std::string& settings, const std::string& user = "app") const {
    const Members files = {
        File("bin/busybox", ReadFile(*process::FindProgram("busybox")), 0755),
        Symlink("bin/sh", "busybox"),
        File("etc/passwd", "root:x:0:0::/:/bin/sh\napp:x:1000:1000::/:/bin/sh\n"),
        File("etc/group", "root:x:0:\napp:x:1000:\nops:x:50:app,root\n"),
        Owned(File("srv/conf", "for ops", 0640), 7, 50),
        Owned(Folder("data"), 1000, 1000),
        Owned(File("data/seed", "from the image"), 1000, 1000),
        File("data/roots")};
    return Write("image.tar",
                 Tar(DockerSave({.layers = {files}, .user = user, .settings = settings})));
  }

  // The stack axis runs the workload in every sandbox that it starts, and the first must pass.
  process::Output Run(const std::string& product, const std::string& settings,
                      const std::string& script, const Environment& environment = {}) const {
    return Sandgauge({"run", "--product", product, "--image", Save(settings), "--axis=stack",
                      "--workload", "set -e; " + script},
                     environment);
  }
};

struct Engine {
  std::string product;
  std::string program;
  std::string driver;  // What gives it a read-only root.
  std::string layer;   // One that it can add, for a second launch.
};
void PrintTo(const Engine& engine, std::ostream* out) { *out << engine.product; }

class ImageSettingsUnder : public ImageSettings, public testing::WithParamInterface<Engine> {};

TEST_P(ImageSettingsUnder, ReachTheGuestAndVolumesServeOneLaunch) {
  const Engine& engine = GetParam();
  REQUIRE_PROGRAM(engine.program);
  std::optional<PrivateDocker> docker;
  std::optional<PrivatePodman> podman;
  Environment environment;
  if (engine.product == "docker") environment = docker.emplace().environment();
  if (engine.product == "podman") environment = podman.emplace().environment();

  const std::string script = R"sh(
      test "$(busybox cat /srv/conf)" = "for ops"
      test "$(busybox cat /data/seed)" = "from the image"
      echo changed >/data/seed
      busybox mkdir /data/new
      if busybox touch /new || echo >>/data/roots; then exit 9; fi
      test "$MODE:$(pwd)" = "a b:/made/here"
      busybox grep -q ' /a$b ' /proc/mounts)sh";
  EXPECT_THAT(Run(Variant(engine.product, R"("driver": {)" + engine.driver + "}"),
                  R"("Env": ["MODE=a b"], "WorkingDir": "/made/here",
                     "Volumes": {"/data": {}, "/a$b": {}})",
                  script, environment),
              ExitsWith(0));
  EXPECT_EQ(ReportIn().OutcomeOf("stack.mine." + engine.layer), "stacks");
  EXPECT_THAT(Leftovers(), testing::Each(testing::Not(testing::StartsWith("folder "))));
  if (docker || podman) {
    EXPECT_EQ(process::OutputOf(InFolder({engine.product, "volume", "ls", "--quiet"}, environment)),
              "");
  }
}

INSTANTIATE_TEST_SUITE_P(
    , ImageSettingsUnder,
    testing::Values(Engine{"runc", "runc", "", "pids_max"}, Engine{"crun", "crun", "", "pids_max"},
                    Engine{"gvisor", "runsc", "", "pids_max"},
                    Engine{"bubblewrap", "bwrap", "", "pids_max"},
                    Engine{"docker", "dockerd", R"("args": ["--read-only"])", "no_new_privs"},
                    Engine{"podman", "podman", R"("args": ["--read-only"])", "no_new_privs"}),
    [](const auto& test) { return test.param.product; });

TEST_F(ImageSettings, GiveWayToTheProductsOwn) {
  REQUIRE_PROGRAM("runc");
  const std::string product = Variant("runc", R"("driver": {"config": {
      "process": {"env": ["MODE=product"], "cwd": "/srv", "user": {"uid": 1001}},
      "mounts": [{"destination": "/proc", "type": "proc", "source": "proc"},
                 {"destination": "/dev", "type": "tmpfs", "source": "tmpfs"},
                 {"destination": "/data/inner", "type": "tmpfs", "source": "tmpfs",
                  "options": ["mode=1777"]}]}})");
  EXPECT_THAT(
      Run(product,
          R"("Env": ["MODE=image", "KEPT=yes"], "WorkingDir": "/w", "Volumes": {"/data": {}})",
          R"sh(test "$MODE $KEPT $(pwd)" = "product yes /srv"; echo >/data/inner/new
               if busybox cat /srv/conf; then exit 9; fi)sh"),
      ExitsWith(0));
}

TEST_F(ImageSettings, OutlastALaunchLinesClearenvAndGiveWayToItsOwn) {
  REQUIRE_PROGRAM("bwrap");
  const std::string product = Variant("bubblewrap", R"("driver": {"run": [
      "bwrap", "--unshare-all", "--ro-bind", "{root}", "/", "--proc", "/proc", "--dev", "/dev",
      "--clearenv", "--setenv", "MODE", "product", "--chdir", "/srv", "{argv}"]})");
  EXPECT_THAT(Run(product, R"("Env": ["MODE=image", "KEPT={root}"], "WorkingDir": "/w")",
                  R"sh(test "$MODE $KEPT $(pwd)" = "product {root} /srv")sh"),
              ExitsWith(0));
}

TEST_F(ImageSettings, ThatALauncherCannotBeToldAreAnErrorAndNotDropped) {
  const auto chroot = [this](const std::string& driver) {
    return Write("jail.json",
                 R"({"name": "jail", "layers": {"no_new_privs": {"wrapper": ["setpriv", "--nnp"]}},
        "driver": {"type": "command", "run": ["chroot", "{root}", "{argv}"], )" +
                     driver + "}}");
  };
  const auto run = [&](const std::string& driver) {
    return SandgaugeOnMadeUpHost({"run", "--product", chroot(driver), "--axis=stack", "--image",
                                  Save(R"("Volumes": {"/data": {}})"),
                                  "--workload=busybox cat /srv/conf"});
  };
  const std::string with_groups = R"("user_args": ["--userspec={uid}:{gid}", "--groups={groups}"])";
  EXPECT_THAT(run(R"("user_args": ["--userspec={uid}:{gid}"])"),
              AllOf(ExitsWith(3), Says("/srv/conf; pass {groups}")));
  EXPECT_THAT(run(with_groups), AllOf(ExitsWith(3), Says("VOLUME at /data"), Says("volume_args")));
  EXPECT_THAT(run(with_groups + R"(, "volume_args": [])"), ExitsWith(0));
}

TEST_F(ImageSettings, GiveAWorkloadItsFolderWhereALauncherCannotAndItsErrorsAreShown) {
  const std::string jail = Write("jail.json", R"({"name": "jail",
      "layers": {"no_new_privs": {"wrapper": ["setpriv", "--nnp"]}},
      "driver": {"type": "command", "run": ["chroot", "{root}", "{argv}"]}})");
  EXPECT_THAT(SandgaugeOnMadeUpHost({"run", "--product", jail, "--axis=stack", "--image",
                                     Save(R"("WorkingDir": "/w")", "0:0"),
                                     "--workload=echo no Makefile in $(pwd) >&2; exit 2"}),
              AllOf(ExitsWith(3), Says("exited with status 2: no Makefile in /w")));
}

TEST_F(ImageSettings, DoNotStopARunWithoutRoot) {
  REQUIRE_PROGRAM("runc");
  REQUIRE_PROGRAM("bwrap");
  chmod(folder().c_str(), 0777);
  process::Command command = SandgaugeCommand(
      {"run", "--axis=surface", "--image",
       Save(R"("WorkingDir": "/w", "Volumes": {"/data": {}})", "root"), "--product=bubblewrap",
       "--product", Variant("runc", R"("checks": [{"name": "data", "unwritable": "/data/new"}])")});
  command.argv = Argv{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"} + command.argv;
  EXPECT_THAT(process::RunProgram(OnMadeUpHost(command)), ExitsWith(0));
  EXPECT_EQ(ReportIn().VerdictOf("surface.mine.data"), "fail");
}

TEST_F(ImageSettings, AMissingMountPointIsMadeInTheRootAndDoesNotBlockAUserNamespace) {
  REQUIRE_PROGRAM("runc");
  const Path outside = folder() / "outside";
  std::filesystem::create_directory(outside);
  const std::string file = Write("shared/file", "");
  const std::string product = Variant("runc", fmt::format(R"("driver": {{"config": {{"mounts": [
      {{"destination": "/proc", "type": "proc", "source": "proc"}},
      {{"destination": "/dev", "type": "tmpfs", "source": "tmpfs"}},
      {{"destination": "/link/folder", "source": "{}", "options": ["rbind"]}},
      {{"destination": "/etc/file", "type": "bind", "source": "{}", "options": ["bind"]}}]}}}})",
                                                          Path(file).parent_path().string(), file));
  EXPECT_EQ(Measure({"--product", product, "--axis=stack"}).OutcomeOf("stack.mine.user_ns"),
            "stacks");
  const std::string image = Write("linked.tar", Tar({Symlink("link", outside)}));
  EXPECT_EQ(Measure({"--product", product, "--axis=stack", "--image", image})
                .OutcomeOf("stack.mine.user_ns"),
            "stacks");
  EXPECT_THAT(ListFolder(outside), IsEmpty());
}

}  // namespace
}  // namespace sandgauge::image::samples
