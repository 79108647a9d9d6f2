#include "matchers/policy/grants.h"

#include <algorithm>

#include "fixtures/model/format.h"

namespace sandgauge::inline matchers {
namespace {

// A path from the host's root would tell a report's reader about the host.
std::string MountGrant(const MountRule& rule) {
  const std::string source = !rule.volume.empty()         ? "the volume " + rule.volume
                             : rule.from == "."           ? "the project"
                             : rule.from.starts_with('/') ? "the host"
                                                          : rule.from;
  return fmt::format("{} from {}, {}", rule.path == "*" ? "any path" : rule.path, source,
                     rule.write ? "writable" : "read-only");
}

std::vector<std::string> NetworkGrants(const NetworkRule& rule) {
  std::vector<std::string> grants;
  if (rule.reach == NetworkReach::kOutside) grants.emplace_back("any other host");
  if (rule.reach == NetworkReach::kAny) grants.emplace_back("any host");
  for (const HostPattern& host : rule.allow) grants.push_back(ToString(host));
  for (const PortRule& port : rule.publish) {
    grants.push_back(fmt::format("published port {}/{}{}", port.port, port.protocol,
                                 port.only_on_loopback ? " on loopback" : ""));
  }
  return grants;
}

std::vector<std::string> GrantsInFile(PolicyKey key, const PolicyFile& file) {
  std::vector<std::string> grants = file.List(key);
  switch (key) {
    case PolicyKey::kMounts:
      for (const MountRule& rule : file.mounts) grants.push_back(MountGrant(rule));
      break;
    case PolicyKey::kWrite:
      grants.emplace_back("temporary space");
      break;
    case PolicyKey::kDevices:
      grants.emplace_back("the usual ones");
      break;
    case PolicyKey::kNetwork:
      return NetworkGrants(file.network);
    case PolicyKey::kUser:
      return {file.allows_root ? "root" : "a user that is not root"};
    case PolicyKey::kIsolation:
      if (file.isolation == IsolationLevel::kOwnKernel) return {"only a kernel of its own"};
      return {file.isolation == IsolationLevel::kFiltered ? "the host's kernel, filtered"
                                                          : "the host's kernel, unfiltered"};
    case PolicyKey::kLimits:
      for (const auto& [resource, rule] : file.limits) {
        grants.push_back(fmt::format(
            "{} {}", Name(resource),
            rule.at_most ? "up to " + AmountText(resource, *rule.at_most) : "with any limit"));
      }
      break;
    case PolicyKey::kSecrets:
    case PolicyKey::kSockets:
    case PolicyKey::kCapabilities:
    case PolicyKey::kTenants:
    case PolicyKey::kChecks:
      break;
  }
  return grants;
}

}  // namespace

std::vector<std::string> GrantsOf(PolicyKey key, const Policy& policy) {
  const std::vector<const PolicyFile*> files = policy.FilesThatRule(key);
  if (files.empty()) return {"anything"};
  const auto own =
      std::ranges::find_if(files, [](const PolicyFile* file) { return file->standard.empty(); });
  if (own == files.end()) return {"what the standard does not forbid"};
  return GrantsInFile(key, **own);
}

}  // namespace sandgauge::inline matchers
