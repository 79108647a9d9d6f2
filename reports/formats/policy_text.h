// How each sandbox stands by its policy, for a terminal.

#pragma once

#include <string>

#include "reports/fold/report.h"

namespace sandgauge::reports {

// A line for each rule, with every violation and its fix. Empty if no policy was judged.
std::string PolicyText(const Report& report, bool colour);

}  // namespace sandgauge::reports
