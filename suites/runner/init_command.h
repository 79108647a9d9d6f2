#pragma once

#include "suites/runner/command.h"

namespace sandgauge::runner {

void AddInitCommand(CommandLine& line);

}  // namespace sandgauge::runner
