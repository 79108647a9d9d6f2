// docs/checks.md, which is made from the checks' specs.

#pragma once

#include <string>

namespace sandgauge::reports {

std::string CheckTable();

}  // namespace sandgauge::reports
