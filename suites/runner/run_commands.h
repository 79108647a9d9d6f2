#pragma once

#include "suites/runner/command.h"

namespace sandgauge::runner {

// `run` and `gate`.
void AddRunCommands(CommandLine& line);

// `list`, `checks`, `doctor`, `snapshot` and `seccomp-filter`.
void AddHostCommands(CommandLine& line);

// The steps of a CTest run, which --help leaves out.
void AddCtestCommands(CommandLine& line);

}  // namespace sandgauge::runner
