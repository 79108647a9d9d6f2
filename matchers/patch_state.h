// Whether a kernel has an advisory's fix. A distribution's kernel keeps its version through
// backports, so its version alone never decides that.

#pragma once

#include <string>

#include "fixtures/model/kernel.h"
#include "fixtures/model/kernel_advisory.h"

namespace sandgauge::inline matchers {

enum class PatchState { kUnknown, kUnfixed, kFixed };
constexpr auto NamesOf(PatchState /*tag*/) { return Names("unknown", "unfixed", "fixed"); }

struct PatchEvidence {
  PatchState state = PatchState::kUnknown;
  std::string why;  // It spells neither the kernel's version nor its date.
};

PatchEvidence PatchStateOf(const KernelAdvisory& advisory, const KernelMarks& kernel);

}  // namespace sandgauge::inline matchers
