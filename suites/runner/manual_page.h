// sandgauge(1), made from the commands as they were declared and from the checks' specs.

#pragma once

#include <string>

#include "suites/runner/command.h"

namespace sandgauge::runner {

// In roff.
std::string ManualPage(const CommandSpec& program);

}  // namespace sandgauge::runner
