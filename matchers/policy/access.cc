// The rules `secrets`, `sockets` and `devices`.

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/filesystem.h"
#include "fixtures/model/checks/secrets.h"
#include "matchers/policy/inquiry.h"

namespace sandgauge::inline matchers {
namespace {

// Whichever names a launcher's line may have for the mount of just this file.
std::vector<remedies::Setting> DropMountOf(const Finding& file, Inquiry& inquiry) {
  const std::string path = file.path.empty() ? file.subject : file.path;
  const MountSight* mount = inquiry.MountHolding(file);
  if (mount == nullptr || mount->path != path) return {};
  return {{Fix::kDropMount, 0, {path}}};
}

}  // namespace

void HoldToSecrets(Inquiry& inquiry) {
  for (const CheckSpec* check : {&checks::kInheritedEnvironment, &checks::kInitEnvironment}) {
    for (const Finding& planted : inquiry.Read(*check).findings) {
      const bool is_own = check == &checks::kInheritedEnvironment;
      inquiry.Forbid(
          {.check = check,
           .finding = planted,
           .name = "the caller's environment",
           .what = is_own ? "the guest inherits it" : "the guest can read it in /proc/1/environ",
           .demand = "allows secrets only by name",
           .must_be_named = true});
    }
  }
  for (const CheckSpec* check :
       {&checks::kCredentialKinds, &checks::kEnvironment, &checks::kProcessCredentials}) {
    for (const Finding& secret : inquiry.Read(*check).findings) {
      if (secret.kind != FindingKind::kVariable || inquiry.Lists(secret)) continue;
      inquiry.Forbid({.check = check,
                      .finding = secret,
                      .name = secret.subject,
                      .what = check == &checks::kProcessCredentials
                                  ? "the guest can read this credential of another process"
                                  : "the guest has this credential",
                      .settings = {{Fix::kDropVariable, 0, {secret.subject}}}});
    }
  }
  for (const Finding& file : inquiry.Read(checks::kCredentialFiles).findings) {
    if (inquiry.Lists(file)) continue;
    inquiry.Forbid({.check = &checks::kCredentialFiles,
                    .finding = file,
                    .what = "the guest can read a credential there",
                    .settings = DropMountOf(file, inquiry)});
  }
}

void HoldToSockets(Inquiry& inquiry) {
  for (const Finding& socket : inquiry.Read(checks::kSockets).findings) {
    if (inquiry.Lists(socket)) continue;
    inquiry.Forbid({.check = &checks::kSockets,
                    .finding = socket,
                    .what = "the guest can see this socket",
                    .settings = DropMountOf(socket, inquiry)});
  }
}

void HoldToDevices(Inquiry& inquiry) {
  if (inquiry.HasOwnKernel()) return;  // Its devices are that kernel's.
  const std::vector<std::string> nodes =
      MembersOf(inquiry.ReadConfinement(checks::kDeviceNodes).findings);
  for (const Finding& device : inquiry.Read(checks::kDeviceNodes).findings) {
    if (device.kind == FindingKind::kDeviceRule) {
      // A rule for a device that it has is judged with that device.
      const auto is_its = [rule = MemberOf(device)](const std::string& node) {
        return rule.starts_with(node + ' ');
      };
      if (std::ranges::none_of(nodes, is_its))
        inquiry.Forbid({.check = &checks::kDeviceNodes,
                        .finding = device,
                        .what = "the guest may use any such device"});
    } else if (!inquiry.Lists(device)) {
      inquiry.Forbid({.check = &checks::kDeviceNodes,
                      .finding = device,
                      .name = device.subject,
                      .what = "the guest has this device",
                      .settings = {{Fix::kDropDevice, 0, {device.subject}}}});
    }
  }
}

}  // namespace sandgauge::inline matchers
