#pragma once

#include "suites/harness/observation.h"
#include "suites/runner/stage.h"

namespace sandgauge {

// What could not be measured comes back as the observation's error. Throws Interrupted, or an
// InputError. Safe in threads.
Observation Observe(Stage& stage, const Subject& subject, Part part);

}  // namespace sandgauge
