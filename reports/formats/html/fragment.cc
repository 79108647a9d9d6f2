#include "reports/formats/html/fragment.h"

#include "fixtures/catalog/policy/policy.h"
#include "reports/formats/gain.h"

namespace sandgauge::reports {

std::string_view Provenance(const ProductRow& row, const Axis& axis) {
  if (row.IsPublished()) return "published";
  return row.axes.contains(axis.name) && row.axes.at(axis.name).declared ? "declared" : "measured";
}

Html ProvenanceTag(std::string_view provenance) {
  if (provenance == "measured") return {};
  return Markup(R"( <span class="tag {0}">{0}</span>)", provenance);
}

Html ProductLink(const ProductRow& row) {
  const Html label = row.label.empty() ? Html() : Markup("<small>{}/</small><wbr>", row.label);
  return Markup(R"(<a class="product{}" href="#product-{}">{}{}</a>)",
                row.IsPublished() ? " published" : "", RowKey(row), label, row.product);
}

std::string_view Tone(Severity severity) {
  if (severity >= Severity::kHigh) return "fail";
  return severity == Severity::kMedium ? "medium" : "minor";
}

std::string_view Tone(const ProductRow& row, const CaseResult& result) {
  const Judgement& judgement = result.judgement;
  if (judgement.verdict == Verdict::kFail && result.id.axis != kPolicyAxis)
    return Tone(SeverityOf(GainOf(row, result)));
  if (IsError(judgement)) return "error";
  if (judgement.outcome == kCoincident) return kCoincident;
  // A measurement passes by being taken, and a tick beside "4 escapes" would mislead.
  const bool taken = judgement.outcome == "measured" || judgement.metrics.contains(metric::kKernel);
  return taken && judgement.verdict == Verdict::kPass ? "measurement" : Name(judgement.verdict);
}

Html Sign(std::string_view tone) {
  static const std::map<std::string_view, const char*> kShapes = {
      {"pass", "✓"},    {"partial", "~"}, {"fail", "✕"},      {"inconclusive", "?"},
      {"skipped", "–"}, {"error", "!"},   {kCoincident, "="}, {"measurement", "•"},
      {"medium", "✕"},  {"minor", "✕"}};
  return Markup(R"(<i class="sign {0}" role="img" aria-label="{0}">{1}</i>)", tone,
                kShapes.at(tone));
}

Html Passage(std::string_view tone, Stance stance, const Html& inside, const Html& outside) {
  return Markup(R"(<li class="{}"><div class="asks">{}</div><div class="wall {}">{}</div>)"
                "<div class=\"finds\">{}</div></li>\n",
                tone, inside, Name(stance), Sign(tone), outside);
}

Html BoundaryFigure(std::string_view inside, std::string_view outside, const Html& passages) {
  return Markup(R"(<figure class="boundary"><figcaption><h4>{}</h4><h4>{}</h4></figcaption>)"
                "<ul>{}</ul></figure>",
                inside, outside, passages);
}

Html TableHtml(const TextTable& table) {
  Html rows{"<tr>"};
  for (const std::string& header : table.header)
    rows += Markup(R"(<th scope="col">{}</th>)", header);
  for (const std::vector<std::string>& row : table.rows) {
    rows += {"</tr>\n<tr>"};
    for (const std::string& cell : row) rows += Markup("<td>{}</td>", cell);
  }
  return Markup(R"(<div class="scroll"><table class="plain">{}</tr></table></div>)", rows);
}

Html Footnotes(const std::vector<std::string>& notes) {
  Html html;
  for (const std::string& note : notes) html += Markup(R"(<p class="note">{}</p>)", note);
  return html;
}

}  // namespace sandgauge::reports
