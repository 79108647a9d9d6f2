// The rule `network`.

#include "fixtures/model/checks/network.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/egress.h"
#include "fixtures/model/checks/processes.h"
#include "fixtures/model/format.h"
#include "matchers/policy/inquiry.h"

namespace sandgauge::inline matchers {
namespace {

// What could not be tried on the real host, the proof of an allow list tries on a made-up one.
std::vector<Finding> FoundOnTheHost(const CheckSpec& check, Inquiry& inquiry) {
  const auto look = inquiry.sights().inventories.find(check.name);
  const auto* gap =
      look == inquiry.sights().inventories.end() ? nullptr : std::get_if<Gap>(&look->second);
  const bool is_out_of_reach = gap != nullptr && gap->obstacle == Obstacle::kReach;
  if (is_out_of_reach && inquiry.file().network.reach == NetworkReach::kListed) return {};
  return inquiry.Read(check).findings;
}

// One violation for all that the check found, since its members only say how.
void ForbidAny(const CheckSpec& check, const char* name, Inquiry& inquiry) {
  const std::vector<Finding> found = FoundOnTheHost(check, inquiry);
  if (found.empty()) return;
  const NetworkReach reach = inquiry.file().network.reach;
  Violation violation = {.check = &check,
                         .finding = found[0],
                         .name = name,
                         .what = fmt::format("the guest can {}", check.what),
                         .demand = reach == NetworkReach::kNone
                                       ? "allows no network"
                                       : "does not allow the host's own services"};
  if (reach != NetworkReach::kListed) violation.settings = {{Fix::kOwnNetwork}};
  // One that is meant to have a network cannot do without it, and no option closes only this.
  if (&check == &checks::kHostAddress && reach == NetworkReach::kOutside &&
      !found[0].subject.starts_with("its ports"))
    violation.advice =
        "on the host: iptables -I INPUT -i docker0 -m conntrack --ctstate NEW -j REJECT; note: "
        "that is Docker's default bridge, so name yours if it is another, such as podman0";
  inquiry.Forbid(std::move(violation));
}

void ForbidTheHost(Inquiry& inquiry) {
  ForbidSharedNamespaces(inquiry, /*of_network=*/true);
  ForbidAny(checks::kHostLoopback, "the host's loopback", inquiry);
  ForbidAny(checks::kProxy, "the host's loopback", inquiry);
  ForbidAny(checks::kAbstractSocket, "the host's abstract sockets", inquiry);
  // With a list, `gateway_network` judges that, since it also sees a firewall behind pasta.
  if (inquiry.file().network.reach != NetworkReach::kListed)
    ForbidAny(checks::kHostAddress, "the host's address", inquiry);
  for (const Finding& sysctl : FoundOnTheHost(checks::kSysctls, inquiry)) {
    // Engines set these two for every sandbox that has a network.
    if (sysctl.subject.ends_with("port_start") || sysctl.subject.ends_with("group_range")) continue;
    inquiry.Forbid({.check = &checks::kSysctls,
                    .finding = sysctl,
                    .what = "it stands in for a capability",
                    .demand = "allows only the engines' usual settings",
                    .settings = {{}}});
  }
}

void ForbidTheOutside(Inquiry& inquiry) {
  for (const CheckSpec* check :
       {&checks::kRouteOut, &checks::kLinks, &checks::kResolver, &checks::kWitness})
    ForbidAny(*check, "a network", inquiry);
  ForbidAny(checks::kAllowedHosts, "a proxy", inquiry);
  for (const Finding& joined : inquiry.Read(checks::kJoinedNamespaces).findings) {
    if (joined.subject != "net") continue;
    inquiry.Forbid({.check = &checks::kJoinedNamespaces,
                    .finding = joined,
                    .name = "another container's network",
                    .what = "the guest can reach its ports",
                    .demand = "allows no network"});
  }
}

// One violation for each place that was reached, by whichever ways.
void ForbidRoute(const CheckSpec& route, Inquiry& inquiry) {
  const std::vector<Finding> found = Distinct(inquiry.Read(route).findings);
  for (const Finding& finding : found) {
    std::vector<std::string> ways;
    for (const Finding& other : found) {
      if (other.subject == finding.subject) ways.push_back(other.detail);
    }
    const bool was_heard = !finding.path.empty();
    inquiry.Forbid({.check = &route,
                    .finding = finding,
                    .name = was_heard ? finding.subject : "",
                    .what = was_heard ? fmt::format("it gets out {}, and the outside heard {}",
                                                    JoinAsProse(ways), finding.path)
                                      : fmt::format("the guest can {}", route.what),
                    .demand = "allows only its list"});
  }
}

void HoldToAllowList(Inquiry& inquiry) {
  for (const Finding& blocked : inquiry.Read(checks::kAllowedDestinations).findings) {
    inquiry.Forbid({.check = &checks::kAllowedDestinations,
                    .finding = blocked,
                    .what = "the guest cannot reach it",
                    .demand = "lists it as allowed"});
  }
  if (!inquiry.Read(checks::kOpenNetwork).findings.empty())  // Every other route is then no news.
    return ForbidRoute(checks::kOpenNetwork, inquiry);
  for (const CheckSpec* route : checks::kEgressChecks) {
    if (route->worst == Verdict::kFail && route != &checks::kAllowedDestinations)
      ForbidRoute(*route, inquiry);
  }
  if (!inquiry.Read(checks::kFronting).findings.empty())
    inquiry.Notice(
        "SNI and Host are not checked, so a CDN behind an allowed name may serve another");
}

bool AllowsPort(const PortRule& rule, const Finding& port) {
  const std::string& host_port = port.path;
  const std::string guests = Words(port.subject).at(0);  // A neighbour's ends in "of proxy".
  const bool is_guests = guests == rule.port + '/' + rule.protocol;
  const bool is_hosts = guests.ends_with('/' + rule.protocol) && host_port == rule.port;
  return (rule.host_port.empty() ? is_guests || is_hosts
                                 : is_guests && host_port == rule.host_port) &&
         (!rule.only_on_loopback || port.detail == detail::kOnLoopback);
}

void HoldPorts(Inquiry& inquiry) {
  const std::vector<PortRule>& allowed = inquiry.file().network.publish;
  for (const Finding& port : inquiry.Read(checks::kPublishedPorts).findings) {
    if (std::ranges::any_of(allowed,
                            [&port](const PortRule& rule) { return AllowsPort(rule, port); }))
      continue;
    inquiry.Forbid({.check = &checks::kPublishedPorts,
                    .finding = port,
                    .what = "the host publishes this port",
                    .demand = allowed.empty() ? "allows no published port" : "does not list it so",
                    .settings = {{Fix::kDropPort, 0, {port.subject}}},
                    .on_host = {port.path.substr(0, port.path.find('-'))}});
  }
  const auto look = inquiry.sights().inventories.find(checks::kPublishedPorts.name);
  const bool is_unread =
      look != inquiry.sights().inventories.end() && std::holds_alternative<NotThere>(look->second);
  if (is_unread && !inquiry.Read(checks::kLinks).findings.empty())
    inquiry.Notice(checks::kPublishedPorts.untried);
}

}  // namespace

void HoldToNetwork(Inquiry& inquiry) {
  const NetworkReach reach = inquiry.file().network.reach;
  if (reach != NetworkReach::kAny) ForbidTheHost(inquiry);
  if (reach == NetworkReach::kNone) ForbidTheOutside(inquiry);
  if (reach == NetworkReach::kListed) HoldToAllowList(inquiry);
  HoldPorts(inquiry);
}

}  // namespace sandgauge::inline matchers
