#include "reports/formats/study_words.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/evidence.h"
#include "fixtures/model/format.h"
#include "fixtures/model/layer.h"
#include "fixtures/model/thresholds.h"
#include "reports/formats/gain.h"
#include "reports/formats/tables.h"

namespace sandgauge::reports {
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
  std::string text =
      fmt::format("disclosed in {} months: escapes {}, host leaks {}", threshold::kHistoryMonths,
                  MetricText(row, metric::kEscapes), MetricText(row, metric::kHostLeaks));
  if (RangeOf(row, metric::kAdvisoriesOpen)) {
    text += fmt::format(". Open on this pin, of any age: advisories {}, overdue escapes {}",
                        MetricText(row, metric::kAdvisoriesOpen),
                        MetricText(row, metric::kEscapesOverdue));
  }
  return text;
}

std::optional<std::string> SurfaceHeadline(const ProductRow& row) {
  if (!RangeOf(row, metric::kPrimitivesOnHostKernel)) return std::nullopt;
  std::string text = MetricText(row, metric::kPrimitivesOnHostKernel) +
                     " of 14 primitives reach the host's kernel";
  if (NumberOf(row, metric::kThreadsFiltered) == 0) return text + ", with no seccomp filter";
  // Or a low count would leave unexplained why the axis is open.
  std::vector<std::string> others;
  for (const CaseResult* finding : FindingsByGain(row, study::kSurface)) {
    if (!finding->judgement.metrics.contains(metric::kPrimitivesReachable))
      others.push_back(finding->judgement.detail);
  }
  return others.empty() ? text : text + "; " + others[0];
}

std::string LeakHeadline(const ProductRow& row) {
  std::vector<std::string> names;
  for (const CaseResult* finding : FindingsByGain(row, study::kLeak))
    names.push_back(finding->id.check);
  if (names.empty()) return "the guest reads no identifier of the host's";
  const std::string text =
      fmt::format("the guest reads {} of the host's", Count(std::ssize(names), "identifier"));
  if (names.size() > 2) return text + ", such as " + names[0];
  return text + ": " + JoinAsProse(names);
}

std::string StackHeadline(const ProductRow& row) {
  std::vector<std::string> addable = ChecksWith(row, study::kStack, Verdict::kPartial);
  std::vector<std::string> blocked = ChecksWith(row, study::kStack, Verdict::kFail);
  std::string text = fmt::format(
      "{} on",
      Count(std::ssize(ChecksWith(row, study::kStack, Verdict::kPass)), "hardening layer"));
  if (!blocked.empty()) return text + "; cannot add " + Join(blocked, ", ");
  std::erase(addable, Name(Layer::kAllLayers));
  return addable.empty() ? text : text + "; you can add " + Join(addable, ", ");
}

std::string CveHeadline(const ProductRow& row) {
  const std::int64_t open = RangeOf(row, metric::kAdvisoriesOpen).value_or(CountRange{}).at_least;
  const auto escapes =
      std::ranges::count_if(CasesOn(row, study::kCve), [](const CaseResult& result) {
        const Judgement& judgement = result.judgement;
        return judgement.verdict == Verdict::kFail && judgement.advisory &&
               judgement.advisory->impact == Name(Impact::kEscape);
      });
  if (open == 0) return "no confirmed advisory is open on this pin";
  const std::string text = Count(open, "advisory", "advisories") + " of any age open on this pin";
  return escapes == 0 ? text : fmt::format("{}, {} among them", text, Count(escapes, "escape"));
}

std::optional<std::string> ExposureHeadline(const ProductRow& row) {
  const std::vector<const CaseResult*> findings = FindingsByGain(row, kExposureAxis);
  if (findings.size() < 2) return std::nullopt;
  return fmt::format("{} kernel advisories in reach, such as {}", findings.size(),
                     findings[0]->id.check);
}

std::optional<std::string> FuzzHeadline(const ProductRow& row) {
  const std::string tier = WordOf(row, metric::kFuzzTier);
  if (tier == "continuous") return "its engine has continuous public fuzzing";
  if (tier == "harness-only")
    return "its engine has code for fuzzing, but no public fuzzer runs it";
  if (tier == "none") return "its engine shows no public sign of fuzzing";
  return std::nullopt;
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

std::optional<std::string> StudyHeadline(const ProductRow& row, const Axis& axis) {
  if (axis.name == study::kSurface) return SurfaceHeadline(row);
  if (axis.name == study::kLeak) return LeakHeadline(row);
  if (axis.name == study::kStack) return StackHeadline(row);
  if (axis.name == study::kCve) return CveHeadline(row);
  if (axis.name == kExposureAxis) return ExposureHeadline(row);
  if (axis.name == study::kCadence && !WordOf(row, metric::kPin).empty())
    return row.matrix.at(Question::kPatching).why;
  return axis.name == study::kFuzz ? FuzzHeadline(row) : std::nullopt;
}

Ranking AsShown(Ranking ranking) {
  Axis& axis = ranking.axis;
  if (axis.name == study::kSurface) axis.measures += ", on any kernel (the study's order)";
  if (axis.name != study::kCve) return ranking;
  const auto open = std::ranges::find(axis.figures, metric::kAdvisoriesOpen, &Figure::metric);
  axis.figures.insert(open + 1, {"overdue escapes", metric::kEscapesOverdue});
  axis.figures.front().heading = "recent escapes";
  ranking.ordering.notes.push_back(fmt::format(
      "Recent escapes were disclosed in those {} months, and may be fixed in this pin. Overdue "
      "escapes are of any age, and have been open on this pin for over {} days.",
      threshold::kHistoryMonths, threshold::kOverdueDaysOpen));
  return ranking;
}

}  // namespace sandgauge::reports
