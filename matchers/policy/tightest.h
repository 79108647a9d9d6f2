// The tightest policy that a sandbox meets, as a file for a person to review.

#pragma once

#include <string>
#include <vector>

#include "fixtures/catalog/policy/load.h"
#include "matchers/policy/assess.h"

namespace sandgauge::inline matchers {

struct PolicyDraft {
  std::string text;
  std::vector<std::string> excepted;    // What no team should mean, each as a sentence.
  std::vector<std::string> unmeasured;  // The rules that are "any" for want of a look, and why.
};

// `strictest` has the policy that allows nothing. `file` is where the text is to go.
PolicyDraft DraftPolicy(const PolicyTerms& strictest, const BoundarySights& sights,
                        const Path& file, const CallersPlaces& places);

}  // namespace sandgauge::inline matchers
