// From the fix in a check's spec to the changes that may close its findings. Only RemedyFor calls
// this.

#pragma once

#include <vector>

#include "fixtures/model/checks/spec.h"
#include "fixtures/model/edit.h"
#include "fixtures/model/finding.h"
#include "fixtures/model/judgement.h"
#include "matchers/remedies/engines.h"
#include "matchers/remedies/remedy.h"

namespace sandgauge::remedies {

// A case that does not pass, and the sandbox that it is about.
struct OpenCase : SandboxConfig {
  const Judgement& judgement;
  const CheckSpec* check;  // Null for an advisory, or a check of the user's own.
  std::vector<Finding> findings;

  Fix fix() const { return check == nullptr ? Fix::kNone : check->fix; }
  Edit EditFor(const Setting& setting) const { return EditIn(syntax, setting); }
};

// Some may have an empty edit.
std::vector<Change> ChangesFor(const OpenCase& open);
// For the routes of an identifier, and for the kernel's files that are open.
Change MaskRoutes(const OpenCase& open);
std::vector<Change> CoverKernelFiles(const OpenCase& open);
Change ReadOnlyProc(const OpenCase& open);
Change DenyPrimitive(const OpenCase& open);

}  // namespace sandgauge::remedies
