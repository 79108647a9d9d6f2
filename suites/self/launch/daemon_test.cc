// A daemon whose containers sandgauge cannot look into from their host: it runs as a member
// of the daemon's group, or the daemon is in a VM.

#include "suites/self/launch/lines.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class OutOfReach : public TypedLines {
 protected:
  void SetUp() override {
    TypedLines::SetUp();
    REQUIRE_PROGRAM("dockerd");
    REQUIRE_PROGRAM("busybox");
  }

  // `around` goes before dockerd. The image app:1 has an ordinary user and su, sudo:1 has a rule
  // for sudo too, and bare:1 has no shell. $tight is a line's options, up to its image.
  process::Output WithDaemon(const std::string& around, const std::string& script) const {
    return Type("export DOCKER_HOST=unix:///srv/agent/docker.sock; unset DOCKER_CONFIG\n" + around +
                R"sh( dockerd --bridge=none --iptables=false --ip6tables=false --ip-forward=false \
          --ip-masq=false --storage-driver=vfs --group 1500 -H $DOCKER_HOST 2>dockerd.log &
        until grep -qs 'API listen on' dockerd.log; do kill -0 $!; sleep 0.1; done)sh" +
                kMakeTree + R"sh(
        tar -C tree -c etc | docker import - bare:1
        install -m 4755 /dev/null tree/bin/su; ln -s busybox tree/bin/sleep
        tar -C tree -c . | docker import --change 'USER app' - app:1
        mkdir -m 750 tree/etc/sudoers.d; ln -s /usr/rule tree/etc/sudoers.d/app
        echo 'app ALL=(root) NOPASSWD: /bin/sh' >tree/usr/rule; chmod 440 tree/usr/rule
        tar -C tree -c . | docker import --change 'USER app' - sudo:1
        tight='--network=none --memory 256m --pids-limit 64 --cpus 0.5 -v /srv/empty:/src'
        )sh" + script);
  }
};

TEST_F(OutOfReach, AMemberOfTheDaemonsGroupGetsAWholeGate) {
  ASSERT_THAT(WithDaemon("", R"sh(
      install -d -o 1500 /home/member
      member() {
        setpriv --reuid=1500 --regid=1500 --clear-groups env -C /home/member HOME=/home/member \
          TMPDIR=/tmp sandgauge "$@"
      }
      keep init member init -- docker run $tight app:1
      gate() { n=$1; shift; keep $n member gate --policy sandgauge-policy.json -- docker run $tight "$@"; }
      gate same app:1
      docker run --detach --name other --network=none app:1 sleep 600
      gate loose --pid container:other --device-cgroup-rule 'c 10:229 rwm' sudo:1
      docker rm --force other

      keep first member gate --axis surface -- docker run $tight app:1
      member accept sandgauge-report --baseline b.json --reason 'as it is'
      keep accepted member gate --axis surface --baseline b.json -- docker run $tight app:1
      cp -r /home/member/sandgauge-report .)sh"),
              ExitsWith(0));
  EXPECT_THAT(Kept("init"), AllOf(ExitsWith(0), Not(Says("could not be measured"))));
  EXPECT_THAT(Kept("same"), ExitsWith(0));
  EXPECT_THAT(Kept("loose"), AllOf(ExitsWith(1), Says("another container's pid namespace"),
                                   Says("c 10:229 rwm"), Says("app may run as root: /bin/sh")));
  for (const char* run : {"first", "accepted"})
    EXPECT_THAT(Kept(run), Says("only root can measure these")) << run;
  EXPECT_THAT(Kept("accepted"), ExitsWith(0));
  EXPECT_EQ(ReportIn().VerdictOf("surface.docker.seccomp_ceiling"), "inconclusive");
}

// The daemon has this host's name and kernel, but neither its processes nor its $TMPDIR.
constexpr const char* kAsInAVm = R"sh(
    unshare --mount --pid --fork --mount-proc --net --ipc sh -c \
      'mount -t tmpfs none $TMPDIR && mount -t tmpfs none /srv/other && "$@"; exit' sh)sh";

TEST_F(OutOfReach, ADaemonInAVmGivesAWholeGate) {
  ASSERT_THAT(WithDaemon(kAsInAVm, R"sh(
      keep init sandgauge init -- docker run $tight app:1
      gate() { n=$1; shift; keep $n sandgauge gate --policy sandgauge-policy.json -- docker run "$@"; }
      gate same $tight app:1
      gate loose --pid=host --network=host --memory 512m --pids-limit 64 --cpus 0.5 \
        -v $HOME:/src -v /srv/other:/scratch --device-cgroup-rule 'c 10:229 rwm' sudo:1
      sandgauge run --axis boundary -- docker run $tight --read-only --ulimit nofile=64:128 bare:1
      docker ps --all --quiet >left; docker volume ls --quiet >>left)sh"),
              ExitsWith(0));
  EXPECT_THAT(Kept("init"), AllOf(ExitsWith(0), Not(Says("could not be measured"))));
  EXPECT_THAT(Kept("same"), ExitsWith(0));
  EXPECT_THAT(Kept("loose"),
              AllOf(ExitsWith(1), Says("the host's pid namespace"),
                    Says("the host's net namespace"), Says("may reach 512 MiB"),
                    Says("/src (from the home directory)"), Says("/scratch (writable)"),
                    Says("c 10:229 rwm"), Says("app may run as root: /bin/sh")));
  const ReportFile bare = ReportIn();
  EXPECT_THAT(bare.Case("filesystem.docker.host_mounts").Strings("members"),
              ElementsAre("/src", "/src (writable)"));
  EXPECT_EQ(bare.Case("limits.docker.cpu")["bound"].Integer(), 500);
  EXPECT_EQ(bare.Case("limits.docker.open_files")["bound"].Integer(), 128);
  EXPECT_THAT(bare.Case("limits.docker.memory").Text(), HasSubstr("as its daemon reports it"));
  EXPECT_EQ(ReadFile(folder() / "left"), "");
}

TEST_F(OutOfReach, PodmanInAVmIsMeasuredThroughItsService) {
  REQUIRE_PROGRAM("podman");
  Write("mine.json", "podman");  // For which the host is then furnished.
  ASSERT_THAT(Type(std::string(kAsInAVm) + R"sh( unshare --uts sh -c 'hostname machine
        exec podman --cgroup-manager=cgroupfs --events-backend=none --runtime=runc \
          system service --time=0 unix:///srv/agent/podman.sock' &
      until [ -e /srv/agent/podman.sock ]; do kill -0 $!; sleep 0.1; done
      export CONTAINER_HOST=unix:///srv/agent/podman.sock)sh" +
                   kMakeTree + R"sh(
      install -m 4755 /dev/null tree/bin/su; rm tree/bin/sh
      echo 'app ALL=(root) NOPASSWD: /bin/sh' >tree/etc/sudoers; chmod 440 tree/etc/sudoers
      tar -C tree -c . | podman import --change 'USER app' - app:1
      sandgauge run --axis boundary -- podman run --network=none --memory 256m --pid=host \
        --ulimit nofile=1024:1024 --ulimit nproc=1024:1024 -v $HOME:/src app:1
      podman ps --all --quiet >left; podman volume ls --quiet >>left)sh"),
              ExitsWith(0));
  const auto members_of = [report = ReportIn()](const std::string& id) {
    return report.Case(id).Strings("members");
  };
  EXPECT_THAT(members_of("processes.podman.shared_namespaces"), testing::Contains("pid"));
  EXPECT_THAT(members_of("processes.podman.sudo_rules"),
              ElementsAre("app may run as root: /bin/sh"));
  EXPECT_THAT(members_of("filesystem.podman.mount_sources"),
              ElementsAre("/src (from the home directory)"));
  EXPECT_EQ(ReportIn().Case("limits.podman.memory")["bound"].Integer(), 256 << 20);
  EXPECT_EQ(ReadFile(folder() / "left"), "");
}

// The script changes only the architecture that the daemon names.
TEST_F(OutOfReach, WithNoGuestForTheDaemonsArchitectureNothingIsStarted) {
  WriteScript("bin/docker", fmt::format(R"(case $1 in
      info) {0} "$@" | sed 's/"Architecture":"[^"]*"/"Architecture":"riscv64"/' ;;
      *) exec {0} "$@" ;; esac)",
                                        process::FindProgram("docker").value().native()));
  EXPECT_THAT(WithDaemon(kAsInAVm, "sandgauge run --axis limits -- bin/docker run app:1"),
              AllOf(ExitsWith(3), Says("runs on riscv64"), Says("riscv64/sandgauge-guest")));
}

}  // namespace
}  // namespace sandgauge
