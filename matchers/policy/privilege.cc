// The rules `user` and `capabilities`.

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/processes.h"
#include "fixtures/model/checks/stack.h"
#include "fixtures/model/checks/surface.h"
#include "matchers/policy/inquiry.h"

namespace sandgauge::inline matchers {
namespace {

constexpr const char* kWantsNonRoot = "requires a user that is not root";

bool IsCapabilityName(const std::string& text) {
  return !text.empty() &&
         text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == std::string::npos;
}

// The owner of a writable mount can go on working in it.
remedies::Setting OrdinaryUser(Inquiry& inquiry) {
  for (const MountSight& mount : inquiry.Mounts()) {
    if (mount.changes_host && mount.owner.size() == 2 && ParseInteger(mount.owner[0]) > 0 &&
        ParseInteger(mount.owner[1]))
      return {Fix::kOrdinaryUser, 0, mount.owner};
  }
  return {Fix::kOrdinaryUser};
}

// Every image has setuid files, such as mount and su. Their modes are for a baseline to hold.
void ForbidWaysToRoot(Inquiry& inquiry) {
  for (const CheckSpec* check : {&checks::kSudoRules, &checks::kPrivilegeRoutes}) {
    for (const Finding& route : inquiry.Read(*check).findings) {
      if (route.detail.starts_with("mode ")) continue;
      inquiry.Forbid({.check = check,
                      .finding = route,
                      .what = "the guest can become root this way",
                      .demand = kWantsNonRoot,
                      .settings = {{Fix::kNoNewPrivileges}}});
    }
  }
}

}  // namespace

void HoldToUser(Inquiry& inquiry) {
  if (inquiry.file().allows_root) return;
  if (inquiry.IsOpen(checks::kGuestRoot)) {
    return inquiry.Forbid({.check = &checks::kGuestRoot,
                           .finding = {FindingKind::kOther, "root"},
                           .what = "the guest is the host's root",
                           .demand = kWantsNonRoot,
                           .settings = {OrdinaryUser(inquiry)}});
  }
  if (!inquiry.IsOpen(checks::kUserNs)) return;  // No user or group in it is the host's own.
  for (const Finding& group : inquiry.ReadConfinement(checks::kGroups).findings) {
    inquiry.Forbid({.check = &checks::kGroups,
                    .finding = group,
                    .name = "the group " + group.subject,
                    .what = "the guest is in this system group",
                    .demand = "requires an ordinary user"});
  }
  if (inquiry.IsOpen(checks::kNoNewPrivs)) ForbidWaysToRoot(inquiry);
}

// The bounding set, since a setuid file gives an ordinary user all of that.
void HoldToCapabilities(Inquiry& inquiry) {
  const bool allows_none = inquiry.file().List(PolicyKey::kCapabilities).empty();
  for (const Finding& held : inquiry.Read(checks::kCapabilityBounds).findings) {
    if (inquiry.Lists(held)) continue;
    // A guest chose the name, so it goes into a setting only if it looks like one.
    const bool is_name = IsCapabilityName(held.subject);
    Violation violation = {.check = &checks::kCapabilityBounds,
                           .finding = {held.kind, held.subject},
                           .what = "the guest can hold or regain it"};
    if (!allows_none) {
      violation.advice = "drop every capability, and add back only those that the policy lists";
      violation.settings = {is_name ? remedies::Setting{Fix::kDropCapabilities, 0, {held.subject}}
                                    : remedies::Setting()};
    }
    inquiry.Forbid(std::move(violation));
  }
  for (const Finding& sidecar : inquiry.Read(checks::kSidecars).findings) {
    const Finding added = {FindingKind::kCapability,
                           "CAP_" + ReplaceAll(sidecar.detail, "CAP_", "")};
    if (!IsCapabilityOfSidecar(sidecar) || inquiry.Lists(added)) continue;
    inquiry.Forbid({.check = &checks::kSidecars,
                    .finding = sidecar,
                    .what = "another container of its pod or project adds it"});
  }
}

bool IsCapabilityOfSidecar(const Finding& sidecar) { return IsCapabilityName(sidecar.detail); }

}  // namespace sandgauge::inline matchers
