// A whole policy against one sandbox: what breaks each rule, and what its exceptions excuse.

#pragma once

#include <string>
#include <vector>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/catalog/product.h"
#include "matchers/policy/inquiry.h"
#include "matchers/remedies/remedy.h"

namespace sandgauge::inline matchers {

// What a policy is held against, besides what was seen.
struct PolicyTerms {
  const Policy& policy;
  const Product& product;
  remedies::SandboxConfig sandbox;
  Date as_of;
};

// Before any exception.
RuleFindings Assess(PolicyKey key, const PolicyTerms& terms, const BoundarySights& sights);

struct Excuse {
  const PolicyException* exception = nullptr;
  std::string place;  // "sandgauge-policy.json:9"
  bool has_expired = false;
  SourceLine source;  // That place, on the host.
};
std::vector<Excuse> ExcusesOf(const PolicyTerms& terms);
// Whether it is about this violation, expired or not.
bool IsAbout(const Excuse& excuse, const Violation& violation);
// Null if none that is in force is about it.
const Excuse* FindExcuse(const std::vector<Excuse>& excuses, const Violation& violation);

// Those that no exception excuses. Violations that differ only in their spelling are together.
std::vector<std::vector<Violation>> OpenViolations(const RuleFindings& found,
                                                   const PolicyTerms& terms);

// For one such group.
remedies::Remedy RemedyOf(const std::vector<Violation>& alike, remedies::SandboxConfig sandbox);

}  // namespace sandgauge::inline matchers
