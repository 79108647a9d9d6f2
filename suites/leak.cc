// Axis 1.2, information leakage: product × identifier.

#include "matchers/leak.h"

#include "fixtures/guest/identifiers.h"
#include "fixtures/model/shipped_axes.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kLeak = DefineAxis(ShippedAxis(study::kLeak));

std::vector<Identifier> IdentifiersOf(const Subject& subject) {
  std::vector<Identifier> identifiers = guest::Identifiers();
  for (const UserCheck& check : subject.product.checks) {
    if (check.kind == UserCheck::Kind::kDiffersFromHost)
      identifiers.push_back(guest::FileIdentifier(check.name.c_str(), check.path));
  }
  return identifiers;
}

class Leak : public Suite<IdentifierSights, Identifier> {
 protected:
  const GuestSight& SeenInGuest() const { return observed().guest.at(check().spec.name); }
  const HostSight& SeenOnHost() const { return observed().host.at(check().spec.name); }
};

TEST_P(Leak, HostValueIsHidden) {
  EXPECT_THAT(SeenInGuest(), Conceals(check(), SeenOnHost(), options().show_values));
}
INSTANTIATE_TEST_SUITE_P(, Leak, Leak::Cases(kLeak, IdentifiersOf));

}  // namespace
}  // namespace sandgauge
