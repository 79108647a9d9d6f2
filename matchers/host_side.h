// The surface axis, as seen from the host: what the sandbox's process calls, and may call.

#pragma once

#include "fixtures/model/host_side.h"
#include "matchers/claim.h"

namespace sandgauge {

Judgement JudgeThreads(const Threads& threads);
Judgement JudgeCeiling(const Ceiling& ceiling);
Judgement JudgeTrace(const Trace& trace, const char* metric);
Judgement JudgeGap(const Gap& gap);

inline Claim<Threads> AreAllFiltered() { return {"are all filtered", JudgeThreads}; }
inline Claim<Ceiling> IsCounted() { return {"is counted", JudgeCeiling}; }
inline Claim<Trace> IsCountedAs(const char* metric) {
  return {"is counted", [metric](const Trace& trace) { return JudgeTrace(trace, metric); }};
}

}  // namespace sandgauge
