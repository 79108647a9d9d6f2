#include "suites/harness/desk.h"

#include <map>

#include "fixtures/evidence/store.h"

namespace sandgauge {

const Dossier& DossierOf(const Subject& subject) {
  static std::map<std::string, Dossier> dossiers;  // A process has one session.
  const std::string& engine = subject.facts.engine;
  if (!dossiers.contains(engine)) {
    const Options& options = Session::Current().options();
    dossiers.emplace(engine, DossierOn(options.as_of, LoadEvidence(engine, options.evidence)));
  }
  return dossiers.at(engine);
}

}  // namespace sandgauge
