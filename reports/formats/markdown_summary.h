// The summary, as report.md and a CI job's summary open with it.

#pragma once

#include <string>

#include "reports/formats/summary.h"

namespace sandgauge::reports {

// A table with a row for each sandbox and a column for each axis.
std::string OverviewMarkdown(const Report& report, const std::vector<SandboxSummary>& all);

// A section with a picture of the boundary, a line for each axis, and what to fix first.
std::string SandboxMarkdown(const SandboxSummary& sandbox);

}  // namespace sandgauge::reports
