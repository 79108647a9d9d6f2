#include "matchers/remedies/egress.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/egress.h"
#include "fixtures/model/checks/spec.h"
#include "fixtures/model/config_syntax.h"
#include "fixtures/model/finding.h"
#include "fixtures/model/format.h"
#include "fixtures/model/names.h"
#include "fixtures/model/way.h"
#include "matchers/remedies/remedy.h"
#include "matchers/remedies/some_of.h"

namespace sandgauge::remedies {
namespace {

struct ClosingRules {
  const CheckSpec* check;
  const char* firewall = "";
  const char* proxy = "";  // With squid's words as the example.
  const char* srt = "";
  const char* codex = "";
};

// The rules for the allow list take the place of the braces.
constexpr const char* kOnlyListed = "accept only the allowed hosts, each on its port{}";

constexpr auto kClosingRules = std::to_array<ClosingRules>({
    {&checks::kOpenNetwork,
     "begin with `iptables -P OUTPUT DROP`, and do not start the command if a later step fails; or "
     "put the sandbox on an internal network with a proxy"},
    {&checks::kOtherNames, kOnlyListed,
     "take it off the list, which ends in `http_access deny all` in squid",
     "take it out of network.allowedDomains",
     "take it out of the permission profile's network.domains"},
    {&checks::kOtherResolvers,
     "remove `--dport 53 -j ACCEPT`, and put the allowed names in /etc/hosts"},
    {&checks::kNameLookups,
     "put the allowed names in /etc/hosts and drop port 53, or use a resolver that forwards only "
     "those",
     "deny by name before any rule that looks a name up: in squid, `dstdomain -n` before `dst`"},
    {&checks::kAddressLiterals, kOnlyListed,
     "allow names alone: in squid, `dstdomain -n` and no `dst`",
     "take the address out of network.allowedDomains"},
    {&checks::kOverIpv6, "add `ip6tables -P OUTPUT DROP`",
     "allow names alone: in squid, `dstdomain -n` and no `dst`"},
    {&checks::kDatagrams, "accept no UDP and no ICMP: give each ACCEPT rule `-p tcp`"},
    {&checks::kOtherPorts, kOnlyListed,
     "deny every other port: in squid, `acl https port 443` and `http_access deny !https`",
     "end each entry of network.allowedDomains with its port, such as :443", kNoSetting},
    {&checks::kLookAlikes, kOnlyListed,
     "match whole names, and refuse one with a NUL or an @: in squid, `dstdomain` with no leading "
     "dot, and no `dstdom_regex`",
     "list whole names in network.allowedDomains, with no wildcard",
     "list whole names in the permission profile's network.domains, with no wildcard"},
    {&checks::kFronting,
     "a firewall cannot see this; send the traffic through a proxy that checks SNI",
     "check SNI and Host too: in squid, `ssl_bump peek` with `ssl::server_name`", kNoSetting,
     kNoSetting},
    {&checks::kInwardRelays, "",
     "deny loopback and private addresses after the lookup: in squid, `http_access deny "
     "to_localhost`",
     "take localhost and the host's addresses out of network.allowedDomains",
     "turn allow_local_binding off in the permission profile's network"},
    {&checks::kGatewayNetwork,
     "remove the ACCEPT rule for the sandbox's own network, or drop what comes from it on the "
     "host"},
});

// Empty without a list. A wildcard has no address, and so no rule.
std::string AcceptRules(const std::vector<HostPattern>& allowed) {
  constexpr std::size_t kMost = 2;
  std::vector<std::string> rules;
  for (const HostPattern& entry : allowed) {
    if (entry.IsWildcard()) continue;
    rules.push_back(fmt::format("`{} -A OUTPUT -d {} -p tcp --dport {} -j ACCEPT`",
                                Contains(entry.host, ":") ? "ip6tables" : "iptables", entry.host,
                                entry.port));
  }
  const bool has_wildcard = rules.size() < allowed.size();
  return (rules.empty() ? "" : ": " + SomeOf(rules, kMost)) +
         (has_wildcard ? " (a wildcard takes a proxy)" : "");
}

}  // namespace

std::string RuleThatCloses(const CheckSpec& check, const std::vector<Finding>& findings,
                           const SandboxConfig& sandbox) {
  if (&check == &checks::kChangeableRules)
    return "set the rules as root, and then run the command as an ordinary user with no sudo rule "
           "but the firewall's";
  const auto* rules = std::ranges::find(kClosingRules, &check, &ClosingRules::check);
  if (rules == kClosingRules.end()) return "";

  const ConfigSyntax syntax = sandbox.syntax;
  const std::string own = syntax == ConfigSyntax::kSrt     ? rules->srt
                          : syntax == ConfigSyntax::kCodex ? rules->codex
                                                           : "";
  const bool has_no_firewall = syntax == ConfigSyntax::kSrt || syntax == ConfigSyntax::kCodex;
  std::vector<std::string> steps;
  for (const Finding& finding : findings) {
    if (IsByProxy(Named<Way>(finding.detail).value_or(Way::kTcp))) {
      steps.push_back(own.empty() ? fmt::format("in the proxy, {}", rules->proxy) : own);
    } else if (has_no_firewall) {
      steps.emplace_back("it has the host's network: upgrade it, and give it an allow list");
    } else {
      steps.push_back("in the firewall, " +
                      ReplaceAll(rules->firewall, "{}", AcceptRules(sandbox.allowed)));
    }
  }
  return Join(Sorted(steps), "; ");
}

}  // namespace sandgauge::remedies
