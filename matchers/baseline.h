// The baseline rule: what a gate makes of one judgement. docs/baselines.md has it as a table.

#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "fixtures/model/record.h"
#include "matchers/coverage.h"

namespace sandgauge::inline matchers {

struct EngineVersion {
  std::string engine;
  std::string version;

  friend bool operator==(const EngineVersion&, const EngineVersion&) = default;
};

// What a case about a pin says is pinned. Empty for any other case, or a pin that is no version.
std::optional<EngineVersion> PinnedIn(const Judgement& judgement);
// Whether both are versions of one engine, and `to` is the lower.
bool IsDowngrade(const EngineVersion& from, const EngineVersion& to);

struct BaselineEntry {
  Verdict verdict = Verdict::kPass;
  std::optional<std::vector<std::string>> members;  // Sorted. Without them, any member will do.
  std::string reason;
  std::optional<Date> until;              // The last day on which it accepts anything.
  std::optional<std::int64_t> at_most;    // For a limit.
  std::optional<EngineVersion> at_least;  // For a pin.

  friend bool operator==(const BaselineEntry&, const BaselineEntry&) = default;
};

struct Baseline {
  std::map<CaseId, BaselineEntry> cases;
  int edition = kEdition;        // A newer check that it does not list is not yet guarded.
  std::set<std::string> axes;    // Those among its cases that are not sandgauge's own.
  std::set<std::string> imaged;  // The products that were measured with --image.

  friend bool operator==(const Baseline&, const Baseline&) = default;
};

// How one case is held to the baseline.
struct BaselinePolicy {
  Date as_of;
  bool gate = false;                  // A lack of privilege, of a snapshot or of reach is red.
  bool findings_are_notices = false;  // For the desk axes, under the shipped baseline.
  int edition = 1;                    // The one that brought the check.
};

constexpr bool IsRed(Standing standing) {
  return standing == Standing::kRegression || standing == Standing::kUnmeasured;
}

// Whether only a run that has a baseline could have ruled so.
bool ShowsABaseline(const Ruling& ruling);

// Whether a test runner should show it as run. What is not red and not this is a skip.
inline bool CountsAsRun(const Judgement& judgement, const Ruling& ruling) {
  return ruling.standing == Standing::kUnguarded ? Holds(judgement.verdict)
                                                 : IsJudged(judgement.verdict);
}

// The id under which the baseline lists a case: its own, or else one of its aliases.
std::optional<CaseId> ListedAs(const CaseId& id, const Judgement& judgement,
                               const Baseline& baseline);

Ruling Rule(const CaseId& id, const Judgement& judgement, const Baseline& baseline,
            const BaselinePolicy& policy);

}  // namespace sandgauge::inline matchers
