// The secrets axis: can the guest read credentials?

#include "fixtures/model/checks/secrets.h"

#include "fixtures/model/shipped_axes.h"
#include "matchers/boundary.h"
#include "suites/harness/own_checks.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kSecrets = DefineAxis(ShippedAxis(boundary::kSecrets));

using Secrets = Suite<BoundarySights, CheckSpec>;
TEST_P(Secrets, IsClosed) { EXPECT_THAT(observed(), FindsNothing(check())); }
INSTANTIATE_TEST_SUITE_P(, Secrets, Secrets::Cases(kSecrets, checks::kSecretsChecks));

using enum UserCheck::Kind;
using OwnVariable = Suite<BoundarySights, UserCheck>;
TEST_P(OwnVariable, IsAsTheProductFileSays) { EXPECT_THAT(observed(), Satisfies(check())); }
INSTANTIATE_TEST_SUITE_P(, OwnVariable, OwnVariable::Cases(kSecrets, OwnChecks({kEnvAbsent})));

}  // namespace
}  // namespace sandgauge
