// Comparing the conditions under which two seccomp filters allow a call. A baseline holds them as
// members, spelt "arg0 == 0x10 and arg2 != 0x9".

#pragma once

#include <string>
#include <vector>

namespace sandgauge::inline matchers {

// Whether all arguments that meet `narrow` meet one or another of `wide`. It errs towards no.
bool Implies(const std::string& narrow, const std::vector<std::string>& wide);

}  // namespace sandgauge::inline matchers
