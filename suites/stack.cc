// Axis 1.3, hardening stackability: product × layer.

#include "matchers/stack.h"

#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

struct LayerCheck {
  std::string name;
  Layer layer;
  std::optional<DeclaredLayer> declared;
};

std::vector<LayerCheck> LayersOf(const Subject& subject) {
  const auto& declared = subject.product.declared;
  std::vector<LayerCheck> checks;
  for (const Layer layer : All<Layer>()) {
    checks.push_back({std::string(Name(layer)), layer});
    if (declared.contains(layer)) checks.back().declared = declared.at(layer);
  }
  return checks;
}

using Stack = Suite<LayerCheck>;
TEST_P(Stack, LayerIsApplied) {
  Expect(observed().layers.at(check().layer), IsHardenedBy(check().layer, check().declared));
}
INSTANTIATE_TEST_SUITE_P(, Stack, Selected(Axis::kStack, Part::kLayers, LayersOf), CaseName());

}  // namespace
}  // namespace sandgauge
