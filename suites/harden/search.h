// The search for the changes that a sandbox can take. It tries many at once, and halves a batch
// that does harm until the cause stands alone.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "matchers/remedies/remedy.h"
#include "reports/fold/report.h"

namespace sandgauge::harden {

// A change, and the cases that it is for.
struct Proposal {
  remedies::Change change;
  std::vector<CaseId> aims;
};

struct Rejection {
  Proposal proposal;
  std::string harm;  // What it broke. Empty if it did none, and closed nothing.
};

struct Hardening {
  reports::Report before;
  reports::Report after;
  std::vector<Proposal> kept;  // Each with only the aims that it bettered.
  std::vector<Rejection> rejected;
};

// Measures the user's sandbox with these edits, as a report of one row. Throws a MeasureError that
// says what broke if it does not start, or cannot do its work.
using TryEdits = std::function<reports::Report(const std::vector<Edit>&)>;

// The changes that would mend a case of the policy, in the sandbox that has these edits.
using MendPolicy =
    std::function<std::vector<remedies::Change>(const std::vector<Edit>&, const CaseId&)>;

// With `mend`, only the policy's cases count, and it makes whichever changes they need.
// If `only` names checks, it works on those alone, and also makes the changes that are otherwise
// the user's call. Each change that it rejects was last tried on top of all that it keeps.
Hardening Harden(ConfigSyntax syntax, const std::vector<std::string>& only,
                 const TryEdits& try_edits, const MendPolicy& mend = {});

// The cases that the search is about: the policy's, or else all.
std::span<const reports::CaseResult> AimsIn(const reports::ProductRow& row);
std::vector<Edit> EditsOf(const std::vector<Proposal>& proposals);
remedies::Remedy RemedyIn(const reports::ProductRow& row, const reports::CaseResult& result,
                          ConfigSyntax syntax);
// Whether a script sets the sandbox up that no trial runs.
bool SkipsAScript(const reports::ProductRow& row);
// How a case stands in `after`, with `before` as its baseline.
Ruling Between(const reports::ProductRow& before, const reports::CaseResult& after);

}  // namespace sandgauge::harden
