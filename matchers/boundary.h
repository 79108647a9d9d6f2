// The boundary axes: what this sandbox, as configured, lets through.

#pragma once

#include <string>

#include "fixtures/model/sights.h"
#include "fixtures/model/user_check.h"
#include "matchers/claim.h"

namespace sandgauge::inline matchers {

// The outcome of a check that is skipped because the sandbox lacks what it is about.
inline constexpr const char* kNothingToTry = "nothing-to-try";

// "2 GiB", "1.5 MiB", "0.5" of a CPU, or a count.
std::string Amount(std::int64_t bound, Unit unit);

// A check that the sights lack is a gap.
Judgement JudgeFindings(const CheckSpec& check, const BoundarySights& sights);
Judgement JudgeLimit(const CheckSpec& check, const BoundarySights& sights);
Judgement JudgeOwnCheck(const UserCheck& check, const BoundarySights& sights);

inline Claim<BoundarySights> FindsNothing(const CheckSpec& check) {
  return {std::string("does not let the guest ") + check.what,
          [=](const BoundarySights& sights) { return JudgeFindings(check, sights); }};
}
inline Claim<BoundarySights> Bounds(const CheckSpec& check) {
  return {std::string("bounds the guest's ") + check.what,
          [=](const BoundarySights& sights) { return JudgeLimit(check, sights); }};
}
inline Claim<BoundarySights> Satisfies(const UserCheck& check) {
  return {"satisfies " + check.name,
          [=](const BoundarySights& sights) { return JudgeOwnCheck(check, sights); }};
}

}  // namespace sandgauge::inline matchers
