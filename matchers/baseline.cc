#include "matchers/baseline.h"

#include <algorithm>
#include <set>

#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/format.h"
#include "fixtures/model/version.h"
#include "matchers/boundary.h"
#include "matchers/pin_metrics.h"

namespace sandgauge::inline matchers {
namespace {

constexpr std::string_view kUnlisted = "not in the baseline";

bool HasExpired(const BaselineEntry& entry, Date as_of) {
  return entry.until && *entry.until < as_of;
}

std::string Change(const BaselineEntry* entry, const Judgement& judgement) {
  if (entry == nullptr) return fmt::format("{}, is {}", kUnlisted, Name(judgement.verdict));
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

// "the limit rose from 1 GiB to 2 GiB"
std::string ChangeOfLimit(const CaseId& id, std::int64_t before, std::optional<std::int64_t> now) {
  const CheckSpec* check = FindCheck(id);
  const Unit unit = check == nullptr ? Unit::kNone : check->unit;
  if (!now) return fmt::format("has no bound, where the limit was {}", Amount(before, unit));
  return fmt::format("the limit {} from {} to {}", *now > before ? "rose" : "fell",
                     Amount(before, unit), Amount(*now, unit));
}

// Whether only a judgement can satisfy it.
bool NeedsAJudgement(const BaselineEntry& entry) {
  return Holds(entry.verdict) || (IsJudged(entry.verdict) && (entry.members || entry.at_most));
}

const char* Because(Obstacle obstacle) {
  switch (obstacle) {
    case Obstacle::kPrivilege:
      return "for lack of privilege";
    case Obstacle::kSnapshot:
      return "for lack of a host snapshot";
    case Obstacle::kReach:
      return "because the host side is out of reach";
    case Obstacle::kHost:
      return "because of how this host is set up";
    default:
      return "because the look failed";
  }
}

Ruling RuleUnjudged(const CaseId& id, const Judgement& judgement, const BaselineEntry* entry,
                    const BaselinePolicy& policy) {
  const std::string change = Change(entry, judgement);
  if (judgement.verdict == Verdict::kSkipped && entry != nullptr && entry->at_most)
    return {Standing::kRegression, ChangeOfLimit(id, *entry->at_most, std::nullopt)};
  if (entry != nullptr && entry->verdict == Verdict::kPass && judgement.falls_short)
    return {Standing::kRegression, "was pass, is no longer"};
  if (judgement.verdict == Verdict::kSkipped || judgement.outcome == kCoincident) {
    return {Standing::kNotice, entry == nullptr ? "" : change};
  }
  if (entry != nullptr && NeedsAJudgement(*entry)) return {Standing::kUnmeasured, change};

  const bool waived =
      entry != nullptr && entry->verdict == Verdict::kInconclusive && !entry->reason.empty();
  if (waived && !HasExpired(*entry, policy.as_of)) return {Standing::kAccepted, entry->reason};
  const bool is_red = judgement.obstacle == Obstacle::kFault ||
                      (policy.gate && judgement.obstacle != Obstacle::kEvidence);
  if (!is_red) return {Standing::kNotice, change};
  return {Standing::kUnmeasured, fmt::format("{} {}", waived ? Expiry(*entry, judgement) : change,
                                             Because(judgement.obstacle))};
}

// How a case's findings differ from its entry's.
struct MemberChanges {
  std::vector<std::string> gained;
  std::vector<std::string> lost;
};

MemberChanges CompareMembers(const CaseId& id, const Judgement& judgement,
                             const BaselineEntry& entry) {
  if (!entry.members || !judgement.members || judgement.members_vary) return {};
  return {NotAllowedBy(*entry.members, FindingsOf(id, judgement)),
          NotAllowedBy(*judgement.members, FindingsOf(id, *entry.members))};
}

// What the judgement has that the entry does not allow, whatever their verdicts. Empty if nothing.
std::string Excess(const CaseId& id, const Judgement& judgement, const BaselineEntry& entry,
                   const MemberChanges& members) {
  const std::string gained =
      members.gained.empty() ? "" : ", " + NameMembers("with new", members.gained);
  // A bound's members are the places outside it, so it rises when one of them is given a size.
  if (entry.at_most &&
      (!judgement.bound || (*judgement.bound > *entry.at_most && members.lost.empty())))
    return ChangeOfLimit(id, *entry.at_most, judgement.bound) + gained;
  return gained.empty() ? "" : Change(&entry, judgement) + gained;
}

// What the entry allows that the judgement does not need.
std::string Slack(const CaseId& id, const Judgement& judgement, const BaselineEntry& entry,
                  const MemberChanges& members) {
  if (entry.at_most && judgement.bound && *judgement.bound < *entry.at_most)
    return ChangeOfLimit(id, *entry.at_most, judgement.bound);
  return members.lost.empty()
             ? ""
             : Change(&entry, judgement) + ", " + NameMembers("without the", members.lost);
}

// How a verdict stands when nothing accepts it.
Standing Unaccepted(Verdict verdict) {
  if (verdict == Verdict::kPass) return Standing::kFine;
  return verdict == Verdict::kFail ? Standing::kRegression : Standing::kNotice;
}

Ruling RuleJudged(const CaseId& id, const Judgement& judgement, const BaselineEntry* entry,
                  Date as_of) {
  const Verdict verdict = judgement.verdict;
  const std::string change = Change(entry, judgement);
  if (entry == nullptr) return {Unaccepted(verdict), verdict == Verdict::kPass ? "" : change};
  const MemberChanges members = CompareMembers(id, judgement, *entry);
  if (const std::string excess = Excess(id, judgement, *entry, members); !excess.empty())
    return {Standing::kRegression, excess, members.gained};
  if (!IsJudged(entry->verdict)) {
    if (entry->members && !judgement.cut_short.empty()) return {Standing::kAccepted, entry->reason};
    return {verdict == Verdict::kPass ? Standing::kImproved : Unaccepted(verdict), change};
  }
  if (IsWorse(verdict, entry->verdict)) return {Standing::kRegression, change};
  if (verdict != entry->verdict) return {Standing::kImproved, change};
  if (verdict != Verdict::kPass && HasExpired(*entry, as_of)) {
    return {Unaccepted(verdict), Expiry(*entry, judgement)};
  }
  if (const std::string slack = Slack(id, judgement, *entry, members); !slack.empty())
    return {Standing::kImproved, slack};
  if (verdict == Verdict::kPass) return {Standing::kFine, ""};
  return {Standing::kAccepted, entry->reason.empty() ? "listed in the baseline" : entry->reason};
}

// Whatever the verdicts, since two pins that are both frozen are not alike. Empty if it is no
// lower.
std::optional<Ruling> RuleOnVersion(const Judgement& judgement, const EngineVersion& least) {
  const std::optional<EngineVersion> pinned = PinnedIn(judgement);
  if (!pinned) {
    return Ruling{Standing::kUnmeasured,
                  fmt::format("was {} {}, is no known version", least.engine, least.version)};
  }
  if (!IsDowngrade(least, *pinned)) return std::nullopt;
  return Ruling{Standing::kRegression, fmt::format("a downgrade of {} from {} to {}", least.engine,
                                                   least.version, pinned->version)};
}

// The entry, with the findings that the baseline accepts under a finer check.
std::optional<BaselineEntry> WidenedByFiner(const CaseId& id, const Judgement& judgement,
                                            const Baseline& baseline) {
  const CheckSpec* check = FindCheck(id);
  if (check == nullptr || check->finer == nullptr || !baseline.cases.contains(id))
    return std::nullopt;
  const auto finer = baseline.cases.find({id.axis, id.product, check->finer->name});
  BaselineEntry entry = baseline.cases.at(id);
  if (finer == baseline.cases.end() || !finer->second.members || !entry.members)
    return std::nullopt;
  const std::vector<Finding> accepted = FindingsOf(finer->first, *finer->second.members);
  for (const Finding& finding : FindingsOf(id, judgement)) {
    if (!IsAcceptedByFiner(finding, accepted)) continue;
    entry.members->push_back(MemberOf(finding));
    if (entry.verdict == Verdict::kPass)
      entry = {judgement.verdict, entry.members, finer->second.reason, finer->second.until};
  }
  return entry;
}

}  // namespace

std::optional<EngineVersion> PinnedIn(const Judgement& judgement) {
  const auto word = [&judgement](const char* name) {
    const auto found = judgement.metrics.find(name);
    return found == judgement.metrics.end() ? nullptr : std::get_if<std::string>(&found->second);
  };
  const std::string* engine = word(metric::kPinnedEngine);
  const std::string* version = word(metric::kPinnedVersion);
  if (engine == nullptr || version == nullptr || !ParseVersion(*version)) return std::nullopt;
  return EngineVersion{*engine, *version};
}

bool IsDowngrade(const EngineVersion& from, const EngineVersion& to) {
  const std::optional<Version> before = ParseVersion(from.version);
  const std::optional<Version> after = ParseVersion(to.version);
  return from.engine == to.engine && before && after && *after < *before;
}

bool ShowsABaseline(const Ruling& ruling) {
  if (ruling.standing == Standing::kRegression) return !ruling.why.starts_with(kUnlisted);
  return ruling.standing == Standing::kAccepted || ruling.standing == Standing::kImproved ||
         ruling.standing == Standing::kUnguarded;
}

std::optional<CaseId> ListedAs(const CaseId& id, const Judgement& judgement,
                               const Baseline& baseline) {
  if (baseline.cases.contains(id)) return id;
  for (const std::string& alias : judgement.aliases) {
    CaseId other{id.axis, id.product, alias};
    if (baseline.cases.contains(other)) return other;
  }
  return std::nullopt;
}

Ruling Rule(const CaseId& id, const Judgement& judgement, const Baseline& baseline,
            const BaselinePolicy& policy) {
  const std::optional<CaseId> listed = ListedAs(id, judgement, baseline);
  // No baseline lists a case that is skipped, so `accept` could never guard it.
  if (!listed && policy.edition > baseline.edition && judgement.verdict != Verdict::kSkipped)
    return {Standing::kUnguarded, "newer than the baseline"};
  if (IsError(judgement)) return {Standing::kUnmeasured, "could not measure"};

  const BaselineEntry* entry = listed ? &baseline.cases.at(*listed) : nullptr;
  const std::optional<BaselineEntry> widened = WidenedByFiner(id, judgement, baseline);
  if (widened) entry = &*widened;
  Ruling ruling = IsJudged(judgement.verdict) ? RuleJudged(id, judgement, entry, policy.as_of)
                                              : RuleUnjudged(id, judgement, entry, policy);
  if (!judgement.cut_short.empty() && ruling.standing != Standing::kRegression) {
    ruling = RuleUnjudged(id, Judgement(), entry, policy);  // Nothing new was found, so far.
  }
  if (entry != nullptr && entry->at_least && ruling.standing != Standing::kRegression)
    ruling = RuleOnVersion(judgement, *entry->at_least).value_or(ruling);
  if (IsRed(ruling.standing) && policy.findings_are_notices) ruling.standing = Standing::kNotice;
  return ruling;
}

}  // namespace sandgauge::inline matchers
