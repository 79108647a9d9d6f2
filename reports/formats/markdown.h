// The report as GitHub-flavoured Markdown.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reports/fold/report.h"
#include "reports/formats/tables.h"

namespace sandgauge::reports {

// report.md: the summary, the matrix, the orderings, and then each product's findings.
std::string ReportMarkdown(const Report& report);

// For a CI job's summary: what differs from the baseline, the summary, the matrix and the
// orderings.
std::string SummaryMarkdown(const Report& report);

// A list item: the case, what changed, what was seen, and the remedy.
std::string MarkdownFinding(std::string_view key, std::string_view change,
                            const Judgement& judgement);

// With its notes, and without its title.
std::string MarkdownTable(const TextTable& table);

// A heading and its list items. Nothing, if there are none.
std::string MarkdownSection(std::string_view title, std::string_view items);

}  // namespace sandgauge::reports
