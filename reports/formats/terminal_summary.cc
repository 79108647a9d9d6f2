#include "reports/formats/terminal_summary.h"

#include <algorithm>
#include <map>
#include <optional>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "reports/fold/fold.h"
#include "reports/formats/finding_words.h"
#include "reports/formats/fixes.h"
#include "reports/formats/gain.h"
#include "reports/formats/screen.h"
#include "reports/formats/sheet.h"
#include "reports/formats/summary.h"
#include "reports/formats/tables.h"
#include "reports/formats/terminal.h"

namespace sandgauge::reports {
namespace {

using screen::Sheet;
using Sandboxes = std::span<const SandboxSummary>;

constexpr std::size_t kLinesForOne = 40;
constexpr std::size_t kLinesForSeveral = 60;
constexpr std::size_t kMostSandboxes = 20;
constexpr std::size_t kLinesForAFinding = 2;
constexpr std::size_t kLinesForARemedy = 6;
constexpr std::size_t kMostFixes = 5;

std::string_view ColourOf(Stance stance) {
  if (stance == Stance::kHolds) return screen::kGreen;
  if (stance == Stance::kCaveats) return screen::kYellow;
  return stance == Stance::kOpen ? screen::kRed : screen::kMagenta;
}

template <class Items, class NameOf>
std::size_t WidestOf(const Items& items, NameOf name_of) {
  std::size_t widest = 0;
  for (const auto& item : items) widest = std::max(widest, screen::Width(name_of(item)));
  return widest;
}

// The longest that `say` makes for a width, among those that fit `height` lines of `room`.
template <class Say>
std::optional<std::vector<std::string>> Fitted(std::size_t room, std::size_t height, Say say) {
  constexpr std::size_t kStep = 12;  // Wrapping wastes some of each line.
  for (std::size_t width = room * height; width >= kStep; width -= kStep) {
    const std::string text = say(width);
    if (screen::Width(text) > width) break;  // It has no shorter form.
    std::vector<std::string> lines = screen::WrapWithin(text, room);
    if (lines.size() <= height) return lines;
  }
  return std::nullopt;
}

// Where no sentence fits, the names of the checks still tell what to ask `explain` about.
std::string AxisInBrief(const AxisSummary& line, std::size_t width) {
  std::vector<std::string> checks;
  if (line.named != nullptr || line.stance == Stance::kOpen) {
    for (const CaseResult* result : line.findings.empty() ? line.caveats : line.findings)
      checks.push_back(result->id.check);
  }
  for (std::size_t more = 0; !checks.empty(); checks.pop_back(), ++more) {
    std::string text = Join(checks, ", ") + (more == 0 ? "" : fmt::format(" and {} more", more));
    if (screen::Width(text) <= width) return text;
  }
  const std::string see = fmt::format("see `sandgauge explain {}`", line.axis->name);
  const std::string with_clause = line.gist.substr(0, line.gist.find("; ")) + "; " + see;
  return screen::Width(with_clause) <= width ? with_clause : see;
}

// An axis gets a second line for as long as any is `spare`.
void DrawAxes(const SandboxSummary& sandbox, std::size_t& spare, Sheet& sheet) {
  const std::size_t names =
      std::max(WidestOf(sandbox.axes, [](const AxisSummary& line) { return line.axis->name; }),
               WidestOf(sandbox.not_applicable, [](const auto& axis) { return axis.first; }));
  const std::size_t stances =
      WidestOf(sandbox.axes, [](const AxisSummary& line) { return Name(line.stance); });
  const std::size_t gists = 8 + names + std::max<std::size_t>(stances, 3);
  for (const AxisSummary& line : sandbox.axes) {
    const std::string_view colour = ColourOf(line.stance);
    sheet.At(2).Put(SignOf(line.stance), colour).At(4).Put(line.axis->name);
    sheet.At(6 + names).Put(Name(line.stance), colour).At(gists);
    const std::string rider = line.rider.empty() ? "" : " (" + line.rider + ')';
    const auto lines = Fitted(sheet.Room(), spare > 0 ? 2 : 1, [&](std::size_t width) {
      if (line.named == nullptr) return line.Text();
      return FindingInWords(*sandbox.row, *line.named, width - std::min(width, rider.size())) +
             rider;
    });
    if (lines && lines->size() > 1) --spare;
    sheet.Stack(lines.value_or(std::vector{AxisInBrief(line, sheet.Room())}));
  }
  for (const auto& [axis, why] : sandbox.not_applicable)
    sheet.At(2).Put("-").At(4).Put(axis).At(6 + names).Put("n/a").At(gists).Flow(why);
  if (!sandbox.not_run.empty())
    sheet.At(4).Flow("not run: " + Join(sandbox.not_run, ", "), screen::kDim);
}

// What was found, and under it the remedy. What is too long for a summary is left to `explain`.
void DrawFix(const SuggestedFix& fix, std::size_t indent, Sheet& sheet) {
  const CaseResult& finding = *fix.finding;
  const std::string name = finding.id.axis + '.' + finding.id.check;
  const std::vector elsewhere = {fmt::format("see `sandgauge explain {}`", name)};
  sheet.At(indent).Stack(Fitted(sheet.Room(), kLinesForAFinding,
                                [&](std::size_t width) {
                                  const std::string tag = " [" + name + ']';
                                  return fix.Text(width - std::min(width, tag.size())) + tag;
                                })
                             .value_or(elsewhere),
                         screen::kBold);
  if (finding.judgement.remedy.empty()) return;
  sheet.At(indent).Put("→ ", screen::kGreen);
  const std::vector<std::string> remedy =
      screen::WrapRemedy(finding.judgement.remedy, sheet.Room());
  sheet.Stack(remedy.size() <= kLinesForARemedy ? remedy : elsewhere);
}

// Each sandbox with its answer, its fixes and a line for each axis.
Sheet DrawInFull(Sandboxes all, std::size_t most_fixes, std::size_t spare,
                 const SummaryTerms& terms) {
  Sheet sheet(terms.colour);
  for (const SandboxSummary& sandbox : all) {
    sheet.Paragraph().Put(RowKey(*sandbox.row), screen::kBold).Skip(2);
    sheet.Flow(ShortByline(*sandbox.row), screen::kDim);
    if (!terms.for_gate) {
      const auto [stance, text] = AnswerFor(sandbox);
      sheet.Put(SignOf(stance), ColourOf(stance)).At(2).Flow(text, ColourOf(stance));
      const std::vector<SuggestedFix> fixes = FirstFixes(sandbox, most_fixes);
      const auto is_live = [&sandbox](const SuggestedFix& fix) {
        return sandbox.On(fix.finding->id.axis)->on_boundary;
      };
      const char* hint = "(`sandgauge harden` tries such fixes, and keeps those that work)";
      if (!fixes.empty()) {
        sheet.Paragraph().Put("Fix first", screen::kBold).Skip(2);
        sheet.Put(std::ranges::any_of(fixes, is_live) ? hint : "", screen::kDim).End();
      }
      for (std::size_t i = 0; i < fixes.size(); ++i)
        DrawFix(fixes[i], 5, sheet.At(2).Put(fmt::format("{}.", i + 1)).At(5));
      sheet.End();
    }
    DrawAxes(sandbox, spare, sheet);
  }
  return sheet;
}

// The answer, for several.
void DrawWhoIsOpen(Sandboxes all, Sheet& sheet) {
  std::map<Stance, std::vector<std::string>> keys;
  for (const SandboxSummary& sandbox : all)
    keys[AnswerFor(sandbox).stance].push_back(RowKey(*sandbox.row));
  const auto say = [&](Stance stance, const std::string& words) {
    if (!keys.contains(stance)) return;
    sheet.Put(SignOf(stance), ColourOf(stance)).At(2);
    sheet.Flow(words + ": " + Join(keys[stance], ", "), ColourOf(stance));
  };
  say(Stance::kOpen, "Critical or high findings");
  say(Stance::kUnmeasured, "Not fully measured");
  say(Stance::kCaveats, "No critical or high finding");
  say(Stance::kHolds, "No finding");
}

// A line for each sandbox and a column for each axis, in as many bands as it takes.
void DrawGrid(Sandboxes all, const std::vector<const Axis*>& axes, Sheet& sheet) {
  const std::size_t keys = WidestOf(all, [](const auto& one) { return RowKey(*one.row); });
  const auto width_of = [](const Axis* axis) {
    return std::max<std::size_t>(axis->name.size(), 3);
  };
  std::size_t loose = keys;
  for (const Axis* axis : axes) loose += width_of(axis) + 2;
  const std::size_t gap = loose <= screen::kColumns ? 2 : 1;

  for (auto next = axes.begin(); next != axes.end();) {
    std::vector<std::pair<const Axis*, std::size_t>> band;  // With the column of each.
    for (std::size_t column = keys + gap;
         next != axes.end() && (band.empty() || column + width_of(*next) <= screen::kColumns);
         ++next) {
      band.emplace_back(*next, column);
      column += width_of(*next) + gap;
    }
    sheet.Paragraph();
    for (const auto& [axis, column] : band) sheet.At(column).Put(axis->name, screen::kBold);
    sheet.End();
    for (const SandboxSummary& sandbox : all) {
      sheet.Put(RowKey(*sandbox.row), screen::kBold);
      for (const auto& [axis, column] : band) {
        const AxisSummary* line = sandbox.On(axis->name);
        sheet.At(column).Put(line ? line->Mark() : kNoValue, line ? ColourOf(line->stance) : "");
      }
      sheet.End();
    }
  }
  sheet.Put(
      "✓ holds   ~ holds with caveats   ✕4 open, with 4 findings   ? unmeasured   - not run, or "
      "n/a",
      screen::kDim);
  sheet.End();
}

void DrawQuestions(const std::vector<const Axis*>& axes, Sheet& sheet) {
  const std::size_t names = WidestOf(axes, [](const Axis* axis) { return axis->name; });
  sheet.Paragraph();
  for (const Axis* axis : axes) sheet.At(2).Put(axis->name).At(4 + names).Flow(axis->question);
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
  std::ranges::stable_sort(
      shared, {}, [](const auto& one) { return GainOf(*one.first.row, *one.first.finding); });
  Sheet longer = sheet;
  longer.Paragraph().Put("Fix first", screen::kBold).Skip(2);
  longer.Put("(--product NAME says more of one)", screen::kDim).End();
  for (const auto& [fix, keys] : shared) {
    longer.At(2).Flow(Join(keys, ", "));
    DrawFix(fix, 4, longer.At(4));
    if (longer.Height() > height) break;
    sheet = longer;
  }
}

// The fullest form that stays within `height`.
Sheet DrawSandboxes(const Report& report, Sandboxes all, const SummaryTerms& terms,
                    std::size_t height) {
  const std::size_t fewest = all.size() == 1 ? 0 : 1;
  for (std::size_t fixes = kMostFixes + 1; fixes-- > fewest;) {
    const std::size_t least = DrawInFull(all, fixes, 0, terms).Height();
    // The last two fixes are worth less than a few whole sentences about the axes.
    const std::size_t kept_for_axes = fixes > kMostFixes - 2 ? 3 : 0;
    if (least + kept_for_axes <= height || fixes == 0)
      return DrawInFull(all, fixes, height - std::min(height, least), terms);
  }

  const std::vector<const Axis*> axes = AxesAmong(report, all);
  Sheet sheet(terms.colour);
  for (std::size_t shown = all.size(); shown > 0; --shown) {
    sheet = Sheet(terms.colour);
    if (!terms.for_gate) DrawWhoIsOpen(all.first(shown), sheet);
    DrawGrid(all.first(shown), axes, sheet);
    if (const std::size_t more = RowsThatRan(report).size() - shown)
      sheet.Put(fmt::format("The report has {} more.", more)).End();
    if (sheet.Height() <= height) break;
  }
  if (!terms.for_gate) DrawOneFixEach(all, height, sheet);
  Sheet with_questions = sheet;
  DrawQuestions(axes, with_questions);
  return with_questions.Height() <= height ? with_questions : sheet;
}

// The first few items, which share `height` lines.
void DrawList(std::string_view title, std::string_view style, const std::vector<std::string>& items,
              std::size_t height, Sheet& sheet) {
  if (items.empty()) return;
  const std::size_t shown = std::min(items.size(), height / 3);
  sheet.End();
  sheet.Put(title, style);
  if (shown < items.size())
    sheet.Put(fmt::format(" ({} of {}; --verbose shows all)", shown, items.size()), style);
  sheet.End();
  for (const std::string& item : std::span(items).first(shown)) {
    sheet.Put("  - ").Stack(Fitted(sheet.Room(), height / shown, [&item](std::size_t width) {
                              return screen::KeepEnds(item, width, " [--verbose shows the rest] ");
                            }).value_or(std::vector{item}));
  }
}

// However many products it is for.
std::string OldEvidenceInOneLine(const Report& report) {
  Date oldest = report.as_of;
  for (const ProductRow& row : report.rows) {
    if (!row.IsPublished()) oldest = std::min(oldest, row.facts.evidence_through.value_or(oldest));
  }
  return fmt::format(
      "Some evidence is complete only through {}; refresh it with `sandgauge evidence update`.",
      ToString(oldest));
}

// All that stands under the sandboxes, after a blank line.
Sheet DrawClosing(const Report& report, Sandboxes all, const SummaryTerms& terms) {
  Sheet sheet(terms.colour);
  const auto next = [&sheet]() -> Sheet& {
    if (sheet.text().empty()) sheet.End();
    return sheet;
  };
  std::vector<std::string> idle = RowsNotStarted(report);
  idle.insert(idle.end(), terms.absent.begin(), terms.absent.end());
  if (!idle.empty()) {
    next().Put("not started", screen::kYellow).Skip(2);
    sheet.Flow(Join(Sorted(idle), ", ") + " (--verbose says why)");
  }
  if (const auto published = std::ranges::count_if(report.rows, &ProductRow::IsPublished))
    next().Flow(fmt::format("The report also has {} of the study's.", Count(published, "row")));
  std::vector<std::string> warnings = report.warnings;
  for (const std::string& old : WarningsOfOldEvidence(report)) std::erase(warnings, old);
  if (warnings.size() < report.warnings.size())
    next().Flow(OldEvidenceInOneLine(report), screen::kYellow);
  DrawList("Warnings", screen::kYellow, warnings, all.size() > 1 ? 9 : 4, sheet);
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
  Sheet rest = closing;
  for (const std::string& line : Lines(terms.below)) rest.Put(line).End();
  return DrawSandboxes(report, all, terms, height - std::min(height, rest.Height())).text() +
         closing.text();
}

}  // namespace sandgauge::reports
