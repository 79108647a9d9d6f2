#include "reports/formats/markdown_summary.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "reports/formats/fixes.h"
#include "reports/formats/markdown.h"
#include "reports/formats/markup.h"

namespace sandgauge::reports {
namespace {

// From the guest to the wall, which is the ninth character, and beyond it.
std::string ArrowOf(const AxisSummary& line) {
  switch (line.stance) {
    case Stance::kHolds:
      return "───────>█        holds";
    case Stance::kCaveats:
      return "───────>▒        holds, with caveats";
    case Stance::kOpen:
      return "───────────────> open: " + Count(std::ssize(line.findings), "finding");
    case Stance::kUnmeasured:
      break;
  }
  return "· · · · ?        unmeasured";
}

// A code block. It holds no text but ours and the axes' names, which are of plain letters.
std::string BoundaryPicture(const SandboxSummary& sandbox) {
  std::size_t width = 0;
  for (const AxisSummary& line : sandbox.axes) {
    if (line.on_boundary) width = std::max({width, line.axis->name.size(), std::size_t{10}});
  }
  if (width == 0) return "";
  std::string lanes;
  for (const AxisSummary& line : sandbox.axes) {
    if (line.on_boundary)
      lanes += fmt::format("█ {:<{}} {}\n", line.axis->name, width, ArrowOf(line));
  }
  return fmt::format("```text\n  {:<{}}host\n{:▄<{}}\n{}{:▀<{}}\n```\n\n", "guest", width + 18, "",
                     width + 12, lanes, "", width + 12);
}

std::string FixList(const SandboxSummary& sandbox) {
  constexpr std::size_t kShown = 5;
  std::string items;
  for (const SuggestedFix& fix : FirstFixes(sandbox, kShown)) {
    items += fmt::format("1. {}: {}\n", MarkdownCode(CaseKey(*sandbox.row, fix.finding->id)),
                         MarkdownText(fix.Text()));
    if (const std::string& remedy = fix.finding->judgement.remedy; !remedy.empty())
      items += fmt::format("   - *remedy:* {}\n", MarkdownText(remedy));
  }
  return items.empty() ? "" : "\n**Fix first**\n\n" + items;
}

}  // namespace

std::string OverviewMarkdown(const Report& report, const std::vector<SandboxSummary>& all) {
  const std::vector<const Axis*> axes = AxesAmong(report, all);
  TextTable table{.header = {"product"},
                  .notes = {"✓ holds; ~ holds with caveats; ✕4 open, with 4 findings; "
                            "? unmeasured; - not run, or does not apply."}};
  for (const Axis* axis : axes) table.header.push_back(axis->name);
  for (const SandboxSummary& sandbox : all) {
    std::vector<std::string>& cells = table.rows.emplace_back(1, RowKey(*sandbox.row));
    for (const Axis* axis : axes) {
      const AxisSummary* line = sandbox.On(axis->name);
      cells.push_back(line == nullptr ? kNoValue : line->Mark());
    }
  }
  if (const std::size_t more = RowsThatRan(report).size() - all.size())
    table.notes.push_back(fmt::format("The tables below have {} more.", more));
  return MarkdownSection("Summary", MarkdownTable(table));
}

std::string SandboxMarkdown(const SandboxSummary& sandbox) {
  TextTable table{.header = {"axis", "question", "result", "what was found"}};
  for (const AxisSummary& line : sandbox.axes) {
    table.rows.push_back({line.axis->name, line.axis->question,
                          fmt::format("{} {}", SignOf(line.stance), Name(line.stance)),
                          line.Text()});
  }
  for (const auto& [axis, why] : sandbox.not_applicable)
    table.rows.push_back({axis, "", "- does not apply", why});
  if (!sandbox.not_run.empty()) table.notes = {"Not run: " + Join(sandbox.not_run, ", ") + '.'};
  const std::string byline = Byline(*sandbox.row);
  return MarkdownSection("Summary of " + RowKey(*sandbox.row),
                         (byline.empty() ? "" : "Measured: " + MarkdownText(byline) + "\n\n") +
                             MarkdownText(AnswerFor(sandbox).text) + "\n\n" +
                             BoundaryPicture(sandbox) + MarkdownTable(table) + FixList(sandbox));
}

}  // namespace sandgauge::reports
