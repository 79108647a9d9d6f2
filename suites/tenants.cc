// The tenants axis: can two of these sandboxes reach each other, or leave something for the next?

#include "fixtures/model/checks/tenants.h"

#include "fixtures/model/shipped_axes.h"
#include "matchers/boundary.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kTenants = DefineAxis(ShippedAxis(kTenantsAxis));

using Tenants = Suite<TenantSights, CheckSpec>;
TEST_P(Tenants, ShareNothing) {
  EXPECT_THAT(BoundarySights{observed().inventories}, FindsNothing(check()));
}
INSTANTIATE_TEST_SUITE_P(, Tenants, Tenants::Cases(kTenants, checks::kTenantsChecks));

}  // namespace
}  // namespace sandgauge
