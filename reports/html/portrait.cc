#include "fixtures/io/text.h"
#include "reports/html/sections.h"

namespace sandgauge {
namespace {

Html Fact(std::string_view label, const Html& value) {
  return value.text.empty() ? Html() : Markup("<dt>{}</dt><dd>{}</dd>", label, value);
}

Html Fact(std::string_view label, std::string_view value) {
  return Fact(label, Markup("{}", value == kNoValue ? "" : value));
}

std::string Naming(const ProductRow& row, Axis axis) {
  const std::vector<std::string> failed = ChecksWith(row, axis, Verdict::kFail);
  return failed.empty() ? "" : ": " + Join(failed, ", ");
}

std::string Surface(const ProductRow& row) {
  std::string text = MetricText(row, metric::kPrimitivesReachable) + " of 14 primitives reachable";
  if (const std::string kernel = WordOf(row, metric::kKernel); !kernel.empty()) {
    text += kernel == "own" ? ", on a kernel of its own" : ", on the host's kernel";
  }
  const std::optional<std::int64_t> filtered = NumberOf(row, metric::kThreadsFiltered);
  if (filtered == 0) return text + "; no host-side filter";
  if (filtered) {
    text +=
        fmt::format("; {} of {} threads filtered", *filtered, MetricText(row, metric::kThreads));
  }
  if (const std::optional<std::int64_t> ceiling = NumberOf(row, metric::kSeccompCeiling)) {
    text += fmt::format(", to {} syscalls", *ceiling);
  }
  return text;
}

std::string Advisories(const ProductRow& row) {
  if (WordOf(row, metric::kHistory) != "measured") return "unmeasured";
  std::string text = fmt::format("escapes {}, host leaks {}", MetricText(row, metric::kEscapes),
                                 MetricText(row, metric::kHostLeaks));
  if (RangeOf(row, metric::kAdvisoriesOpen)) {
    text += fmt::format("; {} open on this pin", MetricText(row, metric::kAdvisoriesOpen));
  }
  return text;
}

// The axis in one line.
std::string Gist(const ProductRow& row, Axis axis) {
  if (std::string why = WhyIncomplete(row, axis); !why.empty()) return why;
  switch (axis) {
    case Axis::kSurface:
      return Surface(row);
    case Axis::kLeak:
      if (row.IsPublished()) return MetricText(row, metric::kLeaks) + " of 28";
      return fmt::format("{} of 28, and {} extra{}", MetricText(row, metric::kLeaks),
                         MetricText(row, metric::kExtraLeaks), Naming(row, axis));
    case Axis::kStack:
      return fmt::format("{} applied, {} blocked{}", MetricText(row, metric::kLayersApplied),
                         MetricText(row, metric::kLayersBlocked), Naming(row, axis));
    case Axis::kCve:
      return Advisories(row);
    case Axis::kCadence:
      return row.matrix.at(Question::kPatching).why;
    case Axis::kFuzz:
      const std::string tier = WordOf(row, metric::kFuzzTier);
      if (tier.empty()) return "unmeasured";
      return tier == "none" ? "no public evidence" : tier;
  }
  return "";
}

Html CaseHtml(const ProductRow& row, const CaseResult& result) {
  const Judgement& judgement = result.judgement;
  Html facts;
  for (const Note& note : judgement.notes) {
    facts += Fact(note.label, Markup(note.label == "setting" ? "<kbd>{}</kbd>" : "{}", note.text));
  }
  if (judgement.members) facts += Fact("members", Join(*judgement.members, " "));
  facts += Fact("remedy", judgement.remedy);
  const Standing standing = result.ruling.standing;
  if (standing != Standing::kFine && standing != Standing::kNotice) {
    facts += Fact(Name(standing), result.ruling.why);
  }
  return Markup("<li id=\"{}\">{} <code>{}</code>{} <span>{}</span>{}</li>\n",
                CaseKey(row, result.id), Sign(Tone(judgement)), result.id.check,
                judgement.declared ? ProvenanceTag("declared") : Html(), judgement.detail,
                facts.text.empty() ? facts : Markup("<dl>{}</dl>", facts));
}

Html AxisHtml(const ProductRow& row, Axis axis) {
  const Html gist = Markup("<b>{}</b> <span>{}{}</span>", Name(axis), Gist(row, axis),
                           row.IsPublished() ? Html() : ProvenanceTag(Provenance(row, axis)));
  Html cases;
  for (const CaseResult& result : row.cases) {
    if (result.id.axis == axis) cases += CaseHtml(row, result);
  }
  if (cases.text.empty()) return Markup(R"(<div class="gist">{}</div>)", gist);
  return Markup(R"(<details><summary class="gist">{}</summary>)"
                R"(<ul class="cases" id="cases-{}.{}">{}</ul></details>)",
                gist, Name(axis), RowKey(row), cases);
}

}  // namespace

Html PortraitHtml(const ProductRow& row) {
  Html facts = Fact("engine", EngineText(row.facts));
  facts += row.IsPublished() ? Fact("source", row.citation) : Fact("entry", EntryText(row));
  if (row.facts.evidence_through) {
    facts += Fact("evidence", "complete through " + ToString(*row.facts.evidence_through));
  }
  Html axes;
  for (const auto& [axis, coverage] : row.axes) axes += AxisHtml(row, axis);
  return Markup(R"(<article class="card" id="product-{0}"><h3>{0} <small>{1}</small>{2}</h3>)"
                "<p>{3}</p><dl>{4}</dl>{5}</article>\n",
                RowKey(row), Name(ClassOf(row)),
                row.IsPublished() ? ProvenanceTag("published") : Html(), row.facts.description,
                facts, axes);
}

}  // namespace sandgauge
