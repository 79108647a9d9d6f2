#include "reports/formats/policy_text.h"

#include <algorithm>
#include <map>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "matchers/policy/rules.h"
#include "reports/formats/gain.h"
#include "reports/formats/screen.h"
#include "reports/formats/summary.h"
#include "reports/formats/terminal.h"

namespace sandgauge::reports {
namespace {

std::string SignOfRule(Verdict verdict, bool colour) {
  switch (verdict) {
    case Verdict::kPass:
      return screen::Paint(SignOf(Stance::kHolds), screen::kGreen, colour);
    case Verdict::kPartial:
      return screen::Paint(SignOf(Stance::kCaveats), screen::kYellow, colour);
    case Verdict::kFail:
      return screen::Paint(SignOf(Stance::kOpen), screen::kRed, colour);
    case Verdict::kInconclusive:
      return screen::Paint(SignOf(Stance::kUnmeasured), screen::kMagenta, colour);
    case Verdict::kSkipped:
      break;
  }
  return "-";
}

std::string RuleText(const CaseResult& result, bool colour) {
  const Judgement& judgement = result.judgement;
  const std::string indent(18, ' ');
  // The sign goes in afterwards, since its colour would count toward the line's width.
  std::string text = Hanging(fmt::format("    {:<14}", result.id.check), judgement.detail)
                         .replace(2, 1, SignOfRule(judgement.verdict, colour));
  if (std::ranges::count(judgement.notes, policy_note::kFix, &Note::label) == 0 &&
      judgement.verdict == Verdict::kFail)
    text += HangingRemedy(indent + "→ ", judgement.remedy);
  for (const auto& [label, note] : judgement.notes) {
    if (label == policy_note::kControl || label == policy_note::kFree) continue;
    text +=
        label == policy_note::kFix
            ? HangingRemedy(indent + "→ ", note)
            : Hanging(label == policy_note::kAlso ? indent : fmt::format("{}{}: ", indent, label),
                      note);
  }
  return text + Hanging(indent + "not measured: ", judgement.cut_short);
}

std::string StandingByRules(const std::vector<const CaseResult*>& cases, bool colour) {
  std::map<Verdict, std::vector<std::string>> rules;
  for (const CaseResult* rule : cases) {
    if (Named<PolicyKey>(rule->id.check)) rules[rule->judgement.verdict].push_back(rule->id.check);
  }
  const auto say = [colour](Verdict verdict, const std::string& text) {
    return Hanging("  ", text).replace(0, 1, SignOfRule(verdict, colour));
  };
  const auto naming = [&rules](Verdict verdict) {
    return Count(std::ssize(rules[verdict]), "rule") + " of its policy";
  };
  if (rules.contains(Verdict::kFail))
    return say(Verdict::kFail, fmt::format("It breaks {}: {}.", naming(Verdict::kFail),
                                           JoinAsProse(rules[Verdict::kFail])));
  if (rules.contains(Verdict::kInconclusive))
    return say(Verdict::kInconclusive, naming(Verdict::kInconclusive) + " could not be measured.");
  const std::size_t met = rules[Verdict::kPass].size() + rules[Verdict::kPartial].size();
  if (met == 0) return say(Verdict::kInconclusive, "No rule of its policy was judged.");
  return say(rules[Verdict::kPartial].empty() ? Verdict::kPass : Verdict::kPartial,
             fmt::format("It meets the {} of its policy that could be judged.",
                         Count(static_cast<std::int64_t>(met), "rule")));
}

}  // namespace

std::string PolicyText(const Report& report, bool colour) {
  std::string text;
  for (const ProductRow& row : report.rows) {
    std::vector<const CaseResult*> rules;
    for (const CaseResult& result : CasesOn(row, kPolicyAxis)) {
      if (result.judgement.verdict != Verdict::kFail) rules.push_back(&result);
    }
    std::ranges::stable_sort(rules, {}, [](const CaseResult* rule) {
      const std::optional<PolicyKey> key = Named<PolicyKey>(rule->id.check);
      return std::pair(!key, key);
    });
    const std::vector<const CaseResult*> broken = FindingsByGain(row, kPolicyAxis);
    rules.insert(rules.begin(), broken.begin(), broken.end());
    const std::string standing = StandingByRules(rules, colour);
    std::erase_if(rules, [](const CaseResult* rule) { return IsError(rule->judgement); });
    if (rules.empty()) continue;
    text += fmt::format("{}{}  {}\n", text.empty() ? "" : "\n",
                        screen::Paint(RowKey(row), screen::kBold, colour),
                        screen::Paint(ShortByline(row), screen::kDim, colour));
    text += standing + '\n';
    for (const CaseResult* rule : rules) text += RuleText(*rule, colour);
  }
  return text;
}

}  // namespace sandgauge::reports
