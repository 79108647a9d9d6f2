// Observe once, judge many times: each part of a product is observed once in a run, and all the
// cases that need it share the result.

#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "fixtures/model/record.h"
#include "fixtures/model/sights.h"

namespace sandgauge::inline harness {

// One of the types in fixtures/model/sights.h.
template <class Sights>
concept Observable = std::convertible_to<decltype(Sights::kPart), std::string_view>;

// The form is private to this build, and holds raw host values.
template <Observable Sights>
std::string Pack(const Sights& sights);
template <Observable Sights>
Sights Unpack(std::string_view packed);

// One part of one product, on its way from the observer to the cases.
struct Observation {
  std::string error;  // If set, why nothing is packed.
  std::string packed;
  std::optional<ProductFacts> facts;  // The subject's, with what the observer has learnt.
};

}  // namespace sandgauge::inline harness
