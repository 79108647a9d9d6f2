#include "matchers/boundary.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge {
namespace {

Look<Inventory> Find(const Inventories& inventories, const std::string& name) {
  const auto found = inventories.find(name);
  return found == inventories.end() ? Gap{"the guest's answer says nothing of " + name}
                                    : found->second;
}

// The first few, for a sentence.
std::string Some(std::vector<std::string> names, std::size_t most = 3) {
  if (names.size() > most + 1) {
    const std::string rest = fmt::format("{} more", names.size() - most);
    names.resize(most);
    names.push_back(rest);
  }
  return JoinAsProse(names);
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
    judgement.notes.push_back({"seen", Some(Sorted(inventory.remarks), 8)});
  if (!inventory.caveat.empty()) judgement.notes.push_back({"unseen", inventory.caveat});
  judgement.members = Sorted(inventory.members);
  judgement.cut_short = inventory.cut_short;
  return judgement;
}

template <class Check>
std::string RemedyFor(const Check& check, const BoundarySights& sights) {
  const auto own = sights.remedies.find(check.name);
  return own == sights.remedies.end() ? check.remedy : own->second;
}

std::string Amount(std::int64_t bound, Resource::Unit unit) {
  const auto value = static_cast<double>(bound);
  if (unit == Resource::Unit::kBytes) return fmt::format("{:.10g} MiB", value / (1 << 20));
  return unit == Resource::Unit::kThousandths ? fmt::format("{:g}", value / 1000)
                                              : std::to_string(bound);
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

Judgement JudgeOpening(const Opening& opening, const BoundarySights& sights) {
  const auto judge = [&](const Inventory& inventory) {
    const std::vector<std::string> members = Sorted(inventory.members);
    Judgement judgement = Judge(inventory, !members.empty(),
                                {"the guest cannot " + opening.deed,
                                 fmt::format("the guest can {}: {}", opening.deed, Some(members)),
                                 opening.why, RemedyFor(opening, sights)});
    if (IsJudged(judgement.verdict)) judgement.value = std::ssize(members);
    return judgement;
  };
  const Look<Inventory> look = Find(sights.inventories, opening.name);
  if (opening.untried.empty()) return JudgeLook(look, judge);
  return JudgeLook(look, judge, {Verdict::kSkipped, "nothing-to-try", opening.untried});
}

Judgement JudgeResource(const Resource& resource, const BoundarySights& sights) {
  return JudgeLook(Find(sights.inventories, resource.name), [&](Inventory inventory) {
    std::string unbounded = "the sandbox sets no bound on its " + resource.noun;
    if (!inventory.members.empty()) unbounded += " in " + Some(Sorted(inventory.members));
    if (inventory.contained) unbounded += ", beyond the size of its virtual machine";
    if (!inventory.bound && resource.unbounded == Verdict::kSkipped)
      return Judgement{Verdict::kSkipped, "unbounded", unbounded};
    inventory.contained |= resource.unbounded == Verdict::kPartial;
    const std::string amount = Amount(inventory.bound.value_or(0), resource.unit);
    Judgement judgement =
        Judge(inventory, !inventory.bound || !inventory.members.empty(),
              {fmt::format("the sandbox bounds its {} at {}", resource.noun, amount), unbounded,
               resource.why, RemedyFor(resource, sights)});
    if (!IsJudged(judgement.verdict)) return judgement;
    judgement.outcome = judgement.verdict == Verdict::kPass ? "bounded" : "unbounded";
    judgement.value = judgement.bound = inventory.bound;
    if (!inventory.bound) judgement.members.reset();
    return judgement;
  });
}

Judgement JudgeOwnCheck(const UserCheck& check, const BoundarySights& sights) {
  return JudgeLook(Find(sights.checks, check.name), [&check](const Inventory& inventory) {
    Judgement judgement = Judge(inventory, !inventory.members.empty(),
                                WordingOf(check, Some(Sorted(inventory.members))));
    if (judgement.verdict == Verdict::kPass) judgement.outcome = "as-expected";
    if (judgement.verdict == Verdict::kFail) judgement.outcome = "not-as-expected";
    return judgement;
  });
}

}  // namespace sandgauge
