#include "reports/study_words.h"

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "reports/tables.h"

namespace sandgauge {
namespace {

std::string Naming(const ProductRow& row, const Axis& axis) {
  const std::vector<std::string> failed = ChecksWith(row, axis.name, Verdict::kFail);
  return failed.empty() ? "" : ": " + Join(failed, ", ");
}

std::string Surface(const ProductRow& row) {
  std::string text = MetricText(row, metric::kPrimitivesReachable) + " of 14 primitives reachable";
  if (const std::string kernel = WordOf(row, metric::kKernel); !kernel.empty()) {
    text += kernel == "own" ? ", on a kernel of its own" : ", on the host's kernel";
  }
  const std::optional<std::int64_t> filtered = NumberOf(row, metric::kThreadsFiltered);
  if (filtered == 0) return text + "; no host-side filter";
  if (filtered) {
    text +=
        fmt::format("; {} of {} threads filtered", *filtered, MetricText(row, metric::kThreads));
  }
  if (const std::optional<std::int64_t> ceiling = NumberOf(row, metric::kSeccompCeiling)) {
    text += fmt::format(", to {} syscalls", *ceiling);
  }
  return text;
}

std::string Advisories(const ProductRow& row) {
  if (WordOf(row, metric::kHistory) != "measured") return "unmeasured";
  std::string text = fmt::format("escapes {}, host leaks {}", MetricText(row, metric::kEscapes),
                                 MetricText(row, metric::kHostLeaks));
  if (RangeOf(row, metric::kAdvisoriesOpen)) {
    text += fmt::format("; {} open on this pin", MetricText(row, metric::kAdvisoriesOpen));
  }
  return text;
}

}  // namespace

std::optional<std::string> WhyStudyLeavesUnranked(const ProductRow& row, const Axis& axis) {
  if (axis.name == study::kCadence && WordOf(row, metric::kPin).empty())
    return "the pin could not be judged";
  if (axis.name == study::kFuzz && WordOf(row, metric::kFuzzTier).empty())
    return "the engine's fuzzing is not known";
  const std::string history = WordOf(row, metric::kHistory);
  if (axis.name != study::kCve || history == "measured") return std::nullopt;
  return history == "no-advisories" ? "unmeasured: no advisories and no fuzzer"
                                    : "unmeasured: no advisories were collected for the engine";
}

std::optional<std::string> StudyGist(const ProductRow& row, const Axis& axis) {
  if (axis.name == study::kSurface) return Surface(row);
  if (axis.name == study::kLeak) {
    if (row.IsPublished()) return MetricText(row, metric::kLeaks) + " of 28";
    return fmt::format("{} of 28, and {} extra{}", MetricText(row, metric::kLeaks),
                       MetricText(row, metric::kExtraLeaks), Naming(row, axis));
  }
  if (axis.name == study::kStack) {
    return fmt::format("{} applied, {} blocked{}", MetricText(row, metric::kLayersApplied),
                       MetricText(row, metric::kLayersBlocked), Naming(row, axis));
  }
  if (axis.name == study::kCve) return Advisories(row);
  if (axis.name == study::kCadence) return row.matrix.at(Question::kPatching).why;
  if (axis.name != study::kFuzz) return std::nullopt;
  const std::string tier = WordOf(row, metric::kFuzzTier);
  if (tier.empty()) return "unmeasured";
  return tier == "none" ? "no public evidence" : tier;
}

}  // namespace sandgauge
