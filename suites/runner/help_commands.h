// explain, completion and manual.

#pragma once

#include "suites/runner/command.h"

namespace sandgauge::runner {

void AddHelpCommands(CommandLine& line);

}  // namespace sandgauge::runner
