// The cve axis: an engine's record of advisories, and whether each one affects the pin.

#pragma once

#include <string>
#include <vector>

#include "fixtures/model/evidence.h"
#include "fixtures/model/pin.h"
#include "matchers/claim.h"

namespace sandgauge {

// The advisories that count: confirmed, and disclosed within the history's window.
std::vector<Advisory> CountedAdvisories(const Dossier& dossier);

// What the ranges say of the pin, unless its package has the fix backported.
Exposure ExposureOf(const Pin& pin, const Advisory& advisory);

// Why the pin compares with no upstream version.
std::string WhyIncomparable(const Pin& pin);

// The judgement of a case whose kind of evidence ("advisories") nobody has collected. `command` is
// the evidence command that would.
Judgement NotCollected(const Dossier& dossier, std::string_view kind, std::string_view command);

Judgement JudgeHistory(const Dossier& dossier);
Judgement JudgeAdvisory(const Pin& pin, const Advisory& advisory, const Dossier& dossier);

inline Claim<Dossier> HasAdvisoryHistory() { return {"has a history to count", JudgeHistory}; }

// The arguments must outlive the matcher.
inline Claim<Pin> IsUnaffectedBy(const Advisory& advisory, const Dossier& dossier) {
  return {"is unaffected by " + advisory.id,
          [&](const Pin& pin) { return JudgeAdvisory(pin, advisory, dossier); }};
}

}  // namespace sandgauge
