// The product file's own checks, as a suite's parameters.

#pragma once

#include <algorithm>
#include <vector>

#include "suites/harness/run_plan.h"

namespace sandgauge::inline harness {

// For Suite::Cases: each product's checks of these kinds.
inline auto OwnChecks(const std::vector<UserCheck::Kind>& kinds) {
  return [kinds](const Subject& subject) {
    std::vector<UserCheck> checks = subject.product.checks;
    std::erase_if(checks, [&kinds](const UserCheck& check) {
      return std::ranges::count(kinds, check.kind) == 0;
    });
    return checks;
  };
}

}  // namespace sandgauge::inline harness
