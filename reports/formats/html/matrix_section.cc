#include <algorithm>
#include <array>

#include "fixtures/io/text.h"
#include "reports/formats/html/sections.h"

namespace sandgauge::reports {
namespace {

const char* Asks(Question question) {
  switch (question) {
    case Question::kEscape:
      return "What is its record on escapes?";
    case Question::kRecon:
      return "Does it hide the host?";
    case Question::kHardening:
      return "Can it be hardened further?";
    case Question::kPatching:
      break;
  }
  return "Do upstream's fixes reach it?";
}

// The cases to list under a cell: what did not pass on its axis, and whatever else its rule reads.
bool BearsOn(const CaseResult& result, Question question) {
  const auto gives = [&result](const char* name) {
    return result.judgement.metrics.contains(name);
  };
  const Verdict verdict = result.judgement.verdict;
  const bool finding = verdict != Verdict::kPass && verdict != Verdict::kSkipped;
  if (result.id.axis == MainAxis(question).name && (finding || gives(metric::kPin))) return true;
  constexpr std::array kReadForEscape = {
      metric::kHistory, metric::kThreadsFiltered, metric::kSeccompCeiling, metric::kKernel,
      metric::kPin,     metric::kFuzzTier};
  return question == Question::kEscape && std::ranges::any_of(kReadForEscape, gives);
}

Html CasesOf(const ProductRow& row, Question question) {
  if (row.IsPublished()) return Footnotes({"Our rules, applied to the study's published metrics."});
  Html list;
  std::int64_t others = 0;
  for (const CaseResult& result : row.cases) {
    if (BearsOn(result, question)) {
      list += Markup(R"(<li>{} <a href="#{}"><code>{}</code></a> <span>{}</span></li>)",
                     Sign(Tone(row, result)), CaseKey(row, result.id), result.id.check,
                     result.judgement.detail);
    } else if (result.id.axis == MainAxis(question).name) {
      ++others;
    }
  }
  Html html = Markup(R"(<ul class="cases">{}</ul>)", list);
  if (others > 0) {
    html +=
        Markup(R"(<p class="note"><a href="#cases-{}.{}">{} that passed or did not apply</a></p>)",
               MainAxis(question).name, RowKey(row), Count(others, "case"));
  }
  return html;
}

// A cell is about one version of an engine, which may be years behind the newest.
std::string Subtitle(const ProductRow& row) {
  const std::string kind(Name(ClassOf(row)));
  return row.facts.engine.empty() ? kind : EngineText(row.facts) + " · " + kind;
}

Html CellHtml(const ProductRow& row, Question question, const MatrixCell& cell) {
  const std::string_view tone = Name(VerdictLike(cell.grade));
  const std::string_view provenance = Provenance(row, MainAxis(question));
  return Markup(R"(<td><details name="cell"><summary class="{} {}">{}<span>{}</span></summary>)"
                R"(<div class="panel"><p><b>{}, {}:</b> {}.{}</p>{}</div></details></td>)",
                tone, provenance, Sign(tone), ReplaceAll(std::string(Name(cell.grade)), "-", " "),
                RowKey(row), Name(question), cell.why, ProvenanceTag(provenance),
                CasesOf(row, question));
}

}  // namespace

Html MatrixHtml(const Report& report) {
  if (report.rows.empty()) return {};
  Html html{R"(<table class="matrix"><thead><tr><th scope="col">product</th>)"};
  for (const Question question : All<Question>()) {
    html += Markup(R"(<th scope="col">{}<small>{}</small></th>)", Name(question), Asks(question));
  }
  html += {"</tr></thead><tbody>\n"};
  for (const ProductRow& row : report.rows) {
    html +=
        Markup(R"(<tr><th scope="row">{} <small>{}</small></th>)", ProductLink(row), Subtitle(row));
    for (const auto& [question, cell] : row.matrix) html += CellHtml(row, question, cell);
    html += {"</tr>\n"};
  }
  html += {R"(</tbody></table>
<ul class="legend">
<li><i class="swatch measured"></i>measured here</li>
<li><i class="swatch declared"></i>declared by the product file</li>
<li><i class="swatch published"></i>published in the study</li>
</ul>)"};
  return html;
}

}  // namespace sandgauge::reports
