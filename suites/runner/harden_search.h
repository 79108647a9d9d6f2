// The search for the changes that a sandbox can take. It tries many at once, and halves a batch
// that does harm until the cause stands alone.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "fixtures/drivers/dialects/change.h"
#include "reports/report.h"

namespace sandgauge {

// A change, and the cases that it is for.
struct Proposal {
  Change change;
  std::vector<CaseId> aims;
};

struct Rejection {
  Proposal proposal;
  std::string harm;  // What it broke. Empty if it did none, and closed nothing.
};

struct Hardening {
  Report before;
  Report after;
  std::vector<Proposal> kept;  // Each with only the aims that it bettered.
  std::vector<Rejection> rejected;
};

// Measures the user's sandbox with these edits, as a report of one row. Throws a MeasureError that
// says what broke if it does not start, or cannot do its work.
using TryEdits = std::function<Report(const std::vector<Edit>&)>;

// If `only` names checks, it works on those alone, and also makes the changes that are otherwise
// the user's call. Each change that it rejects was last tried on top of all that it keeps.
Hardening Harden(Dialect dialect, const std::vector<std::string>& only, const TryEdits& try_edits);

std::vector<Edit> EditsOf(const std::vector<Proposal>& proposals);
OpenCase AsOpenCase(const ProductRow& row, const CaseResult& result, Dialect dialect);
// How a case stands in `after`, with `before` as its baseline.
Ruling Between(const ProductRow& before, const CaseResult& after);

}  // namespace sandgauge
