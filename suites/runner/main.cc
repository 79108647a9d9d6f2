#include "suites/runner/command.h"

namespace sandgauge {
namespace {

void AddCommands(CommandLine& /*line*/) {}

}  // namespace
}  // namespace sandgauge

int main(int argc, char** argv) {
  return sandgauge::RunCommandLine(argc, argv, sandgauge::AddCommands);
}
