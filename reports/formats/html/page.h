// report.html: one file with no script, which fetches nothing.

#pragma once

#include <string>

#include "reports/fold/report.h"

namespace sandgauge::reports {

std::string ReportHtml(const Report& report);

}  // namespace sandgauge::reports
