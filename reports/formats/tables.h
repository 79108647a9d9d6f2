// The report's tables as plain text, so that the terminal, Markdown and HTML say the same.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reports/fold/ordering.h"
#include "reports/fold/report.h"

namespace sandgauge::reports {

struct TextTable {
  std::string title;
  std::vector<std::string> header;
  std::vector<std::vector<std::string>> rows;
  std::vector<std::string> notes;  // Sentences that stand under it.
};

// Stands for a value that is not known.
inline constexpr const char* kNoValue = "-";

// A word, a number, or "2 to 5" for a count that unjudged cases could raise.
std::string MetricText(const ProductRow& row, std::string_view name);
// "runc 1.1.5".
std::string EngineText(const ProductFacts& facts);
// "runc run, as root"; or why the sandbox was not entered.
std::string EntryText(const ProductRow& row);
// What the axis measures.
const std::string& AxisTitle(const Axis& axis);

TextTable ProductsTable(const Report& report);
TextTable MatrixTable(const Report& report);
// The reason for each cell whose axis was run.
TextTable ReasonsTable(const Report& report);
TextTable AxisTable(const Report& report, const Ranking& ranking);
// Class against fuzzing tier. Without rows if no tier is known.
TextTable FuzzCrossTable(const Report& report);
// How to turn on each layer that stacks. The last column is to be pasted as it is.
TextTable SettingsTable(const Report& report);

// One sentence for each cause that kept cases from being measured.
std::vector<std::string> ErrorLines(const ProductRow& row);
std::vector<std::string> ErrorLines(const Report& report);

}  // namespace sandgauge::reports
