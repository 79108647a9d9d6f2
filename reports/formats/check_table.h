// docs/checks.md, which is made from the checks' specs.

#pragma once

#include <string>

#include "fixtures/model/checks/spec.h"

namespace sandgauge::reports {

// "Whether it can create a BPF map."
std::string LooksFor(const CheckSpec& check);

std::string CheckTable();

}  // namespace sandgauge::reports
