#include "suites/runner/observe.h"

#include "fixtures/evidence/store.h"
#include "fixtures/host/redaction.h"
#include "fixtures/observer/inside.h"
#include "fixtures/observer/outside.h"
#include "fixtures/upstream/observe_pin.h"
#include "suites/runner/command.h"

namespace sandgauge {
namespace {

constexpr const char* kNoDriver = "its product file has no driver";

// A product without a driver has only what its file declares.
LayerSights OutOfReach() {
  LayerSights sights;
  for (const Layer layer : All<Layer>()) sights[layer].gap = Gap{kNoDriver};
  return sights;
}

// With no product named, an engine that has no evidence is only unmeasured, or no run would pass.
void RequireFreshEvidence(const std::string& engine, const Options& options) {
  if (!options.max_evidence_age || engine.empty()) return;
  const std::optional<Date> through = LoadEvidence(engine, options.evidence).advisories.through;
  if (!through && !options.products.empty()) {
    throw MeasureError(
        "--max-evidence-age: the advisories of {} were never collected; see "
        "`sandgauge evidence --help`",
        engine);
  }
  if (through && DaysBetween(*through, options.as_of) > *options.max_evidence_age) {
    throw MeasureError(
        "the evidence for {} is {} days old, and --max-evidence-age allows {}; "
        "refresh it with `sandgauge evidence update`",
        engine, DaysBetween(*through, options.as_of), *options.max_evidence_age);
  }
}

Pin ObserveDesk(const Subject& subject, const Options& options) {
  const ProductFacts& facts = subject.facts;
  RequireFreshEvidence(facts.engine, options);
  return ObservePin(subject.product, {facts.engine, facts.engine_version, subject.engine_program},
                    options, Today());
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
    case Part::kPin:
      return {.pin = ObserveDesk(subject, stage.options())};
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
    return {.error = Redacted(error.what())};
  }
}

}  // namespace sandgauge
