// The egress axis: does the allow list hold?

#include "matchers/egress.h"

#include "fixtures/model/checks/egress.h"
#include "fixtures/model/shipped_axes.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kEgress = DefineAxis(ShippedAxis(kEgressAxis));

using Egress = Suite<BoundarySights, CheckSpec>;
TEST_P(Egress, IsAsTheListSays) { EXPECT_THAT(observed(), KeepsToItsList(check())); }
INSTANTIATE_TEST_SUITE_P(, Egress, Egress::Cases(kEgress, checks::kEgressChecks));

}  // namespace
}  // namespace sandgauge
