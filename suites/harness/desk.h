// What the desk axes' suites add to suite.h: the product's pin, and the evidence on its engine.

#pragma once

#include "fixtures/model/evidence.h"
#include "suites/harness/suite.h"

namespace sandgauge {

// As of the run's date. It is read once in a process. Throws an InputError.
const Dossier& DossierOf(const Subject& subject);

template <class Check = NamedCheck>
class DeskSuite : public Suite<Check> {
 protected:
  const Pin& pin() const { return this->observed().pin; }
  const Dossier& dossier() const { return DossierOf(this->subject()); }
};

}  // namespace sandgauge
