// Axis 1.4, CVE history: product × advisory.

#include "matchers/cve.h"

#include "suites/harness/desk.h"

namespace sandgauge {
namespace {

using History = DeskSuite<>;
TEST_P(History, IsCounted) { Expect(dossier(), HasAdvisoryHistory()); }
INSTANTIATE_TEST_SUITE_P(, History, Selected(Axis::kCve, Part::kPin, "history"), CaseName());

struct AdvisoryCheck {
  std::string name;
  const Advisory* advisory;
};

std::vector<AdvisoryCheck> AdvisoriesOf(const Subject& subject) {
  std::vector<AdvisoryCheck> checks;
  for (const Advisory& advisory : DossierOf(subject).advisories.list) {
    checks.push_back({advisory.id, &advisory});
  }
  return checks;
}

using Cve = DeskSuite<AdvisoryCheck>;
TEST_P(Cve, PinIsUnaffected) { Expect(pin(), IsUnaffectedBy(*check().advisory, dossier())); }
INSTANTIATE_TEST_SUITE_P(, Cve, Selected(Axis::kCve, Part::kPin, AdvisoriesOf), CaseName());

}  // namespace
}  // namespace sandgauge
