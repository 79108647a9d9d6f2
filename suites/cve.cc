// Axis 1.4, CVE history: product × advisory.

#include "matchers/cve.h"

#include "fixtures/model/shipped_axes.h"
#include "suites/harness/desk.h"

namespace sandgauge {
namespace {

const Axis kCve = DefineAxis(ShippedAxis(study::kCve));

using History = DeskSuite<>;
TEST_P(History, IsCounted) { EXPECT_THAT(dossier(), HasAdvisoryHistory(pin())); }
INSTANTIATE_TEST_SUITE_P(, History, History::Cases(kCve, checks::kHistory));

struct AdvisoryCheck {
  std::string name;
  const Advisory* advisory;
};

std::vector<AdvisoryCheck> AdvisoriesIn(const Dossier& dossier) {
  std::vector<AdvisoryCheck> checks;
  for (const Advisory& advisory : dossier.advisories.list) {
    checks.push_back({advisory.id, &advisory});
  }
  return checks;
}

using Cve = DeskSuite<AdvisoryCheck>;
TEST_P(Cve, PinIsUnaffected) { EXPECT_THAT(pin(), IsUnaffectedBy(*check().advisory, dossier())); }
INSTANTIATE_TEST_SUITE_P(, Cve, Cve::Cases(kCve, AdvisoriesIn));

}  // namespace
}  // namespace sandgauge
