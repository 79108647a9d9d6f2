// Which findings to fix first. This is an order of work, and no score.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "reports/formats/summary.h"

namespace sandgauge::reports {

// The failed cases among those of one axis.
std::vector<const CaseResult*> FindingsByUrgency(std::span<const CaseResult> results);

// A finding whose remedy is to be applied.
struct SuggestedFix {
  const CaseResult* finding = nullptr;
  std::int64_t others = 0;  // Findings that have the same remedy.

  // "the guest runs as root (+2 with the same fix)"
  std::string Text() const;
};

// The axes take turns, so that many findings on one hide none on another. What a guest can use with
// no exploit comes before what needs one. Findings that a baseline accepts are left out.
std::vector<SuggestedFix> FirstFixes(const SandboxSummary& summary, std::size_t most);

}  // namespace sandgauge::reports
