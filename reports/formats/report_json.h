// report.json, out and in. docs/reports.md has the format.

#pragma once

#include <string>

#include "fixtures/io/json.h"
#include "reports/fold/report.h"

namespace sandgauge::reports {

// One case to a line, so that it can be searched, and written without holding it all as a tree.
std::string ReportJson(const Report& report);

// Folds the file's cases again, and leaves its published rows out. A folder stands for the
// report.json in it. These throw an InputError.
Report LoadReport(const Path& path);
Report ReadReport(const JsonNode& document);

}  // namespace sandgauge::reports
