// From a report to an exit status.

#pragma once

#include <functional>
#include <string>

#include "fixtures/model/error.h"
#include "matchers/baseline.h"
#include "reports/report.h"

namespace sandgauge {

struct GateResult {
  ExitStatus status = ExitStatus::kUnmeasured;
  std::string text;
};

// Sums up the rulings that the cases carry, and holds the report against the entries of `baseline`
// that are `in_scope`. A broken run is exit 3 whatever it found; else a regression is exit 1, so
// that a job which tolerates 3 still stops on it.
GateResult Gate(const Report& report, const Baseline& baseline, bool fail_on_unused,
                const std::function<bool(const CaseId&)>& in_scope);

// For `run` and `report`: 3 on an operational error, or if no case was judged. Findings are 0.
ExitStatus StatusOfRun(const Report& report);

}  // namespace sandgauge
