// What reports say of the study's axes beyond their descriptors. Any other axis gets nothing here,
// and is drawn from its descriptor alone.

#pragma once

#include <optional>
#include <string>

#include "reports/report.h"

namespace sandgauge {

// For a row whose axis is complete: why the method gives it no rank, if it gives none.
std::optional<std::string> WhyStudyLeavesUnranked(const ProductRow& row, const Axis& axis);

// For a row whose axis is complete: the axis in one line.
std::optional<std::string> StudyGist(const ProductRow& row, const Axis& axis);

}  // namespace sandgauge
