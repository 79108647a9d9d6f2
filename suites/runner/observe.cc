#include "suites/runner/observe.h"

#include <algorithm>
#include <array>

#include "fixtures/drivers/definition.h"
#include "fixtures/evidence/store.h"
#include "fixtures/host/redaction.h"
#include "fixtures/observer/boundary.h"
#include "fixtures/observer/inside.h"
#include "fixtures/observer/layers.h"
#include "fixtures/observer/outside.h"
#include "fixtures/observer/tenants/tenants.h"
#include "fixtures/upstream/observe_pin.h"
#include "suites/runner/command.h"

namespace sandgauge::runner {
namespace {

constexpr const char* kNoDriver = "its product file has no driver";

observer::Target TargetOf(Stage& stage, const Subject& subject) {
  if (!subject.cannot_start.empty()) throw MeasureError("{}", subject.cannot_start);
  if (!subject.product.driver) throw MeasureError(kNoDriver);
  return stage.TargetOf(subject);
}

auto SharingTheEngine(auto observe, const observer::Target& target) {
  const std::shared_lock shared(*target.engine);
  return observe(target);
}

template <auto kObserve>
AnySights OfSandbox(Stage& stage, const Subject& subject, ProductFacts& /*facts*/) {
  return SharingTheEngine(kObserve, TargetOf(stage, subject));
}

// A product without a driver has only what its file declares.
AnySights OfLayers(Stage& stage, const Subject& subject, ProductFacts& /*facts*/) {
  if (subject.product.driver || !subject.cannot_start.empty())
    return observer::ObserveLayers(TargetOf(stage, subject));
  LayerSights sights;
  for (const Layer layer : All<Layer>()) sights.layers[layer] = Gap{kNoDriver, Obstacle::kReach};
  return sights;
}

// With no product named, an engine that has no evidence is only unmeasured, or no run would pass.
void RequireFreshEvidence(const std::string& engine, std::optional<Date> through,
                          const Options& options) {
  if (!options.max_evidence_age || engine.empty()) return;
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

AnySights OfPin(Stage& stage, const Subject& subject, ProductFacts& facts) {
  const Options& options = stage.options();
  const Evidence evidence = evidence::LoadEvidence(facts.engine, options.evidence);
  facts.evidence_through = DossierOn(options.as_of, evidence).advisories.through;
  facts.evidence_passed_over = evidence::EvidencePassedOver(facts.engine, options.evidence);
  RequireFreshEvidence(facts.engine, evidence.advisories.through, options);
  const Pin pin = upstream::ObservePin(subject.product,
                                       {facts.engine, facts.engine_version, subject.engine_program},
                                       options, Today());
  if (!pin.version.empty()) facts.engine_version = pin.version;
  return PinSight{pin};
}

AnySights OfItsStart(Stage& stage, const Subject& subject, ProductFacts& /*facts*/) {
  observer::Visit visit;
  visit.Start(TargetOf(stage, subject));
  visit.Ask({});
  return {};
}

struct Observer {
  std::string_view part;
  AnySights (*observe)(Stage&, const Subject&, ProductFacts&);
};

// The quickest first. The boundary takes as long as the mounted project is large.
constexpr std::array kObservers = {
    Observer{PinSight::kPart, OfPin},
    Observer{IdentifierSights::kPart, OfSandbox<observer::ObserveIdentifiers>},
    Observer{PrimitiveSights::kPart, OfSandbox<observer::ObservePrimitives>},
    Observer{TenantSights::kPart, OfSandbox<observer::ObserveTenants>},
    Observer{HostSide::kPart, OfSandbox<observer::ObserveHostSide>},
    Observer{LayerSights::kPart, OfLayers},
    Observer{BoundarySights::kPart, OfSandbox<observer::ObserveBoundary>},
};

// Why the work could not be done, or nothing. Bad input and an interruption end the run instead.
std::optional<std::string> FailureOf(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const InputError&) {
    throw;
  } catch (const process::Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    process::ThrowIfInterrupted();
    return host::Redacted(error.what());
  }
}

}  // namespace

Observation Observe(Stage& stage, const Subject& subject, const std::string& part) {
  const auto* observer = std::ranges::find(kObservers, part, &Observer::part);
  const auto observe = observer == kObservers.end() ? OfItsStart : observer->observe;
  Observation observation = {.facts = subject.facts};
  observation.error = FailureOf([&] {
                        observation.sights = observe(stage, subject, *observation.facts);
                      }).value_or("");
  return observation;
}

std::pair<Observation, Observation> ObserveIdentifiersAndPrimitives(Stage& stage,
                                                                    const Subject& subject) {
  observer::InsideSights sights;
  // Apart, what fails in one of them leaves the other measured.
  const auto observe_both = [&] {
    sights = SharingTheEngine(observer::ObserveInside, TargetOf(stage, subject));
  };
  if (FailureOf(observe_both)) {
    return {Observe(stage, subject, std::string(IdentifierSights::kPart)),
            Observe(stage, subject, std::string(PrimitiveSights::kPart))};
  }
  return {{.sights = std::move(sights.identifiers), .facts = subject.facts},
          {.sights = std::move(sights.primitives), .facts = subject.facts}};
}

int Slowness(const std::string& part) {
  const auto* observer = std::ranges::find(kObservers, part, &Observer::part);
  return observer == kObservers.end() ? 0 : static_cast<int>(observer - kObservers.begin());
}

Sources SourcesOn(Stage& stage) {
  return {
      .enter = [&stage](const Subject& subject) { return EnterSandbox(TargetOf(stage, subject)); },
      .blank = host::Redacted,
      .definitions = drivers::DefinitionsOf};
}

}  // namespace sandgauge::runner
