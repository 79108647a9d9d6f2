#include "reports/gate/alert.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/evidence.h"
#include "fixtures/model/format.h"
#include "matchers/baseline.h"
#include "matchers/pin_metrics.h"
#include "reports/formats/markup.h"
#include "reports/formats/tables.h"

namespace sandgauge::reports {
namespace {

std::string OtherPins(const ProductRow& row) {
  const std::string others = WordOf(row, metric::kAlsoPinned);
  return others.empty() ? "" : " and " + others;
}

// The sections of the diff have them all.
std::string IdsInProse(std::vector<std::string> ids) {
  constexpr std::size_t kMostNamed = 8;
  if (ids.size() > kMostNamed + 1) {
    ids[kMostNamed] = fmt::format("{} more", ids.size() - kMostNamed);
    ids.resize(kMostNamed + 1);
  }
  return ids.empty() ? "no advisory" : JoinAsProse(ids);
}

std::string WhatIsOpen(const ProductRow& row) {
  std::int64_t open = 0;
  std::int64_t unknown = 0;
  for (const CaseResult& result : CasesOn(row, study::kCve)) {
    open += IsOpen(result.judgement) ? 1 : 0;
    unknown += result.judgement.advisory && !IsJudged(result.judgement.verdict) ? 1 : 0;
  }
  const std::string doubt = unknown == 0 ? "" : fmt::format(", and {} cannot be judged", unknown);
  if (open == 0) return fmt::format("None on record is open{}.", doubt);
  const std::string fix = WordOf(row, metric::kNearestFix);
  return fmt::format("{} {} open{}; {}.", open, open == 1 ? "is" : "are", doubt,
                     fix.empty() ? "no version on record closes all"
                                 : "the nearest version that closes all is " + fix);
}

bool HasAdvisories(const ProductRow& row) {
  return std::ranges::any_of(CasesOn(row, study::kCve), [](const CaseResult& result) {
    return result.judgement.advisory.has_value();
  });
}

}  // namespace

bool IsOpen(const Judgement& judgement) {
  return judgement.advisory && judgement.outcome == Name(Exposure::kAffected);
}

std::string PinChangeText(const ProductRow& old, const ProductRow& row) {
  const std::string before = EngineText(old.facts) + OtherPins(old);
  const std::string after = EngineText(row.facts) + OtherPins(row);
  if (before == after) return "";
  const bool same_engine =
      old.facts.engine == row.facts.engine && !row.facts.engine_version.empty();
  return fmt::format("{} → {}", before,
                     same_engine ? row.facts.engine_version + OtherPins(row) : after);
}

bool IsDowngrade(const ProductRow& old, const ProductRow& row) {
  return IsDowngrade(EngineVersion{old.facts.engine, old.facts.engine_version},
                     EngineVersion{row.facts.engine, row.facts.engine_version});
}

std::string Alert(const ProductRow& old, const ProductRow& row, const AdvisoryChanges& advisories) {
  std::string text = PinChangeText(old, row);
  if (text.empty() && advisories.opened.empty() && advisories.closed.empty()) return "";
  if (text.empty()) text = "still " + EngineText(row.facts);
  text += IsDowngrade(old, row) ? ", a downgrade." : ".";
  if (old.axes.contains(study::kCve) && HasAdvisories(row)) {
    text += fmt::format(" It opens {}, and closes {}. {}", IdsInProse(advisories.opened),
                        IdsInProse(advisories.closed), WhatIsOpen(row));
  } else {
    text += " No advisory was compared.";
  }
  return fmt::format("**{}**: {}\n\n", MarkdownText(RowKey(row)), MarkdownText(text));
}

}  // namespace sandgauge::reports
