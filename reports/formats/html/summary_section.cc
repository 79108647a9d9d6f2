#include <algorithm>
#include <map>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/io/text.h"
#include "reports/formats/fixes.h"
#include "reports/formats/gain.h"
#include "reports/formats/html/sections.h"
#include "reports/formats/summary.h"

namespace sandgauge::reports {
namespace {

constexpr std::size_t kMostChips = 8;
constexpr std::size_t kFixesShown = 5;

// An open axis takes the tone of its worst finding.
std::string_view ToneOf(const ProductRow& row, const AxisSummary& line) {
  return line.findings.empty() ? Name(VerdictLike(line.stance)) : Tone(row, *line.findings[0]);
}

// What the findings give an attacker, the greatest first. Each leads to the first that gives it.
Html GainsHtml(const ProductRow& row) {
  std::map<Gain, std::vector<const CaseResult*>> by_gain;
  for (const CaseResult* finding : FindingsByGain(row)) {
    if (finding->id.axis != kPolicyAxis) by_gain[GainOf(row, *finding)].push_back(finding);
  }
  Html items;
  for (const auto& [gain, findings] : by_gain) {
    items += Markup(R"(<a class="{}" href="#{}" title="{}">{} <b>{}</b></a>)",
                    Tone(SeverityOf(gain)), CaseKey(row, findings[0]->id),
                    Count(std::ssize(findings), "finding"), Name(gain), findings.size());
  }
  if (items.text.empty()) return items;
  return Markup(R"(<div class="gains"><h4>Code in it can</h4><p>{}</p></div>)", items);
}

// The first few findings, each of which leads to its case.
Html Chips(const ProductRow& row, const AxisSummary& line) {
  Html chips;
  for (std::size_t i = 0; i < std::min(line.findings.size(), kMostChips); ++i) {
    const CaseResult& finding = *line.findings[i];
    chips += Markup(R"(<a class="{}" href="#{}" title="{}">{}</a>)", Tone(row, finding),
                    CaseKey(row, finding.id), finding.judgement.detail, finding.id.check);
  }
  if (line.findings.size() > kMostChips) {
    chips += Markup(R"(<a class="minor" href="#cases-{}.{}">{} more</a>)", line.axis->name,
                    RowKey(row), line.findings.size() - kMostChips);
  }
  return chips.text.empty() ? chips : Markup(R"(<p class="chips">{}</p>)", chips);
}

// The question on the guest's side, and the answer beyond the wall.
Html AxisPassage(const ProductRow& row, const AxisSummary& line) {
  return Passage(ToneOf(row, line), line.stance,
                 Markup(R"(<a href="#cases-{0}.{1}">{0}</a> <span>{2}</span>)", line.axis->name,
                        RowKey(row), line.axis->question),
                 Markup("<p><b>{}</b> {} <small>{}</small></p>{}", Name(line.stance), line.gist,
                        line.rider, Chips(row, line)));
}

Html Passages(const SandboxSummary& sandbox, bool on_boundary) {
  std::multimap<std::pair<int, Gain>, const AxisSummary*> worst_first;
  for (const AxisSummary& line : sandbox.axes) {
    if (line.on_boundary != on_boundary || line.axis->name == kPolicyAxis) continue;
    const Gain gain = line.findings.empty() ? Gain() : GainOf(*sandbox.row, *line.findings[0]);
    worst_first.emplace(std::pair(-Gravity(VerdictLike(line.stance)), gain), &line);
  }
  Html html;
  for (const auto& [place, line] : worst_first) html += AxisPassage(*sandbox.row, *line);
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
  if (const Html boundary = Passages(sandbox, true); !boundary.text.empty())
    lines += BoundaryFigure("The guest", "What gets through", boundary);
  if (sandbox.On(kPolicyAxis) == nullptr) lines += EgressHtml(*sandbox.row);
  if (const Html engine = Passages(sandbox, false); !engine.text.empty())
    lines += Markup(R"(<div class="engine"><h4>The engine</h4><ul>{}</ul></div>)", engine);
  for (const auto& [axis, why] : sandbox.not_applicable)
    lines += Footnotes({fmt::format("The axis {} does not apply: {}.", axis, why)});
  if (!sandbox.not_run.empty())
    lines += Footnotes({"Not run: " + Join(sandbox.not_run, ", ") + '.'});
  return Markup(
      R"(<details class="card sandbox" name="sandbox"{0}><summary><h3>{1}</h3> )"
      R"(<small>{2}</small></summary><div id="summary-{1}">{5}<div>{3}</div>{4}</div></details>)"
      "\n",
      open ? " open" : "", RowKey(*sandbox.row), ShortByline(*sandbox.row), lines,
      FixesHtml(sandbox), GainsHtml(*sandbox.row));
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
                            ToneOf(*sandbox.row, *line), key, Name(line->stance), line->Text(),
                            line->Mark());
    }
    table += {"</tr>\n"};
  }
  return Markup(
      R"(<div class="card"><div class="scroll"><table class="overview">{}</tbody></table>)"
      "</div>{}</div>\n",
      table,
      Footnotes({"✓ holds · ~ holds with caveats · ✕4 open, with 4 findings · "
                 "? unmeasured · – not run. Red is for a serious finding."}));
}

}  // namespace

Html SummaryHtml(const Report& report, const std::vector<SandboxSummary>& sandboxes) {
  std::vector<SandboxSummary> all = sandboxes;
  std::erase_if(all, [](const SandboxSummary& sandbox) { return HasOnlyAPolicy(*sandbox.row); });
  Html html = all.size() > 1 ? OverviewHtml(report, all) : Html();
  for (const SandboxSummary& sandbox : all) html += SandboxHtml(sandbox, &sandbox == all.data());
  if (const std::size_t more = RowsThatRan(report).size() - sandboxes.size())
    html += Footnotes({fmt::format("The sections below have {} more.", more)});
  if (const std::vector<std::string> idle = RowsNotStarted(report); !idle.empty())
    html +=
        Footnotes({"Not started, so judged only on what is published: " + Join(idle, ", ") + '.'});
  return html;
}

}  // namespace sandgauge::reports
