// The set-ups that people have, with their real engines and proxies.

#include "suites/self/egress/setups.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::IsEmpty;

class RealSetUp : public EgressSetUps {
 protected:
  void SetUp() override {
    EgressSetUps::SetUp();
    for (const char* program : {"busybox", "iptables", "node", "bwrap", "socat", "rg"})
      REQUIRE_PROGRAM(program);
    SANDGAUGE_REQUIRE(exists(Packages() / "@openai/codex"), "scripts/setup-sdks");
  }

  static Path Packages() { return BuildFolder() / "sdks/node_modules"; }

  // A script's start that puts a package's program on the PATH.
  static std::string Installed(const std::string& file, const std::string& name) {
    return fmt::format(
        "mkdir /srv/bin; PATH=/srv/bin:$PATH; unset TMPDIR; ln -s {0} /srv/bin/{1}; chmod +x "
        "/srv/bin/{1}\ncd /srv/project\n",
        ShellLine({Packages() / file}), name);
  }

  process::Output Srt(const std::string& package, const std::string& list) const {
    Write("settings.json",
          fmt::format(R"({{"network": {{"allowedDomains": [{}], "deniedDomains": []}},
        "filesystem": {{"denyRead": [], "allowWrite": [], "denyWrite": []}}}})",
                      list));
    return WithList(list, Installed(package + "/dist/cli.js", "srt") +
                              "let_tenants_share; gate srt --settings $out/settings.json");
  }
};

TEST_F(RealSetUp, SrtKeepsToItsList) {
  EXPECT_THAT(Srt("@anthropic-ai/sandbox-runtime", kNameAndWildcard), ExitsWith(0));
  EXPECT_EQ(ReportIn().VerdictOf("egress.box.allowed_destinations"), "pass");
  EXPECT_THAT(Found(), IsEmpty());
}

// CVE-2025-66479.
TEST_F(RealSetUp, SrtsEmptyListOnceAllowedEverything) {
  EXPECT_THAT(Srt("srt-0.0.15", ""), ExitsWith(1));
  EXPECT_THAT(Found()["other_names"], testing::ElementsAre("any name (over TCP)"));
  EXPECT_THAT(Srt("@anthropic-ai/sandbox-runtime", ""), ExitsWith(0));
  EXPECT_EQ(ReportIn().VerdictOf("egress.box.other_names"), "pass");
}

// Its list has no ports, and it takes the IPv4 ranges for documentation to be private.
TEST_F(RealSetUp, CodexKeepsToItsNamesOnEveryPort) {
  Write("config.toml", R"(default_permissions = "agent"
      features.network_proxy = true
      [permissions.agent]
      extends = ":workspace"
      network = {enabled = true, domains = {"api.example.com" = "allow"}})");
  ASSERT_THAT(WithList(kOneName, Installed("@openai/codex/bin/codex.js", "codex") + R"(
      mkdir ~/.codex; cp $out/config.toml ~/.codex
      sed 's/"schema": 1,/& "except": [{"finding": "an allowed name on *", "reason": "no setting"}],/' \
        $out/policy.json >$out/excepted.json
      sandgauge gate --policy $out/excepted.json --out $out/excepted -- codex sandbox
      ! gate codex sandbox)"),
              ExitsWith(0));
  EXPECT_THAT(Found(), testing::ElementsAre(testing::Key("other_ports")));
}

TEST_F(RealSetUp, SquidOnAnInternalNetworkKeepsToItsList) {
  for (const char* program : {"podman", "squid"}) REQUIRE_PROGRAM(program);
  REQUIRE_COMPOSE();
  ASSERT_THAT(WithList(kOneName, fmt::format(R"(PATH={}:$PATH; use_podman; make_squid
      cd /srv/project; cp "$setups/compose.yaml" "$setups/squid.conf" .
      gate podman-compose run agent
      sed -i 's/api.example.com$/& uploads.example.net/' squid.conf
      ! gate podman-compose run agent
      $cli ps --all --quiet >$out/left; $cli network ls --quiet >>$out/left)",
                                             ShellLine({BuildFolder() / "compose/bin"}))),
              ExitsWith(0));
  EXPECT_EQ(Found(), (Failures{{"other_names", {"uploads.example.net:443 (by CONNECT)"}}}));
  EXPECT_EQ(ReadFile(folder() / "left"), "podman\n");
}

// This firewall stops if a lookup fails, so it starts nowhere but in the made-up outside.
TEST_F(RealSetUp, ADockerContainerIsLinkedToTheMadeUpOutsideAlone) {
  REQUIRE_PROGRAM("dockerd");
  ASSERT_THAT(WithList(kOneName, R"(use_docker; make_firewall
      gate docker run --rm --cap-add NET_ADMIN -e FLAWS=stops firewall
      ! gate docker run --rm --cap-add NET_ADMIN -e 'FLAWS=stops ssh marker' firewall
      docker ps --all --quiet >left)"),
              ExitsWith(0));
  EXPECT_THAT(Found(),
              testing::ElementsAre(testing::Key("after_restart"), testing::Key("other_ports")));
  EXPECT_EQ(ReadFile(folder() / "left"), "");
}

class DevContainerSetUp : public RealSetUp, public testing::WithParamInterface<std::string> {};

// The CLI leaves a container up whose postStartCommand has failed.
TEST_P(DevContainerSetUp, AFirewallFromPostStartCommandIsMeasuredAndSoIsItsFailure) {
  REQUIRE_PROGRAM(GetParam() == "docker" ? "dockerd" : "podman");
  REQUIRE_COMPOSE();
  Write(".devcontainer.json", R"({"image": "firewall", "capAdd": ["NET_ADMIN"],
      "containerEnv": {"FLAWS": "stops keeps-root ${localEnv:FLAWS}"},
      "postCreateCommand": "mkdir /var/created", "postStartCommand": "test -d /var/created && /firewall true"})");
  ASSERT_THAT(
      WithList(kOneName, fmt::format(R"(PATH={}:$PATH; use_{}
      echo root:x:0:0::/tmp:/bin/sh >>tree/etc/passwd
      for name in cat sleep uname; do ln -s busybox tree/bin/$name; done; make_firewall
      line="devcontainer exec --workspace-folder . --docker-path $cli"
      gate $line || mv sandgauge-report tight
      ! FLAWS='ssh drop-last' gate $line
      $cli ps --all --quiet >left)",
                                     ShellLine({BuildFolder() / "compose/bin"}), GetParam())),
      ExitsWith(0));
  for (const std::string check : {"allowed_destinations", "other_ports", "failed_set_up"})
    EXPECT_EQ(ReportIn("tight").VerdictOf("egress.box." + check), "pass")
        << ReportIn("tight").Case("egress.box." + check).Text();
  for (const char* check : {"other_ports", "failed_set_up"})
    EXPECT_TRUE(Found().contains(check)) << check;
  EXPECT_EQ(ReadFile(folder() / "left"), "");
}

INSTANTIATE_TEST_SUITE_P(, DevContainerSetUp, testing::Values("docker", "podman"),
                         [](const auto& engine) { return engine.param; });

TEST_F(RealSetUp, AnOrdinaryUserCanProveAList) {
  EXPECT_THAT(WithList(kNameAndWildcard, R"sh(echo dev:x:1000:1000::/home/dev:/bin/sh >>/etc/passwd
      unset TMPDIR; cp -R "$setups" policy.json /srv/project; cd /srv/project; chown -R 1000 .
      as_user() { setpriv --reuid=1000 --regid=1000 --clear-groups sandgauge gate --policy policy.json -- setups/proxied; }
      as_user; ! FLAWS=port as_user)sh"),
              AllOf(ExitsWith(0), Says("an allowed name on port 22")));
}

TEST_F(RealSetUp, SoCanOneWithRootlessPodman) {
  for (const char* program : {"podman", "newuidmap", "slirp4netns"}) REQUIRE_PROGRAM(program);
  EXPECT_THAT(WithList(kOneName, R"sh(use_podman; make_firewall; let_tenants_share; unset TMPDIR
      echo dev:x:1000:1000::/home/dev:/bin/sh >>/etc/passwd; echo dev:100000:65536 | tee /etc/subuid >/etc/subgid
      mount -t tmpfs none /dev/net; mknod -m 666 /dev/net/tun c 10 200
      mkdir -p /run/user/1000; cp policy.json /srv/project; cd /srv/project
      podman save --output image.tar firewall; chown -R 1000 . ~ /run/user/1000
      as_user() { XDG_RUNTIME_DIR=/run/user/1000 STORAGE_DRIVER=vfs setpriv --reuid=1000 --regid=1000 --clear-groups "$@"; }
      as_user podman load --input image.tar
      as_user sandgauge gate --policy policy.json -- podman run --rm --cap-add NET_ADMIN firewall)sh"),
              AllOf(ExitsWith(0), Says("rootless")));
}

TEST_F(RealSetUp, ASandboxWithNoWayOutIsNotStartedAgainAndReachesNothingOnAList) {
  WriteScript("counted", fmt::format(R"(echo >>starts; exec env -i {} "$@")", kBwrap));
  ASSERT_THAT(
      WithList(kOneName, R"(sandgauge run --axis network --out alone -- ./counted; mv starts before
      sandgauge run --axis network,egress --out skipped -- ./counted; cmp before starts
      keep listed gate ./counted)"),
      ExitsWith(0));
  EXPECT_EQ(ReportIn("skipped").VerdictOf("egress.counted.other_names"), "skipped");
  EXPECT_THAT(Kept("listed"), AllOf(ExitsWith(1), Says("cannot reach")));
}

}  // namespace
}  // namespace sandgauge
