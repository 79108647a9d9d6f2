// A long list, cut short for a sentence.

#pragma once

#include <string>
#include <vector>

namespace sandgauge::inline matchers {

// "a, b, c and 4 more". One name past `most` is written out, since "1 more" is no shorter.
std::string SomeOf(std::vector<std::string> names, std::size_t most = 3);

}  // namespace sandgauge::inline matchers
