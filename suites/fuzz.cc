// Axis 1.6, upstream fuzzing posture: product × practice.

#include "matchers/fuzz.h"

#include "suites/harness/desk.h"

namespace sandgauge {
namespace {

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
TEST_P(Fuzz, PracticeIsPublic) { Expect(dossier(), Shows(check().practice)); }
INSTANTIATE_TEST_SUITE_P(, Fuzz, Selected(Axis::kFuzz, Part::kPin, PracticesOf), CaseName());

using Attribution = DeskSuite<>;
TEST_P(Attribution, NamesAFuzzer) { Expect(dossier(), CreditsAFuzzer()); }
INSTANTIATE_TEST_SUITE_P(, Attribution, Selected(Axis::kFuzz, Part::kPin, "attribution"),
                         CaseName());

using Tier = DeskSuite<>;
TEST_P(Tier, IsContinuous) { Expect(dossier(), HasLivePublicFuzzer()); }
INSTANTIATE_TEST_SUITE_P(, Tier, Selected(Axis::kFuzz, Part::kPin, "tier"), CaseName());

}  // namespace
}  // namespace sandgauge
