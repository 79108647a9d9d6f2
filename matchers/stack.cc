#include "matchers/stack.h"

#include "fixtures/model/format.h"
#include "matchers/remedies/steps.h"

namespace sandgauge::inline matchers {
namespace {

using enum LayerOutcome;
using enum LayerState::Presence;

Judgement Say(Layer layer, LayerOutcome outcome, Effort effort = Effort::kTrivial) {
  const std::string name = layer == Layer::kAllLayers ? "the combination of the layers that stack"
                                                      : std::string(Name(layer));
  const auto say = [outcome](Verdict verdict, std::string detail, const char* remedy = "") {
    return Judgement{verdict, std::string(Name(outcome)), std::move(detail), {}, remedy};
  };
  switch (outcome) {
    case kApplied:
      return say(Verdict::kPass, name + " is on by default");
    case kStacks:
      return say(Verdict::kPartial,
                 fmt::format("{} is off, and can be added (effort: {})", name, Name(effort)));
    case kIgnored:
      return say(Verdict::kFail, name + " is accepted without complaint, and has no effect",
                 "do not rely on this setting; confine the engine from outside");
    case kEngineBlocks:
      return say(Verdict::kFail,
                 "with " + name + " added, the sandbox or its workload no longer runs",
                 "loosen the layer's policy, or do without it");
    case kNotExposed:
      return say(Verdict::kFail, name + " is off, and the product offers no route to it",
                 "if it has one, give it under \"layers\" in the product file");
    case kHostLacks:
      break;
  }
  return say(Verdict::kSkipped, "the host cannot supply " + name);
}

Judgement Noting(Judgement judgement, std::string label, std::string text) {
  if (!text.empty()) judgement.notes.push_back({std::move(label), std::move(text)});
  return judgement;
}

Judgement Declared(Layer layer, const DeclaredLayer& declared) {
  Judgement judgement =
      Noting(Say(layer, declared.outcome, declared.effort), "source", declared.source);
  judgement.declared = true;
  return judgement;
}

Judgement Tried(Layer layer, const LayerSight& sight, const Trial& trial) {
  const bool stacks = trial.refusal.empty() && trial.state.presence == kInForce;
  if (!stacks && !sight.privileged) {
    return Noting(JudgeGap({"adding the layer did not work for this user; it may need root",
                            Obstacle::kPrivilege}),
                  "seen", trial.refusal.empty() ? trial.state.evidence : trial.refusal);
  }
  Judgement judgement = trial.refusal.empty()
                            ? Say(layer, stacks ? kStacks : kIgnored, trial.effort)
                            : Say(layer, kEngineBlocks);
  judgement = Noting(Noting(judgement, "seen", sight.by_default.evidence), "if added",
                     trial.refusal.empty() ? trial.state.evidence : trial.refusal);
  const std::string setting = remedies::StepsInOneLine({trial.edit}, trial.syntax);
  if (stacks) judgement.setting = setting;
  return Noting(judgement, stacks ? "setting" : "tried", setting);
}

Judgement Judge(Layer layer, const LayerSight& sight,
                const std::optional<DeclaredLayer>& declared) {
  if (sight.by_default.presence == kInForce)
    return Noting(Say(layer, kApplied), "seen", sight.by_default.evidence);
  if (sight.by_default.presence == kInherited) {
    return {.outcome = "inherited",
            .detail = fmt::format("{} was inherited from what started the sandbox, so the "
                                  "product's own part cannot be seen",
                                  Name(layer)),
            .remedy = "run sandgauge without it",
            .obstacle = Obstacle::kEvidence};
  }
  if (!sight.host_lacks.empty()) return Noting(Say(layer, kHostLacks), "because", sight.host_lacks);
  if (sight.trial) return Tried(layer, sight, *sight.trial);
  if (layer == Layer::kAllLayers) return {Verdict::kSkipped, "nothing-to-add", "no layer stacks"};
  // We have seen that it is off, so a file that says otherwise is out of date.
  if (declared && declared->outcome != kApplied) return Declared(layer, *declared);
  const Judgement unasked = {
      .outcome = "no-route-given",
      .detail = fmt::format("{} is off, and nobody has looked for a route to it", Name(layer)),
      .remedy = "give the routes under \"layers\" in the product file, or extend a shipped product",
      .obstacle = Obstacle::kEvidence,
      .falls_short = true};
  return Noting(sight.routes_known ? Say(layer, kNotExposed) : unasked, "seen",
                sight.by_default.evidence);
}

}  // namespace

Judgement JudgeLayer(Layer layer, const Look<LayerSight>& look,
                     const std::optional<DeclaredLayer>& declared) {
  // A look that failed is to be taken again, not answered from the file.
  const Gap* gap = std::get_if<Gap>(&look);
  Judgement judgement =
      declared && gap != nullptr && gap->obstacle != Obstacle::kFault
          ? Declared(layer, *declared)
          : JudgeLook(look, [&](const LayerSight& sight) { return Judge(layer, sight, declared); });
  // Only adding a layer does not apply to a running sandbox. That it is off has been seen.
  const bool is_untried = gap != nullptr && gap->obstacle == Obstacle::kNotApplicable && !declared;
  judgement.falls_short |= is_untried;
  if (IsStudyLayer(layer)) {
    const bool unjudged = judgement.verdict == Verdict::kInconclusive || is_untried;
    CountToward(judgement, metric::kLayersApplied, judgement.verdict == Verdict::kPass,
                unjudged && !judgement.falls_short);
    CountToward(judgement, metric::kLayersBlocked, judgement.verdict == Verdict::kFail, unjudged);
  }
  return judgement;
}

}  // namespace sandgauge::inline matchers
