// From records to a report.

#pragma once

#include <vector>

#include "reports/fold/report.h"

namespace sandgauge::reports {

// The result does not depend on the order of the records, and one given twice counts once. Throws
// an InputError if two runs have the same case, or describe different sandboxes under one key.
Report Fold(std::vector<Record> records, std::vector<ProductRow> published = {});

// The record that folds into this case of this row again, but for its axis's descriptor.
Record Unfold(const ProductRow& row, const CaseResult& result);

// Those of the report's warnings that say how old the evidence is.
std::vector<std::string> WarningsOfOldEvidence(const Report& report);

}  // namespace sandgauge::reports
