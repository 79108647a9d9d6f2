// The surface axis, as seen from the host: what the sandbox's process calls, and may call.

#pragma once

#include "fixtures/model/host_side.h"
#include "matchers/claim.h"

namespace sandgauge::inline matchers {

Judgement JudgeThreads(const Threads& threads);
Judgement JudgeCeiling(const Look<Ceiling>& ceiling);
Judgement JudgeConditions(const Look<Ceiling>& look);
Judgement JudgeTrace(const Trace& trace, const char* metric);

inline Claim<Look<Threads>> AreAllFiltered() {
  return OfWhatIsSeen<Threads>("are all filtered", JudgeThreads);
}
inline Claim<Look<Ceiling>> IsCounted() { return {"is counted", JudgeCeiling}; }
inline Claim<Look<Trace>> IsCountedAs(const char* metric) {
  return OfWhatIsSeen<Trace>("is counted",
                             [metric](const Trace& trace) { return JudgeTrace(trace, metric); });
}

inline Claim<Look<Ceiling>> HasItsConditionsListed() {
  return {"has its conditions listed", JudgeConditions};
}

}  // namespace sandgauge::inline matchers
