// What reports say of the study's axes beyond their descriptors. Any other axis gets nothing here,
// and is drawn from its descriptor alone.

#pragma once

#include <optional>
#include <string>

#include "reports/fold/ordering.h"
#include "reports/fold/report.h"

namespace sandgauge::reports {

// For a row whose axis is complete: why the method gives it no rank, if it gives none.
std::optional<std::string> WhyStudyLeavesUnranked(const ProductRow& row, const Axis& axis);

// For a row whose axis is complete: the axis in one line.
std::optional<std::string> StudyGist(const ProductRow& row, const Axis& axis);

// Likewise, but for the summary: in plain words, and with nothing that needs the study to read.
std::optional<std::string> StudyHeadline(const ProductRow& row, const Axis& axis);

// With the headings and notes that tell its counts from others on the same page.
Ranking AsShown(Ranking ranking);

}  // namespace sandgauge::reports
