#include "reports/fold/ordering.h"

#include <algorithm>
#include <set>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "reports/formats/study_words.h"

namespace sandgauge::reports {
namespace {

using SortKey = std::vector<std::int64_t>;  // Lower is better.

std::optional<SortKey> KeyOf(const ProductRow& row, const Axis& axis) {
  const std::vector<std::string> metrics = KeyMetrics(axis);
  if (!axis.scale.empty()) {
    const auto found = std::ranges::find(axis.scale, WordOf(row, metrics.front()));
    if (found == axis.scale.end()) return std::nullopt;
    return SortKey{found - axis.scale.begin()};
  }
  if (!RangeOf(row, metrics.front())) return std::nullopt;
  SortKey key;
  for (const std::string& count : metrics)
    key.push_back(RangeOf(row, count).value_or(CountRange{}).at_least);
  return key;
}

std::string WhyUnranked(const ProductRow& row, const Axis& axis) {
  if (std::string why = WhyIncomplete(row, axis); !why.empty()) return why;
  if (row.facts.sandbox_class == SandboxClass::kNone) return "the control, which is no sandbox";
  return WhyStudyLeavesUnranked(row, axis).value_or("no case that counts could be judged");
}

std::vector<std::string> Caveats(const std::vector<const ProductRow*>& ranked, const Axis& axis) {
  std::set<std::string> hosts;
  std::vector<std::string> open;
  std::vector<std::string> declared;
  for (const ProductRow* row : ranked) {
    const bool is_declared = row->axes.at(axis.name).declared;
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

Ordering OrderRows(const std::vector<ProductRow>& rows, const Axis& axis) {
  Ordering ordering;
  std::map<SortKey, std::vector<std::size_t>> by_key;
  std::vector<const ProductRow*> ranked;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const ProductRow& row = rows[i];
    const std::optional<SortKey> key = KeyOf(row, axis);
    if (key && row.facts.sandbox_class != SandboxClass::kNone && WhyIncomplete(row, axis).empty() &&
        !WhyStudyLeavesUnranked(row, axis)) {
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

Ranking HostKernelRanking(const Report& report) {
  Axis axis = ShippedAxis(study::kSurface);
  axis.ranked_by = {metric::kPrimitivesOnHostKernel};
  axis.measures = "primitives that reach the host's kernel";
  axis.legend = "Of the study's 14. Those that a sandbox's own kernel answers do not count here.";
  axis.figures = {{"on host kernel", metric::kPrimitivesOnHostKernel},
                  {"on any kernel", metric::kPrimitivesReachable}};
  Ordering ordering = OrderRows(report.rows, axis);
  for (auto& [index, why] : ordering.unranked) {
    if (report.rows[index].IsPublished()) why = "the study does not count these apart";
  }
  return {std::move(axis), std::move(ordering)};
}

std::vector<Ranking> RankingsOf(const Report& report) {
  std::vector<Ranking> rankings;
  for (const Axis& axis : report.axes) {
    if (axis.name == study::kSurface) {
      Ranking by_host = HostKernelRanking(report);
      if (!by_host.ordering.ranks.empty()) rankings.push_back(std::move(by_host));
    }
    rankings.push_back(AsShown({axis, report.orderings.at(axis.name)}));
  }
  return rankings;
}

}  // namespace sandgauge::reports
