#pragma once

#include "suites/runner/command.h"

namespace sandgauge::runner {

// `sandgauge witness`: the listener that --witness aims the network axis at.
void AddWitnessCommand(CommandLine& line);

}  // namespace sandgauge::runner
