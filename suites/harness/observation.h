// Observe once, judge many times: each part of a product is observed once in a run, and all the
// cases that need it share the result.

#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "fixtures/model/record.h"
#include "fixtures/model/sights.h"

namespace sandgauge::inline harness {

// One of the types in fixtures/model/sights.h.
template <class Sights>
concept Observable = std::convertible_to<decltype(Sights::kPart), std::string_view>;

struct NoSights {};
using AnySights = std::variant<NoSights, IdentifierSights, PrimitiveSights, HostSide, LayerSights,
                               BoundarySights, TenantSights, PinSight>;

// For the processes of one CTest run. The form is private to this build, and holds raw host values.
std::string Pack(const AnySights& sights);
AnySights Unpack(std::string_view packed);

// One part of one product, on its way from the observer to the cases.
struct Observation {
  std::string error;  // If set, why there are no sights.
  AnySights sights;
  std::optional<ProductFacts> facts;  // The subject's, with what the observer has learnt.
};

}  // namespace sandgauge::inline harness
