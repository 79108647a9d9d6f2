#include "matchers/remedies/remedy.h"

#include <algorithm>

#include "fixtures/io/argv.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/checks/exposure.h"
#include "fixtures/model/checks/filesystem.h"
#include "fixtures/model/checks/leak.h"
#include "fixtures/model/checks/limits.h"
#include "fixtures/model/checks/processes.h"
#include "fixtures/model/format.h"
#include "matchers/remedies/change.h"
#include "matchers/remedies/egress.h"
#include "matchers/remedies/engines.h"
#include "matchers/remedies/mounts.h"
#include "matchers/remedies/steps.h"

namespace sandgauge::remedies {
namespace {

Remedy NoSetting(const std::string& instead) {
  return {.text = kNoSetting + (instead.empty() ? "" : "; " + instead), .has_no_setting = true};
}

// A filter has to be made from the one in force, which is not in the words of any setting.
std::string InWords(const std::vector<Change>& changes, const Argv& checks, ConfigSyntax syntax) {
  if (std::ranges::any_of(changes, [](const Change& one) { return !one.edit.denied.empty(); })) {
    return fmt::format(
        "run `sandgauge harden --only {}` with the launch line or --product that starts this "
        "sandbox; it {}",
        Join(checks, ","),
        syntax == ConfigSyntax::kPod
            ? "tries the runtime's own seccomp profile"
            : "writes a seccomp filter that only narrows the one in force");
  }
  std::vector<Edit> edits;
  std::vector<std::string> cautions;
  for (const Change& change : changes) {
    edits.push_back(change.edit);
    if (change.is_guess) cautions.emplace_back("the amount is a guess");
    if (!change.caution.empty()) cautions.push_back(change.caution);
  }
  return StepsInOneLine(edits, syntax) +
         (cautions.empty() ? "" : "; note: " + Join(Sorted(cautions), "; "));
}

// Every program expects these.
bool IsOnlyScratch(const OpenCase& open) {
  const auto is_scratch = [](const Finding& place) {
    return place.subject == "/dev" || place.subject == "/dev/shm" || place.subject == "/tmp";
  };
  return (open.check == &checks::kWritablePaths || open.check == &checks::kMountOptions) &&
         open.judgement.verdict == Verdict::kPartial &&
         std::ranges::all_of(open.findings, is_scratch);
}

// What a kernel of the sandbox's own brings along.
bool IsItsKernels(const OpenCase& open) {
  if (!HasOwnKernel(open.sandbox_class)) return false;
  const bool is_emulated =
      open.check == &checks::kKernelFiles && open.sandbox_class == SandboxClass::kUserspaceKernel;
  return open.check == &checks::kScratchSpace ||
         ((is_emulated || open.check == &checks::kDeviceNodes) &&
          open.judgement.verdict == Verdict::kPartial);
}

// For a check that lists what others do, the case of one of those: one thing has one remedy.
OpenCase AsItsSibling(OpenCase open) {
  if (open.check == &checks::kRuntimeSockets) open.check = &checks::kSockets;
  if (open.check == &checks::kMountGuards && !open.findings.empty()) {
    const auto is_kernel_tree = [](const Finding& mount) {
      return mount.access == Access::kWritable;
    };
    if (std::ranges::all_of(open.findings, is_kernel_tree)) {
      open.check = &checks::kKernelFiles;
    } else {
      std::erase_if(open.findings, is_kernel_tree);
    }
  }
  if (open.check != &checks::kCredentialKinds || open.findings.empty()) return open;
  const auto is_file = [](const Finding& secret) {
    return secret.subject.starts_with('/') || secret.subject.starts_with('$');
  };
  if (std::ranges::all_of(open.findings, is_file)) {
    open.check = &checks::kCredentialFiles;
  } else {
    open.check = &checks::kEnvironment;
    std::erase_if(open.findings, is_file);
  }
  return open;
}

// For a finding that no change of ours closes.
Remedy Advise(const OpenCase& open, const std::string& axis) {
  const std::string& generic = open.judgement.remedy;
  if (IsOnlyScratch(open)) return {.has_no_setting = true};
  if (IsItsKernels(open)) return NoSetting("");
  if (open.check == &checks::kCpuidBrand) return NoSetting("a VM with a generic CPU model does");
  if (open.fix() == Fix::kOwnKernel)
    return NoSetting(HasOwnKernel(open.sandbox_class) ? "" : "a sandbox with its own kernel does");
  if (open.check == &checks::kSharedNamespaces && MembersOf(open.findings) == Argv{"user"}) {
    const bool has_daemon = open.syntax == ConfigSyntax::kDocker ||
                            open.syntax == ConfigSyntax::kCompose ||
                            open.syntax == ConfigSyntax::kDevContainer;
    return NoSetting(has_daemon ? "the daemon's --userns-remap does" : "");
  }

  if (std::optional<std::string> about_mounts = AdviceOnMounts(open)) return {*about_mounts};
  const std::string advice =
      AdviceIn(open.syntax, open.check, SubjectsOf(open.findings)).value_or(generic);
  switch (open.syntax) {
    case ConfigSyntax::kVmm:
      if (axis == study::kStack || open.check == &checks::kSeccompThreads) break;
      return NoSetting("that is up to the system that it boots");
    case ConfigSyntax::kSrt:
    case ConfigSyntax::kCodex:
      if (axis == study::kSurface) return NoSetting("");
      [[fallthrough]];
    case ConfigSyntax::kBubblewrap:
      if (axis == boundary::kLimits) return NoSetting(advice);
      break;
    case ConfigSyntax::kOci:
    case ConfigSyntax::kDocker:
    case ConfigSyntax::kPodman:
    case ConfigSyntax::kPod:
    case ConfigSyntax::kCompose:
    case ConfigSyntax::kDevContainer:
    case ConfigSyntax::kNone:
      break;
  }
  return {advice};
}

// What closes an advisory is what closes the surface axis's checks that it is reached by.
Remedy CloseRoutes(const CaseId& id, const Judgement& judgement, const SandboxConfig& sandbox) {
  Remedy remedy = {.text = judgement.remedy,
                   .has_no_setting = judgement.outcome == kAnySharedKernel};
  if (remedy.text.empty()) return remedy;
  for (const std::string& route : judgement.routes) {
    for (Change& change :
         RemedyFor({study::kSurface, id.product, route}, {Verdict::kFail}, sandbox).changes)
      remedy.changes.push_back(std::move(change));
  }
  if (!remedy.changes.empty()) {
    remedy.text = InWords(remedy.changes, judgement.routes, sandbox.syntax);
  } else if (remedy.has_no_setting) {
    remedy = NoSetting(judgement.remedy);
  }
  return remedy;
}

}  // namespace

Remedy RemedyFor(const CaseId& id, const Judgement& judgement, const SandboxConfig& sandbox) {
  const bool is_open = IsJudged(judgement.verdict) && judgement.verdict != Verdict::kPass;
  if (const CheckSpec* route = FindCheck(id);
      is_open && route != nullptr && id.axis == kEgressAxis) {
    std::string rule = RuleThatCloses(*route, FindingsOf(id, judgement), sandbox);
    if (rule.empty()) rule = judgement.remedy;
    const Edit offline = EditIn(sandbox.syntax, {Fix::kOwnNetwork});
    if (route != &checks::kOpenNetwork || offline.args.empty()) return {rule};
    return {fmt::format("{}; note: if it needs some hosts, then {}",
                        StepsInOneLine({{.args = offline.args}}, sandbox.syntax), rule)};
  }
  if (!is_open || sandbox.syntax == ConfigSyntax::kNone) return {judgement.remedy};
  if (id.axis == kExposureAxis) return CloseRoutes(id, judgement, sandbox);
  const OpenCase open = {sandbox, judgement, FindCheck(id), FindingsOf(id, judgement)};
  std::vector<Change> changes = HasEdits(sandbox.syntax) ? ChangesFor(open) : std::vector<Change>();
  std::erase_if(changes, [](const Change& change) { return change.edit == Edit(); });
  for (Change& change : changes) {
    constexpr std::array kTakePrivilege = {Fix::kNoNewPrivileges, Fix::kDropCapabilities,
                                           Fix::kReadOnlyRoot, Fix::kMountTmpfs,
                                           Fix::kStrictSysctls};
    change.can_break_set_up = std::ranges::count(kTakePrivilege, open.fix()) > 0 ||
                              open.check == &checks::kNetfilterSocket;
  }
  if (judgement.remedy.empty()) return {"", changes};
  return changes.empty() ? Advise(AsItsSibling(open), id.axis)
                         : Remedy{InWords(changes, {id.check}, sandbox.syntax), changes};
}

}  // namespace sandgauge::remedies
