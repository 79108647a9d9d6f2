// The study's published metrics, as rows for Fold(). No cell of its matrix is stored.

#pragma once

#include <vector>

#include "fixtures/io/json.h"
#include "reports/fold/report.h"

namespace sandgauge::reports {

// Throws an InputError that names the file and the place.
std::vector<ProductRow> ReadStudy(const JsonNode& document);

}  // namespace sandgauge::reports
