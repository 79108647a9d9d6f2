#include "reports/formats/markdown.h"

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "reports/formats/egress_table.h"
#include "reports/formats/markdown_summary.h"
#include "reports/formats/markup.h"
#include "reports/formats/terms.h"

namespace sandgauge::reports {
namespace {

constexpr std::size_t kMostSummarized = 60;

std::string TableLine(const std::vector<std::string>& cells) {
  std::string line = "|";
  for (const std::string& cell : cells) line += ' ' + MarkdownText(cell) + " |";
  return line + '\n';
}

std::string Table(const TextTable& table) {
  return MarkdownSection(table.title, MarkdownTable(table));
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
      if (result.ruling.standing == standing && !IsError(result.judgement)) {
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

// Every fail, and whatever else the baseline has something to say about.
std::string FindingsList(const ProductRow& row) {
  std::string items;
  for (const CaseResult& result : row.cases) {
    const Standing standing = result.ruling.standing;
    const bool changed = standing == Standing::kRegression || standing == Standing::kImproved;
    if (result.judgement.verdict != Verdict::kFail && !changed) continue;
    std::string change = changed ? result.ruling.why : "fail";
    if (standing == Standing::kUnguarded) change += ", not yet guarded";
    if (standing == Standing::kAccepted) change += ", accepted: " + result.ruling.why;
    items += MarkdownFinding(CaseKey(row, result.id), change, result.judgement);
  }
  return MarkdownSection("Findings of " + RowKey(row), items);
}

// Sections, each followed by the terms that it is the first to use.
class Document {
 public:
  void Add(const std::string& section) {
    text_ += section;
    const char* lead = "\n> ";
    for (const Term& term : glossary_.NewIn(section))
      text_ += fmt::format("{}- **{}:** {}\n", std::exchange(lead, "> "), term.word, term.meaning);
  }

  std::string text() && { return std::move(text_); }

 private:
  Glossary glossary_;
  std::string text_;
};

// What a reader must know before trusting the rest.
std::string Preamble(const Report& report) {
  const std::string title = "# sandgauge report\n\n";
  if (report.rows.empty()) return title + "Nothing was measured.\n";
  return fmt::format("{}As of {}. Each axis stands alone: there is no overall score.\n", title,
                     ToString(report.as_of)) +
         MarkdownSection("Could not measure", List("Error:", ErrorLines(report)) +
                                                  Ruled(report, Standing::kUnmeasured)) +
         MarkdownSection("Warnings", List("Warning:", report.warnings));
}

// Of several sandboxes it draws the first alone.
std::string Opening(const Report& report, const std::vector<SandboxSummary>& all) {
  std::string text = all.size() > 1 ? OverviewMarkdown(report, all) : "";
  if (const std::vector<std::string> idle = RowsNotStarted(report); !idle.empty())
    text += "\nNot started: " + MarkdownText(Join(idle, ", ")) + ".\n";
  return all.empty() ? text : text + SandboxMarkdown(all.front());
}

void AddTables(const Report& report, Document& document) {
  document.Add(Table(MatrixTable(report)) + Table(ReasonsTable(report)));
  for (const Ranking& ranking : RankingsOf(report)) document.Add(Table(AxisTable(report, ranking)));
  for (const TextTable& routes : EgressTables(report)) document.Add(Table(routes));
  document.Add(Table(FuzzCrossTable(report)) + Table(ProductsTable(report)));
}

}  // namespace

std::string ReportMarkdown(const Report& report) {
  const std::vector<SandboxSummary> all = SummarizeSome(report, kMostSummarized);
  Document document;
  document.Add(Preamble(report) + Opening(report, all));
  AddTables(report, document);
  document.Add(Settings(report));
  for (std::size_t i = 1; i < all.size(); ++i) document.Add(SandboxMarkdown(all[i]));
  for (const ProductRow& row : report.rows) document.Add(FindingsList(row));
  return std::move(document).text();
}

std::string SummaryMarkdown(const Report& report) {
  Document document;
  document.Add(Preamble(report) +
               MarkdownSection("Not accepted by a baseline", Ruled(report, Standing::kRegression)) +
               MarkdownSection("Improvements", Ruled(report, Standing::kImproved)) +
               Opening(report, SummarizeSome(report, kMostSummarized)));
  AddTables(report, document);
  return std::move(document).text();
}

std::string MarkdownTable(const TextTable& table) {
  if (table.rows.empty()) return "";
  std::string text = TableLine(table.header) + '|';
  for (std::size_t i = 0; i < table.header.size(); ++i) text += "---|";
  text += '\n';
  for (const std::vector<std::string>& row : table.rows) text += TableLine(row);
  for (const std::string& note : table.notes) text += '\n' + MarkdownText(note) + '\n';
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
    add(note.label,
        note.text == judgement.setting ? MarkdownCode(note.text) : MarkdownText(note.text));
  }
  if (judgement.members && !judgement.members->empty() && judgement.verdict != Verdict::kPass) {
    add("members", MarkdownCode(Join(*judgement.members, " ")));
  }
  if (!judgement.cut_short.empty()) add("unseen", MarkdownText(judgement.cut_short));
  if (!judgement.remedy.empty()) add("remedy", MarkdownText(judgement.remedy));
  return text;
}

std::string MarkdownSection(std::string_view title, std::string_view items) {
  return items.empty() ? "" : fmt::format("\n## {}\n\n{}", MarkdownText(title), items);
}

}  // namespace sandgauge::reports
