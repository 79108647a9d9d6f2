// report.html: one file with no script, which fetches nothing.

#pragma once

#include <string>

#include "reports/report.h"

namespace sandgauge {

std::string ReportHtml(const Report& report);

}  // namespace sandgauge
