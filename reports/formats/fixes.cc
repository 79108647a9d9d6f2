#include "reports/formats/fixes.h"

#include <algorithm>
#include <tuple>

#include "fixtures/model/checks/all.h"
#include "fixtures/model/evidence.h"
#include "fixtures/model/format.h"

namespace sandgauge::reports {
namespace {

// The order of the axes in a round. The empty name stands for all that are not listed.
constexpr auto kRound = Names(boundary::kSecrets, "", study::kCve, study::kSurface, study::kLeak,
                              study::kCadence, study::kStack, study::kFuzz);

// Lower is sooner. Of two escapes the newer comes first, since its fix is in the later release.
auto UrgencyOf(const CaseResult* result) {
  const AdvisoryFacts advisory = result->judgement.advisory.value_or(AdvisoryFacts());
  const CheckSpec* check = FindCheck(result->id);
  return std::tuple(check == nullptr ? 0 : -static_cast<int>(check->severity),
                    advisory.impact != Name(Impact::kEscape),
                    DaysBetween(advisory.disclosed.value_or(Date()), Date()));
}

std::ptrdiff_t PlaceInRound(const AxisSummary* line) {
  const auto* found = std::ranges::find(kRound, line->axis->name);
  return (found == kRound.end() ? std::ranges::find(kRound, "") : found) - kRound.begin();
}

}  // namespace

std::vector<const CaseResult*> FindingsByUrgency(std::span<const CaseResult> results) {
  std::vector<const CaseResult*> findings;
  for (const CaseResult& result : results) {
    if (result.judgement.verdict == Verdict::kFail) findings.push_back(&result);
  }
  std::ranges::stable_sort(findings, {}, UrgencyOf);
  return findings;
}

std::string SuggestedFix::Text() const {
  const std::string& detail = finding->judgement.detail;
  return others == 0 ? detail : fmt::format("{} (+{} with the same fix)", detail, others);
}

std::vector<SuggestedFix> FirstFixes(const SandboxSummary& summary, std::size_t most) {
  std::vector<const AxisSummary*> lines;
  for (const AxisSummary& line : summary.axes) lines.push_back(&line);
  std::ranges::stable_sort(lines, {}, PlaceInRound);

  std::multimap<std::size_t, const CaseResult*> by_round;
  for (const AxisSummary* line : lines) {
    std::size_t round = 0;
    for (const CaseResult* finding : line->findings) {
      if (finding->ruling.standing != Standing::kAccepted) by_round.emplace(round++, finding);
    }
  }

  std::vector<SuggestedFix> fixes;
  for (const auto& [round, finding] : by_round) {
    const auto same =
        std::ranges::find_if(fixes, [&remedy = finding->judgement.remedy](SuggestedFix fix) {
          return !remedy.empty() && fix.finding->judgement.remedy == remedy;
        });
    if (same != fixes.end()) {
      ++same->others;
    } else if (fixes.size() < most) {
      fixes.push_back({finding});
    }
  }
  return fixes;
}

}  // namespace sandgauge::reports
