// The parts of report.html, in the order of the page. One with nothing to show is empty.

#pragma once

#include "reports/html/fragment.h"
#include "reports/report.h"

namespace sandgauge {

Html StyleSheet();  // report.css
Html SummaryHtml(const Report& report);
Html MatrixHtml(const Report& report);
Html ChartsHtml(const Report& report);
Html GridsHtml(const Report& report);
Html TimelineHtml(const Report& report);
Html PortraitHtml(const Report& report, const ProductRow& row);

}  // namespace sandgauge
