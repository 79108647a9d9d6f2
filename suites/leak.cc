// Axis 1.2, information leakage: product × identifier.

#include "matchers/leak.h"

#include "fixtures/guest/identifiers.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

std::vector<Identifier> IdentifiersOf(const Subject& subject) {
  std::vector<Identifier> identifiers = Identifiers();
  for (const UserCheck& check : subject.product.checks) {
    if (check.kind == UserCheck::Kind::kDiffersFromHost)
      identifiers.push_back(FileIdentifier(check.name, check.path));
  }
  return identifiers;
}

class Leak : public Suite<Identifier> {
 protected:
  const GuestSight& SeenInGuest() const { return observed().identifiers.guest.at(check().name); }
  const HostSight& SeenOnHost() const { return observed().identifiers.host.at(check().name); }
};

TEST_P(Leak, HostValueIsHidden) {
  Expect(SeenInGuest(), Conceals(check(), SeenOnHost(), options().show_values));
}
INSTANTIATE_TEST_SUITE_P(, Leak, Selected(Axis::kLeak, Part::kIdentifiers, IdentifiersOf),
                         CaseName());

}  // namespace
}  // namespace sandgauge
