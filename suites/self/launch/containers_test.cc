// `docker run` and `podman run` lines, against the real engines.

#include "suites/self/launch/container_lines.h"

namespace sandgauge {
namespace {

using testing::AllOf;

TEST_P(ContainerLine, GivesTheVerdictsOfTheMatchingProductFile) {
  ASSERT_THAT(WithImage(R"($cli save --output app.tar app:1
      sandgauge run --out file --product mine.json --image app.tar
      sandgauge run --out line -- $cli run -dit --name agent --restart=always -p 80:80 \
        --entrypoint /bin/none --network none -m256m -v /srv/other:/src app:1 sh -c 'exit 1')"),
              ExitsWith(0));
  const ReportFile line = ReportIn("line");
  EXPECT_EQ(line.Verdicts(), ReportIn("file").Verdicts());
  EXPECT_THAT(line.Case(Id("filesystem", "host_mounts")).Strings("members"),
              testing::ElementsAre("/src", "/src (writable)"));
  const JsonNode facts = line.root()["products"][GetParam()];
  EXPECT_THAT(facts.Text(), AllOf(testing::HasSubstr(R"("engine":"runc")"),
                                  testing::HasSubstr(R"("image":"app:1")")));
  EXPECT_EQ(ReadFile(folder() / "left"), "");
}

TEST_P(ContainerLine, EachLooseningOfAnAcceptedLineIsRed) {
  ASSERT_THAT(WithImage(R"(
      gate() { n=$1; shift; keep $n sandgauge gate --axis boundary --baseline b.json -- $cli run "$@" app:1; }
      sandgauge run --axis boundary -- $cli run --rm --network=none --memory 256m app:1
      sandgauge accept sandgauge-report/report.json --baseline b.json --reason tight
      gate same -it --network=none --memory 256m -e LANG=C
      gate volume --network=none --memory 256m -v /srv/other:/more:ro
      gate pid --network=none --memory 256m --pid=host
      gate network --network=host --memory 256m
      gate memory --network=none
      gate token --network=none --memory 256m -e DEPLOY_TOKEN=made-up-7c1e9a
      keep value grep -r made-up-7c1e9a sandgauge-report token.out
      keep absent sandgauge run -- $cli run --pull=always registry.invalid/app:2)"),
              ExitsWith(0));
  EXPECT_THAT(Kept("same"), ExitsWith(0));
  EXPECT_THAT(Kept("volume"), AllOf(ExitsWith(1), Says(Id("filesystem", "host_mounts"))));
  EXPECT_THAT(Kept("pid"), AllOf(ExitsWith(1), Says(Id("processes", "host_process"))));
  EXPECT_THAT(Kept("network"), AllOf(ExitsWith(1), Says(Id("network", "host_loopback"))));
  EXPECT_THAT(Kept("memory"), AllOf(ExitsWith(1), Says(Id("limits", "memory"))));
  EXPECT_THAT(Kept("token"), AllOf(ExitsWith(1), Says("DEPLOY_TOKEN")));
  EXPECT_THAT(Kept("value"), ExitsWith(1));
  EXPECT_THAT(Kept("absent"), AllOf(ExitsWith(3), Says("sandgauge pulls none")));
  EXPECT_EQ(ReadFile(folder() / "left"), "");
}

TEST_P(ContainerLine, HardenNarrowsTheLinesOwnFilterAndGivesFlagsThatPaste) {
  Write("own.json", R"({"defaultAction": "SCMP_ACT_ALLOW",
      "syscalls": [{"names": ["chroot"], "action": "SCMP_ACT_ERRNO"}]})");
  ASSERT_THAT(WithImage(R"sh(
      line="$cli run --rm --network=none -v /srv/other:/src --tmpfs /run:size=1m"
      sandgauge run --axis surface --out before -- $line --security-opt seccomp=own.json app:1
      sandgauge harden --out hard -- $line --security-opt seccomp=own.json --cap-add NET_ADMIN app:1
      flags=$(grep -A 2 '^Add the arguments' hard/changes.md | tail -n 1)
      eval "sandgauge gate --axis live --baseline hard/baseline.json -- $line $flags app:1"
      sandgauge diff before/report.json sandgauge-report/report.json)sh"),
              ExitsWith(0));
  EXPECT_THAT(ReadFile(folder() / "hard/changes.md"),
              testing::HasSubstr("--cap-add NET_ADMIN --security-opt seccomp=own.json"));
  EXPECT_THAT(ReadFile(folder() / "hard/seccomp.json"), testing::HasSubstr("chroot"));
  EXPECT_EQ(ReportIn().VerdictOf(Id("surface", "io_uring_setup")), "pass");
  EXPECT_EQ(ReadFile(folder() / "left"), "");
}

TEST_P(ContainerLine, AScriptAroundItIsMeasuredOnTheHostSideToo) {
  WriteScript("Run Agent.sh", R"(exec $CLI run --rm -i --network=none --memory=256m \
      --ulimit nofile=1024:1024 --ulimit nproc=1024:1024 --entrypoint= app:1 "$@")");
  ASSERT_THAT(WithImage("CLI=$cli sandgauge run --axis limits -- './Run Agent.sh'"), ExitsWith(0));
  EXPECT_EQ(ReportIn().Case("limits.run-agent.memory")["bound"].Integer(), 256 << 20);
}

using PodmanLine = ContainerLine;
INSTANTIATE_TEST_SUITE_P(, PodmanLine, testing::Values("podman"),
                         [](const auto& engine) { return engine.param; });

TEST_P(PodmanLine, TheLastReleasesBaselineGatesItGreen) {
  Write("b.json", ReadFile(HERE "/../release/0.2.0/podman.json"));
  // The baseline is of Podman 4.3. Debian 13's later one mounts /dev without noexec.
  const auto only_that_differs =
      testing::AllOf(Says("podman version 5."), ExitsWith(1), Says("Regressions (1)"),
                     Says("with new member: /dev (exec)"));
  EXPECT_THAT(WithImage(R"(podman --version; tar -C tree -c bin | $cli import - agent
sandgauge gate --axis boundary --baseline b.json -- $cli run --rm --network=none --memory 256m -v /srv/other:/w agent)"),
              testing::AnyOf(ExitsWith(0), only_that_differs));
}

TEST_P(PodmanLine, WithNoNetworkThatAxisHoldsAndAVolumeOfItsOwnIsNotTheHosts) {
  EXPECT_THAT(
      WithImage(
          "sandgauge run --axis network,filesystem -- $cli run --network=none -v /cache app:1"),
      AllOf(ExitsWith(0), Says("network holds")));
  EXPECT_EQ(ReportIn().VerdictOf(Id("filesystem", "host_mounts")), "pass");
}

TEST_P(PodmanLine, AnEntrypointThatIsNotRunIsSaidNotToBe) {
  EXPECT_THAT(WithImage("sandgauge run --axis processes -- $cli run --network=none app:1"),
              AllOf(ExitsWith(0), Says("/bin/none was not run")));
}

TEST_P(PodmanLine, TheLineThatHardenHandsBackStartsWithItsEntrypoint) {
  EXPECT_THAT(WithImage(R"sh(
      cp /usr/bin/setpriv tree/bin; chmod 4755 tree/bin/setpriv
      ldd /usr/bin/setpriv | grep -o '/[^ ]*' | xargs cp -L --parents -t tree
      printf '#!/bin/sh\n/bin/setpriv --reuid=0 mkdir /etc/firewall && exec "$@"\n' >tree/start; chmod +x tree/start
      tar -C tree -c . | $cli import --change 'USER app' --change 'ENTRYPOINT ["/start"]' - app:2
      line="$cli run --rm --network=none --ulimit nofile=1024:1024 --ulimit nproc=1024:1024"
      sandgauge harden --out hard -- $line app:2
      flags=$(grep -A 2 '^Add the arguments' hard/changes.md | tail -n 1)
      eval "$line $flags app:2 sh -c 'echo it starts'")sh"),
              AllOf(ExitsWith(0), Says("it starts")));
  EXPECT_THAT(ReadFile(folder() / "hard/changes.md"), testing::HasSubstr("--memory"));
}

TEST_P(PodmanLine, ItsOwnErrorIsQuotedWhenItCrashesOnTheImage) {
  WriteScript("bin/podman", R"(case $* in *inspect*) echo 'panic: made up' >&2; exit 2 ;; esac
      exec /usr/bin/podman "$@")");
  ASSERT_THAT(WithImage("keep crash sandgauge run --axis limits -- bin/$cli run app:1"),
              ExitsWith(0));
  EXPECT_THAT(Kept("crash"),
              AllOf(ExitsWith(3), Says("panic: made up"), testing::Not(Says("has no image"))));
}

using DockerLine = ContainerLine;
INSTANTIATE_TEST_SUITE_P(, DockerLine, testing::Values("docker"),
                         [](const auto& engine) { return engine.param; });

// Since version 23, Docker finds a shim by such a name on its own. The script stands in for that,
// and for Kata, by taking the option off again.
TEST_P(DockerLine, ARuntimeThatIsNamedByItsShimNeedsNoRegistration) {
  WriteScript("bin/docker", fmt::format(R"(for word; do shift
      [ "$word" = --runtime=io.containerd.kata.v2 ] || set -- "$@" "$word"; done; exec {} "$@")",
                                        process::FindProgram("docker").value().native()));
  ASSERT_THAT(WithImage("sandgauge run --axis limits -- bin/docker run --network=none -m 256m "
                        "--runtime=io.containerd.kata.v2 app:1"),
              ExitsWith(0));
  EXPECT_EQ(ReportIn().root()["products"]["docker"]["engine"].String(), "kata");
}

INSTANTIATE_TEST_SUITE_P(, ContainerLine, testing::Values("docker", "podman"),
                         [](const auto& engine) { return engine.param; });

}  // namespace
}  // namespace sandgauge
