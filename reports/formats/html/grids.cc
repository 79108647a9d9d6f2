#include <algorithm>

#include "fixtures/catalog/policy/policy.h"
#include "reports/formats/html/sections.h"

namespace sandgauge::reports {
namespace {

constexpr std::size_t kMostProducts = 60;  // Past this, no screen has room for a grid.
constexpr std::size_t kMostSpeltOut = 2;   // Up to this, a cell has room for its outcome.

enum class Group { kStudy, kBeyond, kOther, kAll };
constexpr auto NamesOf(Group /*tag*/) {
  return Names("In the study", "Beyond the study", "Measurements and other checks", "Checks");
}

Group GroupOf(const CaseResult& result, const Axis& axis) {
  if (FindAxis(StudyAxes(), axis.name) == nullptr) return Group::kAll;
  const auto counts = [&metrics = result.judgement.metrics](std::string_view name) {
    return metrics.contains(name) || metrics.contains(metric::Unjudged(name));
  };
  if (counts(KeyMetrics(axis).front())) return Group::kStudy;
  const bool other = axis.name == study::kSurface && !counts(metric::kExtraPrimitivesReachable);
  return other ? Group::kOther : Group::kBeyond;
}

// One check across the products.
struct GridLine {
  Group group = Group::kAll;
  std::map<const ProductRow*, const CaseResult*> results;
};

Html CellHtml(const ProductRow& row, const CaseResult& result, bool spelt_out) {
  const Judgement& judgement = result.judgement;
  const std::string_view tone = Tone(row, result);
  Html content = Sign(tone);
  if (tone == "measurement" && judgement.value) {
    content = Markup(R"(<span class="figure">{}</span>)", *judgement.value);
  }
  if (spelt_out) content += Markup(" {}", judgement.outcome);
  return Markup(R"(<td><a class="{}" href="#{}" title="{}: {}">{}</a></td>)",
                judgement.declared ? "declared" : "measured", CaseKey(row, result.id), RowKey(row),
                judgement.detail, content);
}

Html LinesHtml(const std::map<std::string_view, GridLine>& lines, Group group,
               const std::vector<const ProductRow*>& products) {
  Html html;
  for (const auto& [check, line] : lines) {
    if (line.group != group) continue;
    html += Markup(R"(<tr><th scope="row"><code>{}</code></th>)", check);
    for (const ProductRow* row : products) {
      const auto found = line.results.find(row);
      html += found == line.results.end()
                  ? Html{"<td></td>"}
                  : CellHtml(*row, *found->second, products.size() <= kMostSpeltOut);
    }
    html += {"</tr>\n"};
  }
  if (html.text.empty()) return html;
  return Markup(
      R"(<tbody><tr><th class="group" colspan="{}" scope="rowgroup">{}</th></tr>{}</tbody>)",
      products.size() + 1, Name(group), html);
}

// A grid's title, and how to read it.
std::pair<std::string, std::string> CaptionOf(const Axis& axis) {
  if (axis.name == study::kSurface)
    return {"Primitives", "✕ on the host's kernel; ~ on the sandbox's own"};
  if (axis.name == study::kLeak) return {"Identifiers", "✕ the guest reads the host's value"};
  if (axis.name == study::kStack) return {"Layers", "✓ on by default; ~ can be added"};
  return {axis.name, axis.question};
}

Html Grid(const Report& report, const Axis& axis) {
  const auto [title, key] = CaptionOf(axis);
  std::vector<const ProductRow*> products;
  for (const ProductRow& row : report.rows) {
    if (row.axes.contains(axis.name) && !row.IsPublished()) products.push_back(&row);
  }
  if (products.empty()) return {};
  constexpr const char* kFigure =
      R"(<figure class="card"><figcaption><h3>{}</h3><p>{}</p></figcaption>{}</figure>)";
  if (products.size() > kMostProducts) {
    return Markup(kFigure, title, key,
                  Footnotes({"Too many products for a grid. Each has its cases below."}));
  }

  std::map<std::string_view, GridLine> lines;
  Html table = Markup(R"(<div class="scroll"><table class="grid{}"><thead><tr><td></td>)",
                      products.size() <= kMostSpeltOut ? " spelt-out" : "");
  for (const ProductRow* row : products) {
    table += Markup(R"(<th scope="col">{}</th>)", ProductLink(*row));
    for (const CaseResult& result : CasesOn(*row, axis.name)) {
      GridLine& line = lines[result.id.check];
      // A case that could not be measured has no metric to go by, and another product's may.
      if (line.results.empty() || !IsError(result.judgement)) line.group = GroupOf(result, axis);
      line.results[row] = &result;
    }
  }
  table += {"</tr></thead>\n"};
  for (const Group group : All<Group>()) table += LinesHtml(lines, group, products);
  table += {"</table></div>"};
  return Markup(kFigure, title, key, table);
}

// For one sandbox, these two have a picture and a table of their own.
bool IsDrawnAbove(const Report& report, const Axis& axis) {
  return report.rows.size() == 1 && (axis.name == kPolicyAxis || axis.name == kEgressAxis);
}

}  // namespace

Html GridsHtml(const Report& report) {
  Html grids;
  for (const Axis& axis : report.axes) {
    if (!IsDesk(axis) && !IsDrawnAbove(report, axis)) grids += Grid(report, axis);
  }
  if (grids.text.empty()) return {};
  Html legend;
  for (const Verdict verdict : All<Verdict>()) {
    legend += verdict == Verdict::kFail
                  ? Markup("<li>{}{}{}fail: serious, moderate, minor</li>", Sign("fail"),
                           Sign("medium"), Sign("minor"))
                  : Markup("<li>{}{}</li>", Sign(Name(verdict)), Name(verdict));
  }
  return Markup(
      R"(<ul class="legend">{}<li>{}a measurement</li><li>{}equal by chance</li><li>{}could not measure</li>)"
      R"(<li><i class="swatch declared"></i>declared</li></ul><div class="grids">{}</div>)",
      legend, Sign("measurement"), Sign(kCoincident), Sign("error"), grids);
}

}  // namespace sandgauge::reports
