// The rule that closes a route out, in the terms of whatever let it through.

#pragma once

#include <string>
#include <vector>

#include "fixtures/model/checks/spec.h"
#include "fixtures/model/finding.h"
#include "matchers/remedies/remedy.h"

namespace sandgauge::remedies {

// What got out directly takes a firewall rule, and what went by a proxy takes one of the proxy's.
// Empty if the check's own remedy says it all.
std::string RuleThatCloses(const CheckSpec& check, const std::vector<Finding>& findings,
                           const SandboxConfig& sandbox);

}  // namespace sandgauge::remedies
