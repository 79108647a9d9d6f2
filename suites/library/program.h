#pragma once

namespace sandgauge {

// All of `sandgauge`, on the axes whose suites are linked into this program.
int Main(int argc, char** argv);

}  // namespace sandgauge
