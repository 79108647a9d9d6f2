#include "reports/fold/matrix.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "fixtures/model/thresholds.h"

namespace sandgauge::reports {
namespace {

// A statement that is true, false, or open because something was not measured. A rule needs only
// what could change its answer: "no and open" is no, and "yes or open" is yes.
struct Truth {
  enum Value { kNo, kOpen, kYes };
  Value value;
  std::string missing;  // Why it is open.
};

Truth Known(bool holds) { return {holds ? Truth::kYes : Truth::kNo}; }
Truth Both(const Truth& a, const Truth& b) { return b.value < a.value ? b : a; }
Truth Either(const Truth& a, const Truth& b) { return b.value > a.value ? b : a; }
Truth Not(const Truth& a) { return a.value == Truth::kOpen ? a : Known(a.value == Truth::kNo); }

Truth Open(const ProductRow& row, const char* axis, std::string otherwise) {
  std::string why = WhyIncomplete(row, ShippedAxis(axis));
  return {Truth::kOpen, why.empty() ? std::move(otherwise) : std::move(why)};
}

// `unit` is what each unjudged case is about.
Truth AtLeast(const ProductRow& row, const char* axis, std::optional<CountRange> count,
              std::int64_t bound, std::string_view unit) {
  if (!count) return Open(row, axis, fmt::format("no {} could be judged", unit));
  if (count->at_least >= bound || count->at_most < bound) return Known(count->at_least >= bound);
  return {Truth::kOpen, Count(count->at_most - count->at_least, unit) + " could not be judged"};
}

struct MatrixRule {
  Truth applies;
  Grade grade;
  std::string why;
};

// The first rule that applies. One that is open leaves the cell unmeasured, unless a later rule
// with the same grade applies anyway.
MatrixCell FirstOf(const std::vector<MatrixRule>& rules, std::string caveat) {
  const MatrixRule* open = nullptr;
  for (const MatrixRule& rule : rules) {
    if (open != nullptr && rule.grade != open->grade) break;
    if (rule.applies.value == Truth::kYes) return {rule.grade, rule.why};
    if (rule.applies.value == Truth::kOpen && open == nullptr) open = &rule;
  }
  if (open != nullptr) return {Grade::kUnmeasured, open->applies.missing};
  return {Grade::kCaveats, std::move(caveat)};
}

std::int64_t Least(const ProductRow& row, std::string_view count) {
  return RangeOf(row, count).value_or(CountRange{}).at_least;
}

Truth HasFilter(const ProductRow& row) {
  const std::optional<std::int64_t> filtered = NumberOf(row, metric::kThreadsFiltered);
  if (!filtered) return Open(row, study::kSurface, "the host-side threads could not be read");
  return Known(*filtered > 0);
}

Truth HasTightCeiling(const ProductRow& row) {
  const std::optional<std::int64_t> ceiling = NumberOf(row, metric::kSeccompCeiling);
  const Truth tight = ceiling ? Known(*ceiling <= threshold::kTightCeiling)
                              : Open(row, study::kSurface, "the seccomp ceiling could not be read");
  const bool everywhere =
      NumberOf(row, metric::kThreadsFiltered) == NumberOf(row, metric::kThreads);
  return Both(Both(HasFilter(row), Known(everywhere)), tight);
}

Truth RunsOwnKernel(const ProductRow& row) {
  const std::string kernel = WordOf(row, metric::kKernel);
  if (!kernel.empty()) return Known(kernel == "own");
  const SandboxClass claimed = row.facts.sandbox_class;
  if (claimed != SandboxClass::kUnknown && !HasOwnKernel(claimed)) return Known(false);
  return Open(row, study::kSurface, "whose kernel the guest runs on could not be told");
}

Truth PinIsOneOf(const ProductRow& row, const std::vector<std::string_view>& outcomes) {
  const std::string pin = WordOf(row, metric::kPin);
  if (pin.empty()) return Open(row, study::kCadence, "the pin could not be judged");
  return Known(std::ranges::count(outcomes, pin) > 0);
}

Truth IsFuzzedContinuously(const ProductRow& row) {
  const std::string tier = WordOf(row, metric::kFuzzTier);
  if (tier.empty()) return Open(row, study::kFuzz, "the engine's fuzzing is not known");
  return Known(tier == "continuous");
}

std::string CountEscapes(const ProductRow& row, const char* count, const char* model_labelled) {
  const std::string escapes = Count(Least(row, count), "escape");
  const std::int64_t labelled = Least(row, model_labelled);
  return labelled == 0 ? escapes : fmt::format("{} ({} model-labelled)", escapes, labelled);
}

MatrixCell Escape(const ProductRow& row) {
  const std::string history = WordOf(row, metric::kHistory);
  // A part of the list can disqualify a pin, and do no more.
  if (history != "measured" && history != "no-advisories" &&
      Least(row, metric::kEscapesOverdue) == 0) {
    return {Grade::kUnmeasured,
            Open(row, study::kCve, "no advisories were collected for the engine").missing};
  }
  const auto at_least = [&row](const char* count, std::int64_t bound) {
    return AtLeast(row, study::kCve, RangeOf(row, count).value_or(CountRange{}), bound,
                   "possible escape");
  };
  const Truth any = at_least(metric::kEscapes, 1);
  const Truth fuzzed = IsFuzzedContinuously(row);
  const Truth stale = PinIsOneOf(row, {"moderate", "frozen", "wont-fix"});
  const Truth two_walls = Both(RunsOwnKernel(row), HasFilter(row));

  const std::string escapes = fmt::format(
      "{} in {} months", CountEscapes(row, metric::kEscapes, metric::kEscapesModelLabelled),
      threshold::kHistoryMonths);
  const std::string none = fmt::format("no escapes in {} months", threshold::kHistoryMonths);
  const std::string tight =
      fmt::format("a ceiling of {} syscalls on every thread", Least(row, metric::kSeccompCeiling));
  std::string caveat = none + ", but neither continuous fuzzing nor a tight filter on every thread";
  if (any.value == Truth::kYes) caveat = escapes;
  if (history != "measured") caveat = "no advisories and no fuzzer: the risk is unmeasured";

  return FirstOf(
      {{at_least(metric::kEscapesOverdue, 1), Grade::kDoesNotQualify,
        fmt::format(
            "{} open on this pin for over {} days",
            CountEscapes(row, metric::kEscapesOverdue, metric::kEscapesOverdueModelLabelled),
            threshold::kOverdueDaysOpen)},
       {Both(at_least(metric::kEscapes, threshold::kManyEscapes), Not(HasFilter(row))),
        Grade::kDoesNotQualify, escapes + ", and no host-side filter"},
       {Both(Both(any, stale), Not(two_walls)), Grade::kDoesNotQualify,
        fmt::format("{}, a {} pin, and not both its own kernel and a host-side filter", escapes,
                    WordOf(row, metric::kPin))},
       {Both(Both(Not(any), Known(history == "measured")), Either(fuzzed, HasTightCeiling(row))),
        Grade::kQualifies,
        none + ", and " + (fuzzed.value == Truth::kYes ? "continuous fuzzing" : tight)}},
      caveat);
}

MatrixCell Recon(const ProductRow& row) {
  const auto at_least = [&row](std::optional<CountRange> count, std::int64_t bound) {
    return AtLeast(row, study::kLeak, count, bound, "identifier");
  };
  const std::optional<CountRange> leaks = RangeOf(row, metric::kLeaks);
  const CountRange extra = RangeOf(row, metric::kExtraLeaks).value_or(CountRange{});
  std::string found = Count(Least(row, metric::kLeaks), "leak") + " among the study's identifiers";
  if (extra.at_least > 0) found += fmt::format(", and {} beyond them", extra.at_least);
  return FirstOf({{at_least(leaks, threshold::kManyLeaks), Grade::kDoesNotQualify, found},
                  {Not(Either(at_least(leaks, 1), at_least(extra, 1))), Grade::kQualifies,
                   "no host identifier leaks"}},
                 found);
}

MatrixCell Hardening(const ProductRow& row) {
  const auto at_least = [&row](std::int64_t bound) {
    return AtLeast(row, study::kStack, RangeOf(row, metric::kLayersBlocked), bound, "layer");
  };
  const bool declared = row.axes.contains(study::kStack) && row.axes.at(study::kStack).declared;
  const std::string source = declared ? " (declared, not measured)" : "";
  const std::string found =
      Count(Least(row, metric::kLayersBlocked), "layer") + " blocked" + source;
  return FirstOf({{at_least(threshold::kManyLayersBlocked), Grade::kDoesNotQualify, found},
                  {Not(at_least(1)), Grade::kQualifies, "no layer is blocked" + source}},
                 found);
}

MatrixCell Patching(const ProductRow& row) {
  std::string found = "the pin is " + WordOf(row, metric::kPin);
  if (const std::int64_t days = Least(row, metric::kDaysBehind); days > 0) {
    found += fmt::format(", {} behind upstream", Count(days, "day"));
  }
  if (const std::int64_t open = Least(row, metric::kAdvisoriesOpen); open > 0) {
    found += fmt::format(", with {} open", Count(open, "advisory", "advisories"));
  }
  return FirstOf(
      {{PinIsOneOf(row, {"frozen", "wont-fix", "opaque"}), Grade::kDoesNotQualify, found},
       {PinIsOneOf(row, {"current"}), Grade::kQualifies, found}},
      found);
}

}  // namespace

MatrixCell Qualify(const ProductRow& row, Question question) {
  switch (question) {
    case Question::kEscape:
      return Escape(row);
    case Question::kRecon:
      return Recon(row);
    case Question::kHardening:
      return Hardening(row);
    case Question::kPatching:
      return Patching(row);
  }
  return {};
}

}  // namespace sandgauge::reports
