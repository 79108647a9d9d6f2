#include "matchers/policy/rules.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "matchers/policy/grants.h"
#include "matchers/remedies/some_of.h"

namespace sandgauge::inline matchers {
namespace {

constexpr const char* kNotJudged = "not-judged";
constexpr const char* kExcepted = "excepted";

// In the order of PolicyKey.
constexpr auto kWhenItHolds = Names(
    "it mounts only what is allowed", "it can write only where it is allowed",
    "it has only the credentials that are allowed", "it sees only the sockets that are allowed",
    "it has only the devices that are allowed", "it reaches no more than is allowed",
    "its user is allowed", "it has only the capabilities that are allowed",
    "it is isolated as required", "it is within its limits",
    "two of them share nothing but the mounts that are allowed", "each check passes");
static_assert(kWhenItHolds.size() == All<PolicyKey>().size());

Breach BreachOf(const std::vector<Violation>& alike, const PolicyTerms& terms) {
  const Violation& first = alike[0];
  Breach breach = {
      .what = first.what,
      .breaks =
          first.breaks + (first.controls.empty() ? "" : " (" + Join(first.controls, "; ") + ')'),
      .remedy = RemedyOf(alike, terms.sandbox).text,
      .source = first.source};
  if (first.check != nullptr)
    breach.check = fmt::format("{}.{}", first.check->axis, first.check->name);
  for (const Violation& violation : alike) breach.members.push_back(violation.Spelling());
  breach.members = Sorted(std::move(breach.members));
  return breach;
}

std::string SentenceOf(const Breach& breach) {
  constexpr std::size_t kMostNamed = 14;
  return fmt::format("{}: {}; {}", SomeOf(breach.members, kMostNamed), breach.what, breach.breaks);
}

Judgement JudgeViolations(const std::vector<std::vector<Violation>>& groups,
                          const PolicyTerms& terms) {
  Judgement judgement = {Verdict::kFail, "violated"};
  std::vector<std::string> fixes;
  std::vector<Finding> spellings;
  for (const std::vector<Violation>& alike : groups) {
    const Breach& breach = judgement.breaches.emplace_back(BreachOf(alike, terms));
    if (&alike == groups.data()) {
      judgement.detail = SentenceOf(breach);
    } else {
      judgement.notes.push_back({policy_note::kAlso, SentenceOf(breach)});
    }
    if (groups.size() > 1) judgement.notes.push_back({policy_note::kFix, breach.remedy});
    if (std::ranges::count(fixes, breach.remedy) == 0) fixes.push_back(breach.remedy);
    for (const std::string& member : breach.members)
      spellings.push_back({FindingKind::kOther, member});
  }
  judgement.remedy = Join(fixes, "; ");
  judgement.SetFindings(std::move(spellings));
  judgement.value = std::ssize(judgement.findings);
  return judgement;
}

std::vector<Note> NotesOnExcused(const RuleFindings& found, const PolicyTerms& terms) {
  const std::vector<Excuse> excuses = ExcusesOf(terms);
  std::map<const Excuse*, std::vector<std::string>> excused;
  for (const Violation& violation : found.violations) {
    if (const Excuse* excuse = FindExcuse(excuses, violation))
      excused[excuse].push_back(violation.Spelling());
  }
  std::vector<Note> notes;
  for (const auto& [excuse, spellings] : excused) {
    const std::optional<Date>& until = excuse->exception->until;
    notes.push_back({policy_note::kExcepted,
                     fmt::format("{}: {} ({}{})", SomeOf(spellings), excuse->exception->reason,
                                 excuse->place, until ? ", until " + ToString(*until) : "")});
  }
  return notes;
}

std::vector<Note> NotesOnControls(PolicyKey key, const RuleFindings& found, const Policy& policy) {
  std::vector<Note> notes;
  for (const PolicyFile* file : policy.FilesThatRule(key)) {
    for (const StandardControl& control : file->controls) {
      if (control.rule != key) continue;
      const std::string id = file->standard + ", " + control.id;
      const bool is_broken = std::ranges::any_of(found.violations, [&id](const Violation& one) {
        return std::ranges::count(one.controls, id) > 0;
      });
      const char* state = is_broken ? "violated" : found.gap ? "not measured" : "nothing found";
      notes.push_back({policy_note::kControl,
                       fmt::format("{} ({}): {}{}", id, control.title, state,
                                   control.unseen.empty() ? "" : "; in part: " + control.unseen)});
    }
  }
  return notes;
}

// Empty if the rule is to be judged.
std::string WhyNotJudged(PolicyKey key, const Policy& policy) {
  if (!policy.FilesThatRule(key).empty()) return "";
  const PolicyFile& file = *std::ranges::find_if(
      policy.files, [key](const PolicyFile& one) { return one.statements.contains(key); });
  return file.At(file.statements.at(key).line) + " says \"any\"";
}

// The parts of a rule that are "any".
std::vector<std::string> FreeParts(PolicyKey key, const Policy& policy) {
  std::vector<std::string> parts;
  if (key == PolicyKey::kNetwork && policy.Network().reach == NetworkReach::kAny)
    parts.emplace_back("allow");
  for (const LimitKind resource : {LimitKind::kMemory, LimitKind::kPids}) {
    const auto bounds_it = [resource](const PolicyFile* file) {
      return file->limits.contains(resource);
    };
    if (key == PolicyKey::kLimits && std::ranges::none_of(policy.FilesThatRule(key), bounds_it))
      parts.emplace_back(Name(resource));
  }
  return parts;
}

Judgement JudgeRule(PolicyKey key, const PolicyTerms& terms, const BoundarySights& sights) {
  if (const std::string why = WhyNotJudged(key, terms.policy); !why.empty())
    return {Verdict::kSkipped, kNotJudged, "not judged: " + why};
  const std::vector<std::string> free_parts = FreeParts(key, terms.policy);
  const auto has_none = [](const PolicyFile* file) {
    return file->limits.empty() && file->standard.empty();
  };
  if (key == PolicyKey::kLimits && std::ranges::all_of(terms.policy.FilesThatRule(key), has_none))
    return {Verdict::kSkipped, kNotJudged, "not judged: each limit is \"any\""};

  const RuleFindings found = Assess(key, terms, sights);
  const std::vector<std::vector<Violation>> groups = OpenViolations(found, terms);
  const std::vector<Note> excused = NotesOnExcused(found, terms);
  Judgement judgement = {Verdict::kPass, "holds",
                         std::string(kWhenItHolds.at(static_cast<std::size_t>(key)))};
  judgement.SetFindings({});
  if (!groups.empty()) {
    judgement = JudgeViolations(groups, terms);
    if (found.gap) judgement.cut_short = found.gap->why;
  } else if (found.gap) {
    judgement = JudgeGap(*found.gap);
  } else if (!excused.empty()) {
    judgement.verdict = Verdict::kPartial;
    judgement.outcome = kExcepted;
    judgement.detail = "it holds, but for " + Count(std::ssize(excused), "exception");
  } else if (!found.unseen.empty()) {
    judgement.verdict = Verdict::kPartial;
    judgement.detail += ", as far as could be seen";
  }
  std::vector<Note>& notes = judgement.notes;
  notes.insert(notes.end(), excused.begin(), excused.end());
  for (const std::string& notice : found.notices) notes.push_back({policy_note::kNotice, notice});
  for (const std::string& unseen : found.unseen) notes.push_back({policy_note::kUnseen, unseen});
  for (const std::string& part : free_parts)
    notes.push_back({policy_note::kFree, fmt::format("{}.{}", Name(key), part)});
  for (Note& note : NotesOnControls(key, found, terms.policy)) notes.push_back(std::move(note));
  return judgement;
}

Judgement JudgeExceptions(const PolicyTerms& terms, const BoundarySights& sights) {
  std::vector<Violation> all;
  for (const PolicyKey key : All<PolicyKey>()) {
    for (Violation& violation : Assess(key, terms, sights).violations)
      all.push_back(std::move(violation));
  }
  Judgement judgement = {Verdict::kPass, "in-use", "each exception is in use"};
  for (const Excuse& excuse : ExcusesOf(terms)) {
    const bool is_used =
        std::ranges::any_of(all, [&excuse](const Violation& one) { return IsAbout(excuse, one); });
    if (is_used && !excuse.has_expired) continue;
    const std::string state =
        excuse.has_expired ? "expired on " + ToString(*excuse.exception->until) : "is unused";
    const std::string text = fmt::format("{}: the exception for \"{}\" {}", excuse.place,
                                         excuse.exception->finding, state);
    if (judgement.verdict != Verdict::kPass) {
      judgement.notes.push_back({policy_note::kAlso, text});
    } else {
      judgement = {.verdict = Verdict::kPartial,
                   .outcome = "stale",
                   .detail = text,
                   .remedy = "remove it, or correct its finding or its date"};
    }
    judgement.breaches.push_back({.members = {excuse.exception->finding},
                                  .what = "the exception for it " + state,
                                  .breaks = excuse.place + " still has it",
                                  .remedy = judgement.remedy,
                                  .source = excuse.source});
  }
  return judgement;
}

std::vector<Note> UndecidedControls(const Policy& policy) {
  std::vector<Note> notes;
  for (const PolicyFile& file : policy.files) {
    for (const StandardControl& control : file.controls) {
      if (control.rule) continue;
      notes.push_back(
          {policy_note::kControl, fmt::format("{}, {} ({}): not decided: {}", file.standard,
                                              control.id, control.title, control.unseen)});
    }
  }
  return notes;
}

Judgement JudgeControls(const Policy& policy) {
  std::vector<std::string> phrases;
  for (const PolicyFile& file : policy.files) {
    std::vector<std::string> undecided;
    std::vector<std::string> in_part;
    for (const StandardControl& control : file.controls) {
      if (!control.unseen.empty()) (control.rule ? in_part : undecided).push_back(control.id);
    }
    if (!undecided.empty())
      phrases.push_back(fmt::format("not decided of {}: {}", file.standard, Join(undecided, ", ")));
    if (!in_part.empty())
      phrases.push_back(
          fmt::format("decided in part of {}: {}", file.standard, Join(in_part, ", ")));
  }
  return {Verdict::kSkipped, kNotJudged, Join(phrases, "; "), UndecidedControls(policy)};
}

}  // namespace

Axis PolicyAxis() {
  return {.name = kPolicyAxis,
          .question = "Does it do only what its policy allows?",
          .edition = 3,
          .place = 0};
}

std::vector<std::string> CasesOfPolicy(const Policy& policy, const Product& product) {
  constexpr auto kKeys = NamesOf(PolicyKey{});
  std::vector<std::string> names(kKeys.begin(), kKeys.end());
  if (policy.ChecksAfter(product.checks).empty()) std::erase(names, Name(PolicyKey::kChecks));
  if (std::ranges::any_of(policy.files,
                          [](const PolicyFile& file) { return !file.exceptions.empty(); }))
    names.emplace_back(kExceptionsCase);
  if (!JudgeControls(policy).detail.empty()) names.emplace_back(kControlsCase);
  return names;
}

Judgement JudgePolicyCase(const std::string& name, const PolicyTerms& terms,
                          const BoundarySights& sights) {
  if (const std::optional<PolicyKey> key = Named<PolicyKey>(name)) {
    Judgement judgement = JudgeRule(*key, terms, sights);
    judgement.allows = GrantsOf(*key, terms.policy);
    return judgement;
  }
  return name == kExceptionsCase ? JudgeExceptions(terms, sights) : JudgeControls(terms.policy);
}

Ruling RuleByPolicy(const Judgement& judgement) {
  switch (judgement.verdict) {
    case Verdict::kPass:
      return {Standing::kFine, ""};
    case Verdict::kFail:
      return {Standing::kRegression, "the policy does not allow it"};
    case Verdict::kInconclusive:
      return {Standing::kUnmeasured, "could not measure"};
    case Verdict::kPartial:
    case Verdict::kSkipped:
      break;
  }
  return judgement.outcome == kExcepted
             ? Ruling{Standing::kAccepted, "the policy makes an exception"}
             : Ruling{Standing::kNotice, ""};
}

}  // namespace sandgauge::inline matchers
