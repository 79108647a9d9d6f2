// The report on one screen: 40 lines of 100 columns for one sandbox, and 60 for several.

#pragma once

#include <string>
#include <vector>

#include "reports/fold/report.h"

namespace sandgauge::reports {

struct SummaryTerms {
  bool colour = false;
  bool for_gate = false;            // A gate lists its own remedies, and what it could not measure.
  std::vector<std::string> absent;  // Products that were not started, and have no row.
  std::string below;                // What the caller prints next, which must fit too.
};

std::string TerminalSummary(const Report& report, const SummaryTerms& terms);

}  // namespace sandgauge::reports
