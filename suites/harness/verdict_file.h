// How a judged case waits for its CTest test. Its file, in the run's folder, holds the test's exit
// status on one line, the record on the next, and then what the test prints.
//
// sandgauge-case is little more than this, so it needs nothing but the C library.

#pragma once

#include <string>

namespace sandgauge::inline harness {

// Names the run's folder in the environment of each test.
inline constexpr const char* kRunVariable = "SANDGAUGE_RUN";
// In that folder, by id: the cases that were judged, and an empty file for each whose test has run.
inline constexpr const char* kJudgedFolder = "judged";
inline constexpr const char* kToldFolder = "told";

// Prints the case's verdict, counts it as run, and returns the test's exit status. A case that
// was not judged is unmeasured.
int TellVerdict(const std::string& run_folder, const std::string& id);

}  // namespace sandgauge::inline harness
