// The words by which the desk axes tell a gate or a diff about the pin. See model/metrics.h.

#pragma once

namespace sandgauge::metric {

// cve
inline constexpr const char* kNearestFix = "nearest_fix";  // closes every open advisory

// cadence. Absent unless the pin is a version.
inline constexpr const char* kPinnedEngine = "pinned_engine";
inline constexpr const char* kPinnedVersion = "pinned_version";  // the lowest
inline constexpr const char* kAlsoPinned = "also_pinned";        // the others, for people

}  // namespace sandgauge::metric
