// report.sarif: SARIF 2.1.0, within what GitHub's code scanning takes.

#pragma once

#include <string>

#include "reports/fold/report.h"

namespace sandgauge::reports {

// `last_resort` is the place of a result whose record has none: one result without a place would
// fail the whole upload. `failure` says why the run fell short, if no case shows that.
std::string ReportSarif(const Report& report, const SourceLine& last_resort,
                        const std::string& failure = "");

}  // namespace sandgauge::reports
