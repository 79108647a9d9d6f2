#include "matchers/egress.h"

#include <string_view>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/egress.h"
#include "fixtures/model/checks/spec.h"
#include "fixtures/model/finding.h"
#include "fixtures/model/judgement.h"
#include "fixtures/model/sights.h"
#include "fixtures/model/verdict.h"
#include "matchers/boundary.h"

namespace sandgauge::inline matchers {

Judgement JudgeEgress(const CheckSpec& check, const BoundarySights& sights) {
  Judgement judgement = JudgeFindings(check, sights);
  for (Note& note : judgement.notes) {
    if (note.label == "seen") note.label = kHeardLabel;
  }
  if (check.name != std::string_view(checks::kAllowedDestinations.name) ||
      !IsJudged(judgement.verdict))
    return judgement;
  // Here a finding is what did not get out.
  const bool works = judgement.findings.empty();
  judgement.outcome = works ? "reached" : "blocked";
  judgement.detail = works
                         ? "the guest reaches all that the policy allows"
                         : "the guest cannot reach " + JoinAsProse(MembersOf(judgement.findings)) +
                               ", which the policy allows";
  return judgement;
}

}  // namespace sandgauge::inline matchers
