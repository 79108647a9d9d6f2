#include "suites/runner/program.h"

#include "suites/runner/evidence_commands.h"
#include "suites/runner/harden_command.h"
#include "suites/runner/report_commands.h"
#include "suites/runner/run_commands.h"
#include "suites/runner/witness_command.h"

namespace sandgauge {

int Main(int argc, char** argv) {
  return RunCommandLine(argc, argv, [](CommandLine& line) {
    AddRunCommands(line);
    AddHardenCommand(line);
    AddReportCommands(line);
    AddHostCommands(line);
    AddWitnessCommand(line);
    AddEvidenceCommands(line);
    AddCtestCommands(line);
  });
}

}  // namespace sandgauge
