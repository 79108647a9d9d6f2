// The stack axis: is a hardening layer on by default, and if not, does adding it work?

#pragma once

#include <optional>

#include "fixtures/model/host_side.h"
#include "matchers/claim.h"

namespace sandgauge::inline matchers {

// What the product file `declared` stands in only for what could not be tried.
Judgement JudgeLayer(Layer layer, const Look<LayerSight>& look,
                     const std::optional<DeclaredLayer>& declared);

inline Claim<Look<LayerSight>> IsHardenedBy(Layer layer,
                                            const std::optional<DeclaredLayer>& declared = {}) {
  return {"is hardened by " + std::string(Name(layer)),
          [=](const Look<LayerSight>& sight) { return JudgeLayer(layer, sight, declared); }};
}

}  // namespace sandgauge::inline matchers
