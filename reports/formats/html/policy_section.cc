// Each sandbox against its policy: what that allows is inside the wall, and what breaks it outside.

#include <algorithm>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/io/text.h"
#include "matchers/policy/rules.h"
#include "reports/formats/gain.h"
#include "reports/formats/html/sections.h"

namespace sandgauge::reports {
namespace {

// The rest are a click away, in the rule's case.
Html Tokens(const std::vector<std::string>& texts, const std::string& case_key) {
  constexpr std::size_t kMostTokens = 14;
  Html html;
  for (std::size_t i = 0; i < std::min(texts.size(), kMostTokens); ++i)
    html += Markup("<code>{}</code> ", texts[i]);
  if (texts.size() > kMostTokens)
    html += Markup(R"(<a href="#{}">{} more</a> )", case_key, texts.size() - kMostTokens);
  return html;
}

Html BreachHtml(const Breach& breach, bool with_remedy, const std::string& case_key) {
  return Markup(R"(<div class="breach"><p>{}{} <small>{}</small></p>{}</div>)",
                Tokens(breach.members, case_key), breach.what, breach.breaks,
                with_remedy ? Markup("<kbd>{}</kbd>", breach.remedy) : Html());
}

Html RemarkHtml(std::string_view label, std::string_view text) {
  return Markup(R"(<p class="remark"><span class="tag">{}</span> {}</p>)", label, text);
}

Html OutsideTheWall(const CaseResult& rule, const std::string& case_key) {
  const Judgement& judgement = rule.judgement;
  Html html;
  const std::vector<Breach>& breaches = judgement.breaches;
  for (std::size_t i = 0; i < breaches.size(); ++i) {
    const std::string& remedy = breaches[i].remedy;
    const bool next_has_it = i + 1 < breaches.size() && breaches[i + 1].remedy == remedy;
    html += BreachHtml(breaches[i], !remedy.empty() && !next_has_it, case_key);
  }
  if (html.text.empty()) html = Markup(R"(<p class="plainly">{}</p>)", judgement.detail);
  for (const auto& [label, text] : judgement.notes) {
    // A record of an earlier release has its violations only as notes.
    const bool is_violation = label == policy_note::kAlso || label == policy_note::kFix;
    if (is_violation ? judgement.breaches.empty()
                     : label != policy_note::kControl && label != policy_note::kFree)
      html += RemarkHtml(label, text);
  }
  if (!judgement.cut_short.empty()) html += RemarkHtml("not measured", judgement.cut_short);
  return html;
}

Stance StanceOfRule(Verdict verdict) {
  if (verdict == Verdict::kPass) return Stance::kHolds;
  if (verdict == Verdict::kPartial) return Stance::kCaveats;
  return verdict == Verdict::kFail ? Stance::kOpen : Stance::kUnmeasured;
}

Html RuleHtml(const ProductRow& row, const CaseResult& rule) {
  const Judgement& judgement = rule.judgement;
  const std::string key = CaseKey(row, rule.id);
  const bool may_allow = IsJudged(judgement.verdict) && rule.id.check != Name(PolicyKey::kChecks);
  const Html allowed = judgement.allows.empty() && may_allow ? Html{"<span>nothing</span>"}
                                                             : Tokens(judgement.allows, key);
  return Passage(
      Tone(row, rule), StanceOfRule(judgement.verdict),
      Markup(R"(<a href="#{}">{}</a><p class="grants">{}</p>)", key, rule.id.check, allowed),
      OutsideTheWall(rule, key));
}

Html PolicyCard(const ProductRow& row, bool open) {
  std::vector<const CaseResult*> rules = FindingsByGain(row, kPolicyAxis);
  const auto violated = std::ssize(rules);
  std::vector<std::string> notes;
  for (const CaseResult& result : CasesOn(row, kPolicyAxis)) {
    const Judgement& judgement = result.judgement;
    if (Named<PolicyKey>(result.id.check)) {
      if (judgement.verdict != Verdict::kFail) rules.push_back(&result);
    } else if (judgement.verdict != Verdict::kPass) {
      notes.push_back(judgement.detail);
      for (const Note& note : judgement.notes) {
        if (note.label == policy_note::kAlso) notes.push_back(note.text);
      }
    }
  }
  std::ranges::sort(rules.begin() + violated, rules.end(), {}, [](const CaseResult* rule) {
    return std::pair(-Gravity(rule->judgement.verdict), Named<PolicyKey>(rule->id.check));
  });
  Html passages;
  for (const CaseResult* rule : rules) passages += RuleHtml(row, *rule);
  return Markup(
      R"(<details class="card sandbox policy" name="policy"{0}><summary>{1} <h3>{2}</h3> )"
      R"(<small>{3}</small></summary><div id="policy-{2}"><div>{4}{5}{6}</div></div>)"
      "</details>\n",
      open ? " open" : "", rules.empty() ? Html() : Sign(Tone(row, *rules[0])), RowKey(row),
      ShortByline(row),
      BoundaryFigure("What the policy allows", violated > 0 ? "What breaks it" : "What was found",
                     passages),
      Footnotes(notes), EgressHtml(row));
}

}  // namespace

bool HasOnlyAPolicy(const ProductRow& row) {
  return row.axes.contains(kPolicyAxis) && row.axes.size() == 1 + row.axes.count(kEgressAxis);
}

Html PolicyHtml(const std::vector<SandboxSummary>& sandboxes) {
  std::vector<const SandboxSummary*> judged;
  for (const SandboxSummary& sandbox : sandboxes) {
    if (sandbox.On(kPolicyAxis) != nullptr) judged.push_back(&sandbox);
  }
  std::ranges::stable_sort(judged, std::greater(), [](const SandboxSummary* sandbox) {
    return Gravity(VerdictLike(sandbox->On(kPolicyAxis)->stance));
  });
  Html html;
  for (const SandboxSummary* sandbox : judged) html += PolicyCard(*sandbox->row, html.text.empty());
  return html;
}

}  // namespace sandgauge::reports
