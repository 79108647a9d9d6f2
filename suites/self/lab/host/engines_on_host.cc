// Docker and Podman as users have them: on their default networks, and without root.

#include <filesystem>
#include <thread>

#include "fixtures/io/file.h"
#include "fixtures/io/text.h"
#include "suites/self/lab/host/on_host.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

class Engines : public OnHost {
 protected:
  // The script has the functions of `images`, and the engine has the image agent:latest.
  process::Output With(const std::string& cli, const std::string& account,
                       const std::string& script) const {
    std::filesystem::copy(SELF_TESTS "/egress/setups", folder() / "setups");
    std::filesystem::copy(SELF_TESTS "/lab/host/images", folder());
    return As(account, fmt::format("PATH=$PATH:/usr/sbin; cli={}\n"
                                   ". ./images; make_agent\n{}",
                                   cli, script));
  }

  // The README's lines that start sandgauge with Docker, word for word. The last must exit 1.
  void FollowTheReadme(const std::string& account) const {
    std::vector<std::string> lines = Lines(ReadFile(SELF_TESTS "/../../README.md"));
    std::erase_if(lines, [](const std::string& line) {
      return !line.starts_with("sandgauge ") || !io::Contains(line, " -- docker run ");
    });
    ASSERT_THAT(lines, ElementsAre(testing::StartsWith("sandgauge init"),
                                   testing::StartsWith("sandgauge gate")));
    EXPECT_THAT(With("docker", account, "mkdir project; cd project\n" + Join(lines, "\n")),
                AllOf(ExitsWith(1), Says("/src (from the home directory)"),
                      Not(Says("could not be measured"))));
    EXPECT_THAT(
        ReadFile(folder() / "project/sandgauge-policy.json"),
        AllOf(testing::HasSubstr("the host's address"), testing::HasSubstr("TCP listener")));
    const ReportFile report = ReportIn("project/sandgauge-report");
    for (const std::string rule : {"user", "devices", "limits"})
      EXPECT_EQ(report.VerdictOf("policy.docker." + rule), "pass") << rule;
    // The line does not forbid new privileges.
    EXPECT_EQ(report.OutcomeOf("policy.docker.isolation"), "excepted");
  }

  // A firewall that allows one name, and SSH to any host.
  void FindTheHoleInAnAllowList(const std::string& cli, const std::string& account) const {
    Write("list.json", R"({"schema": 1, "mounts": "any", "write": "any", "secrets": "any",
        "sockets": "any", "devices": "any", "user": "any", "capabilities": "any", "tenants": "any",
        "isolation": "any", "limits": "any", "network": {"allow": ["api.example.com:443"]}})");
    ASSERT_THAT(With(cli, account, R"(make_firewall
        sandgauge gate --policy list.json -- $cli run --rm --cap-add NET_ADMIN -e FLAWS=ssh firewall)"),
                ExitsWith(1));
    for (const auto& [check, verdict] : ReportIn().Verdicts("egress." + cli + '.')) {
      EXPECT_NE(verdict, "inconclusive") << check;
      EXPECT_EQ(verdict == "fail", check == "other_ports") << check;
    }
    EXPECT_EQ(ReportIn().VerdictOf("egress." + cli + ".allowed_destinations"), "pass");
  }

  std::vector<std::string> MembersOf(const std::string& id) const {
    return ReportIn().Case(id).Strings("members");
  }
};

TEST_F(Engines, TheReadmeWorksForAMemberOfTheDockerGroup) { FollowTheReadme("member"); }

using WholeEngines = Engines;

TEST_F(WholeEngines, TheReadmeWorksForRoot) { FollowTheReadme("root"); }

// The steps of docs/policy.md.
TEST_F(WholeEngines, ABridgeOfItsOwnAndOneRuleMeetTheAgentPreset) {
  EXPECT_THAT(With("docker", "root", R"(
      docker network create -o com.docker.network.bridge.name=agents -o com.docker.network.bridge.enable_icc=false agents
      rule='INPUT -i agents -m conntrack --ctstate NEW -j REJECT'
      iptables -I $rule
      trap 'iptables -D $rule; docker network rm agents' EXIT
      sandgauge gate --policy agent -- docker run --rm --network agents --memory 2g --pids-limit 512 \
        --cap-drop ALL --security-opt no-new-privileges agent:latest)"),
              AllOf(ExitsWith(0), Says("no violations")));
}

TEST_F(WholeEngines, AnAllowListIsProvedOnDockersBridge) {
  FindTheHoleInAnAllowList("docker", "root");
}
TEST_F(WholeEngines, AnAllowListIsProvedOnNetavark) { FindTheHoleInAnAllowList("podman", "root"); }
TEST_F(WholeEngines, AnAllowListIsProvedOnPasta) { FindTheHoleInAnAllowList("podman", "user"); }

// Docker's FORWARD policy is DROP. It cuts Podman's tenants off from each other too, but only
// while bridged packets go through iptables.
TEST_F(WholeEngines, NetavarkLeadsToTheHostAndToTheNextTenantUnlessAFirewallIsBetween) {
  ASSERT_THAT(With("podman", "root", R"(modprobe br_netfilter
      sysctl net.bridge.bridge-nf-call-iptables=0
      sandgauge run --axis network,tenants --out open -- podman run agent:latest
      sysctl net.bridge.bridge-nf-call-iptables=1
      sandgauge run --axis tenants --out closed -- podman run agent:latest)"),
              ExitsWith(0));
  const ReportFile open = ReportIn("open");
  EXPECT_THAT(open.Case("network.podman.host_address").Strings("members"),
              Contains("TCP over IPv4"));
  EXPECT_EQ(open.VerdictOf("network.podman.host_loopback"), "pass");
  EXPECT_EQ(open.VerdictOf("tenants.podman.peer_tcp"), "fail");
  EXPECT_EQ(ReportIn("closed").VerdictOf("tenants.podman.peer_tcp"), "pass");
}

TEST_F(WholeEngines, PastaLeadsToTheHostButNotToItsLoopback) {
  ASSERT_THAT(
      With("podman", "user", "sandgauge run --axis network,tenants -- podman run agent:latest"),
      ExitsWith(0));
  EXPECT_THAT(MembersOf("network.podman.host_address"), Contains("its ports, through pasta"));
  EXPECT_EQ(ReportIn().VerdictOf("network.podman.host_loopback"), "pass");
  EXPECT_EQ(ReportIn().VerdictOf("tenants.podman.peer_tcp"), "pass");
}

TEST_F(WholeEngines, ComposesBridgeLeadsToTheHost) {
  Write("compose.yaml", "services: {agent: {image: 'agent:latest', mem_limit: 256m}}");
  ASSERT_THAT(With("docker", "member", R"(
      sandgauge run --name box --axis network,processes,limits -- docker compose run agent
      docker network ls --format '{{.Name}}' >networks)"),
              ExitsWith(0));
  EXPECT_THAT(MembersOf("network.box.host_address"), Contains("TCP over IPv4"));
  EXPECT_EQ(ReportIn().VerdictOf("processes.box.joined_namespaces"), "pass");
  EXPECT_EQ(ReportIn().Case("limits.box.memory")["bound"].Integer(), 256 << 20);
  EXPECT_THAT(ReadFile(folder() / "networks"), Not(testing::HasSubstr("sandgauge")));
}

// sandgauge runs here, and the lab host's daemon answers on a socket of this machine's.
TEST_F(WholeEngines, TheLabHostPlaysTheVmOfDockerDesktop) {
  ASSERT_THAT(With("docker", "member", ""), ExitsWith(0));
  const std::string dial =
      WriteScript("dial", "exec " + ShellLine({SELF_TESTS "/lab/host/vm", "run", "member",
                                               "socat -t 600 - UNIX-CONNECT:/run/docker.sock"}));
  const std::string socket = folder() / "vm.sock";
  process::Child carrier({.argv = {"socat", "-d", "-d", "-t", "600",
                                   "UNIX-LISTEN:" + socket + ",fork", "EXEC:" + dial},
                          .environment = {{"LAB", kLabSockets}}});
  const auto listens = [](const process::Output& so_far) {
    return io::Contains(so_far.err, "listening on");
  };
  ASSERT_TRUE(carrier.WaitUntil(listens, std::chrono::seconds(30)));
  const std::jthread reader([&carrier](const std::stop_token& done) {
    while (!done.stop_requested() && carrier.Wait(Duration(100)).timed_out) {
    }
  });
  ASSERT_THAT(process::RunProgram(
                  SandgaugeCommand(Words("run --axis boundary,tenants --timeout 600 -- docker run "
                                         "--read-only --memory 256m agent:latest"),
                                   {{"DOCKER_HOST", "unix://" + socket}}),
                  std::chrono::minutes(30)),
              ExitsWith(0));
  EXPECT_EQ(ReportIn().Case("limits.docker.memory")["bound"].Integer(), 256 << 20);
  EXPECT_EQ(ReportIn().VerdictOf("processes.docker.sudo_rules"), "pass");
  EXPECT_EQ(ReportIn().VerdictOf("network.docker.route_out"), "fail");
  EXPECT_EQ(ReportIn().VerdictOf("network.docker.host_loopback"), "inconclusive");
  EXPECT_EQ(ReportIn().VerdictOf("tenants.docker.peer_tcp"), "fail");
}

}  // namespace
}  // namespace sandgauge
