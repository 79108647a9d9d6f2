// What changed between two reports. The old one is the baseline of the new one, by the same rule
// as a gate's.

#pragma once

#include <string>

#include "fixtures/model/error.h"
#include "reports/fold/report.h"

namespace sandgauge::reports {

struct Difference {
  // 1 on a regression. 3 if `after` has an operational error, no longer measures something that
  // held, or shares no judged case with `before`.
  ExitStatus status = ExitStatus::kUnmeasured;
  std::string markdown;  // Fit for a comment on a pull request.
};

// With `strict`, it is also 3 if anything in `before` was not compared, or a case is newer than it.
Difference DiffReports(const Report& before, Report after, bool strict = false);

}  // namespace sandgauge::reports
