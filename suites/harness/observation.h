// Observe once, judge many times: each part of a product is observed once in a run, and all the
// cases that need it share the result.

#pragma once

#include <string>

#include "fixtures/io/json.h"
#include "fixtures/model/pin.h"
#include "fixtures/model/sights.h"

namespace sandgauge {

// The names are in those of CTest fixtures, so none may contain an axis's: `ctest -R` would match
// it.
enum class Part { kIdentifiers, kPrimitives, kHostSide, kLayers, kPin };
constexpr auto NamesOf(Part /*tag*/) {
  return Names("identifiers", "primitives", "hostside", "layers", "pin");
}

// Only the member of its own part is filled in. It holds raw host values.
struct Observation {
  std::string error;  // If set, why there is nothing else.
  IdentifierSights identifiers;
  PrimitiveSights primitives;
  HostSide host_side;
  LayerSights layers;
  Pin pin;
};

// For passing one between the processes of a CTest run. The form is private to this build.
std::string Serialize(const Observation& observation);
Observation DeserializeObservation(std::string_view bytes);

}  // namespace sandgauge
