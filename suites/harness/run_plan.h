// What is settled before anything is observed.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fixtures/catalog/options.h"
#include "fixtures/catalog/policy/policy.h"
#include "fixtures/catalog/product.h"
#include "fixtures/model/config_syntax.h"
#include "fixtures/model/record.h"
#include "matchers/baseline.h"

namespace sandgauge::inline harness {

// A product as this run takes it.
struct Subject {
  Product product;
  ProductFacts facts;             // With the engine that is really installed, and its version.
  std::string engine_program;     // The engine's binary, if it is on this machine.
  std::vector<std::string> axes;  // Those that it is judged on.
  std::string cannot_start;       // If set, each of its live cases is an error that says this.
  ConfigSyntax syntax = ConfigSyntax::kNone;
};

inline bool HasBaseline(const Options& options) {
  return !options.baseline.empty() && options.baseline != "none";
}
inline bool IsPolicyAlone(const Options& options) {
  return !options.policy.empty() && !HasBaseline(options);
}

struct RunPlan {
  std::string id;
  Options options;
  std::vector<Subject> subjects;
  Baseline baseline;
  bool baseline_is_shipped = false;
  std::optional<Policy> policy;
};

}  // namespace sandgauge::inline harness
