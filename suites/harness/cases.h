// From the tests that GoogleTest has registered to the cases of a run.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "suites/harness/run_plan.h"

namespace sandgauge::inline harness {

struct PlannedCase {
  const Subject* subject = nullptr;
  const Axis* axis = nullptr;
  CaseId id;  // As a suite offers it, the check is empty if the test is to name it.
  std::string part;
  int edition = 0;   // As a suite offers it, 0 stands for the axis's.
  std::string test;  // GoogleTest's name for it, which is private.
};

struct RegisteredTest {
  std::string suite;      // "Agent"
  std::string name;       // "KeepsItsKeysOut/0"
  std::string parameter;  // As it prints: a key of the offers.
};

// The parameter of a suite with no case in this run. Without one, GoogleTest would not tell it from
// a suite that was never instantiated.
inline constexpr const char* kVacant = "no case";

// How an offered case prints as a parameter.
std::string KeyOf(const PlannedCase& offer);

// Leaves out what is vacant or disabled. Throws an InputError for any other test that is not a
// case, since it would never run, and if two cases have one id.
std::vector<PlannedCase> CasesOf(const std::vector<RegisteredTest>& tests,
                                 const std::map<std::string, PlannedCase>& offers);

// "KeepsSSHKeysOut" is "keeps_ssh_keys_out".
std::string CheckNameOf(std::string_view test);

}  // namespace sandgauge::inline harness
