// Remedies for what the guest reaches through its mounts, with the user's own paths in them.

#pragma once

#include <optional>
#include <string>

#include "matchers/remedies/change.h"

namespace sandgauge::remedies {

// Null if the engine's advice for the check says it as well.
std::optional<std::string> AdviceOnMounts(const OpenCase& open);

}  // namespace sandgauge::remedies
