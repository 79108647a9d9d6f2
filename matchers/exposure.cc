#include "matchers/exposure.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/exposure.h"
#include "fixtures/model/checks/surface.h"
#include "fixtures/model/format.h"
#include "matchers/patch_state.h"
#include "matchers/surface.h"

namespace sandgauge::inline matchers {
namespace {

constexpr const char* kOutOfReach = "out-of-reach";

// One of the two things that an advisory needs: the feature, and the capability.
struct Prerequisite {
  enum class State { kShut, kUntried, kUnknown, kOpen };  // Of several ways, the last decides.

  State state = State::kShut;
  std::string how;
  bool is_filtered = false;
};
using Had = Prerequisite::State;

Prerequisite StateOfDoor(const CheckSpec& door, const PrimitiveSights& sights) {
  const auto found = sights.doors.find(door.name);
  if (found == sights.doors.end())
    return {Had::kUnknown, fmt::format("{} was not tried", door.name)};
  if (found->second.is_filtered)
    return {Had::kShut, fmt::format("the filter does not let the guest {}", door.what), true};
  const Judgement tried = JudgeProbe({door}, {found->second.attempts});
  switch (tried.verdict) {
    case Verdict::kPass:
      return {Had::kShut, tried.detail};
    case Verdict::kSkipped:
      return {Had::kUntried,
              fmt::format("to {} could load a module into the host's kernel", door.what)};
    case Verdict::kInconclusive:
      return {Had::kUnknown, tried.detail};
    case Verdict::kPartial:
    case Verdict::kFail:
      break;
  }
  return {Had::kOpen, fmt::format("the guest can {}", door.what)};
}

Prerequisite StateOfFeature(const KernelFeature& feature, const PrimitiveSights& sights) {
  if (feature.doors.empty()) return {Had::kOpen, "it needs no special feature"};
  std::vector<Prerequisite> ways;
  ways.reserve(feature.doors.size());
  for (const CheckSpec* door : feature.doors) ways.push_back(StateOfDoor(*door, sights));
  return *std::ranges::max_element(ways, {}, &Prerequisite::state);
}

Prerequisite AsGiven(const std::string& capability, const PrimitiveSights& sights) {
  const auto found = sights.surveys.find(checks::kGuestCapabilities.name);
  const auto* given =
      found == sights.surveys.end() ? nullptr : std::get_if<Inventory>(&found->second);
  if (given == nullptr) return {Had::kUnknown, "the guest's capabilities could not be read"};
  if (std::ranges::count(given->findings, capability, &Finding::subject) > 0)
    return {Had::kOpen, "it has " + capability};
  return {Had::kShut, "the guest lacks " + capability};
}

Prerequisite FromUserNamespace(const KernelAdvisory& advisory, const PrimitiveSights& sights) {
  if (!advisory.by_user_namespace) return {};
  const bool is_for_network = advisory.capability.starts_with("CAP_NET_");
  return StateOfDoor(is_for_network ? doors::kNewNetwork : doors::kNewUsers, sights);
}

Prerequisite StateOfCapability(const KernelAdvisory& advisory, const PrimitiveSights& sights) {
  if (advisory.capability.empty()) return {Had::kOpen};
  Prerequisite given = AsGiven(advisory.capability, sights);
  Prerequisite taken = FromUserNamespace(advisory, sights);
  if (taken.state == Had::kOpen)
    taken.how = fmt::format("a user namespace gives it {}", advisory.capability);
  if (taken.state > given.state) return taken;
  if (given.state == Had::kShut && advisory.by_user_namespace)
    given.how += ", and can make no user namespace that has it";
  return given;
}

// The surface axis's checks whose fixes together close it.
std::vector<const CheckSpec*> ClosedBy(const KernelAdvisory& advisory,
                                       const PrimitiveSights& sights) {
  const KernelFeature& feature = *advisory.feature;
  std::vector<const CheckSpec*> fixes;
  if (!advisory.capability.empty()) {
    if (AsGiven(advisory.capability, sights).state == Had::kOpen)
      fixes.push_back(&checks::kGuestCapabilities);
    if (FromUserNamespace(advisory, sights).state == Had::kOpen)
      fixes.push_back(&checks::kUnprivilegedUsernsClone);
    return fixes;
  }
  if (feature.is_ordinary) return fixes;
  if (feature.closed_by != nullptr) fixes.push_back(feature.closed_by);
  for (const CheckSpec* door : feature.doors) {
    if (feature.closed_by == nullptr && *door->remedy != '\0' &&
        StateOfDoor(*door, sights).state == Had::kOpen)
      fixes.push_back(door);
  }
  if (feature.is_socket && !fixes.empty() &&
      StateOfDoor(checks::kIoUringSetup, sights).state == Had::kOpen)
    fixes.push_back(&checks::kIoUringSetup);
  return fixes;
}

// "deny mount and fsopen in a seccomp profile"
std::string InOneSentence(std::vector<std::string> steps) {
  constexpr std::string_view kWhere = " in a seccomp profile";
  for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
    if (!steps[i].ends_with(kWhere) || !steps[i + 1].ends_with(kWhere)) continue;
    steps[i].resize(steps[i].size() - kWhere.size());
    if (steps[i + 1].starts_with("deny ")) steps[i + 1].erase(0, sizeof "deny");
  }
  return JoinAsProse(steps);
}

Judgement InReach(const KernelAdvisory& advisory, const PrimitiveSights& sights, std::string how) {
  const bool is_everywhere = advisory.feature->is_ordinary && advisory.capability.empty();
  const PatchEvidence patch = PatchStateOf(advisory, sights.kernel.marks);
  const bool is_fixed = patch.state == PatchState::kFixed;
  Judgement judgement = {.verdict = is_fixed ? Verdict::kPartial : Verdict::kFail,
                         .outcome = is_everywhere ? kAnySharedKernel : "in-reach",
                         .detail = fmt::format("{} is in reach{}{}: {}", advisory.name,
                                               is_everywhere ? " of any shared kernel" : "",
                                               is_fixed ? ", but fixed" : "", how),
                         .notes = {{"patch", fmt::format("{}: {}", Name(patch.state), patch.why)}}};
  std::vector<std::string> steps;
  for (const CheckSpec* fix : ClosedBy(advisory, sights)) {
    judgement.routes.emplace_back(fix->name);
    steps.push_back(fix == &checks::kGuestCapabilities ? "drop " + advisory.capability
                                                       : fix->remedy);
  }
  judgement.remedy = InOneSentence(steps);
  if (steps.empty()) {
    judgement.remedy = is_everywhere
                           ? "patch the host's kernel, or use a sandbox with a kernel of its own"
                           : fmt::format("deny {} in a seccomp profile, or block its module",
                                         advisory.feature->name);
  }
  if (is_fixed) judgement.remedy.clear();
  CountToward(judgement, metric::kAdvisoriesUnfixed, patch.state == PatchState::kUnfixed,
              patch.state == PatchState::kUnknown);
  return judgement;
}

Judgement NotTried(const KernelAdvisory& advisory, const std::string& why) {
  // Most hosts have some module unloaded, so only an advisory that the user asked about stops a
  // gate.
  return {.outcome = "module-not-loaded",
          .detail = "not tried: " + why,
          .remedy = "give --load-modules to try it",
          .obstacle = advisory.is_imported ? Obstacle::kHost : Obstacle::kEvidence};
}

Judgement JudgeReach(const KernelAdvisory& advisory, const PrimitiveSights& sights) {
  if (sights.kernel.kernel != Kernel::kHost) {
    return {.verdict = Verdict::kPass,
            .outcome = kOutOfReach,
            .detail = "the guest has a kernel of its own",
            .declared = !sights.kernel.host_unknown.empty()};
  }
  const Prerequisite feature = StateOfFeature(*advisory.feature, sights);
  const Prerequisite capability = StateOfCapability(advisory, sights);
  if (capability.state == Had::kShut) return {Verdict::kPass, kOutOfReach, capability.how};
  if (feature.is_filtered && advisory.feature->is_socket &&
      StateOfDoor(checks::kIoUringSetup, sights).state != Had::kShut) {
    return {.verdict = Verdict::kPartial,
            .outcome = "filter-can-be-bypassed",
            .detail = feature.how + ", but an io_uring can create sockets that no filter sees",
            .remedy = checks::kIoUringSetup.remedy,
            .routes = {checks::kIoUringSetup.name}};
  }
  if (feature.state == Had::kShut) return {Verdict::kPass, kOutOfReach, feature.how};
  for (const Prerequisite* needed : {&feature, &capability}) {
    if (needed->state == Had::kUnknown) return JudgeGap({needed->how});
  }
  if (feature.state == Had::kUntried) return NotTried(advisory, feature.how);
  return InReach(advisory, sights,
                 feature.how + (capability.how.empty() ? "" : ", and " + capability.how));
}

}  // namespace

Judgement JudgeExposure(const KernelAdvisory& advisory, const PrimitiveSights& sights) {
  Judgement judgement = JudgeReach(advisory, sights);
  const bool is_in_reach = judgement.metrics.contains(metric::kAdvisoriesUnfixed);
  const bool is_settled = is_in_reach || judgement.verdict == Verdict::kPass;
  CountToward(judgement, metric::kAdvisoriesInReach, is_in_reach, !is_settled);
  if (!is_in_reach) CountToward(judgement, metric::kAdvisoriesUnfixed, false, !is_settled);
  CountToward(judgement, metric::kAdvisoriesOfAnyKernel, judgement.outcome == kAnySharedKernel,
              false);
  if (!advisory.summary.empty()) judgement.notes.push_back({"bug", advisory.summary});
  const std::string needs = std::string(advisory.feature->name) +
                            (advisory.capability.empty() ? "" : ", " + advisory.capability);
  judgement.notes.push_back({"needs", needs + (advisory.is_imported ? "" : " (model-labelled)")});
  const std::string lists =
      advisory.listed_in.empty() ? "" : "; listed in " + JoinAsProse(advisory.listed_in);
  judgement.notes.push_back({"source", advisory.source + lists});
  return judgement;
}

}  // namespace sandgauge::inline matchers
