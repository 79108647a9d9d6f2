#pragma once

#include "suites/runner/command.h"

namespace sandgauge::runner {

// `evidence import`, `evidence update` and `evidence scan`.
void AddEvidenceCommands(CommandLine& line);

}  // namespace sandgauge::runner
