// The rules of the qualification matrix. They read a row's metrics and never its cases, so the
// study's published figures go through the same rules as our measurements.

#pragma once

#include "reports/fold/report.h"

namespace sandgauge::reports {

MatrixCell Qualify(const ProductRow& row, Question question);

}  // namespace sandgauge::reports
