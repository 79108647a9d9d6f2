// What `sandgauge explain` prints: a check's spec, and what a report found with it.

#pragma once

#include <string>
#include <vector>

#include "reports/fold/report.h"

namespace sandgauge::reports {

struct ExplanationTerms {
  const Report& report;
  std::string origin;  // Where that is. Empty if there is none.
  bool colour = false;
};

// `name` is an axis, a check, "axis.check" or a case id. With none, it is every finding of the
// report. Throws an InputError that suggests the nearest name.
std::string Explanation(const std::string& name, const ExplanationTerms& terms);

// Our axes and checks.
std::vector<std::string> ExplainedNames();

}  // namespace sandgauge::reports
