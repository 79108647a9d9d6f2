// The baseline rule: what a gate makes of one judgement. docs/baselines.md has it as a table.

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fixtures/model/record.h"

namespace sandgauge {

struct BaselineEntry {
  Verdict verdict = Verdict::kPass;
  std::optional<std::vector<std::string>> members;  // Sorted. Without them, any member will do.
  std::string reason;
  std::optional<Date> until;  // The last day on which it accepts anything.

  friend bool operator==(const BaselineEntry&, const BaselineEntry&) = default;
};

struct Baseline {
  std::map<CaseId, BaselineEntry> cases;

  friend bool operator==(const Baseline&, const Baseline&) = default;
};

struct BaselinePolicy {
  Date as_of;
  bool gate = false;                       // A lack of privilege or of a host snapshot is red.
  bool desk_findings_are_notices = false;  // For the shipped baseline alone.
};

constexpr bool IsRed(Standing standing) {
  return standing == Standing::kRegression || standing == Standing::kUnmeasured;
}

// The id under which the baseline lists a case: its own, or else one of its aliases.
std::optional<CaseId> ListedAs(const CaseId& id, const Judgement& judgement,
                               const Baseline& baseline);

// The names in `these` that `those` lacks.
std::vector<std::string> MembersNotIn(const std::vector<std::string>& these,
                                      const std::vector<std::string>& those);

Ruling Rule(const CaseId& id, const Judgement& judgement, const Baseline& baseline,
            const BaselinePolicy& policy);

}  // namespace sandgauge
