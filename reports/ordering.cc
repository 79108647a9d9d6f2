#include "reports/ordering.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>

#include "fixtures/io/text.h"

namespace sandgauge {
namespace {

using SortKey = std::vector<std::int64_t>;  // Lower is better.

std::optional<SortKey> PlaceAmong(std::span<const std::string_view> words, std::string_view word) {
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) return std::nullopt;
  return SortKey{found - words.begin()};
}

std::optional<SortKey> KeyOf(const ProductRow& row, Axis axis) {
  if (axis == Axis::kCadence) return PlaceAmong(kPinOutcomes, WordOf(row, metric::kPin));
  if (axis == Axis::kFuzz) return PlaceAmong(kFuzzTiers, WordOf(row, metric::kFuzzTier));
  if (axis == Axis::kCve && WordOf(row, metric::kHistory) != "measured") return std::nullopt;
  const std::vector<const char*> counts = KeyMetrics(axis);
  if (!RangeOf(row, counts.front())) return std::nullopt;
  SortKey key;
  for (const char* count : counts)
    key.push_back(RangeOf(row, count).value_or(CountRange{}).at_least);
  return key;
}

std::string WhyUnranked(const ProductRow& row, Axis axis) {
  if (std::string why = WhyIncomplete(row, axis); !why.empty()) return why;
  if (row.facts.sandbox_class == SandboxClass::kNone) return "the control, which is no sandbox";
  if (axis == Axis::kCadence) return "the pin could not be judged";
  if (axis == Axis::kFuzz) return "the engine's fuzzing is not known";
  if (axis != Axis::kCve) return "no case that counts could be judged";
  return WordOf(row, metric::kHistory) == "no-advisories"
             ? "unmeasured: no advisories and no fuzzer"
             : "unmeasured: no advisories were collected for the engine";
}

std::vector<std::string> Caveats(const std::vector<const ProductRow*>& ranked, Axis axis) {
  std::set<std::string> hosts;
  std::vector<std::string> open;
  std::vector<std::string> declared;
  for (const ProductRow* row : ranked) {
    const bool is_declared = row->axes.at(axis).declared;
    if (is_declared) declared.push_back(RowKey(*row));
    if (!IsDesk(axis) && !is_declared && !row->facts.host.empty()) hosts.insert(row->facts.host);
    const std::optional<CountRange> range = RangeOf(*row, KeyMetrics(axis).front());
    if (range && range->at_most > range->at_least) open.push_back(RowKey(*row));
  }
  std::vector<std::string> notes;
  if (hosts.size() > 1) {
    notes.push_back(fmt::format(
        "Counted on {} different hosts, which can differ in what they offer.", hosts.size()));
  }
  if (!open.empty()) {
    notes.push_back(
        fmt::format("Inconclusive cases could raise the count of {}.", JoinAsProse(open)));
  }
  if (!declared.empty()) {
    notes.push_back(
        fmt::format("Declared by the product file, not measured: {}.", JoinAsProse(declared)));
  }
  return notes;
}

}  // namespace

std::vector<const char*> KeyMetrics(Axis axis) {
  switch (axis) {
    case Axis::kSurface:
      return {metric::kPrimitivesReachable};
    case Axis::kLeak:
      return {metric::kLeaks};
    case Axis::kStack:
      return {metric::kLayersBlocked};
    case Axis::kCve:
      return {metric::kEscapes, metric::kHostLeaks, metric::kHostDos};
    case Axis::kCadence:
      return {metric::kPin};
    case Axis::kFuzz:
      return {metric::kFuzzTier};
  }
  return {};
}

Ordering OrderRows(const std::vector<ProductRow>& rows, Axis axis) {
  Ordering ordering;
  std::map<SortKey, std::vector<std::size_t>> by_key;
  std::vector<const ProductRow*> ranked;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const ProductRow& row = rows[i];
    const std::optional<SortKey> key = KeyOf(row, axis);
    if (key && row.facts.sandbox_class != SandboxClass::kNone && WhyIncomplete(row, axis).empty()) {
      by_key[*key].push_back(i);
      ranked.push_back(&row);
    } else {
      ordering.unranked[i] = WhyUnranked(row, axis);
    }
  }
  for (auto& [key, tied] : by_key) ordering.ranks.push_back(std::move(tied));
  ordering.notes = Caveats(ranked, axis);
  return ordering;
}

}  // namespace sandgauge
