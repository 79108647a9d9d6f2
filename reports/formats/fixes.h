// Which findings to fix first. This is an order of work, and no score.

#pragma once

#include <string>
#include <vector>

#include "reports/formats/summary.h"

namespace sandgauge::reports {

// A finding whose remedy is to be applied.
struct SuggestedFix {
  const ProductRow* row = nullptr;
  const CaseResult* finding = nullptr;
  std::int64_t others = 0;  // Findings that have the same remedy.

  // "the guest runs as root (+2 with the same fix)". See FindingInWords for the width.
  std::string Text(std::size_t width = std::string::npos) const;
};

// In the order of FindingsByGain, and at most two for one gain, so that many alike hide no other.
// It leaves out the workspace, what no setting closes, and what a baseline accepts.
std::vector<SuggestedFix> FirstFixes(const SandboxSummary& summary, std::size_t most);

}  // namespace sandgauge::reports
