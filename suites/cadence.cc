// Axis 1.5, patch cadence: upstream's, and then the product's.

#include "matchers/cadence.h"

#include "fixtures/model/shipped_axes.h"
#include "suites/harness/desk.h"

namespace sandgauge {
namespace {

const Axis kCadence = DefineAxis(ShippedAxis(study::kCadence));

using Upstream = DeskSuite<>;
TEST_P(Upstream, LagIsMeasured) { EXPECT_THAT(dossier(), HasMeasuredLag()); }
INSTANTIATE_TEST_SUITE_P(, Upstream, Upstream::Cases(kCadence, checks::kUpstreamLag));

using Downstream = DeskSuite<>;
TEST_P(Downstream, PinIsCurrent) { EXPECT_THAT(pin(), KeepsUpWith(dossier())); }
INSTANTIATE_TEST_SUITE_P(, Downstream, Downstream::Cases(kCadence, checks::kPin));

}  // namespace
}  // namespace sandgauge
