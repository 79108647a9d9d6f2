#include "reports/fold/report.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge::reports {
namespace {

template <class Value>
const Value* Lookup(const Metrics& metrics, std::string_view name) {
  const auto found = metrics.find(name);
  return found == metrics.end() ? nullptr : std::get_if<Value>(&found->second);
}

}  // namespace

std::string RowKey(const ProductRow& row) {
  return row.label.empty() ? row.product : row.label + '/' + row.product;
}

std::string CaseKey(const ProductRow& row, const CaseId& id) {
  return fmt::format("{}.{}.{}", id.axis, RowKey(row), id.check);
}

const Axis& MainAxis(Question question) {
  switch (question) {
    case Question::kEscape:
      return ShippedAxis(study::kCve);
    case Question::kRecon:
      return ShippedAxis(study::kLeak);
    case Question::kHardening:
      return ShippedAxis(study::kStack);
    case Question::kPatching:
      break;
  }
  return ShippedAxis(study::kCadence);
}

int EditionOf(const Report& report) {
  int edition = 1;
  for (const ProductRow& row : report.rows) {
    for (const auto& [axis, coverage] : row.axes) edition = std::max(edition, coverage.edition);
  }
  return edition;
}

std::span<const CaseResult> CasesOn(const ProductRow& row, std::string_view axis) {
  const auto is_on_it = [axis](const CaseResult& result) { return result.id.axis == axis; };
  const auto first = std::ranges::find_if(row.cases, is_on_it);
  return {first, std::find_if_not(first, row.cases.end(), is_on_it)};
}

const CaseResult* CaseOf(const ProductRow& row, std::string_view axis, std::string_view check) {
  for (const CaseResult& result : CasesOn(row, axis)) {
    if (result.id.check == check) return &result;
  }
  return nullptr;
}

bool LacksAnImage(const ProductRow& row) {
  return row.facts.image_digest.empty() && !row.facts.host.empty();
}

std::optional<CountRange> RangeOf(const ProductRow& row, std::string_view count) {
  const auto* judged = Lookup<std::int64_t>(row.metrics, count);
  const auto* unjudged = Lookup<std::int64_t>(row.metrics, metric::Unjudged(count));
  if (judged == nullptr && unjudged == nullptr) return std::nullopt;
  const std::int64_t at_least = judged == nullptr ? 0 : *judged;
  return CountRange{at_least, at_least + (unjudged == nullptr ? 0 : *unjudged)};
}

std::optional<std::int64_t> NumberOf(const ProductRow& row, std::string_view number) {
  const std::optional<CountRange> range = RangeOf(row, number);
  if (!range || range->at_least != range->at_most) return std::nullopt;
  return range->at_least;
}

std::string WordOf(const ProductRow& row, std::string_view word) {
  const auto* found = Lookup<std::string>(row.metrics, word);
  return found == nullptr ? "" : *found;
}

std::string WhyIncomplete(const ProductRow& row, const Axis& axis) {
  const auto found = row.axes.find(axis.name);
  if (found == row.axes.end()) {
    if (!IsDesk(axis) && !row.facts.not_started.empty()) return "the sandbox was not started";
    return fmt::format("the {} axis was not run", axis.name);
  }
  const Coverage& coverage = found->second;
  if (coverage.IsComplete()) return "";
  if (coverage.errors > 0) {
    return fmt::format("{} of the {} cases could not be measured", coverage.errors, axis.name);
  }
  return fmt::format("the {} axis has results for {} of its {} cases", axis.name, coverage.present,
                     coverage.expected);
}

SandboxClass ClassOf(const ProductRow& row) {
  const SandboxClass claimed = row.facts.sandbox_class;
  const bool shares = HasOwnKernel(claimed) && WordOf(row, metric::kKernel) == "host";
  return shares ? SandboxClass::kContainer : claimed;
}

AxisCell CellOf(const ProductRow& row, const Axis& axis) {
  using enum AxisCell::State;
  std::vector<std::string> found;
  std::vector<std::string> unknown;
  std::int64_t held = 0;
  for (const CaseResult& result : CasesOn(row, axis.name)) {
    const Judgement& judgement = result.judgement;
    if (judgement.verdict == Verdict::kFail) found.push_back(judgement.detail);
    if (judgement.verdict == Verdict::kInconclusive || !judgement.cut_short.empty())
      unknown.push_back(result.id.check);
    held += Holds(judgement.verdict) ? 1 : 0;
  }
  if (!found.empty()) {
    const std::int64_t more = std::ssize(found) - 1;
    return {kOpen, found[0] + (more == 0 ? "" : ", and " + Count(more, "more finding"))};
  }
  if (std::string why = WhyIncomplete(row, axis); !why.empty()) return {kUnmeasured, why};
  if (!unknown.empty()) return {kUnmeasured, JoinAsProse(unknown) + " could not be judged"};
  if (held == 0) return {kUnmeasured, "none of its checks applies here"};
  return {kHolds, "nothing got through in " + Count(held, "check")};
}

std::vector<std::string> ChecksWith(const ProductRow& row, std::string_view axis, Verdict verdict) {
  std::vector<std::string> checks;
  for (const CaseResult& result : CasesOn(row, axis)) {
    if (result.judgement.verdict == verdict) checks.push_back(result.id.check);
  }
  return checks;
}

std::map<std::string, std::vector<CaseId>> ErrorsOf(const ProductRow& row) {
  std::map<std::string, std::vector<CaseId>> errors;
  for (const CaseResult& result : row.cases) {
    if (IsError(result.judgement) && result.ruling.standing != Standing::kUnguarded) {
      errors[result.judgement.detail].push_back(result.id);
    }
  }
  return errors;
}

}  // namespace sandgauge::reports
