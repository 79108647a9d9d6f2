#include "matchers/baseline.h"

#include <fmt/core.h>

#include <set>

#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"

namespace sandgauge {
namespace {

bool HasExpired(const BaselineEntry& entry, Date as_of) {
  return entry.until && *entry.until < as_of;
}

std::string Change(const BaselineEntry* entry, const Judgement& judgement) {
  if (entry == nullptr) return fmt::format("not in the baseline, is {}", Name(judgement.verdict));
  return fmt::format("was {}, is {}", Name(entry->verdict), Name(judgement.verdict));
}

std::string Expiry(const BaselineEntry& entry, const Judgement& judgement) {
  return fmt::format("was accepted until {}, is still {}", ToString(*entry.until),
                     Name(judgement.verdict));
}

std::string NameMembers(std::string_view how, const std::vector<std::string>& members) {
  return fmt::format("{} {}: {}", how, members.size() == 1 ? "member" : "members",
                     Join(members, ", "));
}

Ruling RuleUnjudged(const Judgement& judgement, const BaselineEntry* entry,
                    const BaselinePolicy& policy) {
  const std::string change = Change(entry, judgement);
  if (judgement.verdict == Verdict::kSkipped || judgement.outcome == kCoincident) {
    return {Standing::kNotice, entry == nullptr ? "" : change};
  }
  if (entry != nullptr && entry->verdict < Verdict::kFail) return {Standing::kUnmeasured, change};

  const bool waived =
      entry != nullptr && entry->verdict == Verdict::kInconclusive && !entry->reason.empty();
  if (waived && !HasExpired(*entry, policy.as_of)) return {Standing::kAccepted, entry->reason};
  if (!policy.gate || judgement.obstacle == Obstacle::kNone) return {Standing::kNotice, change};
  return {
      Standing::kUnmeasured,
      fmt::format("{} for lack of {}", waived ? Expiry(*entry, judgement) : change,
                  judgement.obstacle == Obstacle::kPrivilege ? "privilege" : "a host snapshot")};
}

// How a verdict stands when nothing accepts it.
Standing Unaccepted(Verdict verdict) {
  if (verdict == Verdict::kPass) return Standing::kFine;
  return verdict == Verdict::kFail ? Standing::kRegression : Standing::kNotice;
}

Ruling RuleJudged(const Judgement& judgement, const BaselineEntry* entry, Date as_of) {
  const Verdict verdict = judgement.verdict;
  const std::string change = Change(entry, judgement);
  if (entry == nullptr) return {Unaccepted(verdict), verdict == Verdict::kPass ? "" : change};
  if (!IsJudged(entry->verdict)) {
    return {verdict == Verdict::kPass ? Standing::kImproved : Unaccepted(verdict), change};
  }

  std::vector<std::string> gained;
  std::vector<std::string> lost;
  if (entry->members && judgement.members && !judgement.members_vary) {
    gained = MembersNotIn(*judgement.members, *entry->members);
    lost = MembersNotIn(*entry->members, *judgement.members);
  }
  if (!gained.empty())
    return {Standing::kRegression, change + ", " + NameMembers("with new", gained)};
  if (verdict > entry->verdict) return {Standing::kRegression, change};
  if (verdict < entry->verdict) return {Standing::kImproved, change};
  if (verdict != Verdict::kPass && HasExpired(*entry, as_of)) {
    return {Unaccepted(verdict), Expiry(*entry, judgement)};
  }
  if (!lost.empty()) return {Standing::kImproved, change + ", " + NameMembers("without the", lost)};
  if (verdict == Verdict::kPass) return {Standing::kFine, ""};
  return {Standing::kAccepted, entry->reason.empty() ? "listed in the baseline" : entry->reason};
}

}  // namespace

std::optional<CaseId> ListedAs(const CaseId& id, const Judgement& judgement,
                               const Baseline& baseline) {
  if (baseline.cases.contains(id)) return id;
  for (const std::string& alias : judgement.aliases) {
    CaseId other{id.axis, id.product, alias};
    if (baseline.cases.contains(other)) return other;
  }
  return std::nullopt;
}

std::vector<std::string> MembersNotIn(const std::vector<std::string>& these,
                                      const std::vector<std::string>& those) {
  // A baseline is written from a report, so it holds a guest's file names in their inert form.
  std::set<std::string> known;
  for (const std::string& member : those) known.insert(Inert(member));
  std::vector<std::string> others;
  for (const std::string& member : these) {
    if (!known.contains(Inert(member))) others.push_back(member);
  }
  return others;
}

Ruling Rule(const CaseId& id, const Judgement& judgement, const Baseline& baseline,
            const BaselinePolicy& policy) {
  if (judgement.obstacle == Obstacle::kError) return {Standing::kUnmeasured, "could not measure"};

  const std::optional<CaseId> listed = ListedAs(id, judgement, baseline);
  const BaselineEntry* entry = listed ? &baseline.cases.at(*listed) : nullptr;
  Ruling ruling = IsJudged(judgement.verdict) ? RuleJudged(judgement, entry, policy.as_of)
                                              : RuleUnjudged(judgement, entry, policy);
  if (IsRed(ruling.standing) && IsDesk(id.axis) && policy.desk_findings_are_notices) {
    ruling.standing = Standing::kNotice;
  }
  return ruling;
}

}  // namespace sandgauge
