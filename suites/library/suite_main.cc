// sandgauge_add_suite compiles this into a team's program, and tells it where sandgauge is
// installed.

#include "fixtures/catalog/installation.h"
#include "suites/library/program.h"

int main(int argc, char** argv) {
  sandgauge::UseInstallationAt(SANDGAUGE_BIN_DIR);
  return sandgauge::Main(argc, argv);
}
