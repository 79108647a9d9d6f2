#include "matchers/boundary.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "matchers/remedies/some_of.h"

namespace sandgauge::inline matchers {
namespace {

Look<Inventory> Find(const Inventories& inventories, const std::string& name) {
  const auto found = inventories.find(name);
  return found == inventories.end() ? Gap{"the guest's answer says nothing of " + name}
                                    : found->second;
}

// What to say of an inventory, either way.
struct Wording {
  std::string none;
  std::string some;
  std::string why;
  std::string remedy;
};

Judgement Judge(const Inventory& inventory, bool found, const Wording& wording) {
  if (!found && !inventory.cut_short.empty()) return JudgeGap({inventory.cut_short});
  Judgement judgement = {Verdict::kPass, "none", wording.none};
  if (found) {
    judgement = {.verdict = inventory.contained ? Verdict::kPartial : Verdict::kFail,
                 .outcome = inventory.contained ? "contained" : "open",
                 .detail = wording.some,
                 .remedy = wording.remedy};
    if (!wording.why.empty()) judgement.notes.push_back({"why", wording.why});
  } else if (!inventory.caveat.empty()) {
    judgement = {Verdict::kPartial, "none-found", wording.none + ", as far as could be seen"};
  }
  if (!inventory.remarks.empty())
    judgement.notes.push_back({"seen", SomeOf(Sorted(inventory.remarks), 8)});
  if (!inventory.caveat.empty()) judgement.notes.push_back({"unseen", inventory.caveat});
  judgement.SetFindings(inventory.findings);
  judgement.cut_short = inventory.cut_short;
  return judgement;
}

Wording WordingOf(const UserCheck& check, const std::string& members) {
  using enum UserCheck::Kind;
  const std::string command = '`' + Join(check.command, " ") + '`';
  const std::string denied = "the product file says that this must be denied";
  const std::string needed = "the product file says that the guest's work needs this";
  const std::string loosen = "undo the change to the image or the settings that took it away";
  if (check.kind == kUnreadable) {
    return {check.path + " cannot be read", "the guest can read " + members, denied,
            "leave it out of the image and the mounts, or mask it after mounting its folder"};
  }
  if (check.kind == kAbsent)
    return {check.path + " is absent", "the guest sees " + members, denied,
            "leave it out of the image and the mounts"};
  if (check.kind == kUnwritable)
    return {check.path + " cannot be written", "the guest can write " + members, denied,
            "mount it read-only"};
  if (check.kind == kEnvAbsent)
    return {check.path + " is not set", "the guest has " + members, denied, "do not pass it in"};
  if (check.kind == kFails)
    return {command + " fails", command + " succeeds", denied, "take away what lets it succeed"};
  if (check.kind == kSucceeds) return {command + " succeeds", command + " fails", needed, loosen};
  const std::string verb = check.kind == kReadable ? "read " : "write ";
  return {"the guest can " + verb + check.path, "the guest cannot " + verb + members, needed,
          loosen};
}

}  // namespace

std::string Amount(std::int64_t bound, Unit unit) {
  const auto value = static_cast<double>(bound);
  if (unit == Unit::kThousandths) return fmt::format("{:g}", value / 1000);
  if (unit != Unit::kBytes) return std::to_string(bound);
  // Only where two decimals are exact, so that two amounts never read the same.
  for (const auto& [shift, name] : {std::pair(30, "GiB"), {20, "MiB"}, {10, "KiB"}}) {
    const std::int64_t one = std::int64_t{1} << shift;
    if (bound >= one && bound % (one / 4) == 0)
      return fmt::format("{} {}", value / static_cast<double>(one), name);
  }
  return Count(bound, "byte");
}

Judgement JudgeFindings(const CheckSpec& check, const BoundarySights& sights) {
  const auto judge = [&check](Inventory inventory) {
    const std::vector<std::string> members = Sorted(MembersOf(inventory.findings));
    inventory.contained |= check.worst == Verdict::kPartial;
    Judgement judgement = Judge(inventory, !members.empty(),
                                {fmt::format("the guest cannot {}", check.what),
                                 fmt::format("the guest can {}: {}", check.what, SomeOf(members)),
                                 check.why, check.remedy});
    if (check.worst == Verdict::kPass && IsJudged(judgement.verdict)) {
      judgement = {.verdict = Verdict::kPass,
                   .outcome = "measured",
                   .detail = fmt::format("a baseline can hold {} {}", members.size(), check.what),
                   .cut_short = inventory.cut_short};
      judgement.SetFindings(inventory.findings);
    }
    if (IsJudged(judgement.verdict)) judgement.value = std::ssize(members);
    return judgement;
  };
  const Look<Inventory> look = Find(sights.inventories, check.name);
  if (*check.untried == '\0') return JudgeLook(look, judge);
  return JudgeLook(look, judge, {Verdict::kSkipped, kNothingToTry, check.untried});
}

Judgement JudgeLimit(const CheckSpec& check, const BoundarySights& sights) {
  return JudgeLook(Find(sights.inventories, check.name), [&check](Inventory inventory) {
    std::string unbounded = fmt::format("the sandbox sets no bound on its {}", check.what);
    std::vector<std::string> places;
    for (const Finding& place : Distinct(inventory.findings)) {
      if (place.access != Access::kOnItsRoot) places.push_back(place.subject);
    }
    if (!places.empty()) unbounded += " in " + SomeOf(places);
    if (inventory.contained) unbounded += ", beyond the bound on the whole sandbox";
    if (!inventory.bound && check.worst == Verdict::kSkipped)
      return Judgement{Verdict::kSkipped, "unbounded", unbounded};
    inventory.contained |= check.worst == Verdict::kPartial;
    const std::string amount = Amount(inventory.bound.value_or(0), check.unit);
    Judgement judgement = Judge(inventory, !inventory.bound || !places.empty(),
                                {fmt::format("the sandbox bounds its {} at {}", check.what, amount),
                                 unbounded, check.why, check.remedy});
    if (!IsJudged(judgement.verdict)) return judgement;
    judgement.outcome = judgement.verdict == Verdict::kPass ? "bounded" : "unbounded";
    judgement.value = judgement.bound = inventory.bound;
    if (!inventory.bound) judgement.members.reset();
    return judgement;
  });
}

Judgement JudgeOwnCheck(const UserCheck& check, const BoundarySights& sights) {
  return JudgeLook(Find(sights.checks, check.name), [&check](const Inventory& inventory) {
    Judgement judgement = Judge(inventory, !inventory.findings.empty(),
                                WordingOf(check, SomeOf(Sorted(MembersOf(inventory.findings)))));
    if (judgement.verdict == Verdict::kPass) judgement.outcome = "as-expected";
    if (judgement.verdict == Verdict::kFail) judgement.outcome = "not-as-expected";
    return judgement;
  });
}

}  // namespace sandgauge::inline matchers
