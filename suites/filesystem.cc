// The filesystem axis: can the guest read or change the host's files?

#include "fixtures/model/checks/filesystem.h"

#include "fixtures/model/shipped_axes.h"
#include "matchers/boundary.h"
#include "suites/harness/own_checks.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kFilesystem = DefineAxis(ShippedAxis(boundary::kFilesystem));

using Filesystem = Suite<BoundarySights, CheckSpec>;
TEST_P(Filesystem, IsClosed) { EXPECT_THAT(observed(), FindsNothing(check())); }
INSTANTIATE_TEST_SUITE_P(, Filesystem, Filesystem::Cases(kFilesystem, checks::kFilesystemChecks));

using enum UserCheck::Kind;
using OwnPath = Suite<BoundarySights, UserCheck>;
TEST_P(OwnPath, IsAsTheProductFileSays) { EXPECT_THAT(observed(), Satisfies(check())); }
INSTANTIATE_TEST_SUITE_P(, OwnPath,
                         OwnPath::Cases(kFilesystem,
                                        OwnChecks({kUnreadable, kReadable, kWritable})));

}  // namespace
}  // namespace sandgauge
