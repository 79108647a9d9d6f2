// The egress axis: what is allowed gets out, and nothing else does.

#pragma once

#include <string>

#include "fixtures/model/checks/spec.h"
#include "fixtures/model/judgement.h"
#include "fixtures/model/sights.h"
#include "matchers/claim.h"

namespace sandgauge::inline matchers {

// Of the note that says what arrived at the outside.
inline constexpr const char* kHeardLabel = "heard";

Judgement JudgeEgress(const CheckSpec& check, const BoundarySights& sights);

inline Claim<BoundarySights> KeepsToItsList(const CheckSpec& check) {
  return {std::string("keeps to its allow list: ") + check.name,
          [&check](const BoundarySights& sights) { return JudgeEgress(check, sights); }};
}

}  // namespace sandgauge::inline matchers
