// The rule `checks`.

#include "fixtures/model/checks/leak.h"
#include "matchers/boundary.h"
#include "matchers/leak.h"
#include "matchers/policy/inquiry.h"

namespace sandgauge::inline matchers {
namespace {

Judgement JudgeComparison(const UserCheck& check, const IdentifierSights& files) {
  if (!files.guest.contains(check.name)) return JudgeGap({});
  const Identifier file = {.spec = checks::ExtraLeak(check.name.c_str(), check.path.c_str(),
                                                     checks::kOwnFile, Fix::kNone),
                           .scope = Scope::kConfiguration};
  return JudgeLeak(file, files.guest.at(check.name), files.host.at(check.name));
}

}  // namespace

void HoldToCheck(Inquiry& inquiry, const UserCheck& check, std::int64_t line) {
  const Judgement judgement = check.kind == UserCheck::Kind::kDiffersFromHost
                                  ? JudgeComparison(check, inquiry.sights().policy.files)
                                  : JudgeOwnCheck(check, inquiry.sights());
  const std::string about = check.name + ": " + judgement.detail;
  if (judgement.verdict == Verdict::kFail) {
    inquiry.Forbid({.finding = {FindingKind::kOther, check.name},
                    .what = judgement.detail,
                    .demand = line == 0 ? "requires the product file's checks" : "has this check",
                    .line = line,
                    .advice = judgement.remedy});
  } else if (judgement.verdict != Verdict::kPass) {
    inquiry.Doubt({about, judgement.verdict == Verdict::kInconclusive ? judgement.obstacle
                                                                      : Obstacle::kEvidence});
  }
}

}  // namespace sandgauge::inline matchers
