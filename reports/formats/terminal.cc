#include "reports/formats/terminal.h"

#include <algorithm>
#include <numeric>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "reports/formats/egress_table.h"
#include "reports/formats/screen.h"
#include "reports/formats/tables.h"

namespace sandgauge::reports {
namespace {

using screen::kColumns;
using screen::Width;

constexpr std::size_t kGap = 2;

// Narrows the widest columns that can wrap until the table fits, or none can.
std::vector<std::size_t> ColumnWidths(const TextTable& table) {
  std::vector<std::size_t> widths(table.header.size());
  std::vector<std::size_t> least = widths;
  const auto make_room_for = [&](const std::vector<std::string>& row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      constexpr std::size_t kLongestWord = 32;  // A longer one, such as a digest, sticks out.
      widths[i] = std::max(widths[i], std::min(Width(row[i]), kColumns));
      for (const std::string& word : Words(row[i])) {
        least[i] = std::max(least[i], std::min(Width(word), kLongestWord));
      }
    }
  };
  make_room_for(table.header);
  std::ranges::for_each(table.rows, make_room_for);
  while (std::accumulate(widths.begin(), widths.end(), kGap * widths.size()) > kColumns) {
    std::size_t* widest = nullptr;
    for (std::size_t i = 0; i < widths.size(); ++i) {
      if (widths[i] > least[i] && (widest == nullptr || widths[i] > *widest)) widest = &widths[i];
    }
    if (widest == nullptr) break;
    --*widest;
  }
  return widths;
}

std::string_view StyleOf(std::string_view cell) {
  const std::optional<Grade> grade = Named<Grade>(cell);
  const std::optional<AxisCell::State> state = Named<AxisCell::State>(cell);
  if (grade == Grade::kQualifies || state == AxisCell::State::kHolds) return screen::kGreen;
  if (grade == Grade::kDoesNotQualify || state == AxisCell::State::kOpen) return screen::kRed;
  if (grade == Grade::kCaveats) return screen::kYellow;
  return grade ? screen::kDim : "";
}

class Tabulator {
 public:
  explicit Tabulator(bool colour) : colour_(colour) {}

  void Heading(std::string_view title, std::string_view style = screen::kBold) {
    text_ += (text_.empty() ? "" : "\n") + Paint(title, style) + '\n';
  }

  void Table(const TextTable& table) {
    if (table.rows.empty()) return;
    Heading(table.title);
    const std::vector<std::size_t> widths = ColumnWidths(table);
    Row(table.header, widths, screen::kDim);
    for (const std::vector<std::string>& row : table.rows) Row(row, widths, "");
    for (const std::string& note : table.notes) text_ += Hanging("  ", note);
  }

  // Never wrapped, so that each setting can be copied.
  void Settings(const TextTable& table) {
    if (table.rows.empty()) return;
    Heading(table.title);
    std::size_t width = 0;
    for (const auto& row : table.rows) width = std::max(width, Width(row[0]));
    for (const auto& row : table.rows) {
      const bool too_long = row[2].size() > 2 * kColumns;
      text_ += fmt::format("  {:<{}}  {:<13}  {}\n", row[0], width, row[1],
                           too_long ? "a long setting: see report.md or report.html" : row[2]);
    }
  }

  void List(std::string_view title, std::string_view style, const std::vector<std::string>& items) {
    if (!items.empty()) Heading(title, style);
    for (const std::string& item : items) text_ += Hanging("  - ", item);
  }

  const std::string& text() const { return text_; }

 private:
  std::string Paint(std::string_view text, std::string_view style) const {
    return screen::Paint(text, style, colour_);
  }

  void Row(const std::vector<std::string>& cells, const std::vector<std::size_t>& widths,
           std::string_view style) {
    std::vector<std::vector<std::string>> wrapped;
    std::size_t height = 1;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      height = std::max(height, wrapped.emplace_back(screen::Wrap(cells[i], widths[i])).size());
    }
    for (std::size_t line = 0; line < height; ++line) {
      std::size_t blank = kGap;  // Held back, so that no line ends in spaces.
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::string piece = line < wrapped[i].size() ? wrapped[i][line] : "";
        if (!piece.empty()) {
          text_.append(std::exchange(blank, 0), ' ');
          text_ += Paint(piece, style.empty() ? StyleOf(cells[i]) : style);
        }
        blank += kGap + widths[i] - std::min(widths[i], Width(piece));
      }
      text_ += '\n';
    }
  }

  bool colour_;
  std::string text_;
};

std::size_t IndentAfter(std::string_view lead) { return std::min(Width(lead), kColumns / 2); }

std::string Hung(std::string_view lead, const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines)
    text += (text.empty() ? std::string(lead) : std::string(IndentAfter(lead), ' ')) + line + '\n';
  return text;
}

std::string Findings(const Report& report, const ProductRow& row) {
  std::vector<std::string> parts;
  for (const Axis& axis : report.axes) {
    const std::vector<std::string> failed = ChecksWith(row, axis.name, Verdict::kFail);
    if (axis.name == study::kLeak && !failed.empty()) {
      parts.push_back("leaks " + Join(failed, ", "));
    } else if (!failed.empty()) {
      parts.push_back(fmt::format("{} on {}", failed.size(), axis.name));
    }
  }
  if (!row.facts.not_started.empty()) parts.push_back(EntryText(row));
  return Join(parts, "; ");
}

}  // namespace

std::string TerminalTables(const Report& report, bool colour) {
  if (report.rows.empty()) return "Nothing was measured.\n";
  Tabulator page(colour);
  TextTable products = ProductsTable(report);
  products.title += ", as of " + ToString(report.as_of);
  page.Table(products);
  for (const Ranking& ranking : RankingsOf(report)) {
    page.Table(AxisTable(report, ranking));
    if (ranking.axis.name == study::kStack) page.Settings(SettingsTable(report));
  }
  for (const TextTable& routes : EgressTables(report)) page.Table(routes);
  page.Table(FuzzCrossTable(report));
  page.Table(ReasonsTable(report));
  page.Table(MatrixTable(report));  // Last, where the eye lands.
  page.List("Warnings", screen::kYellow, report.warnings);
  page.List("Could not measure", screen::kRed, ErrorLines(report));
  return page.text();
}

std::string TerminalMatrix(const Report& report, bool colour) {
  TextTable matrix = MatrixTable(report);
  matrix.notes = ProductsTable(report).notes;
  Tabulator page(colour);
  page.Table(matrix);
  return page.text();
}

std::string ClosingTable(const Report& report) {
  TextTable table{"sandgauge", {"product", "pass", "partial", "fail", "unjudged", "findings"}};
  for (const ProductRow& row : report.rows) {
    std::map<Verdict, int> counts;
    for (const CaseResult& result : row.cases) {
      const Verdict verdict = result.judgement.verdict;
      ++counts[IsJudged(verdict) ? verdict : Verdict::kInconclusive];
    }
    std::vector<std::string>& line = table.rows.emplace_back(1, RowKey(row));
    for (const Verdict verdict :
         {Verdict::kPass, Verdict::kPartial, Verdict::kFail, Verdict::kInconclusive})
      line.push_back(std::to_string(counts[verdict]));
    line.push_back(Findings(report, row));
  }
  Tabulator page(/*colour=*/false);
  page.Table(table);
  page.List("Warnings", screen::kYellow, report.warnings);
  page.List("Could not measure", screen::kRed, ErrorLines(report));
  return page.text();
}

std::string Hanging(std::string_view lead, std::string_view text) {
  return Hung(lead, screen::Wrap(text, kColumns - IndentAfter(lead)));
}

std::string HangingRemedy(std::string_view lead, std::string_view remedy) {
  return Hung(lead, screen::WrapRemedy(remedy, kColumns - IndentAfter(lead)));
}

}  // namespace sandgauge::reports
