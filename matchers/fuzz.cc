#include "matchers/fuzz.h"

#include <algorithm>
#include <array>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "fixtures/model/thresholds.h"
#include "matchers/cve.h"

namespace sandgauge::inline matchers {
namespace {

const char* InWords(Practice practice) {
  switch (practice) {
    case Practice::kHarness:
      return "a fuzzing harness";
    case Practice::kCiBuild:
      return "a CI job that builds the harnesses";
    case Practice::kScheduledRuns:
      return "regular fuzzing runs";
    case Practice::kPublicDashboard:
      break;
  }
  return "a public fuzzing dashboard";
}

bool WasLiveOn(Date day, const Fuzzing& fuzzing) {
  return fuzzing.credits.lower_bound(MonthsBefore(day, threshold::kLiveFuzzerMonths)) !=
         fuzzing.credits.end();
}

Note Cite(const char* label, const Sighting& seen) {
  return {label, fmt::format("{}, since {} ({})", seen.path, ToString(seen.date), seen.commit)};
}

Judgement LiveFuzzer(const Fuzzing& fuzzing, const char* outcome) {
  const auto& [date, credit] = *fuzzing.credits.rbegin();
  return {.verdict = Verdict::kPass,
          .outcome = outcome,
          .detail = credit.fuzzer + " fuzzes it continuously",
          .notes = {{"evidence",
                     fmt::format("a fix of {} credits it ({})", ToString(date), credit.commit)}}};
}

std::string NoEvidenceOf(std::string_view what, const Fuzzing& fuzzing) {
  return fmt::format("no public evidence of {} at {} ({})", what, fuzzing.commit,
                     ToString(*fuzzing.through));
}

Judgement NotRead(const Dossier& dossier) {
  return NotCollected(dossier, "fuzzing practices", "scan");
}

Judgement TierOf(const Dossier& dossier) {
  const Fuzzing& fuzzing = dossier.fuzzing;
  if (!fuzzing.through) return NotRead(dossier);
  if (IsContinuouslyFuzzed(dossier)) return LiveFuzzer(fuzzing, "continuous");
  if (WasLiveOn(std::min(*fuzzing.through, dossier.as_of), fuzzing)) {
    return {.outcome = "unmeasured",
            .detail = fmt::format("a public fuzzer was live on {}, and nothing later was read",
                                  ToString(*fuzzing.through)),
            .remedy = "refresh the evidence with `sandgauge evidence scan`",
            .obstacle = Obstacle::kEvidence};
  }
  const auto harness = fuzzing.practices.find(Practice::kHarness);
  if (harness == fuzzing.practices.end() && !fuzzing.oss_fuzz) {
    return {.verdict = Verdict::kFail,
            .outcome = "none",
            .detail = NoEvidenceOf("fuzzing", fuzzing),
            .remedy = fmt::format("ask upstream how {} is fuzzed, and add a second layer around it",
                                  dossier.engine)};
  }
  Judgement judgement = {
      .verdict = Verdict::kPartial,
      .outcome = "harness-only",
      .detail = fmt::format("it has harnesses{}, but no fix in {} months credits a public fuzzer",
                            fuzzing.oss_fuzz ? " and an OSS-Fuzz listing" : "",
                            threshold::kLiveFuzzerMonths)};
  if (harness != fuzzing.practices.end()) {
    judgement.notes.push_back(Cite("evidence", harness->second));
  }
  return judgement;
}

bool NamesFuzzer(const std::string& credit) {
  const std::string words = " " + Lower(credit);
  return std::ranges::any_of(std::array{"fuzz", "syzbot", "syzkaller", " afl+"},
                             [&](const char* name) { return Contains(words, name); });
}

}  // namespace

bool IsContinuouslyFuzzed(const Dossier& dossier) {
  return WasLiveOn(dossier.as_of, dossier.fuzzing);
}

Judgement JudgePractice(const Dossier& dossier, Practice practice) {
  const Fuzzing& fuzzing = dossier.fuzzing;
  if (!fuzzing.through) return NotRead(dossier);
  if (const auto seen = fuzzing.practices.find(practice); seen != fuzzing.practices.end()) {
    return {.verdict = Verdict::kPass,
            .outcome = "present",
            .detail = seen->second.what,
            .notes = {Cite("evidence", seen->second)}};
  }
  if (practice == Practice::kScheduledRuns && IsContinuouslyFuzzed(dossier)) {
    return LiveFuzzer(fuzzing, "present");
  }
  return {.verdict = Verdict::kPartial,
          .outcome = "missing",
          .detail = NoEvidenceOf(InWords(practice), fuzzing)};
}

Judgement JudgeAttribution(const Dossier& dossier) {
  if (!dossier.advisories.through) return NotCollected(dossier, "advisories", "update");
  std::vector<std::string> credited;
  for (const Advisory& advisory : dossier.advisories.list) {
    if (advisory.disclosed && !advisory.provisional && NamesFuzzer(advisory.found_by)) {
      credited.push_back(advisory.id);
    }
  }
  if (credited.empty()) {
    return {.verdict = Verdict::kPartial,
            .outcome = "missing",
            .detail = "no advisory on record credits a fuzzer",
            .value = 0};
  }
  return {.verdict = Verdict::kPass,
          .outcome = "present",
          .detail = "a fuzzer is credited with " + JoinAsProse(credited),
          .value = std::ssize(credited)};
}

Judgement JudgeTier(const Dossier& dossier) {
  Judgement judgement = TierOf(dossier);
  if (IsJudged(judgement.verdict)) judgement.metrics[metric::kFuzzTier] = judgement.outcome;
  if (const auto& listing = dossier.fuzzing.oss_fuzz) {
    judgement.notes.push_back(Cite("OSS-Fuzz", *listing));
  }
  return judgement;
}

}  // namespace sandgauge::inline matchers
