// The exposure axis: could the guest reach the code that an advisory is about?

#pragma once

#include "fixtures/model/kernel_advisory.h"
#include "fixtures/model/sights.h"
#include "matchers/claim.h"

namespace sandgauge::inline matchers {

Judgement JudgeExposure(const KernelAdvisory& advisory, const PrimitiveSights& sights);

inline Claim<PrimitiveSights> IsOutOfReachOf(const KernelAdvisory& advisory) {
  return {"cannot reach " + advisory.name,
          [=](const PrimitiveSights& sights) { return JudgeExposure(advisory, sights); }};
}

}  // namespace sandgauge::inline matchers
