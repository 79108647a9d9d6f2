// The orderings of the axes. They are never combined.

#pragma once

#include <vector>

#include "reports/fold/report.h"

namespace sandgauge::reports {

Ordering OrderRows(const std::vector<ProductRow>& rows, const Axis& axis);

// An ordering as people are shown it, with the descriptor to draw it by.
struct Ranking {
  Axis axis;
  Ordering ordering;
};

// The surface axis by what reaches the host's kernel. The study counts primitives whichever kernel
// answers them, which puts a container above a sandbox that has a kernel of its own.
Ranking HostKernelRanking(const Report& report);

// One for each axis, and before the study's for surface, that one if any row has its count.
std::vector<Ranking> RankingsOf(const Report& report);

}  // namespace sandgauge::reports
