// `compose run` lines, against Docker's plugin and podman-compose.

#include "suites/self/projects/projects.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using Compose = WithEngine;

TEST_P(Compose, EachLooseningIsRedAndEachHarmlessChangeIsGreen) {
  Write("src/main.c", "");
  Write("agent.env", "DEPLOY_TOKEN=made-up-7c1e9a55d0\n");
  Write("deploy.key", "API_TOKEN=made-up-7c1e9a55d0\n");
  Write("base.yaml",
        "services: {loose: {container_name: loose, image: 'app:1', ports: ['2222:22']}}");
  GateEachChange("compose.yaml", "compose.changes", "compose.yaml", "$compose run --rm agent");
  const ReportFile tight = ReportIn("tight");
  for (const char* check :
       {"network.links", "network.published_ports", "processes.capability_bounds",
        "processes.sidecars", "secrets.credential_kinds", "limits.memory"})
    EXPECT_EQ(tight.VerdictOf(Id(check)), "pass") << check;
  EXPECT_THAT(Members("filesystem.mount_sources", "tight"),
              ElementsAre("/cache (from the volume cache)", "/src (from the project's src)"));
}

TEST_P(Compose, AWholeRunStartsTheProjectOnceAndMeasuresTheUserThatTheEntrypointDropsTo) {
  Write("deploy/stack.yaml", "\xEF\xBB\xBF" + ReplaceAll(R"(services:
  agent:
    image: app:${TAG}
    entrypoint: /start
    command: sh -c 'echo workload >>/log/starts'
    network_mode: none
    profiles: [agents]
    depends_on: [proxy]
    volumes: [../log:/log]
  proxy:
    image: app:1
    command: sh -c 'echo started >>/log/proxy; exec sleep 1000'
    network_mode: none
    volumes: [../log:/log]
  other:
    image: app:1
    command: touch /log/other
    volumes: [../log:/log]
)",
                                                         "\n", "\r\n"));
  Write("more.yaml", "services: {agent: {mem_limit: 64m}}");
  Write("tag.env", "TAG=1");
  Write("mine.json", R"({"name": "box", "driver": {"type": "launch", "line": LINE},
      "checks": [{"name": "is_app", "succeeds": ["sh", "-c", "test $(id -u)$MODE = 1000fast"]},
                 {"name": "is_set_up", "succeeds": ["test", "-d", "/etc/firewall"]}]})");
  ASSERT_NO_FATAL_FAILURE(Do(R"(mkdir -m 777 log
      line=$(jq -cn '$ARGS.positional' --args -- $compose -f deploy/stack.yaml -f more.yaml --env-file tag.env \
        --profile agents -p mine run --rm -e MODE=fast agent)
      sed -i "s|LINE|$line|" mine.json
      sandgauge run --axis surface,leak,stack,boundary --jobs 4 --product mine.json)"));
  EXPECT_EQ(ReadFile(folder() / "log/starts"), "started\n");
  EXPECT_EQ(ReadFile(folder() / "log/proxy"), "started\n");
  EXPECT_FALSE(exists(folder() / "log/other"));
  const ReportFile report = ReportIn();
  for (const char* check :
       {"processes.is_app", "processes.is_set_up", "surface.guest_root", "surface.syscalls_heavy"})
    EXPECT_EQ(report.VerdictOf(Id(check)), "pass") << check;
  EXPECT_EQ(report.Case(Id("limits.memory"))["bound"].Integer(), 64 << 20);
}

TEST_P(Compose, TheUsersRunningProjectIsLeftAloneAndItsBaselineGatesIt) {
  Write("compose.yaml", R"(name: shop
services:
  agent:
    image: app:1
    container_name: agent
    command: [sleep, "1000"]
    network_mode: "container:proxy"
    restart: always
    stop_signal: SIGKILL
    mem_limit: 256m
    depends_on: [proxy]
    environment: [GH_TOKEN]
    volumes: [data:/data, named:/named, outside:/outside]
  proxy:
    image: app:1
    container_name: proxy
    stop_signal: SIGKILL
    command: sh -c 'echo start | tee -a /data/starts /named/starts /db/starts; exec sleep 1000'
    network_mode: none
    volumes: [data:/data, named:/named, ./db:/db]
volumes: {data: {}, named: {name: shared}, outside: {external: true}}
)");
  ASSERT_NO_FATAL_FAILURE(Do(R"(
      state() {
        $engine inspect --format '{{.Id}} {{.State.StartedAt}} {{.State.Status}}' agent proxy
        $engine volume ls --quiet | sort
        cat db/starts
        $engine exec agent cat /data/starts /named/starts /outside/.env
      }
      $engine volume create outside
      GH_TOKEN=made-up-7c1e9a55d0 $compose up --detach
      $engine exec agent sh -c 'echo API_TOKEN=made-up-7c1e9a55d0 >/outside/.env'
      state >before
      COMPOSE_PROJECT_NAME=shop sandgauge run --name box --axis live --out line -- $compose run agent
      sandgauge accept line/report.json --baseline b.json --reason known
      sandgauge gate --name box --axis live --baseline b.json -- $compose exec -T agent sh
      state >after)"));
  EXPECT_EQ(ReadFile(folder() / "after"), ReadFile(folder() / "before"));
  EXPECT_THAT(Members("secrets.credential_files", "line"), ElementsAre("/outside/.env"));
  EXPECT_EQ(Members("filesystem.mount_sources"), Members("filesystem.mount_sources", "line"));
}

TEST_P(Compose, WhatCannotBeBroughtUpSaysWhyAndLeavesNothing) {
  Write("compose.yaml", R"(services:
  absent: {image: "registry.invalid/app:2", network_mode: none, pull_policy: always}
  unbuilt: {build: ., network_mode: none}
  needy: {image: "app:1", network_mode: none, depends_on: [absent]}
  crashing: {image: "app:1", network_mode: none, command: [sh, -c, "echo cannot bind; exit 4"]}
  patient: {image: "app:1", network_mode: none, depends_on: {crashing: {condition: service_completed_successfully}}}
  failing:
    image: app:1
    network_mode: none
    environment: {API_TOKEN: made-up-7c1e9a55d0}
    entrypoint: [sh, -c, 'echo "no firewall for $$API_TOKEN" >&2; false && exec "$$@"', sh]
    volumes: [data:/data]
volumes: {data: {}}
)");
  Write("Dockerfile", "FROM app:1\n");
  Write("broken.yaml", "services: [\n");
  ASSERT_NO_FATAL_FAILURE(Do(R"(
      for service in absent unbuilt needy patient failing misspelt; do
        keep $service sandgauge run --axis limits -- $compose run $service
      done
      keep broken sandgauge run -- $compose -f broken.yaml run agent
      keep stopped sandgauge run --axis limits -- $compose exec failing sh)"));
  for (const char* name : {"absent", "unbuilt", "needy"})
    EXPECT_THAT(Kept(name), AllOf(ExitsWith(3), Says("sandgauge pulls none"))) << name;
  EXPECT_THAT(Kept("failing"),
              AllOf(ExitsWith(3), Says("no firewall for"), Not(Says("made-up-7c1e"))));
  EXPECT_THAT(Kept("patient"), AllOf(ExitsWith(3), Says("crashing"), Says("cannot bind")));
  EXPECT_THAT(Kept("misspelt"), AllOf(ExitsWith(2), Says("misspelt")));
  EXPECT_THAT(Kept("broken"), AllOf(ExitsWith(2), Says("broken.yaml")));
  EXPECT_THAT(Kept("stopped"), AllOf(ExitsWith(3), Says("is not running")));
}

TEST_P(Compose, ARunThatIsInterruptedOrKilledLeavesNothing) {
  Write("compose.yaml", R"(services:
  agent:
    image: app:1
    network_mode: none
    entrypoint: [sh, -c, 'touch /here/up; sleep 1000; exec "$$@"', sh]
    depends_on: [proxy]
    volumes: [".:/here", "data:/data"]
  proxy: {image: "app:1", network_mode: none, command: [sleep, "1000"]}
volumes: {data: {}}
)");
  ASSERT_NO_FATAL_FAILURE(Do(R"(
      for signal in INT KILL; do
        env --default-signal sandgauge run --axis limits -- $compose run agent & run=$!
        until [ -e up ]; do kill -0 $run; sleep 0.1; done
        rm up; kill -$signal $run; wait $run || true
        left >left-$signal
      done
      keep next sandgauge run --axis limits -- $compose run --entrypoint= agent)"));
  EXPECT_EQ(ReadFile(folder() / "left-INT"), "");
  EXPECT_THAT(ReadFile(folder() / "left-KILL"), HasSubstr("-proxy"));
  EXPECT_THAT(Kept("next"), ExitsWith(0));
}

TEST_P(Compose, HardensOverrideFileClosesItsFindingsAndKeepsTheWorkloadRunning) {
  Write("compose.yaml", R"(services:
  agent:
    image: app:1
    command: sh -c 'echo works >/tmp/out && cat /tmp/out'
    network_mode: host
    cap_add: [NET_ADMIN]
    security_opt: ["seccomp=unconfined"]
    tmpfs: /tmp
    ulimits: {nofile: 1024, nproc: 1024}
    deploy: {resources: {limits: {cpus: "1"}}}
    environment: {API_TOKEN: made-up-7c1e9a55d0}
)");
  ASSERT_NO_FATAL_FAILURE(Do(R"(
      sandgauge harden --name box --out 'hard $1' --workload 'echo works >/tmp/out' \
        --only capability_bounds,memory,host_loopback,core_files,io_uring_setup,scratch_space -- $compose run agent
      set -- $compose -f compose.yaml -f 'hard $1/compose.override.yaml' run --rm -T agent
      sandgauge gate --name box --axis live --baseline 'hard $1/baseline.json' -- "$@"
      keep workload "$@"
      keep value grep -r made-up-7c1e 'hard $1' sandgauge-report)"));
  for (const char* check : {"processes.capability_bounds", "limits.memory", "network.host_loopback",
                            "limits.core_files", "surface.io_uring_setup"})
    EXPECT_EQ(ReportIn().VerdictOf(Id(check)), "pass")
        << check << ReadFile(folder() / "hard $1/changes.md");
  EXPECT_THAT(Kept("workload"), AllOf(ExitsWith(0), Says("works")));
  EXPECT_THAT(Kept("value"), ExitsWith(1));
}

INSTANTIATE_TEST_SUITE_P(, Compose, testing::Values("docker", "podman"), EngineName);

using PodmanCompose = WithEngine;

TEST_P(PodmanCompose, TheCopyHasNetworksOfItsOwnBesideTheUsers) {
  Write("compose.yaml", R"(services:
  agent: {image: "app:1", networks: [inside], depends_on: [proxy], command: [sleep, "1000"]}
  proxy:
    image: app:1
    command: [sleep, "1000"]
    networks: {inside: {ipv4_address: 192.0.2.2}, outside: {}}
networks:
  inside: {name: inside, internal: true, ipam: {config: [{subnet: 192.0.2.0/24}]}}
  outside: {external: true}
)");
  ASSERT_NO_FATAL_FAILURE(Do(R"(
      podman network create outside
      $compose up --detach
      state() { podman network inspect inside outside; podman ps --format '{{.ID}} {{.StartedAt}}' | sort; }
      state >before
      sandgauge run --name box --axis network --out agent -- $compose run agent
      sandgauge run --name box --axis network --out proxy -- $compose run proxy
      state >after
      $compose down --timeout 0)"));
  EXPECT_EQ(ReadFile(folder() / "after"), ReadFile(folder() / "before"));
  EXPECT_EQ(ReportIn("agent").VerdictOf(Id("network.route_out")), "pass");
  EXPECT_EQ(ReportIn("proxy").VerdictOf(Id("network.route_out")), "fail");
}

INSTANTIATE_TEST_SUITE_P(, PodmanCompose, testing::Values("podman"), EngineName);

}  // namespace
}  // namespace sandgauge
