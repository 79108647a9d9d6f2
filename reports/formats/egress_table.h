// The routes out of a sandbox: what was expected of each, and what the made-up outside heard.

#pragma once

#include <vector>

#include "reports/fold/report.h"
#include "reports/formats/tables.h"

namespace sandgauge::reports {

// Without rows if the sandbox was not tried there.
TextTable EgressTable(const ProductRow& row);
// One for each row that was tried there.
std::vector<TextTable> EgressTables(const Report& report);

}  // namespace sandgauge::reports
