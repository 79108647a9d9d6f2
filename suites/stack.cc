// Axis 1.3, hardening stackability: product × layer.

#include "matchers/stack.h"

#include "fixtures/model/shipped_axes.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kStack = DefineAxis(ShippedAxis(study::kStack));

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

using Stack = Suite<LayerSights, LayerCheck>;
TEST_P(Stack, LayerIsApplied) {
  EXPECT_THAT(observed().layers.at(check().layer), IsHardenedBy(check().layer, check().declared));
}
INSTANTIATE_TEST_SUITE_P(, Stack, Stack::Cases(kStack, LayersOf));

}  // namespace
}  // namespace sandgauge
