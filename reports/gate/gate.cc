#include "reports/gate/gate.h"

#include <set>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "matchers/claim.h"
#include "reports/formats/finding_words.h"
#include "reports/formats/gain.h"
#include "reports/formats/tables.h"
#include "reports/formats/terminal.h"
#include "reports/gate/policy_tally.h"
#include "reports/gate/scope.h"

namespace sandgauge::reports {
namespace {

// What the gate has to say under one heading.
struct Listing {
  void Add(const std::string& item, std::size_t cases = 1) {
    text += item;
    count += static_cast<std::int64_t>(cases);
  }
  std::string Under(std::string_view heading) const {
    return count == 0 ? "" : fmt::format("{} ({})\n{}\n", heading, count, text);
  }

  std::int64_t count = 0;
  std::string text;
};

struct Listings {
  Listing regressions;
  Listing unmeasured;
  Listing improvements;
  Listing unused;
  Listing notices;
  Listing unguarded;
  std::int64_t judged = 0;
  std::int64_t accepted = 0;
};

using IdsByReason = std::map<std::string, std::vector<std::string>>;

void AddGroups(const IdsByReason& groups, Listing& listing) {
  for (const auto& [why, ids] : groups) {
    listing.Add(Hanging("  - ", why + ": " + Join(ids, ", ")), ids.size());
  }
}

std::string InFull(const ProductRow& row, const CaseResult& result) {
  return Hanging("  ", CaseKey(row, result.id) + ": " + result.ruling.why) +
         CaseInFull(result.judgement);
}

// The rule `network` has said it already.
bool IsToldByPolicy(const ProductRow& row, const CaseResult& result) {
  return result.id.axis == kEgressAxis && row.axes.contains(kPolicyAxis);
}

// The cases that only root can measure. One cause needs one line, however many they are.
class RootOnly {
 public:
  void Add(const ProductRow& row, const CaseResult& result) {
    checks_[result.id.axis + '.' + RowKey(row)].push_back(result.id.check);
    ++count_;
  }

  void ListIn(Listing& listing, const std::string& lead) const {
    constexpr std::size_t kMostNamed = 5;
    std::vector<std::string> names;
    names.reserve(checks_.size());
    for (const auto& [start, checks] : checks_) {
      names.push_back(fmt::format(
          "{} ({})", start,
          checks.size() > kMostNamed ? Count(std::ssize(checks), "case") : Join(checks, ", ")));
    }
    if (count_ > 0) listing.Add(Hanging("  - ", lead + Join(names, ", ")), count_);
  }

 private:
  std::map<std::string, std::vector<std::string>> checks_;  // By "surface.docker".
  std::size_t count_ = 0;
};

void ListCases(const Report& report, const Baseline& baseline, bool as_root, Listings& listings) {
  RootOnly red;
  RootOnly waived;
  IdsByReason notices;
  IdsByReason unguarded;
  for (const ProductRow& row : report.rows) {
    // An empty root has less than any image, which is no improvement.
    const bool lost_its_image = baseline.imaged.contains(row.product) && LacksAnImage(row);
    std::vector<const CaseResult*> regressions;
    for (const std::string& line : ErrorLines(row))
      listings.unmeasured.Add(Hanging("  - ", line), 0);
    for (const CaseResult& result : row.cases) {
      if (result.id.axis == kPolicyAxis) {  // The overview has these in full.
        if (IsError(result.judgement)) listings.unmeasured.Add("");
        continue;
      }
      const Standing standing = result.ruling.standing;
      if (standing == Standing::kUnguarded) {
        unguarded[std::string(Name(result.judgement.verdict))].push_back(CaseKey(row, result.id));
        continue;
      }
      listings.judged += IsJudged(result.judgement.verdict) ? 1 : 0;
      if (!as_root && result.judgement.obstacle == Obstacle::kPrivilege &&
          result.judgement.verdict == Verdict::kInconclusive && !IsToldByPolicy(row, result)) {
        (IsRed(standing) ? red : waived).Add(row, result);
        continue;
      }
      listings.accepted += standing == Standing::kAccepted ? 1 : 0;
      if (IsError(result.judgement)) {
        listings.unmeasured.Add("");
      } else if (standing == Standing::kUnmeasured) {
        listings.unmeasured.Add(InFull(row, result));
      } else if (standing == Standing::kRegression) {
        regressions.push_back(&result);
      } else if (standing == Standing::kImproved && lost_its_image) {
        notices["better, but without the image"].push_back(CaseKey(row, result.id));
      } else if (standing == Standing::kImproved) {
        listings.improvements.Add(
            Hanging("  ", CaseKey(row, result.id) + ": " + result.ruling.why));
      } else if (standing == Standing::kNotice && !IsToldByPolicy(row, result)) {
        notices[result.ruling.why].push_back(CaseKey(row, result.id));
      }
    }
    for (const CaseResult* regression : RankByGain(row, regressions))
      listings.regressions.Add(InFull(row, *regression));
  }
  red.ListIn(listings.unmeasured,
             "only root can measure these, so run as root or `sandgauge accept` the gap: ");
  waived.ListIn(listings.notices, "only root can measure these, so they are not guarded: ");
  // Every host has many of these, and nothing is to be done about them.
  if (const auto routine = notices.extract("")) {
    const std::vector<std::string>& ids = routine.mapped();
    listings.notices.Add(fmt::format("  - {} skipped or coincident; see the report\n", ids.size()),
                         ids.size());
  }
  AddGroups(notices, listings.notices);
  AddGroups(unguarded, listings.unguarded);
}

void ListEntriesWithoutACase(const Report& report, const Baseline& baseline,
                             const std::function<bool(const CaseId&)>& in_scope,
                             Listings& listings) {
  std::set<CaseId> used;
  std::map<std::string, std::string> not_started;
  for (const ProductRow& row : report.rows) {
    if (!row.facts.not_started.empty()) not_started[row.product] = row.facts.not_started;
    for (const CaseResult& result : row.cases) {
      used.insert(ListedAs(result.id, result.judgement, baseline).value_or(result.id));
    }
  }
  IdsByReason missing;
  IdsByReason unused;
  for (const auto& [id, entry] : baseline.cases) {
    if (used.contains(id) || !in_scope(id)) continue;
    const auto cause = not_started.find(id.product);
    const Axis* axis = FindAxis(report.axes, id.axis);
    const std::string why =
        cause == not_started.end() || (axis != nullptr && IsDesk(*axis))
            ? "in the baseline, but this run has no such case"
            : fmt::format("in the baseline, but not started ({})", cause->second);
    (Holds(entry.verdict) ? missing : unused)[why].push_back(Inert(ToString(id)));
  }
  AddGroups(missing, listings.unmeasured);
  AddGroups(unused, listings.unused);
}

}  // namespace

GateResult Gate(const Report& report, const GateTerms& terms) {
  const Baseline none;
  const Baseline& baseline = terms.baseline != nullptr ? *terms.baseline : none;
  Listings found;
  ListCases(report, baseline, terms.as_root, found);
  ListEntriesWithoutACase(report, baseline, terms.in_scope, found);
  found.unguarded.Add(
      "  These are newer than the baseline, and change no status. To guard them:\n    " +
          Inert(terms.accept) + '\n',
      0);
  const std::string text =
      found.regressions.Under("Regressions") + found.unmeasured.Under("Could not measure") +
      found.improvements.Under("Improvements") + found.unused.Under("Unused entries") +
      found.unguarded.Under("Not yet guarded") + found.notices.Under("Notices") + terms.overview;
  const GateScope scope = ScopeOf(report, terms.baseline);
  const PolicyTally policy = TallyPolicy(report);
  // Never wrapped, so that a log's last line, or a search for its first words, has all of it.
  const auto conclude = [&](ExitStatus status, const std::string& sentence) {
    const char* lead = status == ExitStatus::kFine && found.judged > 0 ? "No regressions.\n\n" : "";
    return GateResult{status, fmt::format("{}{}{}{} {}\n", lead, text, sentence, policy.NotJudged(),
                                          scope.Text())};
  };

  const std::string regressions = Count(found.regressions.count, "regression");
  if (found.judged + policy.rules == 0)
    return conclude(ExitStatus::kUnmeasured, "Gate failed: no case was judged.");
  const bool is_whole = StatusOfRun(report) == ExitStatus::kFine;
  if (policy.violations > 0) {
    return conclude(is_whole ? ExitStatus::kRegression : ExitStatus::kUnmeasured,
                    fmt::format("Gate failed: {}{}{}.", policy.Violations(),
                                found.regressions.count > 0 ? "; " + regressions : "",
                                is_whole ? "" : "; not all could be measured"));
  }
  if (found.regressions.count > 0 && is_whole) {
    return conclude(ExitStatus::kRegression,
                    fmt::format("Gate failed: {}. Apply the remedy, or accept what is meant to be "
                                "with `sandgauge accept`.",
                                regressions));
  }
  if (found.unmeasured.count > 0) {
    return conclude(ExitStatus::kUnmeasured,
                    fmt::format("Gate failed: {} could not be measured; {} among the rest.",
                                Count(found.unmeasured.count, "case"), regressions));
  }
  if (!policy.unmeasured.empty()) {
    return conclude(ExitStatus::kUnmeasured, fmt::format("Gate failed: {} could not be measured.",
                                                         JoinAsProse(policy.unmeasured)));
  }
  if (terms.fail_on_unused && policy.has_stale_exception)
    return conclude(ExitStatus::kRegression,
                    "Gate failed: the policy has an unused or expired exception.");
  if (terms.fail_on_unused && found.improvements.count + found.unused.count > 0) {
    return conclude(
        ExitStatus::kRegression,
        "Gate failed: the baseline allows more than this run needs. Record improvements "
        "with `sandgauge accept`, and delete unused entries.");
  }
  if (terms.strict && !scope.passed_over.empty())
    return conclude(ExitStatus::kUnmeasured,
                    "Gate failed: under --strict, everything must be compared.");
  std::vector<std::string> passed;
  if (policy.rules > 0) {
    passed.push_back(fmt::format("{} of the policy judged, {} in use, no violations",
                                 Count(policy.rules, "rule"),
                                 Count(policy.exceptions, "exception")));
  }
  if (found.judged > 0) {
    passed.push_back(fmt::format("{} judged, {} accepted by the baseline, no regressions",
                                 Count(found.judged, "case"), found.accepted));
  }
  return conclude(ExitStatus::kFine, fmt::format("Gate passed: {}.", Join(passed, "; ")));
}

ExitStatus StatusOfRun(const Report& report) {
  bool any_judged = false;
  for (const ProductRow& row : report.rows) {
    for (const CaseResult& result : row.cases) {
      if (result.ruling.standing == Standing::kUnguarded) continue;
      if (IsError(result.judgement)) return ExitStatus::kUnmeasured;
      any_judged |= IsJudged(result.judgement.verdict);
    }
  }
  return any_judged ? ExitStatus::kFine : ExitStatus::kUnmeasured;
}

}  // namespace sandgauge::reports
