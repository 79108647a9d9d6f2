// `sandgauge harden`.

#pragma once

#include "suites/runner/command.h"

namespace sandgauge {

void AddHardenCommand(CommandLine& line);

}  // namespace sandgauge
