// Axis 1.6, upstream fuzzing posture: product × practice.

#include "matchers/fuzz.h"

#include "fixtures/model/shipped_axes.h"
#include "suites/harness/desk.h"

namespace sandgauge {
namespace {

const Axis kFuzz = DefineAxis(ShippedAxis(study::kFuzz));

using Fuzz = DeskSuite<CheckSpec>;
TEST_P(Fuzz, PracticeIsPublic) {
  EXPECT_THAT(dossier(), Shows(Named<Practice>(check().name).value()));
}
INSTANTIATE_TEST_SUITE_P(, Fuzz,
                         Fuzz::Cases(kFuzz, std::array{&checks::kHarness, &checks::kCiBuild,
                                                       &checks::kScheduledRuns,
                                                       &checks::kPublicDashboard}));

using Attribution = DeskSuite<>;
TEST_P(Attribution, NamesAFuzzer) { EXPECT_THAT(dossier(), CreditsAFuzzer()); }
INSTANTIATE_TEST_SUITE_P(, Attribution, Attribution::Cases(kFuzz, checks::kAttribution));

using Tier = DeskSuite<>;
TEST_P(Tier, IsContinuous) { EXPECT_THAT(dossier(), HasLivePublicFuzzer()); }
INSTANTIATE_TEST_SUITE_P(, Tier, Tier::Cases(kFuzz, checks::kTier));

}  // namespace
}  // namespace sandgauge
