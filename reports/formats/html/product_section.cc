#include "fixtures/io/text.h"
#include "reports/formats/html/sections.h"
#include "reports/formats/study_words.h"

namespace sandgauge::reports {
namespace {

Html Fact(std::string_view label, const Html& value) {
  return value.text.empty() ? Html() : Markup("<dt>{}</dt><dd>{}</dd>", label, value);
}

Html Fact(std::string_view label, std::string_view value) {
  return Fact(label, Markup("{}", value == kNoValue ? "" : value));
}

// The axis in one line.
std::string Gist(const ProductRow& row, const Axis& axis) {
  if (std::string why = WhyIncomplete(row, axis); !why.empty()) return why;
  if (std::optional<std::string> gist = StudyGist(row, axis)) return *gist;
  const AxisCell cell = CellOf(row, axis);
  return fmt::format("{}: {}", Name(cell.state), cell.why);
}

Html CaseHtml(const ProductRow& row, const CaseResult& result) {
  const Judgement& judgement = result.judgement;
  Html facts;
  for (const Note& note : judgement.notes) {
    facts += Fact(note.label,
                  Markup(note.text == judgement.setting ? "<kbd>{}</kbd>" : "{}", note.text));
  }
  if (judgement.members) facts += Fact("members", Join(*judgement.members, " "));
  facts += Fact("unseen", judgement.cut_short);
  facts += Fact("remedy", judgement.remedy);
  const Standing standing = result.ruling.standing;
  if (standing != Standing::kFine && standing != Standing::kNotice) {
    facts += Fact(Name(standing), result.ruling.why);
  }
  return Markup("<li id=\"{}\">{} <code>{}</code>{} <span>{}</span>{}</li>\n",
                CaseKey(row, result.id), Sign(Tone(row, result)), result.id.check,
                judgement.declared ? ProvenanceTag("declared") : Html(), judgement.detail,
                facts.text.empty() ? facts : Markup("<dl>{}</dl>", facts));
}

Html AxisHtml(const ProductRow& row, const Axis& axis) {
  const Html gist = Markup("<b>{}</b> <span>{}{}</span>", axis.name, Gist(row, axis),
                           row.IsPublished() ? Html() : ProvenanceTag(Provenance(row, axis)));
  Html cases;
  for (const CaseResult& result : CasesOn(row, axis.name)) cases += CaseHtml(row, result);
  if (cases.text.empty()) return Markup(R"(<div class="gist">{}</div>)", gist);
  return Markup(R"(<details><summary class="gist">{}</summary>)"
                R"(<ul class="cases" id="cases-{}.{}">{}</ul></details>)",
                gist, axis.name, RowKey(row), cases);
}

}  // namespace

Html ProductSectionHtml(const Report& report, const ProductRow& row) {
  Html facts = Fact("engine", EngineText(row.facts));
  facts += row.IsPublished() ? Fact("source", row.citation) : Fact("entry", EntryText(row));
  if (row.facts.evidence_through) {
    facts += Fact("evidence", "complete through " + ToString(*row.facts.evidence_through));
  }
  Html axes;
  for (const Axis& axis : report.axes) {
    if (row.axes.contains(axis.name)) axes += AxisHtml(row, axis);
  }
  return Markup(R"(<article class="card" id="product-{0}"><h3>{0} <small>{1}</small>{2}</h3>)"
                "<p>{3}</p><dl>{4}</dl>{5}</article>\n",
                RowKey(row), Name(ClassOf(row)),
                row.IsPublished() ? ProvenanceTag("published") : Html(), row.facts.description,
                facts, axes);
}

}  // namespace sandgauge::reports
