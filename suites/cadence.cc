// Axis 1.5, patch cadence: upstream's, and then the product's.

#include "matchers/cadence.h"

#include "suites/harness/desk.h"

namespace sandgauge {
namespace {

using Upstream = DeskSuite<>;
TEST_P(Upstream, LagIsMeasured) { Expect(dossier(), HasMeasuredLag()); }
INSTANTIATE_TEST_SUITE_P(, Upstream, Selected(Axis::kCadence, Part::kPin, "upstream_lag"),
                         CaseName());

using Downstream = DeskSuite<>;
TEST_P(Downstream, PinIsCurrent) { Expect(pin(), KeepsUpWith(dossier())); }
INSTANTIATE_TEST_SUITE_P(, Downstream, Selected(Axis::kCadence, Part::kPin, "pin"), CaseName());

}  // namespace
}  // namespace sandgauge
