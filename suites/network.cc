// The network axis: can the guest reach anything?

#include "fixtures/model/checks/network.h"

#include "fixtures/model/shipped_axes.h"
#include "matchers/boundary.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kNetwork = DefineAxis(ShippedAxis(boundary::kNetwork));

using Network = Suite<BoundarySights, CheckSpec>;
TEST_P(Network, IsClosed) { EXPECT_THAT(observed(), FindsNothing(check())); }
INSTANTIATE_TEST_SUITE_P(, Network, Network::Cases(kNetwork, checks::kNetworkChecks));

}  // namespace
}  // namespace sandgauge
