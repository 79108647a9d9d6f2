// From a report to an exit status.

#pragma once

#include <functional>
#include <string>

#include "fixtures/model/error.h"
#include "matchers/baseline.h"
#include "reports/fold/report.h"

namespace sandgauge::reports {

struct GateResult {
  ExitStatus status = ExitStatus::kUnmeasured;
  std::string text;
};

struct GateTerms {
  const Baseline* baseline = nullptr;
  // Whether the run was asked for this case, so that its absence means something.
  std::function<bool(const CaseId&)> in_scope = [](const CaseId&) { return true; };
  bool fail_on_unused = false;
  bool strict = false;
  std::string accept = "sandgauge accept";  // The command that would accept this run.
  std::string overview;  // Of the run. It stands after what the gate found, and before its verdict.
  bool as_root = true;   // If not, the cases that lacked privilege are named together, once.
};

// Sums up the rulings that the cases carry, and holds the report against the baseline's entries. A
// broken run is exit 3 whatever it found; else a regression is exit 1, so that a job which
// tolerates 3 still stops on it. The text leads with the regressions, and its last line is the
// verdict, with what was and was not compared.
GateResult Gate(const Report& report, const GateTerms& terms);

// For `run` and `report`: 3 on an operational error, or if no case was judged. Findings are 0, and
// so is all that is not yet guarded.
ExitStatus StatusOfRun(const Report& report);

}  // namespace sandgauge::reports
