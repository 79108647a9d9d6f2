// What a policy allows, in words for a report.

#pragma once

#include <string>
#include <vector>

#include "fixtures/catalog/policy/policy.h"

namespace sandgauge::inline matchers {

// "/work, writable", "memory up to 2 GiB". None for a rule that allows nothing. They are those of
// the nearest file that has the rule, since that may be no looser than what it extends.
std::vector<std::string> GrantsOf(PolicyKey key, const Policy& policy);

}  // namespace sandgauge::inline matchers
