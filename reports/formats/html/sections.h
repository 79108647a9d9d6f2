// The parts of report.html, in the order of the page. One with nothing to show is empty.

#pragma once

#include "reports/fold/report.h"
#include "reports/formats/html/fragment.h"

namespace sandgauge::reports {

Html StyleSheet();  // report.css
Html SummaryHtml(const Report& report);
Html MatrixHtml(const Report& report);
Html ChartsHtml(const Report& report);
Html GridsHtml(const Report& report);
Html TimelineHtml(const Report& report);
Html ProductSectionHtml(const Report& report, const ProductRow& row);

}  // namespace sandgauge::reports
