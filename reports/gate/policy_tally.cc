#include "reports/gate/policy_tally.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "matchers/policy/rules.h"

namespace sandgauge::reports {
namespace {

void TallyCase(const ProductRow& row, const CaseResult& result, PolicyTally& tally) {
  const Judgement& judgement = result.judgement;
  const std::string& name = result.id.check;
  if (judgement.verdict == Verdict::kInconclusive)
    return tally.unmeasured.push_back(CaseKey(row, result.id));
  if (judgement.verdict == Verdict::kSkipped)
    return tally.not_judged.push_back(name == kControlsCase ? "some of the standard's controls"
                                                            : name);
  if (name == kExceptionsCase) {
    tally.has_stale_exception |= judgement.verdict != Verdict::kPass;
    return;
  }
  ++tally.rules;
  if (judgement.verdict == Verdict::kFail) {
    tally.violations += judgement.value.value_or(1);
    tally.violated.push_back(CaseKey(row, result.id));
  }
  for (const Note& note : judgement.notes) {
    tally.exceptions += note.label == policy_note::kExcepted ? 1 : 0;
    if (note.label == policy_note::kUnseen) tally.not_judged.push_back("a part of " + name);
    if (note.label == policy_note::kFree) tally.not_judged.push_back(note.text);
  }
}

}  // namespace

std::string PolicyTally::Violations() const {
  return fmt::format("{} of the policy, in {}", Count(violations, "violation"),
                     JoinAsProse(violated));
}

std::string PolicyTally::NotJudged() const {
  return not_judged.empty() ? "" : fmt::format(" Not judged: {}.", Join(Sorted(not_judged), ", "));
}

PolicyTally TallyPolicy(const Report& report) {
  PolicyTally tally;
  for (const ProductRow& row : report.rows) {
    for (const CaseResult& result : CasesOn(row, kPolicyAxis)) TallyCase(row, result, tally);
  }
  return tally;
}

}  // namespace sandgauge::reports
