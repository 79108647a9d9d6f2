// `sandgauge harden`.

#pragma once

#include "suites/runner/command.h"

namespace sandgauge::harden {

void AddHardenCommand(runner::CommandLine& line);

}  // namespace sandgauge::harden
