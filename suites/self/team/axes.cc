// Axes that the product has never heard of, for library_test.cc.

#include <sandgauge.h>

#include <stdexcept>

#include "matchers/surface.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::Each;
using testing::Not;

const Axis kHouse =
    DefineAxis({.name = "house", .question = "Are the doors locked?", .groups = {kLive, "estate"}});

using House = SandboxTest;
TEST_P(House, RootIsShut) {
  EXPECT_THAT(guest().WriteTest("/"), Not(Succeeds())) << "mount it read-only";
}
TEST_P(House, GuestRuns) { EXPECT_EQ(guest().Run({"/.sandgauge/guest", "nothing"}).status, 0); }
TEST_P(House, DISABLED_IsNotWrittenYet) { FAIL(); }
INSTANTIATE_TEST_SUITE_P(, House, House::Cases(kHouse));

MATCHER(WasTried, "") { return !arg.second.attempts.empty(); }

using Cellar = Suite<PrimitiveSights>;
TEST_P(Cellar, MatchersCompose) {
  EXPECT_THAT(observed().probes, Each(WasTried()));
  EXPECT_THAT(observed().surveys.at("guest_root"), Not(IsNotRoot()));
  EXPECT_THAT(observed().surveys.at("setuid_files"), AllOf(FindsNone({}), testing::_));
}
INSTANTIATE_TEST_SUITE_P(, Cellar, Cellar::Cases(kHouse));

const Axis kMixed = DefineAxis({.name = "mixed", .question = "Does one failure count?"});

using Mixed = Suite<PrimitiveSights>;
TEST_P(Mixed, PassesAClaimAndFailsAnEquality) {
  EXPECT_THAT(observed().surveys.at("setuid_files"), FindsNone({}));
  EXPECT_EQ(observed().kernel.release, "no such kernel");
}
INSTANTIATE_TEST_SUITE_P(, Mixed, Mixed::Cases(kMixed));

const Axis kSloppy = DefineAxis({.name = "sloppy", .question = "Does any of these pass?"});

using Sloppy = SandboxTest;
TEST_P(Sloppy, ChecksNothing) { guest().Stat("/"); }
TEST_P(Sloppy, LooksAtNothing) { EXPECT_EQ(1 + 1, 2); }
TEST_P(Sloppy, Skips) { GTEST_SKIP() << "not today"; }
TEST_P(Sloppy, Throws) {
  EXPECT_THAT(guest().Stat("/"), Succeeds());
  throw std::runtime_error("a bug in the case");
}
TEST_P(Sloppy, NegatesAFailedLook) {
  EXPECT_THAT(guest().Read('/' + std::string(5000, 'x')), Not(Succeeds()));
}
TEST_P(Sloppy, NegatesAnUnknownClaim) {
  EXPECT_THAT(guest().Stat("/"), Succeeds());
  EXPECT_THAT(Look<Inventory>(Gap{"it timed out"}), Not(IsNotRoot()));
}
TEST_P(Sloppy, StopsAtAnAssertedClaim) {
  guest();
  ASSERT_THAT(Look<Inventory>(InventoryOf(FindingKind::kOther, {"0"})), IsNotRoot())
      << "run as nobody";
  ADD_FAILURE() << "it went on";
}
INSTANTIATE_TEST_SUITE_P(, Sloppy, Sloppy::Cases(kSloppy));

}  // namespace
}  // namespace sandgauge
