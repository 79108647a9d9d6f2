#include "reports/fold.h"

#include <algorithm>
#include <set>
#include <span>
#include <tuple>

#include "fixtures/io/text.h"
#include "fixtures/model/error.h"
#include "fixtures/model/thresholds.h"
#include "reports/matrix.h"
#include "reports/ordering.h"
#include "reports/record/record_text.h"

namespace sandgauge {
namespace {

constexpr std::string_view kKeepApart =
    "give each run its own --label (SANDGAUGE_LABEL under CTest), or leave the older one out";

// Fills in what `facts` does not know yet.
void Merge(ProductFacts& facts, const ProductFacts& more) {
  for (const auto text :
       {&ProductFacts::engine, &ProductFacts::engine_version, &ProductFacts::description,
        &ProductFacts::entered_by, &ProductFacts::image, &ProductFacts::image_digest,
        &ProductFacts::host, &ProductFacts::not_started}) {
    if ((facts.*text).empty()) facts.*text = more.*text;
  }
  if (facts.sandbox_class == SandboxClass::kUnknown) facts.sandbox_class = more.sandbox_class;
  if (!facts.rootless) facts.rootless = more.rootless;
  if (!facts.evidence_through) facts.evidence_through = more.evidence_through;
}

// Runs may share a row, as when one has the leak axis and another the desk axes, but only if they
// looked at the same thing.
void RequireOneSandbox(const ProductRow& row, std::span<Record* const> records) {
  std::map<std::string_view, ProductFacts> runs;
  for (const Record* record : records) {
    ProductFacts& facts = runs[record->run];
    const std::string host = facts.host;
    Merge(facts, record->facts);
    if (IsDesk(record->id.axis)) facts.host = host;  // Any machine gives the same desk results.
  }
  const auto require_one = [&](std::string ProductFacts::*fact, std::string_view what) {
    std::set<std::string> values;
    for (const auto& [run, facts] : runs) values.insert(facts.*fact);
    values.erase("");
    if (values.size() > 1) {
      throw InputError("{} comes from runs with different {}; {}", RowKey(row), what, kKeepApart);
    }
  };
  require_one(&ProductFacts::host, "hosts");
  require_one(&ProductFacts::image_digest, "images");
  require_one(&ProductFacts::engine_version, "engine versions");
}

void AddUp(const ProductRow& row, const CaseResult& result, Metrics& sums) {
  for (const auto& [name, part] : result.judgement.metrics) {
    const auto [sum, is_first] = sums.emplace(name, part);
    if (is_first) continue;
    auto* total = std::get_if<std::int64_t>(&sum->second);
    if (total != nullptr && std::holds_alternative<std::int64_t>(part)) {
      *total += std::get<std::int64_t>(part);
    } else if (sum->second != part) {
      throw InputError("{}: another case gives the metric \"{}\" a different value; run it again",
                       CaseKey(row, result.id), name);
    }
  }
}

// A count of nothing but skipped and unjudged cases is zero, which must not read as the best
// result.
void DropBaselessCounts(ProductRow& row) {
  for (const char* count : {metric::kPrimitivesReachable, metric::kLeaks, metric::kLayersBlocked}) {
    const auto supports = [count](const CaseResult& result) {
      return IsJudged(result.judgement.verdict) && result.judgement.metrics.contains(count);
    };
    if (std::ranges::any_of(row.cases, supports)) continue;
    row.metrics.erase(count);
    row.metrics.erase(metric::Unjudged(count));
  }
}

void CountCases(ProductRow& row) {
  for (const CaseResult& result : row.cases) {
    Coverage& coverage = row.axes[result.id.axis];
    coverage.expected = std::max(coverage.expected, result.axis_cases);
    coverage.present += 1;
    coverage.errors += result.judgement.obstacle == Obstacle::kError ? 1 : 0;
    coverage.declared |= result.judgement.declared;
  }
  for (const CaseResult& result : row.cases) {
    if (row.axes[result.id.axis].IsComplete()) AddUp(row, result, row.metrics);
  }
}

// Moves out of `records`, which share a label and a product and are sorted by id.
ProductRow FoldRow(std::span<Record* const> records) {
  ProductRow row{.label = records[0]->label, .product = records[0]->id.product};
  if (row.IsPublished()) {
    throw InputError("the label \"{}\" is kept for the published rows; run with another",
                     row.label);
  }
  for (std::size_t i = 1; i < records.size(); ++i) {
    const Record& before = *records[i - 1];
    const Record& record = *records[i];
    if (record.id != before.id) continue;
    if (record.run != before.run || record.judgement != before.judgement ||
        record.ruling != before.ruling) {
      throw InputError("{} comes from two runs; {}", CaseKey(row, record.id), kKeepApart);
    }
  }
  RequireOneSandbox(row, records);

  row.cases.reserve(records.size());
  for (Record* record : records) {
    Merge(row.facts, record->facts);
    if (!row.cases.empty() && row.cases.back().id == record->id) continue;
    row.cases.push_back({std::move(record->run), record->as_of, std::move(record->id),
                         record->axis_cases, std::move(record->judgement),
                         std::move(record->ruling)});
  }
  CountCases(row);
  DropBaselessCounts(row);
  return row;
}

std::vector<std::string> Warnings(const Report& report) {
  std::vector<std::string> warnings;
  std::map<std::pair<Date, std::int64_t>, std::vector<std::string>> stale;
  for (const ProductRow& row : report.rows) {
    if (ClassOf(row) != row.facts.sandbox_class) {
      warnings.push_back(fmt::format("{} claims a kernel of its own ({}), but shares the host's",
                                     RowKey(row), Name(row.facts.sandbox_class)));
    }
    if (row.cases.empty() || !row.facts.evidence_through) continue;
    // The desk axes sort last, and their date is the one that the evidence was read for.
    const std::int64_t age = DaysBetween(*row.facts.evidence_through, row.cases.back().as_of);
    if (age > threshold::kStaleEvidenceDays) {
      stale[{*row.facts.evidence_through, age}].push_back(RowKey(row));
    }
  }
  for (const auto& [when, keys] : stale) {
    warnings.push_back(fmt::format(
        "the evidence for {} is complete only through {}, {} days before the run's date; refresh "
        "it with `sandgauge evidence update`",
        JoinAsProse(keys), ToString(when.first), when.second));
  }
  return warnings;
}

}  // namespace

Report Fold(std::vector<Record> records, std::vector<ProductRow> published) {
  Report report;
  std::map<std::pair<std::string, std::string>, std::vector<Record*>> by_row;
  for (Record& record : records) {
    record = Cleaned(std::move(record));
    report.as_of = std::max(report.as_of, record.as_of);
    by_row[{record.label, record.id.product}].push_back(&record);
  }
  for (auto& [key, of_row] : by_row) {
    std::ranges::sort(of_row, [](const Record* a, const Record* b) {
      return std::tie(a->id, a->run) < std::tie(b->id, b->run);
    });
    report.rows.push_back(FoldRow(of_row));
  }
  for (ProductRow& row : published) {
    if (records.empty()) report.as_of = row.facts.evidence_through.value_or(report.as_of);
    report.rows.push_back(std::move(row));
  }

  for (ProductRow& row : report.rows) {
    for (const Question question : All<Question>()) row.matrix[question] = Qualify(row, question);
  }
  for (const Axis axis : All<Axis>()) report.orderings[axis] = OrderRows(report.rows, axis);
  report.warnings = Warnings(report);
  return report;
}

Record Unfold(const ProductRow& row, const CaseResult& result) {
  return {result.run,        row.label, result.as_of,     result.id,
          result.axis_cases, row.facts, result.judgement, result.ruling};
}

}  // namespace sandgauge
