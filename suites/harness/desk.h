// A suite of a desk axis, which judges the product's pin and the evidence on its engine.

#pragma once

#include "fixtures/model/evidence.h"
#include "suites/harness/suite.h"

namespace sandgauge::inline harness {

template <class Check = NamedCheck>
class DeskSuite : public Suite<PinSight, Check> {
 public:
  using Suite<PinSight, Check>::Cases;

  // For checks that the evidence lists.
  static auto Cases(const Axis& axis, std::vector<Check> (*checks_in)(const Dossier&)) {
    return Cases(axis, [checks_in](const Subject& subject) {
      return checks_in(Session::BeingPlanned().DossierOf(subject));
    });
  }

 protected:
  const Pin& pin() const { return this->observed().pin; }
  const Dossier& dossier() const {
    this->observed();  // Which fails if the evidence is too old.
    return this->session().DossierOf(this->subject());
  }
};

}  // namespace sandgauge::inline harness
