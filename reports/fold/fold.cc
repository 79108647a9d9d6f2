#include "reports/fold/fold.h"

#include <algorithm>
#include <set>
#include <span>
#include <tuple>

#include "fixtures/io/argv.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/processes.h"
#include "fixtures/model/error.h"
#include "fixtures/model/thresholds.h"
#include "reports/fold/matrix.h"
#include "reports/fold/ordering.h"
#include "reports/record/record_text.h"

namespace sandgauge::reports {
namespace {

constexpr std::string_view kKeepApart =
    "give each run its own --label (SANDGAUGE_LABEL under CTest), or leave the older one out";

// Fills in what `facts` does not know yet.
void Merge(ProductFacts& facts, const ProductFacts& more) {
  for (const auto text :
       {&ProductFacts::engine, &ProductFacts::engine_version, &ProductFacts::description,
        &ProductFacts::entered_by, &ProductFacts::image, &ProductFacts::image_digest,
        &ProductFacts::host, &ProductFacts::not_started, &ProductFacts::snapshot,
        &ProductFacts::evidence_passed_over}) {
    if ((facts.*text).empty()) facts.*text = more.*text;
  }
  if (facts.sandbox_class == SandboxClass::kUnknown) facts.sandbox_class = more.sandbox_class;
  if (!facts.rootless) facts.rootless = more.rootless;
  if (!facts.evidence_through) facts.evidence_through = more.evidence_through;
}

// The newest descriptor of each axis. Records that carry none are the first release's, or have lost
// theirs with their test.
std::vector<Axis> AxesOf(const std::vector<Record>& records) {
  std::map<std::string, const Axis*> carried;
  for (const Record& record : records) {
    const Axis*& known = carried[record.id.axis];
    const Axis* own = record.axis.get();
    if (own != nullptr && (known == nullptr || std::tie(own->revised, own->question) >
                                                   std::tie(known->revised, known->question)))
      known = own;
  }
  for (const Axis& axis : StudyAxes()) carried.try_emplace(axis.name);
  std::vector<Axis> axes;
  for (const auto& [name, descriptor] : carried) {
    const Axis* shipped = FindAxis(ShippedAxes(), name);  // The matrix reads these as we know them.
    axes.push_back(shipped != nullptr      ? *shipped
                   : descriptor != nullptr ? *descriptor
                                           : Axis{name});
  }
  std::ranges::sort(axes, ComesBefore);
  return axes;
}

// Runs may share a row, as when one has the leak axis and another the desk axes, but only if they
// looked at the same thing.
void RequireOneSandbox(const ProductRow& row, std::span<Record* const> records,
                       const std::vector<Axis>& axes) {
  std::map<std::string_view, ProductFacts> runs;
  for (const Record* record : records) {
    ProductFacts& facts = runs[record->run];
    const std::string host = facts.host;
    Merge(facts, record->facts);
    if (IsDesk(*FindAxis(axes, record->id.axis)))
      facts.host = host;  // Any machine gives the same desk results.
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

void CountFailures(ProductRow& row, const Axis& axis) {
  const std::string count = KeyMetrics(axis).front();
  row.metrics[count] = std::ssize(ChecksWith(row, axis.name, Verdict::kFail));
  if (const std::int64_t open = std::ssize(ChecksWith(row, axis.name, Verdict::kInconclusive)))
    row.metrics[metric::Unjudged(count)] = open;
}

// A count of nothing but skipped and unjudged cases is zero, which must not read as the best
// result.
void DropBaselessCount(ProductRow& row, const Axis& axis) {
  const std::string count = KeyMetrics(axis).front();
  const auto supports = [&](const CaseResult& result) {
    return IsJudged(result.judgement.verdict) &&
           (CountsFailures(axis) || result.judgement.metrics.contains(count));
  };
  if (std::ranges::any_of(CasesOn(row, axis.name), supports)) return;
  row.metrics.erase(count);
  row.metrics.erase(metric::Unjudged(count));
}

void CountCases(ProductRow& row, const Axis& axis) {
  const std::span<const CaseResult> results = CasesOn(row, axis.name);
  if (results.empty()) return;
  Coverage& coverage = row.axes[axis.name];
  for (const CaseResult& result : results) {
    coverage.expected = std::max(coverage.expected, result.axis_cases);
    coverage.present += 1;
    coverage.errors += IsError(result.judgement) ? 1 : 0;
    coverage.declared |= result.judgement.declared;
  }
  if (!coverage.IsComplete()) return;
  for (const CaseResult& result : results) AddUp(row, result, row.metrics);
  if (CountsFailures(axis)) CountFailures(row, axis);
  DropBaselessCount(row, axis);
}

// Moves out of `records`, which share a label and a product and are in a row's order.
ProductRow FoldRow(std::span<Record* const> records, const std::vector<Axis>& axes) {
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
  RequireOneSandbox(row, records, axes);

  row.cases.reserve(records.size());
  for (Record* record : records) {
    Merge(row.facts, record->facts);
    int& edition = row.axes[record->id.axis].edition;
    edition = std::max({edition, record->edition, record->axis ? record->axis->revised : 1});
    if (!row.cases.empty() && row.cases.back().id == record->id) continue;
    row.cases.push_back({std::move(record->run), record->as_of, std::move(record->id),
                         record->axis_cases, std::move(record->judgement),
                         std::move(record->ruling), record->edition});
  }
  for (const Axis& axis : axes) CountCases(row, axis);
  return row;
}

std::vector<std::string> Warnings(const Report& report) {
  std::vector<std::string> warnings;
  for (const ProductRow& row : report.rows) {
    if (ClassOf(row) != row.facts.sandbox_class) {
      warnings.push_back(fmt::format("{} claims a kernel of its own ({}), but shares the host's",
                                     RowKey(row), Name(row.facts.sandbox_class)));
    }
    for (const CaseResult& result : CasesOn(row, checks::kNotRun.axis)) {
      if (result.id.check != checks::kNotRun.name) continue;
      for (const Note& note : result.judgement.notes) {
        if (note.label == "seen") warnings.push_back(RowKey(row) + ": " + note.text);
      }
    }
  }
  return warnings + WarningsOfOldEvidence(report);
}

}  // namespace

std::vector<std::string> WarningsOfOldEvidence(const Report& report) {
  std::vector<std::string> warnings;
  std::map<std::pair<Date, std::int64_t>, std::vector<std::string>> stale;
  for (const ProductRow& row : report.rows) {
    // The date of the desk axes is the one that the evidence was read for.
    const auto on_desk = std::ranges::find_if(row.cases, [&report](const CaseResult& result) {
      return IsDesk(*FindAxis(report.axes, result.id.axis));
    });
    if (on_desk == row.cases.end() || !row.facts.evidence_through) continue;
    const std::int64_t age = DaysBetween(*row.facts.evidence_through, on_desk->as_of);
    if (age > threshold::kStaleEvidenceDays) {
      stale[{*row.facts.evidence_through, age}].push_back(RowKey(row));
    }
  }
  warnings.reserve(stale.size());
  for (const auto& [when, keys] : stale) {
    warnings.push_back(fmt::format(
        "the evidence for {} is complete only through {}, {} days before the run's date; refresh "
        "it with `sandgauge evidence update`",
        JoinAsProse(keys), ToString(when.first), when.second));
  }
  return warnings;
}

Report Fold(std::vector<Record> records, std::vector<ProductRow> published) {
  for (Record& record : records) record = Cleaned(std::move(record));
  Report report = {.axes = AxesOf(records)};
  std::map<std::string_view, std::size_t> places;
  for (const Axis& axis : report.axes) places.emplace(axis.name, places.size());
  std::map<std::pair<std::string, std::string>, std::vector<Record*>> by_row;
  for (Record& record : records) {
    report.as_of = std::max(report.as_of, record.as_of);
    by_row[{record.label, record.id.product}].push_back(&record);
  }
  for (auto& [key, of_row] : by_row) {
    std::ranges::sort(of_row, [&places](const Record* a, const Record* b) {
      if (a->id.axis != b->id.axis) return places.at(a->id.axis) < places.at(b->id.axis);
      return std::tie(a->id.check, a->run) < std::tie(b->id.check, b->run);
    });
    report.rows.push_back(FoldRow(of_row, report.axes));
  }
  for (ProductRow& row : published) {
    if (records.empty()) report.as_of = row.facts.evidence_through.value_or(report.as_of);
    report.rows.push_back(std::move(row));
  }

  for (ProductRow& row : report.rows) {
    for (const Question question : All<Question>()) row.matrix[question] = Qualify(row, question);
  }
  for (const Axis& axis : report.axes) report.orderings[axis.name] = OrderRows(report.rows, axis);
  report.warnings = Warnings(report);
  return report;
}

Record Unfold(const ProductRow& row, const CaseResult& result) {
  return {result.run, row.label,        result.as_of,  result.id,     result.axis_cases,
          row.facts,  result.judgement, result.ruling, result.edition};
}

}  // namespace sandgauge::reports
