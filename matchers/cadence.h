// The cadence axis: how soon upstream releases a fix, and how far the pin trails upstream.

#pragma once

#include "fixtures/model/evidence.h"
#include "fixtures/model/pin.h"
#include "matchers/claim.h"

namespace sandgauge::inline matchers {

Judgement JudgeUpstreamLag(const Dossier& dossier);
Judgement JudgePin(const Pin& pin, const Dossier& dossier);

inline Claim<Dossier> HasMeasuredLag() { return {"has fixes to time", JudgeUpstreamLag}; }

// The dossier must outlive the matcher.
inline Claim<Pin> KeepsUpWith(const Dossier& dossier) {
  return {"keeps up with " + dossier.engine,
          [&](const Pin& pin) { return JudgePin(pin, dossier); }};
}

}  // namespace sandgauge::inline matchers
