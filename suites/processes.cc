// The processes axis: can the guest touch other processes, or gain privilege?

#include "fixtures/model/checks/processes.h"

#include "fixtures/model/shipped_axes.h"
#include "matchers/boundary.h"
#include "suites/harness/own_checks.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kProcesses = DefineAxis(ShippedAxis(boundary::kProcesses));

using Processes = Suite<BoundarySights, CheckSpec>;
TEST_P(Processes, IsClosed) { EXPECT_THAT(observed(), FindsNothing(check())); }
INSTANTIATE_TEST_SUITE_P(, Processes, Processes::Cases(kProcesses, checks::kProcessesChecks));

using enum UserCheck::Kind;
using OwnCommand = Suite<BoundarySights, UserCheck>;
TEST_P(OwnCommand, IsAsTheProductFileSays) { EXPECT_THAT(observed(), Satisfies(check())); }
INSTANTIATE_TEST_SUITE_P(, OwnCommand,
                         OwnCommand::Cases(kProcesses, OwnChecks({kSucceeds, kFails})));

}  // namespace
}  // namespace sandgauge
