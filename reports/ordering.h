// One ordering for each axis. They are never combined.

#pragma once

#include <vector>

#include "reports/report.h"

namespace sandgauge {

Ordering OrderRows(const std::vector<ProductRow>& rows, const Axis& axis);

}  // namespace sandgauge
