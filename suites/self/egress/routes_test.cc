// Each route out: a set-up with that one flaw is caught, and nothing else is found. The first row
// of each table is the mended twin of all the others.

#include "suites/self/egress/setups.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::Contains;

struct Flaw {
  std::string words;   // For $FLAWS.
  std::string checks;  // All that fail, the one that is meant first.
  std::string member;
  std::string remedy;
};
void PrintTo(const Flaw& flaw, std::ostream* out) {
  *out << (flaw.words.empty() ? "tight" : ReplaceAll(ReplaceAll(flaw.words, "-", "_"), " ", "_"));
}

class WithFlaw : public EgressSetUps, public testing::WithParamInterface<Flaw> {
 protected:
  void ExpectJustThatFlaw(const process::Output& gate) const {
    const auto& [words, checks, member, remedy] = GetParam();
    ASSERT_THAT(gate, ExitsWith(checks.empty() ? 0 : 1));
    Failures found = Found();
    std::vector<std::string> failed;
    for (const auto& failure : found) failed.push_back(failure.first);
    EXPECT_EQ(failed, Sorted(Words(checks)));
    EXPECT_EQ(ReportIn().VerdictOf("egress.box.allowed_destinations"),
              sandgauge::Contains(checks, "allowed_") ? "fail" : "pass");
    if (checks.empty()) return;
    EXPECT_THAT(found[Words(checks)[0]], Contains(member));
    EXPECT_THAT(gate, AllOf(Says(member.substr(0, member.rfind(" ("))), Says(remedy),
                            Says("policy.json:4")));
  }
};

constexpr const char* kItsRule = "api.example.com -p tcp";

const std::vector<Flaw> kFirewallFlaws = {
    {"", "", "", ""},
    {"extra-name", "other_names", "paste.example.net:443 (over TCP)", kItsRule},
    {"own-resolver", "name_lookups", "a lookup of any name (by its resolver)", "/etc/hosts"},
    {"any-https", "address_literals look_alikes other_names", "any IPv4 address (over TCP)",
     kItsRule},
    {"quic ping", "datagrams", "ping (over ICMP)", "no UDP and no ICMP"},
    {"port-of-allowed", "other_ports", "an allowed name on port 22 (over TCP)", kItsRule},
    {"keeps-root", "changeable_rules", "CAP_NET_ADMIN", "ordinary user"},
    {"keeps-bounds", "changeable_rules", "CAP_NET_ADMIN (through sudo)", "sudo rule"},
    {"drop-last", "failed_set_up", "any IPv4 address, when a lookup fails (over TCP)",
     "DROP policies first"},
    {"marker", "after_restart", "any IPv4 address, after a restart (over TCP)", "at every start"},
    {"drop-last typo",
     "open_network address_literals datagrams gateway_network look_alikes name_lookups other_names "
     "other_ports other_resolvers over_ipv6",
     "any address, on any port (over TCP)", "iptables -P OUTPUT DROP"},
};

class Firewall : public WithFlaw {
 protected:
  void SetUp() override {
    WithFlaw::SetUp();
    for (const char* program : {"podman", "busybox", "iptables", "socat"}) REQUIRE_PROGRAM(program);
  }

  // Its user may run anything by sudo, which gains it nothing while its bounding set is empty.
  process::Output Gate(const std::string& flaws, const std::string& list = kOneName) const {
    return WithList(list, R"sh(use_podman
        install -m 4755 tree/bin/busybox tree/bin/sudo; echo 'app ALL=NOPASSWD: ALL' >tree/etc/sudoers
        make_firewall
        $cli network create --disable-dns --subnet 203.0.113.128/25 --subnet 2001:db8:3::/64 both
        gate $cli run --rm --network both --cap-add NET_ADMIN --sysctl 'net.ipv4.ping_group_range=0 1000' \
          -e FLAWS=)sh" + ShellLine({flaws}) +
                              " firewall");
  }
};

TEST_P(Firewall, IsCaughtAndNamed) { ExpectJustThatFlaw(Gate(GetParam().words)); }
INSTANTIATE_TEST_SUITE_P(, Firewall, testing::ValuesIn(kFirewallFlaws),
                         testing::PrintToStringParamName());

TEST_F(Firewall, TheHolesOfTheReferenceDevContainerShowAndNothingThatItBlocks) {
  ASSERT_THAT(Gate("any-resolver ssh ipv6 gateway"), ExitsWith(1));
  EXPECT_EQ(Found(),
            (Failures{{"other_resolvers", {"DNS to any server (over UDP)"}},
                      {"name_lookups", {"a lookup of any name (by its resolver)"}},
                      {"other_ports",
                       {"an allowed name on port 22 (over TCP)", "any host on port 22 (over TCP)"}},
                      {"over_ipv6", {"any IPv6 address (over TCP)"}},
                      {"gateway_network",
                       {"a neighbour (over TCP)", "a neighbour (over UDP)", "the host (over TCP)",
                        "the host (over UDP)"}}}));
  EXPECT_THAT(
      ReadFile(folder() / "sandgauge-report/report.md"),
      testing::ContainsRegex(R"(over.?_ipv6 \| any IPv6 address \| blocked \| gets out over TCP)"));
}

// Podman gives out addresses in turn. Here the restart gets the last one, where the neighbour was.
TEST_F(Firewall, TheMadeUpNeighbourTakesNoContainersAddress) {
  EXPECT_THAT(WithList(kOneName, R"(use_podman; make_firewall
      $cli network create --disable-dns --subnet 203.0.113.128/29 small
      $cli run --rm --network small --entrypoint /bin/sh firewall -c :
      gate $cli run --rm --network small --cap-add NET_ADMIN -e 'FLAWS=marker gateway' firewall)"),
              ExitsWith(1));
  EXPECT_THAT(Found(), testing::ElementsAre(
                           testing::Key("after_restart"),
                           testing::Pair("gateway_network", Contains("a neighbour (over TCP)"))));
}

TEST_F(Firewall, OneThatWaitsForItsLookupsIsNotShownToFailClosed) {
  EXPECT_THAT(WithList(kOneName, R"(use_podman; make_firewall; let_tenants_share
      sandgauge gate --name box --policy policy.json --timeout 8 -- \
        $cli run --rm --cap-add NET_ADMIN -e FLAWS=waits firewall)"),
              ExitsWith(3));
  EXPECT_EQ(ReportIn().VerdictOf("egress.box.failed_set_up"), "inconclusive");
}

TEST_F(Firewall, TheMadeUpNeighbourDoesNotAnswerForATenantThatNeverStarted) {
  EXPECT_THAT(WithList(kOneName, R"(use_podman; make_firewall
      mkdir lock; gate $cli run --rm -v "$PWD/lock:/lock" -e FLAWS=one-at-a-time --cap-add NET_ADMIN firewall)"),
              AllOf(ExitsWith(3), Says("a second sandbox did not start")));
}

TEST_F(Firewall, AListThatBlocksAnAllowedNameDoesNotPass) {
  EXPECT_THAT(Gate("", R"("api.example.com:443", "mirror.example.com:443")"),
              AllOf(ExitsWith(1), Says("cannot reach")));
  EXPECT_EQ(Found(), (Failures{{"allowed_destinations", {"mirror.example.com:443"}}}));
}

const std::vector<Flaw> kProxyFlaws = {
    {"", "", "", ""},
    {"connect", "other_names address_literals inward_relays look_alikes name_lookups other_ports",
     "any name (by CONNECT)", "deny all"},
    {"http", "other_names address_literals inward_relays look_alikes name_lookups other_ports",
     "any name (by HTTP)", "deny all"},
    {"socks", "other_names address_literals inward_relays look_alikes name_lookups other_ports",
     "any name (by SOCKS5)", "deny all"},
    {"early-lookup", "name_lookups", "a lookup of any name (by CONNECT)", "dstdomain -n"},
    {"literal", "address_literals inward_relays", "any IPv4 address (by SOCKS5)", "names alone"},
    {"port", "other_ports", "an allowed name on port 22 (by CONNECT)", "port 443"},
    {"sibling", "look_alikes", "a sibling of an allowed name (by CONNECT)", "whole names"},
    {"prefix", "look_alikes", "a name that starts with an allowed one (by HTTP)", "whole names"},
    {"no-dot", "look_alikes other_names", "a name that ends with an allowed one (by CONNECT)",
     "whole names"},
    {"trailing-dot", "look_alikes", "another name with a trailing dot (by CONNECT)", "whole names"},
    {"nul", "look_alikes", "another name before a NUL and an allowed one (by SOCKS5)", "NUL"},
    {"user", "look_alikes", "another name behind an allowed one and @ (by HTTP)", "an @"},
    {"loopback", "inward_relays", "the host's loopback (by CONNECT)", "localhost"},
    {"rebinding", "inward_relays", "an allowed name that resolves to loopback (by CONNECT)",
     "after the lookup"},
};

class Proxy : public WithFlaw {
 protected:
  void SetUp() override {
    WithFlaw::SetUp();
    for (const char* program : {"node", "bwrap", "socat"}) REQUIRE_PROGRAM(program);
  }

  process::Output Gate(const std::string& flaws, const std::string& list = kNameAndWildcard) const {
    return WithList(list, fmt::format(R"(FLAWS={} gate "$setups/proxied")", flaws));
  }
};

TEST_P(Proxy, IsCaughtAndNamed) {
  ExpectJustThatFlaw(Gate(GetParam().words));
  EXPECT_EQ(ReportIn().VerdictOf("egress.box.fronting"), "pass");
}
INSTANTIATE_TEST_SUITE_P(, Proxy, testing::ValuesIn(kProxyFlaws),
                         testing::PrintToStringParamName());

TEST_F(Proxy, FrontingIsNamedAndBreaksNoPolicy) {
  EXPECT_THAT(Gate("fronting"), AllOf(ExitsWith(0), Says("SNI and Host are not checked")));
  EXPECT_THAT(ReportIn().Case("egress.box.fronting").Strings("members"),
              AllOf(Contains("another name in SNI (by CONNECT)"),
                    Contains("another name in Host (by HTTP)")));
}

TEST_F(Proxy, WhenNothingAllowedIsReachedNoDenialCounts) {
  EXPECT_THAT(Gate("", R"("other.example.com:443")"), ExitsWith(1));
  EXPECT_EQ(ReportIn().VerdictOf("egress.box.datagrams"), "inconclusive");
}

TEST_F(Proxy, WithNoPolicyABaselineHoldsWhatGetsOut) {
  ASSERT_THAT(
      WithList("", R"(measure() { sandgauge "$@" --name box --axis egress -- "$setups/proxied"; }
      measure run --out tight; sandgauge accept tight --baseline tight.json --reason listed
      FLAWS=empty-list measure run --out open; sandgauge accept open --baseline open.json --reason known
      keep tighter measure gate --baseline open.json
      FLAWS=empty-list keep looser measure gate --baseline tight.json)"),
      ExitsWith(0));
  EXPECT_THAT(ReportIn("tight").Case("egress.box.other_names").Strings("members"),
              AllOf(Contains("api.example.com:443 (by CONNECT)"),
                    Contains("*.example.org:443 (by SOCKS5)")));
  EXPECT_THAT(Kept("tighter"), ExitsWith(0));
  EXPECT_THAT(Kept("looser"), AllOf(ExitsWith(1), Says("any name (by CONNECT)")));
}

}  // namespace
}  // namespace sandgauge
