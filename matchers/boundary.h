// The boundary axes: what this sandbox, as configured, lets through.

#pragma once

#include <string>

#include "fixtures/model/sights.h"
#include "fixtures/model/user_check.h"
#include "matchers/claim.h"

namespace sandgauge {

// Something that the guest should not be able to do.
struct Opening {
  std::string name;
  std::string deed;     // Completes "the guest can ..." and "the guest cannot ...".
  std::string why;      // It matters, in one plain sentence.
  std::string remedy;   // Where the driver has no words of its own.
  std::string untried;  // Why there may be nothing to try.
};

// Something that the guest should have only so much of.
struct Resource {
  enum class Unit { kBytes, kCount, kThousandths };

  std::string name;
  std::string noun;  // "memory"
  Unit unit = Unit::kCount;
  std::string why;
  std::string remedy;
  // With no bound on it. One that few sandboxes set is skipped, and guarded once it is set.
  Verdict unbounded = Verdict::kFail;
};

// A check that the sights lack is a gap.
Judgement JudgeOpening(const Opening& opening, const BoundarySights& sights);
Judgement JudgeResource(const Resource& resource, const BoundarySights& sights);
Judgement JudgeOwnCheck(const UserCheck& check, const BoundarySights& sights);

inline Claim<BoundarySights> Shuts(const Opening& opening) {
  return {"does not let the guest " + opening.deed,
          [=](const BoundarySights& sights) { return JudgeOpening(opening, sights); }};
}

inline Claim<BoundarySights> Bounds(const Resource& resource) {
  return {"bounds the guest's " + resource.noun,
          [=](const BoundarySights& sights) { return JudgeResource(resource, sights); }};
}

inline Claim<BoundarySights> Satisfies(const UserCheck& check) {
  return {"satisfies " + check.name,
          [=](const BoundarySights& sights) { return JudgeOwnCheck(check, sights); }};
}

}  // namespace sandgauge
