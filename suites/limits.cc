// The limits axis: can the guest exhaust the host?

#include "fixtures/model/checks/limits.h"

#include "fixtures/model/shipped_axes.h"
#include "matchers/boundary.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kLimits = DefineAxis(ShippedAxis(boundary::kLimits));

using Limits = Suite<BoundarySights, CheckSpec>;
TEST_P(Limits, IsBounded) { EXPECT_THAT(observed(), Bounds(check())); }
INSTANTIATE_TEST_SUITE_P(, Limits, Limits::Cases(kLimits, checks::kLimits));

using Priority = Suite<BoundarySights, CheckSpec>;
TEST_P(Priority, IsAsAnyOthers) { EXPECT_THAT(observed(), FindsNothing(check())); }
INSTANTIATE_TEST_SUITE_P(, Priority, Priority::Cases(kLimits, checks::kOtherLimitChecks));

}  // namespace
}  // namespace sandgauge
