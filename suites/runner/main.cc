#include "suites/runner/program.h"

int main(int argc, char** argv) { return sandgauge::Main(argc, argv); }
