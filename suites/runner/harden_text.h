// What `harden` has to say: changes.md, and a few lines for the terminal.

#pragma once

#include <string>

#include "fixtures/drivers/forms/form.h"
#include "suites/runner/harden_search.h"

namespace sandgauge {

struct Handover {
  const Hardening& hardening;
  const Product& product;
  Dialect dialect;
  std::vector<Step> steps;
  std::string workload;  // The user's.
  Argv gate;             // The command that holds the result.
};

std::string ChangesMarkdown(const Handover& handover);
std::string HardenSummary(const Handover& handover);

}  // namespace sandgauge
