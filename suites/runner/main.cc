#include "suites/library/program.h"

int main(int argc, char** argv) { return sandgauge::Main(argc, argv); }
