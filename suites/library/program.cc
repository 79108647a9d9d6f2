#include "suites/library/program.h"

#include "suites/harden/command.h"
#include "suites/policy.h"
#include "suites/runner/evidence_commands.h"
#include "suites/runner/help_commands.h"
#include "suites/runner/init_command.h"
#include "suites/runner/report_commands.h"
#include "suites/runner/run_commands.h"
#include "suites/runner/witness_command.h"

namespace sandgauge {

int Main(int argc, char** argv) {
  LinkPolicySuite();
  return runner::RunCommandLine(argc, argv, [](runner::CommandLine& line) {
    runner::AddInitCommand(line);
    runner::AddRunCommands(line);
    harden::AddHardenCommand(line);
    runner::AddReportCommands(line);
    runner::AddHostCommands(line);
    runner::AddWitnessCommand(line);
    runner::AddEvidenceCommands(line);
    runner::AddHelpCommands(line);
    runner::AddCtestCommands(line);
  });
}

}  // namespace sandgauge
