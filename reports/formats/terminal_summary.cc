#include "reports/formats/terminal_summary.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "reports/formats/fixes.h"
#include "reports/formats/screen.h"
#include "reports/formats/summary.h"
#include "reports/formats/tables.h"
#include "reports/formats/terminal.h"

namespace sandgauge::reports {
namespace {

constexpr std::size_t kLinesForOne = 38;
constexpr std::size_t kLinesForSeveral = 58;
constexpr std::size_t kMostSandboxes = 20;
constexpr std::size_t kMostFixes = 5;
constexpr std::size_t kWidestName = 32;

using Sandboxes = std::span<const SandboxSummary>;

std::string_view ColourOf(Stance stance) {
  if (stance == Stance::kHolds) return screen::kGreen;
  if (stance == Stance::kCaveats) return screen::kYellow;
  return stance == Stance::kOpen ? screen::kRed : screen::kMagenta;
}

// Lines that are put together from pieces, none of which can pass the last column.
class Sheet {
 public:
  explicit Sheet(bool colour) : colour_(colour) {}

  Sheet& Put(std::string_view text, std::string_view style = "") {
    if (text.empty() || Room() == 0) return *this;
    const std::string fitted = screen::Fit(text, Room());
    text_.append(std::exchange(blank_, 0), ' ').append(screen::Paint(fitted, style, colour_));
    column_ += screen::Width(fitted);
    return *this;
  }

  // Spaces are held back, so that no line ends in them.
  Sheet& At(std::size_t column) {
    blank_ += column - std::min(column, column_);
    column_ = std::max(column, column_);
    return *this;
  }
  Sheet& Skip(std::size_t columns) { return At(column_ + columns); }

  // Ends the line, after as many more as the text needs and `height` allows.
  void Flow(std::string_view text, std::size_t height, std::string_view style = "") {
    const std::size_t indent = column_;
    const std::vector<std::string> lines = screen::WrapWithin(text, Room(), height);
    for (const std::string& line : lines) At(indent).Put(line, style).End();
    if (lines.empty()) End();
  }

  void End() {
    text_ += '\n';
    column_ = blank_ = 0;
  }
  Sheet& Paragraph() {
    if (!text_.empty()) End();
    return *this;
  }

  std::size_t Room() const { return screen::kColumns - std::min(column_, screen::kColumns); }
  std::size_t Height() const { return std::ranges::count(text_, '\n'); }
  const std::string& text() const { return text_; }

 private:
  bool colour_;
  std::string text_;
  std::size_t column_ = 0;
  std::size_t blank_ = 0;
};

template <class Items, class NameOf>
std::size_t WidestOf(const Items& items, NameOf name_of) {
  std::size_t widest = 0;
  for (const auto& item : items) widest = std::max(widest, screen::Width(name_of(item)));
  return std::min(widest, kWidestName);
}

void DrawAxes(const SandboxSummary& sandbox, Sheet& sheet) {
  const std::size_t names =
      WidestOf(sandbox.axes, [](const AxisSummary& line) { return line.axis->name; });
  const std::size_t stances =
      WidestOf(sandbox.axes, [](const AxisSummary& line) { return Name(line.stance); });
  for (const AxisSummary& line : sandbox.axes) {
    const std::string_view colour = ColourOf(line.stance);
    sheet.At(2).Put(SignOf(line.stance), colour).At(4).Put(screen::Fit(line.axis->name, names));
    sheet.At(6 + names).Put(Name(line.stance), colour).At(8 + names + stances);
    const std::string rider =
        line.rider.empty() ? "" : screen::Fit(" (" + line.rider + ')', sheet.Room() * 3 / 4);
    const std::string gist = line.is_a_count ? line.axis->question + ' ' + line.gist : line.gist;
    sheet.Put(screen::Fit(Trim(gist), sheet.Room() - screen::Width(rider)));
    sheet.Put(rider, screen::kDim).End();
  }
}

void DrawFix(const SuggestedFix& fix, std::size_t indent, std::size_t remedy_lines, Sheet& sheet) {
  const CaseResult& finding = *fix.finding;
  sheet.At(indent).Put(screen::Fit(finding.id.axis + '.' + finding.id.check, 40), screen::kBold);
  sheet.Skip(2).Put(fix.Text()).End();
  if (!finding.judgement.remedy.empty())
    sheet.At(indent).Put("→ ", screen::kGreen).Flow(finding.judgement.remedy, remedy_lines);
}

// Each sandbox with a line for each axis.
void DrawInFull(Sandboxes all, std::size_t most_fixes, Sheet& sheet) {
  for (const SandboxSummary& sandbox : all) {
    sheet.Paragraph().Put(RowKey(*sandbox.row), screen::kBold).Skip(2);
    sheet.Put(Byline(*sandbox.row), screen::kDim).End();
    DrawAxes(sandbox, sheet);
    if (!sandbox.not_run.empty())
      sheet.At(4).Put("not run: " + Join(sandbox.not_run, ", "), screen::kDim).End();

    const std::vector<SuggestedFix> fixes = FirstFixes(sandbox, most_fixes);
    if (!fixes.empty()) sheet.Paragraph().At(2).Put("Fix first", screen::kBold).End();
    for (std::size_t i = 0; i < fixes.size(); ++i)
      DrawFix(fixes[i], 5, 2, sheet.At(2).Put(fmt::format("{}.", i + 1)));
  }
}

// A line for each sandbox and a column for each axis, in as many bands as it takes.
void DrawGrid(Sandboxes all, const std::vector<const Axis*>& axes, Sheet& sheet) {
  const std::size_t keys = WidestOf(all, [](const auto& one) { return RowKey(*one.row); });
  const auto width_of = [](const Axis* axis) {
    return std::clamp<std::size_t>(axis->name.size(), 3, kWidestName);
  };
  std::size_t loose = keys;
  for (const Axis* axis : axes) loose += width_of(axis) + 2;
  const std::size_t gap = loose <= screen::kColumns ? 2 : 1;

  for (auto next = axes.begin(); next != axes.end();) {
    std::vector<std::pair<const Axis*, std::size_t>> band;  // With the column of each.
    for (std::size_t column = keys + gap;
         next != axes.end() && column + width_of(*next) <= screen::kColumns; ++next) {
      band.emplace_back(*next, column);
      column += width_of(*next) + gap;
    }
    sheet.Paragraph();
    for (const auto& [axis, column] : band)
      sheet.At(column).Put(screen::Fit(axis->name, kWidestName), screen::kBold);
    sheet.End();
    for (const SandboxSummary& sandbox : all) {
      sheet.Put(screen::Fit(RowKey(*sandbox.row), keys), screen::kBold);
      for (const auto& [axis, column] : band) {
        const AxisSummary* line = sandbox.On(axis->name);
        sheet.At(column).Put(line ? line->Mark() : kNoValue, line ? ColourOf(line->stance) : "");
      }
      sheet.End();
    }
  }
  sheet.Put("✓ holds   ~ holds with caveats   ✕4 open, with 4 findings   ? unmeasured   - not run",
            screen::kDim);
  sheet.End();
}

void DrawQuestions(const std::vector<const Axis*>& axes, Sheet& sheet) {
  const std::size_t names = WidestOf(axes, [](const Axis* axis) { return axis->name; });
  sheet.Paragraph();
  for (const Axis* axis : axes)
    sheet.At(2).Put(screen::Fit(axis->name, names)).At(4 + names).Put(axis->question).End();
}

// The first fix of each sandbox, for as long as the sheet stays within `height`.
void DrawOneFixEach(Sandboxes all, std::size_t height, Sheet& sheet) {
  std::vector<std::pair<SuggestedFix, std::vector<std::string>>> shared;  // With whom it is for.
  for (const SandboxSummary& sandbox : all) {
    for (const SuggestedFix& fix : FirstFixes(sandbox, 1)) {
      auto same = std::ranges::find_if(shared, [&own = fix.finding->judgement](const auto& other) {
        const Judgement& theirs = other.first.finding->judgement;
        return own.detail == theirs.detail && own.remedy == theirs.remedy;
      });
      if (same == shared.end()) same = shared.insert(same, {fix, {}});
      same->second.push_back(RowKey(*sandbox.row));
    }
  }
  if (shared.empty() || sheet.Height() + 4 > height) return;
  sheet.Paragraph().Put("Fix first", screen::kBold).Skip(2);
  sheet.Put("(--product NAME says more of one)", screen::kDim).End();
  for (const auto& [fix, keys] : shared) {
    if (sheet.Height() + 2 > height) break;
    const Judgement& judgement = fix.finding->judgement;
    sheet.At(2).Put(screen::Fit(Join(keys, ", "), 48), screen::kBold).Put(": ");
    sheet.Put(judgement.detail).End();
    if (!judgement.remedy.empty()) sheet.At(4).Put("→ ", screen::kGreen).Flow(judgement.remedy, 1);
  }
}

// The fullest form that stays within `height`.
Sheet DrawSandboxes(const Report& report, Sandboxes all, const SummaryTerms& terms,
                    std::size_t height) {
  const std::size_t most = terms.for_gate ? 0 : kMostFixes;
  const std::size_t fewest = all.size() == 1 ? 0 : std::min<std::size_t>(most, 1);
  for (std::size_t fixes = most + 1; fixes-- > fewest;) {
    Sheet sheet(terms.colour);
    DrawInFull(all, fixes, sheet);
    if (sheet.Height() <= height || (all.size() == 1 && fixes == 0)) return sheet;
  }

  const std::vector<const Axis*> axes = AxesAmong(report, all);
  Sheet sheet(terms.colour);
  for (std::size_t shown = all.size(); shown > 0; --shown) {
    sheet = Sheet(terms.colour);
    DrawGrid(all.first(shown), axes, sheet);
    if (const std::size_t more = RowsThatRan(report).size() - shown)
      sheet.Put(fmt::format("The report has {} more.", more)).End();
    if (sheet.Height() <= height) break;
  }
  if (sheet.Height() + 1 + axes.size() <= height) DrawQuestions(axes, sheet);
  if (!terms.for_gate) DrawOneFixEach(all, height, sheet);
  return sheet;
}

// The first few items, which share `height` lines.
void DrawList(std::string_view title, std::string_view style, const std::vector<std::string>& items,
              std::size_t height, Sheet& sheet) {
  if (items.empty()) return;
  const std::size_t shown = std::min(items.size(), height / 3);
  sheet.End();
  sheet.Put(title, style);
  if (shown < items.size()) sheet.Put(fmt::format(" ({} of {})", shown, items.size()), style);
  sheet.End();
  const std::size_t lines = height / shown;
  const std::size_t room = lines * screen::kColumns * 4 / 5;  // Wrapping wastes some of each line.
  for (std::size_t i = 0; i < shown; ++i)
    sheet.Put("  - ").Flow(screen::FitEnds(items[i], room), lines);
}

bool HasALiveFix(const SandboxSummary& sandbox) {
  return std::ranges::any_of(FirstFixes(sandbox, kMostFixes), [&sandbox](const SuggestedFix& fix) {
    return sandbox.On(fix.finding->id.axis)->on_boundary;
  });
}

// All that stands under the sandboxes. Each part begins with a blank line.
Sheet DrawClosing(const Report& report, Sandboxes all, const SummaryTerms& terms) {
  Sheet sheet(terms.colour);
  if (!terms.for_gate && std::ranges::any_of(all, HasALiveFix)) {
    sheet.End();
    sheet.Put(
        "`sandgauge harden` tries such fixes on a container or a jail, and keeps those that "
        "it can prove.");
    sheet.End();
  }
  std::vector<std::string> idle = RowsNotStarted(report);
  idle.insert(idle.end(), terms.absent.begin(), terms.absent.end());
  if (!idle.empty()) {
    sheet.End();
    sheet.Put("not started", screen::kYellow).Skip(2);
    sheet.Flow(Join(Sorted(idle), ", ") + " (--verbose says why)", 3);
  }
  if (const auto published = std::ranges::count_if(report.rows, &ProductRow::IsPublished)) {
    sheet.End();
    sheet.Put(fmt::format("The report also has {} of the study's.", Count(published, "row"))).End();
  }
  DrawList("Warnings", screen::kYellow, report.warnings, all.size() > 1 ? 9 : 4, sheet);
  if (!terms.for_gate) DrawList("Could not measure", screen::kRed, ErrorLines(report), 12, sheet);
  return sheet;
}

}  // namespace

std::string TerminalSummary(const Report& report, const SummaryTerms& terms) {
  if (report.rows.empty()) return "Nothing was measured.\n";
  if (std::ranges::all_of(report.rows, &ProductRow::IsPublished))
    return TerminalMatrix(report, terms.colour);
  const std::vector<SandboxSummary> all = SummarizeSome(report, kMostSandboxes);
  const Sheet closing = DrawClosing(report, all, terms);
  if (all.empty()) return "No sandbox was started.\n" + closing.text();
  const std::size_t height = all.size() == 1 ? kLinesForOne : kLinesForSeveral;
  return DrawSandboxes(report, all, terms, height - closing.Height()).text() + closing.text();
}

}  // namespace sandgauge::reports
