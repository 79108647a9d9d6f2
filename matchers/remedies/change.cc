#include "matchers/remedies/change.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/leak.h"
#include "fixtures/model/checks/stack.h"
#include "fixtures/model/checks/tenants.h"
#include "fixtures/model/format.h"
#include "matchers/remedies/steps.h"

namespace sandgauge::remedies {
namespace {

// With a second amount, for when the first does harm.
Change Guess(const OpenCase& open, Fix fix, std::int64_t first, std::int64_t second) {
  const auto at = [&](std::int64_t amount) -> Change {
    const std::string title =
        fix == Fix::kLimitMemory ? fmt::format("Bound memory and swap at {} GiB", amount >> 30)
        : fix == Fix::kLimitCpu
            ? "Bound its time at " + Count(amount / 1000, "CPU")
            : fmt::format("Bound {} at {}",
                          fix == Fix::kLimitProcesses ? "processes" : "open files", amount);
    return {.title = title, .edit = open.EditFor({fix, amount}), .is_guess = true};
  };
  Change change = at(first);
  change.otherwise = {at(second)};
  return change;
}

Change LimitMemory(const OpenCase& open) {
  return Guess(open, Fix::kLimitMemory, 2LL << 30, 8LL << 30);
}

Change ReadOnlyRoot(const OpenCase& open) {
  const Change bare = {"Make the root read-only", open.EditFor({Fix::kReadOnlyRoot}),
                       "nothing can be written to a home or working folder that is no mount"};
  Change change = {bare.title + ", with a /tmp of 1024 MiB",
                   bare.edit,
                   bare.caution,
                   /*is_guess=*/true,
                   false,
                   {bare}};
  change.edit.scratch = {"/tmp"};
  return change;
}

// bubblewrap and gVisor make /dev themselves, and take no size for it. Only bubblewrap can close
// it: under gVisor a read-only /dev refuses writes to /dev/null too.
Change SizedScratch(const Finding& place, const OpenCase& open) {
  const std::string& path = place.subject;
  if (path == "/dev" && (open.syntax == ConfigSyntax::kBubblewrap ||
                         open.sandbox_class == SandboxClass::kUserspaceKernel)) {
    return {"Make /dev read-only, with a /dev/shm of 64 MiB", open.EditFor({Fix::kReadOnlyDev}), "",
            /*is_guess=*/true};
  }
  if (place.access == Access::kOnItsRoot || !path.starts_with('/')) return {};
  return {fmt::format("Give {} a size of {} MiB", path, ScratchMiB(path)),
          {.scratch = {path}},
          "it takes the place of any tmpfs that is there",
          /*is_guess=*/true};
}

Change DropCapabilities(const OpenCase& open) {
  Change change = {"Drop every capability", open.EditFor({Fix::kDropCapabilities}),
                   "root can no longer install packages, or write to other users' files"};
  for (const auto& [kind, name, access, detail, path] : open.findings) {
    // A guest chose the name, and one that the kernel alone knows is a number.
    if (kind == FindingKind::kCapability && access == Access::kNone &&
        name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == name.npos)
      change.otherwise.push_back(
          {"Drop " + name, open.EditFor({Fix::kDropCapabilities, 0, {name}})});
  }
  return change;
}

// Of a fix that takes no particulars.
Change Plain(Fix fix, const OpenCase& open) {
  const auto change = [&](const char* title, const char* caution = "", bool is_users_call = false) {
    return Change{title, open.EditFor({fix}), caution, false, is_users_call};
  };
  const bool maps_anew = open.syntax != ConfigSyntax::kBubblewrap;
  switch (fix) {
    case Fix::kNoNewPrivileges:
      return change("Allow no new privileges", "sudo and su stop working");
    case Fix::kOrdinaryUser:
      return change("Run as an ordinary user", "choose one that may use your mounts", true);
    case Fix::kStrictSysctls:
      return change("Keep low ports and ping sockets for the privileged",
                    "ping, and a server on a port below 1024, stop working");
    case Fix::kCleanEnvironment:
      return change("Start it with a clean environment",
                    "any other variable that the guest needs takes a --setenv");
    case Fix::kCloseDescriptors:
      return change("Close the caller's descriptors",
                    "open any that bwrap itself reads after this");
    case Fix::kNoCoreFiles:
      return change("Allow no core files", "a program that crashes leaves nothing to debug");
    case Fix::kNewSession:
      return change("Start a new session", "a shell has no job control");
    case Fix::kOwnUsers:
      return change("Give it a user namespace",
                    maps_anew ? "the files in your mounts get another owner" : "", maps_anew);
    case Fix::kOwnPids:
      return change("Give it its own pid namespace");
    case Fix::kOwnIpc:
      return change("Give it its own ipc namespace");
    case Fix::kOwnCgroups:
      return change("Give it its own cgroup namespace");
    case Fix::kOwnHostname:
      return change("Give it a hostname of its own");
    case Fix::kOwnNetwork:
      return change(
          "Give it a network namespace",
          open.syntax == ConfigSyntax::kPod ? "" : "the guest is left with no network at all");
    default:
      return {};
  }
}

Change OwnNamespace(const Finding& shared, const OpenCase& open) {
  std::map<std::string, Fix> fixes = {{"user", Fix::kOwnUsers},   {"pid", Fix::kOwnPids},
                                      {"ipc", Fix::kOwnIpc},      {"cgroup", Fix::kOwnCgroups},
                                      {"uts", Fix::kOwnHostname}, {"net", Fix::kOwnNetwork}};
  return Plain(fixes[shared.subject], open);
}

std::vector<Change> ForEachFinding(Change (*make)(const Finding&, const OpenCase&),
                                   const OpenCase& open) {
  std::vector<Change> changes;
  changes.reserve(open.findings.size());
  for (const Finding& finding : open.findings) changes.push_back(make(finding, open));
  return changes;
}

}  // namespace

std::vector<Change> ChangesFor(const OpenCase& open) {
  const bool has_kernel = HasOwnKernel(open.sandbox_class);
  const bool is_about_root = std::ranges::count(open.findings, "/", &Finding::subject) > 0;
  if (open.check == &checks::kPeerKeyring && !has_kernel) return {DenyPrimitive(open)};
  switch (const Fix fix = open.fix()) {
    case Fix::kLimitSwap:
      if (open.memory)
        return {{"Allow no swap beyond the bound on memory", open.EditFor({fix, *open.memory})}};
      [[fallthrough]];
    case Fix::kLimitMemory:
      return {LimitMemory(open)};
    case Fix::kLimitProcesses:  // Its own kernel spends many of the host's on each of the guest's.
      return {has_kernel ? Guess(open, fix, 8192, 32768) : Guess(open, fix, 1024, 8192)};
    case Fix::kLimitCpu:
      return {Guess(open, fix, 2000, 1000)};
    case Fix::kLimitOpenFiles:
      return {Guess(open, fix, 4096, 1024)};
    case Fix::kMountTmpfs:
      return is_about_root ? std::vector{ReadOnlyRoot(open)} : ForEachFinding(SizedScratch, open);
    case Fix::kReadOnlyRoot:
      return {is_about_root || open.check == &checks::kReadonlyRoot ? ReadOnlyRoot(open)
                                                                    : Change()};
    case Fix::kDropCapabilities:
      return {DropCapabilities(open)};
    case Fix::kOwnNamespaces:
      return ForEachFinding(OwnNamespace, open);
    case Fix::kMask:
      return CoverKernelFiles(open);
    case Fix::kReadOnlyProc:
      return {has_kernel ? Change() : ReadOnlyProc(open)};
    case Fix::kDenySyscalls:
      return {has_kernel ? Change() : DenyPrimitive(open)};
    case Fix::kAddFilter:
      if (has_kernel) return {};
      return {{"Give it a seccomp filter",
               open.EditFor({fix, 0, {checks::kBpf.name, checks::kUserfaultfd.name}})}};
    case Fix::kOwnKernel:
    case Fix::kNone:
      if (!has_kernel) return {MaskRoutes(open)};
      return {open.check == &checks::kMeminfoTotal && !open.memory ? LimitMemory(open) : Change()};
    default:
      return {Plain(fix, open)};
  }
}

}  // namespace sandgauge::remedies
