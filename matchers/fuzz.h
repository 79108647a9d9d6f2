// The fuzz axis: what the public record shows of an engine's fuzzing. It cannot show that an
// engine is not fuzzed, so no judgement says that.

#pragma once

#include <string>

#include "fixtures/model/evidence.h"
#include "matchers/claim.h"

namespace sandgauge::inline matchers {

// Whether a recent fix credits a public fuzzer.
bool IsContinuouslyFuzzed(const Dossier& dossier);

Judgement JudgePractice(const Dossier& dossier, Practice practice);
Judgement JudgeAttribution(const Dossier& dossier);
Judgement JudgeTier(const Dossier& dossier);

inline Claim<Dossier> Shows(Practice practice) {
  return {"shows " + std::string(Name(practice)),
          [practice](const Dossier& dossier) { return JudgePractice(dossier, practice); }};
}
inline Claim<Dossier> CreditsAFuzzer() { return {"credits a fuzzer", JudgeAttribution}; }
inline Claim<Dossier> HasLivePublicFuzzer() { return {"has a live public fuzzer", JudgeTier}; }

}  // namespace sandgauge::inline matchers
