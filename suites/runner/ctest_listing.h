// The tests of a CTest run, as calls of the functions in scripts/cmake/discover.cmake.

#pragma once

#include <string>
#include <vector>

#include "suites/harness/cases.h"

namespace sandgauge::runner {

std::string FixtureName(const std::string& product, const std::string& part);

// A fixture for each part of each product, and a test for each case, labelled with its axis and its
// groups. A live case that the baseline holds and the plan lacks gets a test that fails.
std::string CtestListing(const RunPlan& plan, const std::vector<PlannedCase>& cases);

}  // namespace sandgauge::runner
