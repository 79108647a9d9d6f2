// The cve axis: an engine's record of advisories, and whether each one affects the pin.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "fixtures/model/evidence.h"
#include "fixtures/model/pin.h"
#include "matchers/claim.h"

namespace sandgauge::inline matchers {

// The advisories that count: confirmed, and disclosed within the history's window.
std::vector<Advisory> CountedAdvisories(const Dossier& dossier);

// Whether the pin is so far past every release on record that it is more likely a typo.
bool IsImplausible(const Pin& pin, const Dossier& dossier);

// What the ranges say of the pin, unless its package has the fix backported. An implausible pin is
// cleared of nothing.
Exposure ExposureOf(const Pin& pin, const Advisory& advisory, const Dossier& dossier);

// The lowest stable version above the pin that closes all of its open advisories and opens none.
// Empty if none is open, or no such version is on record.
std::optional<Version> NearestFix(const Pin& pin, const Dossier& dossier);

// Why the pin compares with no upstream version.
std::string WhyIncomparable(const Pin& pin);

// The judgement of a case whose kind of evidence ("advisories") nobody has collected. `command` is
// the evidence command that would.
Judgement NotCollected(const Dossier& dossier, std::string_view kind, std::string_view command);

// Where several versions are pinned, the worst counts; of equals, the lowest.
Judgement WorstOf(const Pin& pin, const std::function<Judgement(const Pin&)>& judge);

Judgement JudgeHistory(const Dossier& dossier);
Judgement JudgeAdvisory(const Pin& pin, const Advisory& advisory, const Dossier& dossier);

// Its judgement also carries the pin's nearest fix. The pin must outlive the matcher.
Claim<Dossier> HasAdvisoryHistory(const Pin& pin);

// The arguments must outlive the matcher.
inline Claim<Pin> IsUnaffectedBy(const Advisory& advisory, const Dossier& dossier) {
  return {"is unaffected by " + advisory.id,
          [&](const Pin& pin) { return JudgeAdvisory(pin, advisory, dossier); }};
}

}  // namespace sandgauge::inline matchers
