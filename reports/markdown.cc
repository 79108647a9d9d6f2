#include "reports/markdown.h"

#include <fmt/core.h>

#include "fixtures/io/text.h"
#include "reports/markup.h"

namespace sandgauge {
namespace {

std::string TableLine(const std::vector<std::string>& cells) {
  std::string line = "|";
  for (const std::string& cell : cells) line += ' ' + MarkdownText(cell) + " |";
  return line + '\n';
}

std::string Table(const TextTable& table) {
  if (table.rows.empty()) return "";
  std::string text = TableLine(table.header) + '|';
  for (std::size_t i = 0; i < table.header.size(); ++i) text += "---|";
  text += '\n';
  for (const std::vector<std::string>& row : table.rows) text += TableLine(row);
  for (const std::string& note : table.notes) text += '\n' + MarkdownText(note) + '\n';
  return MarkdownSection(table.title, text);
}

std::string List(std::string_view lead, const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items)
    text += fmt::format("- **{}** {}\n", lead, MarkdownText(item));
  return text;
}

std::string Ruled(const Report& report, Standing standing) {
  std::string items;
  for (const ProductRow& row : report.rows) {
    for (const CaseResult& result : row.cases) {
      if (result.ruling.standing == standing && result.judgement.obstacle != Obstacle::kError) {
        items += MarkdownFinding(CaseKey(row, result.id), result.ruling.why, result.judgement);
      }
    }
  }
  return items;
}

std::string Settings(const Report& report) {
  const TextTable table = SettingsTable(report);
  std::string items;
  for (const std::vector<std::string>& row : table.rows) {
    items += fmt::format("- {}, {}: {}\n", MarkdownCode(row[0]), MarkdownText(row[1]),
                         MarkdownCode(row[2]));
  }
  return MarkdownSection(table.title, items);
}

std::string Findings(const ProductRow& row) {
  std::string items;
  for (const CaseResult& result : row.cases) {
    if (result.judgement.verdict != Verdict::kFail) continue;
    const bool accepted = result.ruling.standing == Standing::kAccepted;
    items += MarkdownFinding(CaseKey(row, result.id),
                             accepted ? "fail, accepted: " + result.ruling.why : "fail",
                             result.judgement);
  }
  return MarkdownSection("Findings of " + RowKey(row), items);
}

}  // namespace

std::string SummaryMarkdown(const Report& report) {
  std::string text = "# sandgauge report\n\n";
  if (report.rows.empty()) return text + "Nothing was measured.\n";
  text += fmt::format("As of {}. Each axis stands alone: there is no overall score.\n",
                      ToString(report.as_of));
  text += MarkdownSection("Could not measure", List("Error:", ErrorLines(report)) +
                                                   Ruled(report, Standing::kUnmeasured));
  text += MarkdownSection("Warnings", List("Warning:", report.warnings));
  text += Table(MatrixTable(report));
  text += MarkdownSection("Regressions", Ruled(report, Standing::kRegression));
  text += MarkdownSection("Improvements", Ruled(report, Standing::kImproved));
  text += Table(ReasonsTable(report));
  for (const Axis axis : All<Axis>()) text += Table(AxisTable(report, axis));
  return text + Table(FuzzCrossTable(report)) + Table(ProductsTable(report));
}

std::string ReportMarkdown(const Report& report) {
  std::string text = SummaryMarkdown(report) + Settings(report);
  for (const ProductRow& row : report.rows) text += Findings(row);
  return text;
}

std::string MarkdownFinding(std::string_view key, std::string_view change,
                            const Judgement& judgement) {
  std::string text =
      fmt::format("- {} ({}{}): {}\n", MarkdownCode(key), MarkdownText(change),
                  judgement.declared ? "; declared" : "", MarkdownText(judgement.detail));
  const auto add = [&text](std::string_view label, const std::string& markdown) {
    text += fmt::format("  - *{}:* {}\n", MarkdownText(label), markdown);
  };
  for (const Note& note : judgement.notes) {
    add(note.label, note.label == "setting" ? MarkdownCode(note.text) : MarkdownText(note.text));
  }
  if (judgement.members && !judgement.members->empty() && judgement.verdict != Verdict::kPass) {
    add("members", MarkdownCode(Join(*judgement.members, " ")));
  }
  if (!judgement.remedy.empty()) add("remedy", MarkdownText(judgement.remedy));
  return text;
}

std::string MarkdownSection(std::string_view title, std::string_view items) {
  return items.empty() ? "" : fmt::format("\n## {}\n\n{}", MarkdownText(title), items);
}

}  // namespace sandgauge
