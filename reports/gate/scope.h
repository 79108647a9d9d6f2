// What a gate or a diff compared, and what it did not. Its verdict's line ends with this.

#pragma once

#include <string>
#include <vector>

#include "matchers/baseline.h"
#include "reports/fold/report.h"

namespace sandgauge::reports {

struct GateScope {
  std::vector<std::string> compared;     // "runc on surface and leak"
  std::vector<std::string> passed_over;  // Each of these fails --strict.
  std::vector<std::string> remarks;      // Not compared either, but nothing had it before.

  // "Compared: runc on leak. Not compared: ...", on one line.
  std::string Text() const;
};

// What is compared of the report's rows, and what the report alone shows not to be: cases that are
// not yet guarded or could not be judged, and evidence that was given and not used.
GateScope ScopeOf(const Report& report);

// The same, with all that the baseline has and the report does not. Null is for no baseline.
GateScope ScopeOf(const Report& report, const Baseline* baseline);

// Whether a case was held against its entry, or is excused by it.
bool WasCompared(const CaseResult& result);

// For a product that was measured with an image before, and now is not.
std::string WithoutItsImage(const ProductRow& row);

}  // namespace sandgauge::reports
