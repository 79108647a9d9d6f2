// `docker exec` and `podman exec` lines, against the real engines.

#include "suites/self/projects/projects.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;

class RunningContainer : public WithEngine {
 protected:
  // The image bare:1 has no shell. `state NAME` prints a container's processes, mounts and files.
  void WithBareImage(const std::string& script) const {
    Do(R"sh(
        mkdir -p bare/bin; cp tree/bin/busybox bare/bin/sleep
        tar -C bare -c . | $engine import - bare:1
        state() {
          pid=$($engine inspect --format '{{.State.Pid}}' $1)
          $engine inspect --format '{{.State.StartedAt}} {{len .ExecIDs}}' $1
          for process in /proc/[0-9]*; do
            [ "$(readlink $process/ns/pid)" != "$(readlink /proc/$pid/ns/pid)" ] || echo $process
          done
          cat /proc/$pid/mountinfo
          (cd /proc/$pid/root && find . -path ./proc -prune -o -path ./sys -prune -o -printf '%p %s %T@\n')
        }
        )sh" +
       script);
  }
};

TEST_P(RunningContainer, ItNeedsNoShellAndNoWritableDirectoryAndIsLeftAsItWas) {
  ASSERT_NO_FATAL_FAILURE(WithBareImage(R"(
      $engine run --detach --name agent --network none --read-only --user 1000 --cap-drop ALL \
        --stop-signal KILL $([ $engine = docker ] || echo --read-only-tmpfs=false) bare:1 /bin/sleep 1000
      state agent >before
      sandgauge run --name box --axis live --out bare -- $engine exec -it agent sh
      state agent >after
      keep harden sandgauge harden -- $engine exec agent
      keep absent sandgauge run --axis limits -- $engine exec nobody
      $engine stop agent
      keep stopped sandgauge run --axis limits -- $engine container exec agent)"));
  EXPECT_EQ(ReadFile(folder() / "after"), ReadFile(folder() / "before"));
  const ReportFile report = ReportIn("bare");
  for (const char* check :
       {"processes.capability_bounds", "surface.seccomp_threads", "stack.readonly_root",
        "filesystem.host_mounts", "network.listening_ports", "processes.other_users"})
    EXPECT_EQ(report.VerdictOf(Id(check)), "pass") << check;
  for (const char* check :
       {"surface.syscalls_light", "surface.syscalls_heavy", "surface.seccomp_ceiling",
        "stack.no_new_privs", "secrets.inherited_environment", "processes.not_run"}) {
    EXPECT_EQ(report.VerdictOf(Id(check)), "skipped") << check;
    EXPECT_EQ(report.OutcomeOf(Id(check)), "not-applicable") << check;
  }
  EXPECT_THAT(Kept("harden"), AllOf(ExitsWith(2), Says("already running")));
  EXPECT_THAT(Kept("absent"), AllOf(ExitsWith(3), Says("nobody")));
  EXPECT_THAT(Kept("stopped"), AllOf(ExitsWith(3), Says("not running")));
}

TEST_P(RunningContainer, AnInterruptLeavesItAsItWas) {
  Write("mine.json",
        fmt::format(
            R"({{"name": "box", "driver": {{"type": "launch", "line": ["{}", "exec", "agent"]}},
      "checks": [{{"name": "slow", "succeeds": ["/bin/sleep", "777"]}}]}})",
            GetParam()));
  ASSERT_NO_FATAL_FAILURE(WithBareImage(R"(
      $engine run --detach --name agent --network none --stop-signal KILL bare:1 /bin/sleep 1000
      state agent >before
      env --default-signal sandgauge run --axis live --product mine.json 2>said & run=$!
      until pgrep -fx '/bin/sleep 777'; do kill -0 $run; sleep 0.1; done
      kill -INT $run; wait $run || true
      state agent >after)"));
  EXPECT_THAT(ReadFile(folder() / "said"), testing::HasSubstr("interrupted"));
  EXPECT_EQ(ReadFile(folder() / "after"), ReadFile(folder() / "before"));
}

TEST_P(RunningContainer, TheBaselineOfItsLaunchLineGatesItAndDriftIsRed) {
  ASSERT_NO_FATAL_FAILURE(Do(R"(
      line="--network none --memory 256m --memory-swap 1g -e GH_TOKEN -v /srv/other:/src -v data:/data --user app"
      gate() { n=$1; shift; keep $n sandgauge gate --name box --axis live --baseline b.json -- $engine exec "$@"; }
      start() { n=$1; shift; GH_TOKEN=made-up-7c1e9a55d0 $engine run --detach --name $n --stop-signal KILL $line "$@" app:1 sleep 1000; }
      sandgauge run --name box --axis live -- $engine run $line --security-opt no-new-privileges app:1
      sandgauge accept sandgauge-report/report.json --baseline b.json --reason known
      start agent --security-opt no-new-privileges
      gate same agent
      gate root -u root agent
      gate token -e DEPLOY_TOKEN=made-up-7c1e9a55d0 agent
      $engine update --memory 512m --memory-swap 1g agent
      gate memory agent
      start other
      gate layer other)"));
  EXPECT_THAT(Kept("same"), ExitsWith(0));
  EXPECT_THAT(Kept("root"), AllOf(ExitsWith(1), Says(Id("surface.guest_root"))));
  EXPECT_THAT(Kept("token"), AllOf(ExitsWith(1), Says("DEPLOY_TOKEN")));
  EXPECT_THAT(Kept("memory"), AllOf(ExitsWith(1), Says(Id("limits.memory"))));
  EXPECT_THAT(Kept("layer"), AllOf(ExitsWith(1), Says(Id("stack.no_new_privs"))));
}

TEST_P(RunningContainer, ItsServersAndItsOtherUsersAreListed) {
  ASSERT_NO_FATAL_FAILURE(Do(R"(
      $engine run --detach --name agent --network none --stop-signal KILL app:1 \
        sh -c 'httpd -p 127.0.0.1:8080; httpd -p 0.0.0.0:9000; touch /up; exec sleep 1000'
      until $engine exec agent test -e /up; do sleep 0.1; done
      sandgauge run --name box --axis network,processes -- $engine exec --user app agent)"));
  EXPECT_THAT(Members("network.listening_ports"),
              ElementsAre("8080/tcp (on loopback)", "9000/tcp (on every address)"));
  EXPECT_THAT(Members("processes.other_users"),
              ElementsAre("httpd (as user 0)", "sleep (as user 0)"));
}

INSTANTIATE_TEST_SUITE_P(, RunningContainer, testing::Values("docker", "podman"), EngineName);

}  // namespace
}  // namespace sandgauge
