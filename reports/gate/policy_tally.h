// What the policy's cases in a report come to.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "reports/fold/report.h"

namespace sandgauge::reports {

struct PolicyTally {
  std::int64_t rules = 0;  // That were judged.
  std::int64_t violations = 0;
  std::int64_t exceptions = 0;  // In use.
  bool has_stale_exception = false;
  std::vector<std::string> violated;    // Cases, by their keys.
  std::vector<std::string> unmeasured;  // Likewise.
  std::vector<std::string> not_judged;  // Rules, or parts of them.

  // "2 violations of the policy, in policy.runc.user and policy.runc.write"
  std::string Violations() const;
  // " Not judged: user, tenants.", or nothing.
  std::string NotJudged() const;
};

PolicyTally TallyPolicy(const Report& report);

}  // namespace sandgauge::reports
