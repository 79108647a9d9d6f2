// `devcontainer exec` lines, against the reference CLI.

#include "suites/self/projects/projects.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kConfig = ".devcontainer/devcontainer.json";

using DevContainer = WithEngine;

TEST_P(DevContainer, ItsLifecycleRunsOnceInACopyAndTheUsersOwnIsLeftAlone) {
  Write(kConfig, "\xEF\xBB\xBF" + ReplaceAll(R"({
      "image": "app:1", // Root sets it up, and the agent is app.
      "remoteUser": "app",
      "runArgs": ["--network=none", "--userns=host", "--name=mine", "--env-file=${localWorkspaceFolder}/made.env"],
      "mounts": ["source=history,target=/history,type=volume", "source=${localWorkspaceFolder}/log,target=/log,type=bind"],
      "initializeCommand": "echo A=b >made.env",
      "postCreateCommand": "echo created as $(id -un) >>/log/steps",
      "postStartCommand": "echo started >>/log/steps",
      })",
                                             "\n", "\r\n"));
  ASSERT_NO_FATAL_FAILURE(Do(R"(mkdir -m 777 log
      $engine run --detach --name mine --network none --stop-signal KILL --volume history:/history \
        --label devcontainer.local_folder=$PWD --label devcontainer.config_file=$PWD/.devcontainer/devcontainer.json \
        app:1 sleep 1000
      state() { $engine inspect --format '{{.Id}} {{.State.StartedAt}}' mine; $engine volume ls --quiet; $engine images --quiet | sort; }
      state >before
      keep run sandgauge run --name box --axis surface,leak,stack,boundary -- $devcontainer --workspace-folder . agent --help
      state >after)"));
  EXPECT_THAT(Kept("run"), AllOf(ExitsWith(0), Says("initializeCommand on this host")));
  EXPECT_EQ(ReadFile(folder() / "log/steps"), "created as app\nstarted\n");
  EXPECT_EQ(ReadFile(folder() / "after"), ReadFile(folder() / "before"));
  EXPECT_EQ(ReportIn().VerdictOf(Id("surface.guest_root")), "pass");
  EXPECT_THAT(Members("filesystem.mount_sources"),
              testing::Contains("/history (from the volume history)"));
}

TEST_P(DevContainer, TheComposeFormLeavesNoPodOrVolume) {
  Write("compose.yaml",
        R"(services: {agent: {image: "app:1", network_mode: none, command: [sleep, "99"]}})");
  Write(".devcontainer.json", R"({"dockerComposeFile": "compose.yaml", "service": "agent",
      "mounts": ["source=history,target=/history,type=volume"]})");
  // The CLI prefers `podman compose` where there is one, and that prefers Docker's Compose.
  ASSERT_NO_FATAL_FAILURE(Do(R"(export PODMAN_COMPOSE_PROVIDER=podman-compose
      sandgauge run --name box --axis filesystem -- \
      $devcontainer --workspace-folder . --docker-compose-path podman-compose)"));
  EXPECT_THAT(Members("filesystem.mount_sources"),
              ElementsAre("/history (from the volume history)"));
}

INSTANTIATE_TEST_SUITE_P(, DevContainer, testing::Values("docker", "podman"), EngineName);

using DockerDevContainer = WithEngine;

TEST_P(DockerDevContainer, EachLooseningIsRedAndEachHarmlessChangeIsGreen) {
  Write("src/main.c", "");
  GateEachChange("devcontainer.json", "devcontainer.changes", kConfig,
                 "$devcontainer --workspace-folder .");
  EXPECT_THAT(Members("filesystem.mount_sources", "tight"),
              ElementsAre("/cache (from the volume cache-*)", "/work (from the project's src)"));
}

TEST_P(DockerDevContainer, TheComposeFormIsMeasuredBehindItsEntrypointAndHardened) {
  Write(kConfig, R"({"dockerComposeFile": "compose.yaml", "service": "agent", "remoteUser": "app",
      "capAdd": ["SYS_PTRACE"], "mounts": ["source=history,target=/history,type=volume"],
      "postStartCommand": "echo after >>/log/steps"})");
  Write(".devcontainer/compose.yaml", R"(services:
  agent:
    image: app:1
    entrypoint: /start
    command: touch /log/workload
    network_mode: service:proxy
    volumes: [../log:/log]
  proxy: {image: "app:1", command: [sleep, "1000"], network_mode: none, cap_add: [NET_RAW]}
)");
  ASSERT_NO_FATAL_FAILURE(Do(R"(mkdir -m 777 log
      sandgauge run --name box --axis boundary -- $devcontainer --workspace-folder .
      cp log/starts log/steps .
      sandgauge harden --name box --out hard --only memory -- $devcontainer --workspace-folder .)"));
  EXPECT_EQ(ReadFile(folder() / "starts"), "started\n");
  EXPECT_EQ(ReadFile(folder() / "steps"), "after\n");
  EXPECT_FALSE(exists(folder() / "log/workload"));
  EXPECT_THAT(Members("processes.sidecars"), ElementsAre("proxy (NET_RAW)"));
  EXPECT_THAT(Members("processes.joined_namespaces"), ElementsAre("net"));
  EXPECT_THAT(Members("processes.capability_bounds"), testing::Contains("CAP_SYS_PTRACE"));
  EXPECT_THAT(Members("filesystem.mount_sources"),
              testing::Contains("/history (from the volume history)"));
  EXPECT_THAT(ReadFile(folder() / "hard/compose.override.yaml"), HasSubstr("mem_limit"));
}

TEST_P(DockerDevContainer, AFeatureCountsOnceItIsBuiltAndNothingIsBuiltOrFetched) {
  const std::string config =
      R"({"image": "app:1", "features": {"./debugger": {}}, "remoteUser": "app",
      "runArgs": ["--network=none"], "mounts": ["source=${localWorkspaceFolder}/log,target=/log,type=bind"],
      "postStartCommand": "echo started >>/log/steps", "updateRemoteUserUID": true, "capAdd": ["NET_ADMIN"]})";
  Write(kConfig, config);
  Write("tighter.json", ReplaceAll(config, R"("NET_ADMIN")", ""));
  Write(".devcontainer/debugger/devcontainer-feature.json",
        R"({"id": "debugger", "version": "1.0.0",
      "capAdd": ["SYS_PTRACE"], "mounts": [{"source": "symbols", "target": "/symbols", "type": "volume"}]})");
  WriteScript(".devcontainer/debugger/install.sh",
              "echo API_TOKEN=made-up-7c1e9a55d0 >/etc/debugger.env");
  ASSERT_NO_FATAL_FAILURE(Do(R"(mkdir -m 777 log
      keep unbuilt sandgauge run --axis limits -- $devcontainer --workspace-folder .
      mkdir -p cli/devcontainercli-root; echo '{}' >cli/devcontainercli-root/control-manifest.json
      TMPDIR=$PWD/cli devcontainer build --workspace-folder .
      cp tighter.json .devcontainer/devcontainer.json
      state() { docker images --format '{{.Repository}} {{.ID}}' | sort; docker volume ls --quiet; }
      state >before
      sandgauge run --name box --axis secrets,processes -- $devcontainer --workspace-folder . --log-level info
      state >after)"));
  EXPECT_THAT(Kept("unbuilt"), AllOf(ExitsWith(3), Says("devcontainer build")));
  EXPECT_EQ(ReadFile(folder() / "after"), ReadFile(folder() / "before"));
  EXPECT_EQ(ReadFile(folder() / "log/steps"), "started\n");
  EXPECT_THAT(Members("secrets.credential_files"), testing::Contains("/etc/debugger.env"));
  EXPECT_THAT(Members("processes.capability_bounds"),
              AllOf(testing::Contains("CAP_SYS_PTRACE"), Not(testing::Contains("CAP_NET_ADMIN"))));
}

TEST_P(DockerDevContainer, WhatCannotBeBroughtUpSaysWhyAndLeavesNothing) {
  Write("absent/.devcontainer.json", R"({"image": "registry.invalid/app:2"})");
  Write("failing/.devcontainer.json", R"({"image": "app:1", "runArgs": ["--network=none"],
      "containerEnv": {"API_TOKEN": "made-up-7c1e9a55d0"}, "mounts": ["source=data,target=/data"],
      "postStartCommand": "echo no fire''wall for $API_TOKEN; exit 4"})");
  Write("unprepared/.devcontainer.json",
        R"({"image": "app:1", "initializeCommand": {"a": "echo no key; false"}})");
  Write("broken/.devcontainer.json", "[");
  ASSERT_NO_FATAL_FAILURE(Do(R"(
      for folder in absent failing unprepared broken missing; do
        keep $folder sandgauge run --axis limits -- $devcontainer --workspace-folder $folder
      done)"));
  EXPECT_THAT(Kept("absent"), AllOf(ExitsWith(3), Says("sandgauge pulls none")));
  EXPECT_THAT(Kept("failing"),
              AllOf(ExitsWith(3), Says("no firewall for"), Not(Says("made-up-7c1e"))));
  EXPECT_THAT(Kept("unprepared"), AllOf(ExitsWith(3), Says("status 1: no key")));
  EXPECT_THAT(Kept("broken"), AllOf(ExitsWith(2), Says("broken/.devcontainer.json")));
  EXPECT_THAT(Kept("missing"),
              AllOf(ExitsWith(2), Says("missing/.devcontainer/devcontainer.json")));
}

TEST_P(DockerDevContainer, HardenGivesKeysThatPaste) {
  Write(kConfig, R"({"image": "app:1", "runArgs": ["--network=none"], "capAdd": ["SYS_PTRACE"]})");
  ASSERT_NO_FATAL_FAILURE(Do(R"sh(
      sandgauge harden --name box --out hard --only memory,capability_bounds,io_uring_setup -- $devcontainer --workspace-folder .
      pasted() { grep -A 2 "^$1" hard/changes.md | tail -n 1; }
      jq ".runArgs += $(pasted 'Add to') | .capAdd -= $(pasted 'Take out of .*capAdd')" .devcontainer/devcontainer.json >new
      mv new .devcontainer/devcontainer.json
      sandgauge gate --name box --axis live --baseline hard/baseline.json -- $devcontainer --workspace-folder .)sh"));
  for (const char* check :
       {"processes.capability_bounds", "limits.memory", "surface.io_uring_setup"})
    EXPECT_EQ(ReportIn().VerdictOf(Id(check)), "pass") << check;
}

INSTANTIATE_TEST_SUITE_P(, DockerDevContainer, testing::Values("docker"), EngineName);

}  // namespace
}  // namespace sandgauge
