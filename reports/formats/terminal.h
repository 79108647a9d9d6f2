// The report's tables, for a terminal of 100 columns.

#pragma once

#include <string>
#include <string_view>

#include "reports/fold/report.h"

namespace sandgauge::reports {

// What --verbose prints: the products, each ordering, the matrix, and what went wrong.
std::string TerminalTables(const Report& report, bool colour);

// The matrix alone.
std::string TerminalMatrix(const Report& report, bool colour);

// The short table that ends a CTest run. It is made from cases, not metrics, so it has something
// to say when only part of an axis was run.
std::string ClosingTable(const Report& report);

// `lead` and then `text`, broken at spaces, with the later lines indented to the end of `lead`.
std::string Hanging(std::string_view lead, std::string_view text);
// The same for a remedy, which can still be pasted.
std::string HangingRemedy(std::string_view lead, std::string_view remedy);

}  // namespace sandgauge::reports
