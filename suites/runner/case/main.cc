// sandgauge-case ID: the CTest test of a case that its fixture has judged. CTest starts it once for
// each case, so it is small and static.

#include <cstdio>
#include <cstdlib>

#include "suites/harness/verdict_file.h"

int main(int argc, char** argv) {
  const char* folder = std::getenv(sandgauge::kRunVariable);
  if (argc == 2 && folder != nullptr) return sandgauge::TellVerdict(folder, argv[1]);
  std::fputs("sandgauge: this is one step of a CTest run; use ctest, or `sandgauge run`\n", stderr);
  return 3;
}
