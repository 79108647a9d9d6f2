#include <algorithm>

#include "fixtures/io/text.h"
#include "reports/formats/fixes.h"
#include "reports/formats/html/sections.h"
#include "reports/formats/summary.h"

namespace sandgauge::reports {
namespace {

constexpr std::size_t kMostPictures = 60;
constexpr std::size_t kMostChips = 8;
constexpr std::size_t kFixesShown = 5;

std::string_view ToneOf(const AxisSummary& line) { return Name(VerdictLike(line.stance)); }

// The first few findings, each of which leads to its case.
Html Chips(const ProductRow& row, const AxisSummary& line) {
  Html chips;
  for (std::size_t i = 0; i < std::min(line.findings.size(), kMostChips); ++i) {
    const CaseResult& finding = *line.findings[i];
    chips += Markup(R"(<a href="#{}" title="{}">{}</a>)", CaseKey(row, finding.id),
                    finding.judgement.detail, finding.id.check);
  }
  if (line.findings.size() > kMostChips) {
    chips += Markup(R"(<a href="#cases-{}.{}">{} more</a>)", line.axis->name, RowKey(row),
                    line.findings.size() - kMostChips);
  }
  return chips.text.empty() ? chips : Markup(R"(<p class="chips">{}</p>)", chips);
}

// The question, on the guest's side; an arrow that the wall stops or lets by; and the answer.
Html Passage(const ProductRow& row, const AxisSummary& line) {
  return Markup(
      R"(<li class="{0}"><div class="asks"><a href="#cases-{1}.{2}">{1}</a> <span>{3}</span></div>)"
      R"(<div class="wall">{4}</div><div class="finds"><p><b>{5}</b> {6} <small>{7}</small></p>{8}</div></li>)"
      "\n",
      ToneOf(line), line.axis->name, RowKey(row), line.axis->question, Sign(ToneOf(line)),
      Name(line.stance), line.gist, line.rider, Chips(row, line));
}

Html Passages(const SandboxSummary& sandbox, bool on_boundary) {
  Html html;
  for (const AxisSummary& line : sandbox.axes) {
    if (line.on_boundary == on_boundary) html += Passage(*sandbox.row, line);
  }
  return html;
}

Html FixesHtml(const SandboxSummary& sandbox) {
  Html items;
  for (const SuggestedFix& fix : FirstFixes(sandbox, kFixesShown)) {
    const CaseResult& finding = *fix.finding;
    const std::string& remedy = finding.judgement.remedy;
    items += Markup(R"(<li><a href="#{}"><code>{}.{}</code></a><p>{}</p>{}</li>)",
                    CaseKey(*sandbox.row, finding.id), finding.id.axis, finding.id.check,
                    fix.Text(), remedy.empty() ? Html() : Markup("<kbd>{}</kbd>", remedy));
  }
  if (items.text.empty()) return items;
  return Markup(R"(<div class="fixes"><h4>Fix first</h4><ol>{}</ol></div>)", items);
}

Html SandboxHtml(const SandboxSummary& sandbox, bool open) {
  Html lines;
  if (const Html boundary = Passages(sandbox, true); !boundary.text.empty()) {
    lines += Markup(R"(<figure class="boundary"><figcaption><h4>The guest</h4>)"
                    R"(<h4>What gets through</h4></figcaption><ul>{}</ul></figure>)",
                    boundary);
  }
  if (const Html engine = Passages(sandbox, false); !engine.text.empty())
    lines += Markup(R"(<div class="engine"><h4>The engine</h4><ul>{}</ul></div>)", engine);
  if (!sandbox.not_run.empty())
    lines += Footnotes({"Not run: " + Join(sandbox.not_run, ", ") + '.'});
  return Markup(
      R"(<details class="card sandbox" name="sandbox"{0}><summary><h3>{1}</h3> )"
      R"(<small>{2}</small></summary><div id="summary-{1}"><div>{3}</div>{4}</div></details>)"
      "\n",
      open ? " open" : "", RowKey(*sandbox.row), Byline(*sandbox.row), lines, FixesHtml(sandbox));
}

Html OverviewHtml(const Report& report, const std::vector<SandboxSummary>& all) {
  const std::vector<const Axis*> axes = AxesAmong(report, all);
  Html table{"<thead><tr><td></td>"};
  for (const Axis* axis : axes)
    table +=
        Markup(R"(<th scope="col" title="{}"><span>{}</span></th>)", axis->question, axis->name);
  table += {"</tr></thead><tbody>\n"};
  for (const SandboxSummary& sandbox : all) {
    const std::string key = RowKey(*sandbox.row);
    table += Markup(R"(<tr><th scope="row"><a href="#summary-{0}">{0}</a></th>)", key);
    for (const Axis* axis : axes) {
      const AxisSummary* line = sandbox.On(axis->name);
      table += line == nullptr
                   ? Html{"<td>–</td>"}
                   : Markup(R"(<td><a class="{}" href="#summary-{}" title="{}: {}">{}</a></td>)",
                            ToneOf(*line), key, Name(line->stance), line->Text(), line->Mark());
    }
    table += {"</tr>\n"};
  }
  return Markup(
      R"(<div class="card"><div class="scroll"><table class="overview">{}</tbody></table>)"
      "</div>{}</div>\n",
      table,
      Footnotes({"✓ holds · ~ holds with caveats · ✕4 open, with 4 findings · "
                 "? unmeasured · – not run"}));
}

}  // namespace

Html SummaryHtml(const Report& report) {
  const std::vector<SandboxSummary> all = SummarizeSome(report, kMostPictures);
  Html html = all.size() > 1 ? OverviewHtml(report, all) : Html();
  for (const SandboxSummary& sandbox : all) html += SandboxHtml(sandbox, &sandbox == all.data());
  if (const std::size_t more = RowsThatRan(report).size() - all.size())
    html += Footnotes({fmt::format("The sections below have {} more.", more)});
  if (const std::vector<std::string> idle = RowsNotStarted(report); !idle.empty())
    html +=
        Footnotes({"Not started, so judged only on what is published: " + Join(idle, ", ") + '.'});
  return html;
}

}  // namespace sandgauge::reports
