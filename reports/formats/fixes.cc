#include "reports/formats/fixes.h"

#include <algorithm>
#include <map>

#include "fixtures/model/checks/all.h"
#include "fixtures/model/format.h"
#include "matchers/remedies/remedy.h"
#include "reports/formats/finding_words.h"
#include "reports/formats/gain.h"

namespace sandgauge::reports {
namespace {

// What closes an open network closes each narrower way out, and one upgrade brings the older fixes.
bool IsClosedAlongWith(const std::vector<SuggestedFix>& fixes, const CaseResult& finding,
                       Gain gain) {
  const bool is_way_out = (gain == Gain::kOpenNetwork || gain == Gain::kSomeNetwork) &&
                          FindCheck(finding.id) != &checks::kPublishedPorts;
  return std::ranges::any_of(fixes, [&](const SuggestedFix& fix) {
    if (finding.id.axis == study::kCve) return fix.finding->id.axis == study::kCve;
    return is_way_out && GainOf(*fix.row, *fix.finding) == Gain::kOpenNetwork;
  });
}

}  // namespace

std::string SuggestedFix::Text(std::size_t width) const {
  const std::string rider = others == 0 ? "" : fmt::format(" (+{} with the same fix)", others);
  return FindingInWords(*row, *finding, width - std::min(width, rider.size())) + rider;
}

std::vector<SuggestedFix> FirstFixes(const SandboxSummary& summary, std::size_t most) {
  constexpr int kMostOfOneGain = 2;
  std::map<Gain, int> taken;
  std::vector<SuggestedFix> fixes;
  for (const CaseResult* finding : FindingsByGain(*summary.row)) {
    const std::string& remedy = finding->judgement.remedy;
    const Gain gain = GainOf(*summary.row, *finding);
    if (finding->ruling.standing == Standing::kAccepted || gain == Gain::kWorkspace ||
        remedy.starts_with(remedies::kNoSetting))
      continue;
    const auto same = std::ranges::find_if(fixes, [&remedy](const SuggestedFix& fix) {
      return !remedy.empty() && fix.finding->judgement.remedy == remedy;
    });
    if (same != fixes.end()) {
      ++same->others;
    } else if (!IsClosedAlongWith(fixes, *finding, gain) && fixes.size() < most &&
               taken[gain]++ < kMostOfOneGain) {
      fixes.push_back({summary.row, finding});
    }
  }
  return fixes;
}

}  // namespace sandgauge::reports
