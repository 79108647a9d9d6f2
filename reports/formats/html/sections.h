// The parts of report.html, in the order of the page. One with nothing to show is empty.

#pragma once

#include <vector>

#include "reports/fold/report.h"
#include "reports/formats/html/fragment.h"
#include "reports/formats/summary.h"

namespace sandgauge::reports {

// Whether the picture of its policy shows all that was measured.
bool HasOnlyAPolicy(const ProductRow& row);

Html StyleSheet();  // report.css
// The answer in one sentence, and what a reader must know before trusting the rest.
Html OpeningHtml(const Report& report, const std::vector<SandboxSummary>& sandboxes);
Html PolicyHtml(const std::vector<SandboxSummary>& sandboxes);
Html SummaryHtml(const Report& report, const std::vector<SandboxSummary>& sandboxes);
// It stands under the picture of the policy, or else under that of the sandbox.
Html EgressHtml(const ProductRow& row);
Html MatrixHtml(const Report& report);
Html ChartsHtml(const Report& report);
Html GridsHtml(const Report& report);
Html TimelineHtml(const Report& report);
Html ProductSectionHtml(const Report& report, const ProductRow& row);

}  // namespace sandgauge::reports
