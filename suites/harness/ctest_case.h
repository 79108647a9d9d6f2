// One case, as a test of a CTest run.

#pragma once

#include <string_view>

#include "suites/harness/session.h"

namespace sandgauge {

// Judges the case from the observation that its fixture has stored, prints and keeps its record,
// and returns the test's exit status. `sources_for` gives all sources but the observations.
int JudgeCaseForCtest(std::string_view id,
                      const std::function<Sources(const Options&)>& sources_for);

}  // namespace sandgauge
