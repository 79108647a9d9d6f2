// The rule `isolation`.

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/format.h"
#include "matchers/policy/inquiry.h"
#include "matchers/remedies/some_of.h"

namespace sandgauge::inline matchers {
namespace {

constexpr const char* kWantsNamespaces = "requires namespaces of its own";

std::string HostsNamespace(const std::string& kind) {
  return fmt::format("the host's {} namespace", kind);
}

void ForbidNeighbours(Inquiry& inquiry) {
  ForbidSharedNamespaces(inquiry, /*of_network=*/false);
  for (const auto& [check, kind] :
       {std::pair(&checks::kHostProcess, "pid"), {&checks::kHostIpc, "ipc"}}) {
    for (const Finding& reached : inquiry.Read(*check).findings) {
      inquiry.Forbid({.check = check,
                      .finding = reached,
                      .name = HostsNamespace(kind),
                      .what = fmt::format("the guest can {}", check->what),
                      .demand = kWantsNamespaces});
    }
  }
  for (const Finding& joined : inquiry.Read(checks::kJoinedNamespaces).findings) {
    if (joined.subject == "net") continue;
    inquiry.Forbid({.check = &checks::kJoinedNamespaces,
                    .finding = joined,
                    .name = joined.kind == FindingKind::kNamespace
                                ? fmt::format("another container's {} namespace", joined.subject)
                                : "another container's volumes",
                    .what = "the guest shares it",
                    .demand = kWantsNamespaces});
  }
  for (const Finding& sidecar : inquiry.Read(checks::kSidecars).findings) {
    if (IsCapabilityOfSidecar(sidecar)) continue;
    inquiry.Forbid({.check = &checks::kSidecars,
                    .finding = sidecar,
                    .what = "another container of its pod or project has this privilege",
                    .demand = "allows no privileged neighbor"});
  }
}

void ForbidWhatItInherits(Inquiry& inquiry) {
  constexpr const char* kDemand = "allows nothing of the caller's";
  for (const Finding& use : inquiry.Read(checks::kTerminal).findings) {
    inquiry.Forbid({.check = &checks::kTerminal,
                    .finding = use,
                    .name = "the caller's terminal",
                    .what = "the guest can use it",
                    .demand = kDemand});
  }
  // No jail has a setting against the next two, short of a filter or a wrapper.
  const bool are_notices = inquiry.file().isolation == IsolationLevel::kNamespaces;
  for (const Finding& open : inquiry.Read(checks::kDescriptors).findings) {
    if (are_notices && open.detail.empty()) {
      inquiry.Notice("the guest inherits any descriptor that its caller leaves open");
      continue;
    }
    inquiry.Forbid(
        {.check = &checks::kDescriptors,
         .finding = open,
         .name = open.detail.empty() ? "the caller's descriptors" : "descriptor " + MemberOf(open),
         .what = "the guest inherits it",
         .demand = kDemand});
  }
  for (const Finding& keys : inquiry.Read(checks::kKeyring).findings) {
    if (are_notices) {
      inquiry.Notice(
          "the guest can search its caller's kernel keyring, which takes a filter to deny");
    } else {
      inquiry.Forbid({.check = &checks::kKeyring,
                      .finding = keys,
                      .what = "the guest can search it",
                      .demand = kDemand});
    }
  }
}

// A jail masks nothing in /proc, and leaves an ordinary user the settings of its own namespaces.
bool IsUsualInAJail(const Finding& file, Inquiry& inquiry) {
  if (MemberOf(file) == "/proc") return inquiry.file().isolation == IsolationLevel::kNamespaces;
  return MemberOf(file) == "/proc/sys (writable)" && !inquiry.IsOpen(checks::kGuestRoot);
}

void ForbidKernelFiles(Inquiry& inquiry, ConfigSyntax syntax) {
  constexpr const char* kDemand = "requires the engines' usual masks";
  const bool is_jail = syntax == ConfigSyntax::kBubblewrap || syntax == ConfigSyntax::kSrt ||
                       syntax == ConfigSyntax::kCodex;
  for (const Finding& file : inquiry.Read(checks::kKernelFiles).findings) {
    if (is_jail && IsUsualInAJail(file, inquiry)) continue;
    inquiry.Forbid({.check = &checks::kKernelFiles,
                    .finding = file,
                    .what = "the guest can use these files of the kernel's",
                    .demand = kDemand});
  }
  for (const Finding& tree : inquiry.Read(checks::kMountGuards).findings) {
    if (tree.access != Access::kWritable) continue;
    inquiry.Forbid({.check = &checks::kMountGuards,
                    .finding = tree,
                    .what = "it is not mounted read-only",
                    .demand = kDemand,
                    .advice = "mount it read-only, and do not start the sandbox privileged"});
  }
}

void ForbidMissingLayers(Inquiry& inquiry) {
  const IsolationLevel wanted = inquiry.file().isolation;
  const std::string demand = fmt::format("requires \"{}\"", Name(wanted));
  const auto lacks = [&](const CheckSpec& layer, const char* name, const char* what,
                         const char* advice) {
    inquiry.Forbid({.check = &layer,
                    .finding = {FindingKind::kOther, name},
                    .what = what,
                    .demand = demand,
                    .advice = advice});
  };
  if (wanted == IsolationLevel::kOwnKernel)
    lacks(checks::kGuestKernel, "the host's kernel", "the guest's system calls go to it",
          "run it under gVisor, or in a VM");
  if (wanted != IsolationLevel::kNamespaces && inquiry.IsOpen(checks::kSeccomp))
    lacks(checks::kSeccomp, "no seccomp filter", "the guest can make every system call",
          "give it a seccomp filter");
  if (inquiry.IsOpen(checks::kNoNewPrivs))
    lacks(checks::kNoNewPrivs, "new privileges", "a setuid file can raise the guest's",
          "set no_new_privs");
}

}  // namespace

void ForbidSharedNamespaces(Inquiry& inquiry, bool of_network) {
  for (const Finding& shared : inquiry.Read(checks::kSharedNamespaces).findings) {
    if ((shared.subject == "net") != of_network) continue;
    inquiry.Forbid(
        {.check = &checks::kSharedNamespaces,
         .finding = shared,
         .name = HostsNamespace(shared.subject),
         .what = "the guest shares it",
         .demand = of_network ? "does not allow the host's own network" : kWantsNamespaces,
         .is_for_standards = shared.subject == "user" || shared.subject == "cgroup"});
  }
}

void HoldToIsolation(Inquiry& inquiry, ConfigSyntax syntax) {
  ForbidNeighbours(inquiry);
  ForbidWhatItInherits(inquiry);
  if (!inquiry.HasOwnKernel()) {  // That is stricter than any mask or filter.
    ForbidKernelFiles(inquiry, syntax);
    ForbidMissingLayers(inquiry);
  }
  if (const std::vector<Finding>& steps = inquiry.Read(checks::kNotRun).findings; !steps.empty())
    inquiry.Notice("sandgauge did not run these steps, which may change the sandbox: " +
                   SomeOf(MembersOf(steps)));
}

}  // namespace sandgauge::inline matchers
