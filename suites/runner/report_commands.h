// The commands that read results and measure nothing: `report`, `accept` and `diff`.

#pragma once

#include "suites/runner/command.h"

namespace sandgauge::runner {

void AddReportCommands(CommandLine& line);

}  // namespace sandgauge::runner
