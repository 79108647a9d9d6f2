// A setting's particulars, as every engine writes them.

#pragma once

#include <cstdint>
#include <string>

#include "matchers/remedies/engines.h"

namespace sandgauge::remedies {

// In the largest of these two units that it is a whole number of, or else in bytes.
inline std::string SizeIn(std::int64_t bytes, const char* gib, const char* mib) {
  if (bytes % (1 << 30) == 0) return std::to_string(bytes >> 30) + gib;
  return bytes % (1 << 20) == 0 ? std::to_string(bytes >> 20) + mib : std::to_string(bytes);
}

// The user's and the group's number for Fix::kOrdinaryUser: its names, or else nobody's.
inline Argv OrdinaryIds(const Setting& setting) {
  return setting.names.empty() ? Argv{"65534", "65534"} : setting.names;
}

}  // namespace sandgauge::remedies
