#include "reports/formats/finding_words.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/format.h"
#include "matchers/claim.h"
#include "matchers/remedies/some_of.h"
#include "reports/formats/gain.h"
#include "reports/formats/screen.h"
#include "reports/formats/terminal.h"

namespace sandgauge::reports {
namespace {

// A clause that a list completes.
struct OpenList {
  std::string lead;
  std::vector<std::string> items;
};

// Its members name a writable mount twice, and do not say what lies behind it.
OpenList MountsInWords(const ProductRow& row) {
  std::vector<remedies::GivenMount> mounts = MountsOf(row);
  std::ranges::stable_sort(mounts, std::greater(), &remedies::GivenMount::role);
  OpenList list = {"the sandbox mounts"};
  for (const remedies::GivenMount& mount : mounts) {
    list.items.push_back(fmt::format("{} ({}{}{})", mount.point,
                                     mount.is_writable ? "writable" : "read-only",
                                     mount.source.empty() ? "" : ", ", mount.source));
  }
  return list;
}

OpenList ListOf(const ProductRow& row, const CaseResult& result) {
  const Judgement& judgement = result.judgement;
  const CheckSpec* check = FindCheck(result.id);
  if (check == nullptr || !judgement.members || judgement.members->empty()) return {};
  const auto is_shared = [](const Finding& mount) { return mount.access == Access::kShared; };
  if (check == &checks::kHostMounts &&
      std::ranges::none_of(FindingsOf(result.id, judgement), is_shared))
    return MountsInWords(row);
  const std::string can = fmt::format("the guest can {}:", check->what);
  if (judgement.detail.starts_with(can)) return {can, *judgement.members};
  if (judgement.outcome == "present") return {judgement.detail + ':', *judgement.members};
  return {};
}

}  // namespace

std::string FindingInWords(const ProductRow& row, const CaseResult& result, std::size_t width) {
  // The members of these are variables that sandgauge planted, and none of the user's.
  if (const CheckSpec* check = FindCheck(result.id);
      result.judgement.verdict == Verdict::kFail &&
      (check == &checks::kInheritedEnvironment || check == &checks::kInitEnvironment))
    return fmt::format("the guest can {}", check->what);
  const auto [lead, items] = ListOf(row, result);
  if (items.empty())
    return result.judgement.detail.empty() ? result.id.check : result.judgement.detail;
  constexpr std::size_t kMostItems = 4;
  std::string text = lead + ' ' + SomeOf(items, kMostItems);
  for (std::size_t shown = std::min(items.size() - 1, kMostItems);
       screen::Width(text) > width && shown > 0; --shown) {
    text =
        fmt::format("{} {} and {} more", lead,
                    Join({items.begin(), items.begin() + static_cast<std::ptrdiff_t>(shown)}, ", "),
                    items.size() - shown);
  }
  return text;
}

std::string CaseInFull(const Judgement& judgement) {
  constexpr std::size_t kEndOfLabel = 10;
  Judgement seen = judgement;
  seen.remedy.clear();
  std::string text;
  for (const std::string& line : Lines("  found    " + Explain(seen))) {
    const std::size_t start = std::min(line.find(' ', kEndOfLabel), line.size() - 1) + 1;
    text += Hanging("  " + line.substr(0, start), line.substr(start));
  }
  return text + HangingRemedy("    remedy   ", judgement.remedy);
}

}  // namespace sandgauge::reports
