// Axis 1.6, upstream fuzzing posture: product × practice.

#include "matchers/fuzz.h"

#include "fixtures/model/shipped_axes.h"
#include "suites/harness/desk.h"

namespace sandgauge {
namespace {

const Axis kFuzz = DefineAxis(ShippedAxis(study::kFuzz));

struct PracticeCheck {
  std::string name;
  Practice practice;
};

std::vector<PracticeCheck> PracticesOf(const Subject& /*subject*/) {
  std::vector<PracticeCheck> checks;
  for (const Practice practice : All<Practice>()) {
    checks.push_back({std::string(Name(practice)), practice});
  }
  return checks;
}

using Fuzz = DeskSuite<PracticeCheck>;
TEST_P(Fuzz, PracticeIsPublic) { EXPECT_THAT(dossier(), Shows(check().practice)); }
INSTANTIATE_TEST_SUITE_P(, Fuzz, Fuzz::Cases(kFuzz, PracticesOf));

using Attribution = DeskSuite<>;
TEST_P(Attribution, NamesAFuzzer) { EXPECT_THAT(dossier(), CreditsAFuzzer()); }
INSTANTIATE_TEST_SUITE_P(, Attribution, Attribution::Cases(kFuzz, "attribution"));

using Tier = DeskSuite<>;
TEST_P(Tier, IsContinuous) { EXPECT_THAT(dossier(), HasLivePublicFuzzer()); }
INSTANTIATE_TEST_SUITE_P(, Tier, Tier::Cases(kFuzz, "tier"));

}  // namespace
}  // namespace sandgauge
