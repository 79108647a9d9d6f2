// One case's result, for people.

#pragma once

#include <string>

#include "reports/fold/report.h"

namespace sandgauge::reports {

// What was found, with as many of its members as fit in `width`, and the count of the others. It is
// wider only if it has nothing left to leave out.
std::string FindingInWords(const ProductRow& row, const CaseResult& result,
                           std::size_t width = std::string::npos);

// The observation, its notes and the remedy, as labelled lines under a heading.
std::string CaseInFull(const Judgement& judgement);

}  // namespace sandgauge::reports
