#include "reports/formats/fixes.h"

#include <algorithm>
#include <map>

#include "fixtures/model/format.h"
#include "matchers/remedies/remedy.h"
#include "reports/formats/gain.h"

namespace sandgauge::reports {

std::string SuggestedFix::Text() const {
  const std::string& detail = finding->judgement.detail;
  return others == 0 ? detail : fmt::format("{} (+{} with the same fix)", detail, others);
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
    } else if (fixes.size() < most && taken[gain]++ < kMostOfOneGain) {
      fixes.push_back({finding});
    }
  }
  return fixes;
}

}  // namespace sandgauge::reports
