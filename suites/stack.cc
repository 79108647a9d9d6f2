// Axis 1.3, hardening stackability: product × layer.

#include "matchers/stack.h"

#include "fixtures/model/shipped_axes.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kStack = DefineAxis(ShippedAxis(study::kStack));

struct LayerCheck {
  CheckSpec spec;
  Layer layer;
  std::optional<DeclaredLayer> declared;
};

std::vector<LayerCheck> LayersOf(const Subject& subject) {
  const auto& declared = subject.product.declared;
  std::vector<LayerCheck> layers;
  for (const Layer layer : All<Layer>()) {
    layers.push_back({*checks::kStackChecks.at(static_cast<std::size_t>(layer)), layer});
    if (declared.contains(layer)) layers.back().declared = declared.at(layer);
  }
  return layers;
}

using Stack = Suite<LayerSights, LayerCheck>;
TEST_P(Stack, LayerIsApplied) {
  EXPECT_THAT(observed().layers.at(check().layer), IsHardenedBy(check().layer, check().declared));
}
INSTANTIATE_TEST_SUITE_P(, Stack, Stack::Cases(kStack, LayersOf));

}  // namespace
}  // namespace sandgauge
