// A baseline as a file. docs/baselines.md has the format.

#pragma once

#include <string>

#include "fixtures/io/json.h"
#include "matchers/baseline.h"

namespace sandgauge::reports {

// These throw an InputError that names the file and the place. An entry's axis must be shipped,
// defined in this program, listed in the file or among `more_axes`, so that a typo is caught.
Baseline LoadBaseline(const Path& path, const std::vector<Axis>& more_axes = {});
Baseline ReadBaseline(const JsonNode& document, const std::vector<Axis>& more_axes = {});

// Sorted, and laid out so that one change is one line of a diff.
std::string BaselineText(const Baseline& baseline);

// On any failure the old file stays whole.
void SaveBaseline(const Baseline& baseline, const Path& path);

}  // namespace sandgauge::reports
