// The exposure axis: product × kernel advisory.

#include "matchers/exposure.h"

#include "fixtures/evidence/kernel_advisories.h"
#include "fixtures/model/shipped_axes.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kExposure = DefineAxis(ShippedAxis(kExposureAxis));

const std::vector<KernelAdvisory>& EveryKernelAdvisory(const Subject& /*subject*/) {
  static const std::vector<KernelAdvisory> all =
      evidence::LoadKernelAdvisories(Session::BeingPlanned().plan().options.evidence);
  return all;
}

using KernelBug = Suite<PrimitiveSights, KernelAdvisory>;
TEST_P(KernelBug, IsOutOfReach) { EXPECT_THAT(observed(), IsOutOfReachOf(check())); }
INSTANTIATE_TEST_SUITE_P(, KernelBug, KernelBug::Cases(kExposure, EveryKernelAdvisory));

}  // namespace
}  // namespace sandgauge
