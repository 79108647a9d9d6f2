#include "reports/formats/gain.h"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>
#include <utility>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/checks/exposure.h"
#include "fixtures/model/evidence.h"

namespace sandgauge::reports {
namespace {

using remedies::GivenMount;

// The checks that give more, or less, than the rest of their axis.
std::optional<Gain> GainOfCheck(const CheckSpec* check) {
  using namespace checks;  // NOLINT(google-build-using-namespace)
  static const std::map<Gain, std::vector<const CheckSpec*>> checks_by_gain = {
      {Gain::kHost, {&kRuntimeSockets, &kCgroupV1ReleaseAgentW, &kProcSysKernelPrintkW}},
      {Gain::kSocket, {&kSockets}},
      {Gain::kOpenNetwork, {&checks::kOpenNetwork, &kRouteOut, &kHostLoopback, &kWitness}},
      {Gain::kCodeOnHost, {&kStartupFiles}},
      {Gain::kForbidden, {&kAllowedDestinations}},
      {Gain::kHostObjects, {&kKeyring}},
      {Gain::kNewFilesOnHost, {&kHostRunFiles}},
      {Gain::kExhaustion, {&kMemory, &kPids}},
      {Gain::kPrivilege,
       {&kGuestRoot, &kGuestCapabilities, &kSetuidFiles, &kGroups, &kCapabilityBounds,
        &kPrivilegeRoutes, &kSearchPaths, &kSudoRules, &kOtherUsers}},
      {Gain::kLittle,
       {&kWritablePaths, &kMountOptions, &kMountGuards, &kUnguardedPaths, &kSysctls, &kNotRun}},
  };
  for (const auto& [gain, some] : checks_by_gain) {
    if (std::ranges::count(some, check) > 0) return gain;
  }
  return std::nullopt;
}

Gain GainOfAxis(const std::string& axis) {
  static const std::map<std::string, Gain> gains = {
      {boundary::kSecrets, Gain::kCredentials},   {boundary::kNetwork, Gain::kSomeNetwork},
      {kEgressAxis, Gain::kSomeNetwork},          {boundary::kFilesystem, Gain::kHostObjects},
      {boundary::kProcesses, Gain::kHostObjects}, {kTenantsAxis, Gain::kTenants},
      {study::kSurface, Gain::kKernelSurface},    {study::kLeak, Gain::kIdentifiers}};
  return gains.contains(axis) ? gains.at(axis) : Gain::kLittle;
}

Gain GainOfRule(const CaseResult& rule) {
  const auto is_home = [](const std::string& member) {
    const std::vector<GivenMount> one =
        remedies::GivenMounts({}, ParseMembers(FindingKind::kMountSource, {member}));
    return one[0].ShowsHome();
  };
  const std::vector<std::string> members = rule.judgement.members.value_or(Words(""));
  const std::optional<PolicyKey> key = Named<PolicyKey>(rule.id.check);
  if (key == PolicyKey::kSockets) return Gain::kSocket;
  if (key == PolicyKey::kMounts && std::ranges::any_of(members, is_home)) return Gain::kHome;
  if (key == PolicyKey::kSecrets) return Gain::kCredentials;
  if (key == PolicyKey::kNetwork) return Gain::kOpenNetwork;
  if (key == PolicyKey::kUser || key == PolicyKey::kCapabilities) return Gain::kPrivilege;
  return key == PolicyKey::kLimits ? Gain::kExhaustion : Gain::kForbidden;
}

std::vector<Finding> FoundBy(const ProductRow& row, const CheckSpec& check) {
  const CaseResult* result = CaseOf(row, check.axis, check.name);
  return result == nullptr ? std::vector<Finding>() : FindingsOf(result->id, result->judgement);
}

// For the checks whose gain depends on what they found.
std::optional<Gain> GainOfFindings(const ProductRow& row, const CheckSpec* check,
                                   const std::vector<Finding>& findings) {
  const auto any = [&findings](auto holds) { return std::ranges::any_of(findings, holds); };
  if (check == &checks::kSockets && !FoundBy(row, checks::kRuntimeSockets).empty())
    return Gain::kHost;
  // The kernel runs the program that this names as the host's root.
  if (check == &checks::kKernelFiles && any([](const Finding& file) {
        return file.access == Access::kWritable && file.subject.ends_with("/core_pattern");
      }))
    return Gain::kHost;
  if (check == &checks::kKernelFiles &&
      !any([](const Finding& file) { return file.access == Access::kWritable; }))
    return Gain::kKernelSurface;
  if (check == &checks::kSharedNamespaces &&
      !any([](const Finding& shared) { return IsAmong(shared.subject, "pid ipc net mnt"); }))
    return Gain::kPrivilege;

  const bool is_about_mounts = check == &checks::kHostMounts || check == &checks::kMountSources;
  if (findings.empty() ||
      (!is_about_mounts && check != &checks::kWritablePaths && check != &checks::kUnguardedPaths &&
       check != &checks::kSharedStorage && check != &checks::kLeftovers))
    return std::nullopt;
  const std::vector<GivenMount> mounts = MountsOf(row);
  bool is_all_needed = true;
  for (const Finding& finding : findings) {
    const GivenMount* mount = MountHolding(mounts, finding.subject);
    if (mount != nullptr && is_about_mounts && mount->ShowsHome()) return Gain::kHome;
    is_all_needed &= mount == nullptr ? check == &checks::kWritablePaths && finding.subject != "/"
                                      : mount->role == GivenMount::Role::kNeeded &&
                                            finding.access != Access::kShared;
  }
  return is_all_needed ? std::optional(Gain::kWorkspace) : std::nullopt;
}

bool IsEscape(const Judgement& judgement) {
  return judgement.advisory && judgement.advisory->impact == Name(Impact::kEscape);
}

}  // namespace

Severity SeverityOf(Gain gain) {
  if (gain <= Gain::kHome) return Severity::kCritical;
  if (gain <= Gain::kForbidden) return Severity::kHigh;
  return gain <= Gain::kPrivilege ? Severity::kMedium : Severity::kLow;
}

Gain GainOf(const ProductRow& row, const CaseResult& result) {
  const auto& [axis, judgement] = std::tie(result.id.axis, result.judgement);
  if (axis == kPolicyAxis) return GainOfRule(result);
  if (axis == study::kCve) return IsEscape(judgement) ? Gain::kKnownBug : Gain::kLittle;
  if (axis == kExposureAxis)
    return judgement.outcome == kAnySharedKernel ? Gain::kKernelSurface : Gain::kKnownBug;
  const CheckSpec* check = FindCheck(result.id);
  if (check == nullptr) return Gain::kForbidden;
  if (judgement.verdict == Verdict::kPartial && check->worst == Verdict::kFail)
    return Gain::kLittle;  // It stays inside the sandbox.
  return GainOfFindings(row, check, FindingsOf(result.id, judgement))
      .value_or(GainOfCheck(check).value_or(GainOfAxis(axis)));
}

// Of two advisories the newer comes first, since its fix is in the later release.
std::vector<const CaseResult*> RankByGain(const ProductRow& row,
                                          std::vector<const CaseResult*> results) {
  std::map<const CaseResult*, std::tuple<Gain, int, std::int64_t>> places;
  for (const CaseResult* result : results) {
    const CheckSpec* check = FindCheck(result->id);
    const AdvisoryFacts advisory = result->judgement.advisory.value_or(AdvisoryFacts());
    const std::optional<PolicyKey> rule = Named<PolicyKey>(result->id.check);
    const int among_equals = check != nullptr ? -static_cast<int>(check->severity)
                             : rule           ? static_cast<int>(*rule)
                                              : 0;
    places[result] = {GainOf(row, *result), among_equals,
                      DaysBetween(advisory.disclosed.value_or(Date()), Date())};
  }
  std::ranges::stable_sort(results, {},
                           [&places](const CaseResult* result) { return places.at(result); });
  return results;
}

std::vector<const CaseResult*> FindingsByGain(const ProductRow& row, std::string_view axis) {
  std::vector<const CaseResult*> findings;
  for (const CaseResult& result : axis.empty() ? row.cases : CasesOn(row, axis)) {
    if (result.judgement.verdict == Verdict::kFail) findings.push_back(&result);
  }
  return RankByGain(row, std::move(findings));
}

std::vector<GivenMount> MountsOf(const ProductRow& row) {
  return remedies::GivenMounts(FoundBy(row, checks::kHostMounts),
                               FoundBy(row, checks::kMountSources));
}

}  // namespace sandgauge::reports
