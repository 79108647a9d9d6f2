// What `harden` has to say: changes.md, and a few lines for the terminal.

#pragma once

#include <string>

#include "fixtures/io/argv.h"
#include "fixtures/model/error.h"
#include "suites/harden/config_writer.h"
#include "suites/harden/search.h"

namespace sandgauge::harden {

struct HardenResult {
  const Hardening& hardening;
  const Product& product;
  ConfigSyntax syntax;
  std::vector<remedies::Step> steps;
  std::string workload;  // The user's.
  Argv gate;             // The command that holds the result.
};

// Whether the hardened sandbox meets the policy. Without one, it does.
ExitStatus StatusByPolicy(const Hardening& hardening);

std::string ChangesMarkdown(const HardenResult& hardened);
std::string HardenSummary(const HardenResult& hardened);

}  // namespace sandgauge::harden
