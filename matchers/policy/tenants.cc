// The rule `tenants`.

#include "fixtures/model/checks/tenants.h"

#include <algorithm>

#include "matchers/policy/inquiry.h"

namespace sandgauge::inline matchers {
namespace {

constexpr const char* kShareNothing = "lets two sandboxes share only its mounts";

// A standard lists no mounts: it only forbids some.
bool IsListedMount(const MountSight& mount, const Policy& policy) {
  return std::ranges::all_of(policy.FilesThatRule(PolicyKey::kMounts), [&mount](
                                                                           const PolicyFile* file) {
    return !file->standard.empty() || RuleForMount(file->mounts, mount.name, mount.path) != nullptr;
  });
}

void HoldSharedStorage(const CheckSpec& check, const Policy& policy, Inquiry& inquiry) {
  for (const Finding& place : inquiry.ReadTenants(check).findings) {
    const MountSight* mount = inquiry.MountHolding(place);
    const bool is_given = mount != nullptr && mount->kind == MountSight::Kind::kHost;
    if (is_given && IsListedMount(*mount, policy)) continue;
    const Finding own = {FindingKind::kMount, place.subject, Access::kShared, "", place.path};
    inquiry.Forbid({.check = &check,
                    .finding = is_given ? SourceOf(*mount) : own,
                    .what = std::string("the guest can ") + check.what,
                    .demand = kShareNothing});
  }
}

// It takes a filter to close the keyring, and this policy asks for none.
bool ToleratesKeyring(const PolicyFile& file, const Policy& policy) {
  const auto needs_no_filter = [](const PolicyFile* one) {
    return one->isolation == IsolationLevel::kNamespaces;
  };
  return !file.statements.at(PolicyKey::kTenants).is_written &&
         std::ranges::all_of(policy.FilesThatRule(PolicyKey::kIsolation), needs_no_filter);
}

}  // namespace

void HoldToTenants(Inquiry& inquiry, const Policy& policy) {
  for (const CheckSpec* check : checks::kTenantsChecks) {
    if (check->finds == FindingKind::kMount) {
      HoldSharedStorage(*check, policy, inquiry);
      continue;
    }
    const std::string what = std::string("the guest can ") + check->what;
    for (const Finding& finding : inquiry.ReadTenants(*check).findings) {
      if (check == &checks::kPeerKeyring && ToleratesKeyring(inquiry.file(), policy)) {
        inquiry.Notice(what);
      } else {
        inquiry.Forbid({.check = check,
                        .finding = finding,
                        .name = "another sandbox: " + MemberOf(finding),
                        .what = what,
                        .demand = kShareNothing});
      }
    }
  }
}

}  // namespace sandgauge::inline matchers
