#include "reports/formats/policy_text.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "matchers/policy/rules.h"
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
    text += Hanging(indent + "→ ", judgement.remedy);
  for (const auto& [label, note] : judgement.notes) {
    if (label == policy_note::kControl || label == policy_note::kFree) continue;
    const std::string lead = label == policy_note::kFix    ? "→ "
                             : label == policy_note::kAlso ? ""
                                                           : label + ": ";
    text += Hanging(indent + lead, note);
  }
  return text + Hanging(indent + "not measured: ", judgement.cut_short);
}

}  // namespace

std::string PolicyText(const Report& report, bool colour) {
  std::string text;
  for (const ProductRow& row : report.rows) {
    std::vector<const CaseResult*> rules;
    for (const CaseResult& result : CasesOn(row, kPolicyAxis)) {
      if (!IsError(result.judgement)) rules.push_back(&result);
    }
    if (rules.empty()) continue;
    std::ranges::stable_sort(rules, {}, [](const CaseResult* rule) {
      const std::optional<PolicyKey> key = Named<PolicyKey>(rule->id.check);
      return std::pair(!key, key);
    });
    text += fmt::format("{}{}  {}\n", text.empty() ? "" : "\n",
                        screen::Paint(RowKey(row), screen::kBold, colour),
                        screen::Paint(Byline(row), screen::kDim, colour));
    for (const CaseResult* rule : rules) text += RuleText(*rule, colour);
  }
  return text;
}

}  // namespace sandgauge::reports
