// Whether a baseline's members allow a finding.

#pragma once

#include <string>
#include <vector>

#include "fixtures/model/finding.h"

namespace sandgauge::inline matchers {

// The members of those findings that `members` does not allow. A member allows the finding that it
// spells, and one of the same subject that goes less far: a lower ceiling, a narrower condition.
std::vector<std::string> NotAllowedBy(const std::vector<std::string>& members,
                                      const std::vector<Finding>& findings);

// Whether what a finer check's members accept includes this finding of the coarser check.
bool IsAcceptedByFiner(const Finding& finding, const std::vector<Finding>& finer);

}  // namespace sandgauge::inline matchers
