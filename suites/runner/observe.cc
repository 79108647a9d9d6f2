#include "suites/runner/observe.h"

#include "fixtures/observer/inside.h"
#include "fixtures/observer/outside.h"

namespace sandgauge {
namespace {

constexpr const char* kNoDriver = "its product file has no driver";

// A product without a driver has only what its file declares.
LayerSights OutOfReach() {
  LayerSights sights;
  for (const Layer layer : All<Layer>()) sights[layer].gap = Gap{kNoDriver};
  return sights;
}

Observation ObserveOrThrow(Stage& stage, const Subject& subject, Part part) {
  const auto target = [&] {
    if (!subject.cannot_start.empty()) throw MeasureError("{}", subject.cannot_start);
    if (!subject.product.driver) throw MeasureError(kNoDriver);
    return stage.TargetOf(subject);
  };
  switch (part) {
    case Part::kIdentifiers:
      return {.identifiers = ObserveIdentifiers(target())};
    case Part::kPrimitives:
      return {.primitives = ObservePrimitives(target())};
    case Part::kHostSide:
      return {.host_side = ObserveHostSide(target())};
    case Part::kLayers:
      break;
  }
  const bool only_declared = !subject.product.driver && subject.cannot_start.empty();
  return {.layers = only_declared ? OutOfReach() : ObserveLayers(target())};
}

}  // namespace

Observation Observe(Stage& stage, const Subject& subject, Part part) {
  try {
    return ObserveOrThrow(stage, subject, part);
  } catch (const InputError&) {
    throw;
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    ThrowIfInterrupted();
    return {.error = stage.options().show_values ? error.what() : Redacted(error.what())};
  }
}

}  // namespace sandgauge
