#include "matchers/policy/assess.h"

#include <algorithm>
#include <tuple>

#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge::inline matchers {
namespace {

void HoldToRule(PolicyKey key, const PolicyTerms& terms, Inquiry& inquiry) {
  switch (key) {
    case PolicyKey::kMounts:
      return HoldToMounts(inquiry);
    case PolicyKey::kWrite:
      return HoldToWrite(inquiry);
    case PolicyKey::kSecrets:
      return HoldToSecrets(inquiry);
    case PolicyKey::kSockets:
      return HoldToSockets(inquiry);
    case PolicyKey::kDevices:
      return HoldToDevices(inquiry);
    case PolicyKey::kNetwork:
      return HoldToNetwork(inquiry);
    case PolicyKey::kUser:
      return HoldToUser(inquiry);
    case PolicyKey::kCapabilities:
      return HoldToCapabilities(inquiry);
    case PolicyKey::kIsolation:
      return HoldToIsolation(inquiry, terms.sandbox.syntax);
    case PolicyKey::kLimits:
      return HoldToLimits(inquiry);
    case PolicyKey::kTenants:
      return HoldToTenants(inquiry, terms.policy);
    case PolicyKey::kChecks:
      for (const auto& [check, line] : inquiry.file().checks) HoldToCheck(inquiry, check, line);
  }
}

}  // namespace

RuleFindings Assess(PolicyKey key, const PolicyTerms& terms, const BoundarySights& sights) {
  RuleFindings found;
  const std::vector<const PolicyFile*> files = terms.policy.FilesThatRule(key);
  for (const PolicyFile* file : files) {
    Inquiry inquiry(*file, key, sights, found);
    HoldToRule(key, terms, inquiry);
    if (key != PolicyKey::kChecks || file != files[0]) continue;
    for (const UserCheck& check : terms.product.checks) HoldToCheck(inquiry, check, /*line=*/0);
  }
  found.notices = Sorted(found.notices);
  found.unseen = Sorted(found.unseen);
  return found;
}

std::vector<Excuse> ExcusesOf(const PolicyTerms& terms) {
  std::vector<Excuse> excuses;
  for (const PolicyFile& file : terms.policy.files) {
    for (const PolicyException& exception : file.exceptions)
      excuses.push_back({&exception,
                         file.At(exception.line),
                         exception.until && *exception.until < terms.as_of,
                         {file.path, exception.line}});
  }
  return excuses;
}

bool IsAbout(const Excuse& excuse, const Violation& violation) {
  const std::string& wanted = excuse.exception->finding;
  const Finding& finding = violation.finding;
  if (wanted == violation.Spelling() || wanted == Inert(violation.Spelling())) return true;
  if (violation.must_be_named) return false;
  if (MatchesGlob(wanted, violation.Spelling()) || wanted == MemberOf(finding)) return true;
  if (finding.kind == FindingKind::kCapability) return "CAP_" + wanted == finding.subject;
  // A bare path stands for the thing itself, and not for the right to write to it.
  return finding.access == Access::kNone && violation.name.empty() &&
         (MatchesPath(wanted, finding.subject) ||
          (finding.kind != FindingKind::kPort && MatchesPath(wanted, finding.path)));
}

const Excuse* FindExcuse(const std::vector<Excuse>& excuses, const Violation& violation) {
  const auto found = std::ranges::find_if(excuses, [&violation](const Excuse& excuse) {
    return !excuse.has_expired && IsAbout(excuse, violation);
  });
  return found == excuses.end() ? nullptr : &*found;
}

std::vector<std::vector<Violation>> OpenViolations(const RuleFindings& found,
                                                   const PolicyTerms& terms) {
  const std::vector<Excuse> excuses = ExcusesOf(terms);
  const auto likeness = [](const Violation& one) {
    return std::tie(one.check, one.what, one.breaks, one.controls);
  };
  std::vector<std::vector<Violation>> groups;
  for (Violation violation : found.violations) {
    if (FindExcuse(excuses, violation) != nullptr) continue;
    for (const Excuse& excuse : excuses) {
      if (IsAbout(excuse, violation))
        violation.breaks += fmt::format(", and the exception at {} expired on {}", excuse.place,
                                        ToString(*excuse.exception->until));
    }
    auto group = std::ranges::find_if(groups, [&](const std::vector<Violation>& others) {
      return likeness(others[0]) == likeness(violation);
    });
    if (group == groups.end()) group = groups.emplace(group);
    group->push_back(std::move(violation));
  }
  return groups;
}

}  // namespace sandgauge::inline matchers
