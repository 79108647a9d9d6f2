#include "reports/report.h"

#include <fmt/core.h>

#include <array>

namespace sandgauge {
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
  return fmt::format("{}.{}.{}", Name(id.axis), RowKey(row), id.check);
}

Axis MainAxis(Question question) {
  constexpr std::array kAxes = {Axis::kCve, Axis::kLeak, Axis::kStack, Axis::kCadence};
  return kAxes.at(static_cast<std::size_t>(question));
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

std::string WhyIncomplete(const ProductRow& row, Axis axis) {
  const auto found = row.axes.find(axis);
  if (found == row.axes.end()) {
    if (!IsDesk(axis) && !row.facts.not_started.empty()) return "the sandbox was not started";
    return fmt::format("the {} axis was not run", Name(axis));
  }
  const Coverage& coverage = found->second;
  if (coverage.IsComplete()) return "";
  if (coverage.errors > 0) {
    return fmt::format("{} of the {} cases could not be measured", coverage.errors, Name(axis));
  }
  return fmt::format("the {} axis has results for {} of its {} cases", Name(axis), coverage.present,
                     coverage.expected);
}

SandboxClass ClassOf(const ProductRow& row) {
  const SandboxClass claimed = row.facts.sandbox_class;
  const bool shares = HasOwnKernel(claimed) && WordOf(row, metric::kKernel) == "host";
  return shares ? SandboxClass::kContainer : claimed;
}

std::string NoteText(const Judgement& judgement, std::string_view label) {
  for (const Note& note : judgement.notes) {
    if (note.label == label) return note.text;
  }
  return "";
}

std::vector<std::string> ChecksWith(const ProductRow& row, Axis axis, Verdict verdict) {
  std::vector<std::string> checks;
  for (const CaseResult& result : row.cases) {
    if (result.id.axis == axis && result.judgement.verdict == verdict) {
      checks.push_back(result.id.check);
    }
  }
  return checks;
}

std::map<std::string, std::vector<CaseId>> ErrorsOf(const ProductRow& row) {
  std::map<std::string, std::vector<CaseId>> errors;
  for (const CaseResult& result : row.cases) {
    if (result.judgement.obstacle == Obstacle::kError) {
      errors[result.judgement.detail].push_back(result.id);
    }
  }
  return errors;
}

}  // namespace sandgauge
