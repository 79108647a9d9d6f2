#include "suites/harness/locator.h"

#include <initializer_list>

#include "fixtures/io/json_text.h"

namespace sandgauge::inline harness {
namespace {

std::vector<Path> UsersFiles(const std::vector<SourceLine>& definitions, const Path& policy,
                             const Path& baseline) {
  std::vector<Path> files = {policy, baseline};
  for (const SourceLine& definition : definitions) files.emplace_back(definition.file);
  return files;
}

SourceLine FirstOf(std::initializer_list<std::optional<SourceLine>> candidates) {
  for (const std::optional<SourceLine>& candidate : candidates) {
    if (candidate) return *candidate;
  }
  return {};
}

}  // namespace

bool NeedsMending(const Record& record) {
  const Verdict verdict = record.judgement.verdict;
  return IsRed(record.ruling.standing) || !record.judgement.breaches.empty() ||
         (record.ruling.standing != Standing::kAccepted &&
          (verdict == Verdict::kFail || verdict == Verdict::kInconclusive));
}

Locator::Locator(const RunPlan& plan, const std::vector<SourceLine>& definitions)
    : policy_(plan.policy ? plan.policy->files.at(0).path : ""),
      baseline_(HasBaseline(plan.options) ? plan.options.baseline : ""),
      repository_(Repository::Around(".", UsersFiles(definitions, policy_, baseline_))) {
  for (const SourceLine& definition : definitions) {
    if (!definition_) definition_ = repository_.Locate(definition);
  }
}

void Locator::Place(const CaseId& id, Judgement& judgement) {
  const std::string entry = PlaceOfMember("cases", ToString(id));
  if (id.axis == kPolicyAxis) {
    judgement.source = FirstOf(
        {InJson(policy_, {id.check, "extends"}), definition_, InJson(baseline_, {"cases"})});
  } else {
    judgement.source =
        FirstOf({definition_, InJson(baseline_, {entry, "cases"}), InJson(policy_, {})});
  }
  for (Breach& breach : judgement.breaches)
    breach.source = repository_.Locate(breach.source).value_or(judgement.source);
}

std::optional<SourceLine> Locator::InJson(const std::string& file,
                                          const std::vector<std::string>& places) {
  const auto [known, is_new] = files_.try_emplace(file);
  if (is_new) {
    if (const std::optional<SourceLine> top = repository_.Locate({file}))
      known->second = JsonFile{top->file, JsonLines(file)};
  }
  if (!known->second) return std::nullopt;
  return SourceLine{known->second->path, known->second->lines.Of(places).line};
}

}  // namespace sandgauge::inline harness
