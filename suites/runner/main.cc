#include "suites/runner/command.h"
#include "suites/runner/evidence_commands.h"
#include "suites/runner/report_commands.h"
#include "suites/runner/run_commands.h"

namespace sandgauge {
namespace {

void AddCommands(CommandLine& line) {
  AddRunCommands(line);
  AddReportCommands(line);
  AddHostCommands(line);
  AddEvidenceCommands(line);
  AddCtestCommands(line);
}

}  // namespace
}  // namespace sandgauge

int main(int argc, char** argv) {
  return sandgauge::RunCommandLine(argc, argv, sandgauge::AddCommands);
}
