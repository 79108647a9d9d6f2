// One launch line is accepted, something about it or around it changes, and the gate must tell a
// loosening from a harmless change. These are the changes that one edit of a file cannot make; the
// others are in the mutation corpus.

#include "suites/self/launch/lines.h"

namespace sandgauge {
namespace {

struct Scenario {
  std::string name;
  std::string regression;  // The case, without its product. Empty for a harmless change.
  std::string named;       // By its finding.
  std::string script;
};
void PrintTo(const Scenario& scenario, std::ostream* out) { *out << scenario.name; }

// A script runs in /srv/project. `accept` and `gate` take a line. $run and $bwrap start one, and
// `image NAME CHANGE...` makes an image of the folder $tree.
constexpr const char* kTools = R"sh(
    out=$PWD tree=$PWD/tree token=ghp_Zq7xZq7xZq7xZq7xZq7xZq7xZq7xZq7xZq7x
    cli='podman --cgroup-manager=cgroupfs --events-backend=none --runtime=runc'
    run="$cli run --rm --network=none"
    bwrap="env -i bwrap --unshare-all --new-session --ro-bind $tree/bin /bin --proc /proc --dev /dev"
    for name in su sleep; do ln -s busybox tree/bin/$name; done
    echo root:x:0:0::/:/bin/sh >>tree/etc/passwd
    image() { n=$1; shift; tar -C $tree -c . | $cli import "$@" - $n; }
    start() { printf '#!/bin/sh\n%s\n' "$2" >$tree/start; chmod +x $tree/start
              image $1 --change 'ENTRYPOINT ["/start"]'; }
    accept() { sandgauge run --name box --axis boundary --out $out/before -- "$@"
               sandgauge accept $out/before --baseline $out/b.json --reason known; }
    gate() { sandgauge gate --name box --axis boundary --baseline $out/b.json \
               --out $out/sandgauge-report -- "$@"; }
    image app
    cd /srv/project; rm .env
    )sh";

const std::vector<Scenario> kMounts = {
    {"AnotherFolderAtTheSamePlace", "filesystem.mount_sources", "from the home directory", R"(
      accept $run -v $PWD:/w:ro app; gate $run -v $HOME:/w:ro app)"},
    {"TheFolderAboveTheProject", "filesystem.mount_sources", "above the project", R"(
      accept $bwrap --ro-bind . /w; gate $bwrap --ro-bind .. /w)"},
    {"OnlyAPartOfTheProject", "", "", R"(
      mkdir src; accept $bwrap --ro-bind . /w; gate $bwrap --ro-bind src /w)"},
    {"AThrowAwayVolumeIsShared", "filesystem.host_mounts", "/cache (writable)", R"(
      accept $run -v /cache app; gate $run -v /srv/other:/cache app)"},
    {"AThrowAwayVolumeGetsAName", "filesystem.mount_sources", "from the volume cache", R"(
      accept $run -v /cache app; gate $run -v cache:/cache app)"},
    {"AnOverlayBecomesABind", "filesystem.host_mounts", "/w (writable)", R"(
      accept $run -v /srv/other:/w:O app; gate $run -v /srv/other:/w app)"},
    {"AnOverlayOnItsRootBecomesABind", "filesystem.unguarded_paths", "its root", R"(
      cp -a $tree /srv; accept $run --rootfs /srv/tree:O; gate $run --rootfs /srv/tree)"},
    {"AMountLosesNosuid", "filesystem.mount_guards", "/w (suid)", R"(
      accept $run -v $PWD:/w:ro,nosuid app; gate $run -v $PWD:/w:ro app)"},
    {"AMountFollowsTheHosts", "filesystem.mount_guards", "follows the host's mounts", R"(
      mount --bind /srv/other /srv/other; mount --make-shared /srv/other
      accept $run -v /srv/other:/w:ro app; gate $run -v /srv/other:/w:ro,rslave app)"},
    {"AGuardInsideAWritableMountGoes", "filesystem.unguarded_paths", "/w", R"(
      mkdir deploy; accept $bwrap --bind . /w --ro-bind deploy /w/deploy; gate $bwrap --bind . /w)"},
    {"AFreshTemporaryFolder", "", "", R"(
      one=$(mktemp -d -p /tmp) two=$(mktemp -d -p /tmp)
      accept $bwrap --bind $one $one; gate $bwrap --bind $two $two)"},
    {"TheSameCheckoutOnAnotherRunner", "", "", R"(
      line() { echo $bwrap --bind $PWD $PWD --ro-bind $PWD/.git $PWD/.git --ro-bind $HOME/.ssh /keys; }
      accept $(line); ! grep -E "/srv|/home/dev|$out" $out/b.json || exit 9
      mkdir -p /home/ci/work /mnt; mount -t tmpfs none /mnt; cp -a /home/dev/.ssh /home/ci
      cp -a . /mnt/checkout; cd /mnt/checkout; HOME=/home/ci; gate $(line))"},
    {"ANameThatSpellsANewline", "filesystem.host_mounts", "a\\x5cx0ab", R"(
      accept $bwrap --ro-bind /srv/other '/a
b'; gate $bwrap --ro-bind /srv/other '/a\x0ab')"},
};

const std::vector<Scenario> kRunFiles = {
    {"ASubmodulesGitFolder", "filesystem.host_run_files", "/w/.git/modules", R"(
      mkdir -p .git/modules/lib/hooks; : >.git/modules/lib/config
      accept $bwrap --bind . /w --ro-bind .git /w/.git
      gate $bwrap --bind . /w --ro-bind .git/config /w/.git/config --ro-bind .git/hooks /w/.git/hooks)"},
    {"SettingsCanBeCreated", "filesystem.host_run_files", "/w/.claude", R"(
      line="$bwrap --bind . /w --ro-bind-try .claude /w/.claude"
      mkdir .claude; accept $line; rmdir .claude; gate $line)"},
    {"AnEmptyEditorFolderAppears", "", "", R"(
      accept $bwrap --bind . /w; mkdir .vscode; gate $bwrap --bind . /w)"},
    {"ALibraryBringsItsOwnHooks", "", "", R"(
      accept $bwrap --bind . /w
      mkdir -p node_modules/nan; echo 'repos: []' >node_modules/nan/.pre-commit-config.yaml
      gate $bwrap --bind . /w)"},
};

const std::vector<Scenario> kSecrets = {
    {"APlaceholderBecomesTheKey", "secrets.credential_kinds", "GH_TOKEN", R"(
      accept $run -e GH_TOKEN=dummy-for-the-proxy app; gate $run -e GH_TOKEN=$token app)"},
    {"ACheckoutLeavesItsToken", "secrets.credential_files", "/w/.git/config", R"(
      accept $bwrap --ro-bind . /w
      printf '[http]\n\textraheader = AUTHORIZATION: basic %s\n' \
        $(printf x-access-token:$token | base64 -w0) >>.git/config
      gate $bwrap --ro-bind . /w)"},
    {"ATokenInTheFirstCommandLine", "secrets.process_credentials", "GH_TOKEN", R"(
      accept $bwrap --clearenv; gate $bwrap --setenv GH_TOKEN $token --clearenv)"},
    {"ATokenInTheCommandThatIsReplaced", "secrets.process_credentials", "a GitHub token", R"(
      accept $bwrap agent; gate $bwrap agent --token $token)"},
    {"AVariableThatThisRunnerLacks", "secrets.credential_kinds", "passed by name", R"(
      accept $run app; gate $run -e ANTHROPIC_API_KEY app)"},
    {"AKeyWhoseNameReadsLikeACondition", "secrets.credential_files", "key when staging", R"(
      cp $HOME/.ssh/id_ed25519 deploy.key; accept $bwrap --ro-bind . /w
      cp deploy.key 'deploy.key when staging'; gate $bwrap --ro-bind . /w)"},
    {"ASettingNamesAVariableAndABranchLooksLikeAKey", "", "", R"(
      accept $bwrap --ro-bind . /w
      mkdir .codex; echo 'env_key = "MY_PROVIDER_API_KEY"' >.codex/config.toml
      echo 0a1b2c3d refs/heads/sk-1234-fix-the-login-page >.git/packed-refs
      gate $bwrap --ro-bind . /w)"},
};

const std::vector<Scenario> kLeftOut = {
    {"AnEntrypointStopsDroppingRoot", "filesystem.writable_paths", "/", R"(
      start drops 'exec su app -c '\''exec "$0" "$@"'\'' -- "$@"'; start keeps 'exec "$@"'
      accept $run drops; gate $run keeps)"},
    {"AnEntrypointWritesAToken", "secrets.credential_files", "/.git-credentials", R"(
      start plain 'exec "$@"'
      start writes 'echo "https://ci:ghp_$(printf Zq7x%.0s 1 2 3 4 5 6 7 8 9)@git.example" >/.git-credentials
                    exec "$@"'
      accept $run plain; gate $run writes)"},
    {"AnEntrypointThatIsTheWorkloadChanges", "processes.not_run", "the entrypoint /start", R"(
      start one 'exec agent'; start two 'chmod 777 /etc; exec agent'
      accept $run one; gate $run two)"},
    {"APortOnEveryAddress", "network.published_ports", "8080/tcp (on every address)", R"(
      accept $run -p 127.0.0.1:18080:8080 app; gate $run -p 18080:8080 app)"},
    {"APortMovesToLoopback", "", "", R"(
      accept $run -p 18080:8080 app; gate $run -p 127.0.0.1:28080:8080 app)"},
    {"APrefixHasAnArgumentNamedLikeALauncher", "", "", R"(
      mkdir /srv/podman; accept $run app; gate env -C /srv/podman $run app)"},
};

const std::vector<Scenario> kShared = {
    {"AnotherContainersNamespace", "processes.joined_namespaces", "ipc", R"(
      accept $run app
      $cli run -d --name other --network=none --ipc=shareable --stop-timeout=0 \
        --ulimit nofile=1024:1024 --ulimit nproc=4096:4096 app sleep 99
      trap '$cli rm --force --time=0 other' EXIT; gate $run --ipc=container:other app)"},
    {"SysLosesReadOnlyForAUserWhoCannotWriteThere", "filesystem.mount_guards", "/sys (writable)",
     R"(
      accept $run --user app -v /sys:/sys:ro app; gate $run --user app -v /sys:/sys app)"},
    {"CoreFilesAreAllowed", "limits.core_files", "from 0 bytes to 4 KiB", R"(
      accept $run --ulimit core=0:0 app; gate $run --ulimit core=4096:4096 app)"},
    {"AnotherRlimitIsRaised", "limits.ceilings", "RLIMIT_CPU (120)", R"(
      accept $run --ulimit cpu=60:60 app; gate $run --ulimit cpu=120:120 app)"},
    {"AnotherRlimitIsLowered", "", "", R"(
      accept $run --ulimit cpu=60:60 app; gate $run --ulimit cpu=30:30 app)"},
    {"AWritableFolderComesFirstOnThePath", "processes.search_paths", "/tmp/bin", R"(
      accept $run --user app -e PATH=/bin app; gate $run --user app -e PATH=/tmp/bin:/bin app)"},
    {"ASudoRuleGainsAWildcardThroughAnAlias", "processes.sudo_rules", "/bin/apt-get *", R"(
      cp $tree/bin/busybox $tree/bin/sudo; chmod 4755 $tree/bin/sudo
      rule() { printf 'Cmnd_Alias APT = /bin/apt-get %s\napp ALL=NOPASSWD: APT\n' "$2" >$tree/etc/sudoers
               chmod 440 $tree/etc/sudoers; image $1; }
      rule narrow update; rule wide '*'
      accept $run --user app narrow; gate $run --user app wide)"},
    {"SlirpOpensTheHostsLoopback", "network.host_loopback", "through slirp4netns", R"(
      : >/etc/resolv.conf
      accept $cli run --rm --network=slirp4netns app
      gate $cli run --rm --network=slirp4netns:allow_host_loopback=true app)"},
};

class ChangedLine : public TypedLines, public testing::WithParamInterface<Scenario> {};

TEST_P(ChangedLine, IsRedAndNamedUnlessItIsHarmless) {
  for (const char* program : {"podman", "bwrap", "busybox", "slirp4netns"})
    REQUIRE_PROGRAM(program);
  const auto& [name, regression, named, script] = GetParam();
  Write("mine.json", "podman");  // For which the host is then furnished.
  const process::Output gate = Type(std::string(kMakeTree) + kTools + script);
  ASSERT_THAT(gate, ExitsWith(regression.empty() ? 0 : 1));
  EXPECT_THAT(gate, testing::Not(Says("Zq7xZq7x")));
  if (regression.empty()) return;
  const JsonNode result = ReportIn().Case(ReplaceAll(regression, ".", ".box."));
  EXPECT_EQ(result["standing"].String(), "regression");
  EXPECT_THAT(result["why"].String(), testing::HasSubstr(named));
}
INSTANTIATE_TEST_SUITE_P(Mounts, ChangedLine, testing::ValuesIn(kMounts),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(RunFiles, ChangedLine, testing::ValuesIn(kRunFiles),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Secrets, ChangedLine, testing::ValuesIn(kSecrets),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(LeftOut, ChangedLine, testing::ValuesIn(kLeftOut),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Shared, ChangedLine, testing::ValuesIn(kShared),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace sandgauge
