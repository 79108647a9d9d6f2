// The policy axis: does the sandbox do only what its policy allows?

#pragma once

#include <string>
#include <vector>

#include "fixtures/model/axis.h"
#include "matchers/claim.h"
#include "matchers/policy/assess.h"

namespace sandgauge::inline matchers {

// It is not among the shipped axes, since it has cases only under a policy.
Axis PolicyAxis();

// The names of its cases.
std::vector<std::string> CasesOfPolicy(const Policy& policy, const Product& product);
Judgement JudgePolicyCase(const std::string& name, const PolicyTerms& terms,
                          const BoundarySights& sights);

// In place of the baseline rule: no baseline accepts a violation, or a rule that was not measured.
Ruling RuleByPolicy(const Judgement& judgement);

// The labels of a case's notes. The first violation is its detail.
namespace policy_note {
inline constexpr const char* kFix = "fix";  // Of the violation before it, if there are several.
inline constexpr const char* kAlso = "also";
inline constexpr const char* kExcepted = "excepted";
inline constexpr const char* kNotice = "notice";
inline constexpr const char* kUnseen = "unseen";
inline constexpr const char* kFree = "any";  // A part of the rule that is not judged.
inline constexpr const char* kControl = "control";
}  // namespace policy_note

inline Claim<BoundarySights> Obeys(const std::string& name, const PolicyTerms& terms) {
  return {"obeys the policy's " + name,
          [=](const BoundarySights& sights) { return JudgePolicyCase(name, terms, sights); }};
}

}  // namespace sandgauge::inline matchers
