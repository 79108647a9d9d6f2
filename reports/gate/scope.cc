#include "reports/gate/scope.h"

#include <algorithm>
#include <set>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge::reports {
namespace {

using Phrases = std::vector<std::string>;

void NameEntriesPassedOver(const Report& report, const Baseline& baseline, GateScope& scope) {
  std::set<CaseId> compared;
  std::map<std::string, std::set<std::string>> ran;  // Axes, by product.
  for (const ProductRow& row : report.rows) {
    for (const CaseResult& result : row.cases) {
      ran[row.product].insert(result.id.axis);
      const std::optional<CaseId> listed = ListedAs(result.id, result.judgement, baseline);
      if (listed && WasCompared(result)) compared.insert(*listed);
    }
  }
  Phrases products;
  std::map<std::string, Phrases> axes;  // By product.
  std::int64_t cases = 0;
  const auto add_once = [](Phrases& names, const std::string& name) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  };
  for (const auto& [id, entry] : baseline.cases) {
    if (compared.contains(id)) continue;
    if (!ran.contains(id.product)) {
      add_once(products, id.product);
    } else if (!ran[id.product].contains(id.axis)) {
      add_once(axes[id.product], id.axis);
    } else {
      ++cases;
    }
  }
  if (!products.empty())
    scope.passed_over.push_back("the baseline's entries for " + JoinAsProse(products));
  for (const auto& [product, names] : axes) {
    scope.passed_over.push_back(
        fmt::format("the baseline's entries for {} on {}", product, JoinAsProse(names)));
  }
  if (cases > 0) {
    scope.passed_over.push_back(Count(cases, "entry", "entries") +
                                " whose case did not run or was not judged");
  }
}

}  // namespace

std::string GateScope::Text() const {
  Phrases others = passed_over;
  others.insert(others.end(), remarks.begin(), remarks.end());
  return fmt::format("Compared: {}. Not compared: {}.",
                     compared.empty() ? "nothing" : Join(compared, "; "),
                     others.empty() ? "nothing" : Join(others, "; "));
}

GateScope ScopeOf(const Report& report) {
  GateScope scope;
  std::map<Phrases, Phrases> products;  // By their axes.
  std::set<std::string> evidence;
  std::int64_t unguarded = 0;
  std::int64_t unjudged = 0;
  for (const ProductRow& row : report.rows) {
    Phrases axes;
    for (const CaseResult& result : row.cases) {
      const Judgement& judgement = result.judgement;
      if (result.ruling.standing == Standing::kUnguarded) {
        ++unguarded;
      } else if (!IsJudged(judgement.verdict)) {
        unjudged +=
            judgement.verdict == Verdict::kInconclusive && judgement.outcome != kCoincident ? 1 : 0;
      } else if (axes.empty() || axes.back() != result.id.axis) {
        axes.push_back(result.id.axis);
      }
    }
    if (!axes.empty()) products[axes].push_back(RowKey(row));
    if (!row.facts.evidence_passed_over.empty()) evidence.insert(row.facts.evidence_passed_over);
  }
  for (const auto& [axes, keys] : products)
    scope.compared.push_back(JoinAsProse(keys) + " on " + JoinAsProse(axes));
  scope.passed_over.assign(evidence.begin(), evidence.end());
  if (unguarded > 0) scope.passed_over.push_back(Count(unguarded, "case") + " not yet guarded");
  if (unjudged > 0) scope.remarks.push_back(Count(unjudged, "inconclusive case"));
  return scope;
}

GateScope ScopeOf(const Report& report, const Baseline* baseline) {
  GateScope scope = ScopeOf(report);
  if (baseline == nullptr) return scope;
  NameEntriesPassedOver(report, *baseline, scope);
  Phrases strangers;
  for (const ProductRow& row : report.rows) {
    const auto is_its = [&row](const auto& entry) { return entry.first.product == row.product; };
    if (std::ranges::none_of(baseline->cases, is_its)) strangers.push_back(row.product);
    if (baseline->imaged.contains(row.product) && LacksAnImage(row))
      scope.passed_over.push_back(WithoutItsImage(row));
  }
  if (!strangers.empty())
    scope.passed_over.push_back(JoinAsProse(strangers) + ", for which the baseline has no entry");
  return scope;
}

bool WasCompared(const CaseResult& result) {
  return IsJudged(result.judgement.verdict) || result.judgement.outcome == kCoincident ||
         result.ruling.standing == Standing::kAccepted;
}

std::string WithoutItsImage(const ProductRow& row) {
  return fmt::format("the image of {}, which this run was not given with --image", RowKey(row));
}

}  // namespace sandgauge::reports
