// One ordering for each axis. They are never combined.

#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "reports/report.h"

namespace sandgauge {

// Best first.
inline constexpr auto kPinOutcomes = Names("current", "moderate", "frozen", "wont-fix", "opaque");
inline constexpr auto kFuzzTiers = Names("continuous", "harness-only", "none");

// The metrics that an axis is ordered by, the weightiest first.
std::vector<const char*> KeyMetrics(Axis axis);

Ordering OrderRows(const std::vector<ProductRow>& rows, Axis axis);

}  // namespace sandgauge
