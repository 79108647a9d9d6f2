// What the fold makes of records, and what every kind of output is written from. All its text is
// inert. It holds no score and no overall ranking, by design.

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fixtures/model/record.h"
#include "fixtures/model/shipped_axes.h"

namespace sandgauge::reports {

// The label of the study's published rows, which no run may take.
inline constexpr std::string_view kStudyLabel = "study";

enum class Question { kEscape, kRecon, kHardening, kPatching };
constexpr auto NamesOf(Question /*tag*/) {
  return Names("escape", "recon", "hardening", "patching");
}

enum class Grade { kQualifies, kCaveats, kDoesNotQualify, kUnmeasured };
constexpr auto NamesOf(Grade /*tag*/) {
  return Names("qualifies", "caveats", "does-not-qualify", "unmeasured");
}

// For its colour and its sign.
constexpr Verdict VerdictLike(Grade grade) {
  if (grade == Grade::kQualifies) return Verdict::kPass;
  if (grade == Grade::kCaveats) return Verdict::kPartial;
  return grade == Grade::kDoesNotQualify ? Verdict::kFail : Verdict::kInconclusive;
}

struct MatrixCell {
  Grade grade = Grade::kUnmeasured;
  std::string why;
};

// A record, less what it shares with the others of its row.
struct CaseResult {
  std::string run;
  Date as_of;
  CaseId id;
  std::int64_t axis_cases = 0;
  Judgement judgement;
  Ruling ruling;
  int edition = 1;
};

// How much of an axis was run.
struct Coverage {
  std::int64_t expected = 0;
  std::int64_t present = 0;
  std::int64_t errors = 0;
  bool declared = false;  // A product file stated some of it.
  int edition = 1;        // That of the newest check that the run knew of.

  bool IsComplete() const { return present == expected && errors == 0; }
};

// One product under one label.
struct ProductRow {
  std::string label;
  std::string product;
  ProductFacts facts;
  std::string citation;  // Set for a published row, which has metrics and no cases.
  std::map<std::string, Coverage, std::less<>> axes;  // Those that were run.
  Metrics metrics;                                    // Of the complete axes alone.
  std::vector<CaseResult> cases;  // By the report's order of axes, and then by check.
  std::map<Question, MatrixCell> matrix;

  bool IsPublished() const { return label == kStudyLabel; }
};

// Rows are named by their place in Report::rows.
struct Ordering {
  std::vector<std::vector<std::size_t>> ranks;  // Best first, with ties.
  std::map<std::size_t, std::string> unranked;  // With the reason.
  std::vector<std::string> notes;               // Why the counts may not compare.
};

struct Report {
  Date as_of;                    // The latest among the records.
  std::vector<ProductRow> rows;  // By label and product; the published ones last.
  std::vector<Axis> axes;        // The study's, and any other that a row has, in their order.
  std::map<std::string, Ordering> orderings;
  std::vector<std::string> warnings;
};

// "runc", or "arm/runc" under the label "arm".
std::string RowKey(const ProductRow& row);
// "leak.arm/runc.uptime".
std::string CaseKey(const ProductRow& row, const CaseId& id);

// The axis that a question chiefly rests on.
const Axis& MainAxis(Question question);

// The newest that any of its rows was measured in.
int EditionOf(const Report& report);

std::span<const CaseResult> CasesOn(const ProductRow& row, std::string_view axis);
// Null if the row has no such case.
const CaseResult* CaseOf(const ProductRow& row, std::string_view axis, std::string_view check);

// Whether a sandbox was started for the row, and not from an image.
bool LacksAnImage(const ProductRow& row);

// What lies between "at least" and "at most" could not be judged.
struct CountRange {
  std::int64_t at_least = 0;
  std::int64_t at_most = 0;
};
std::optional<CountRange> RangeOf(const ProductRow& row, std::string_view count);
// Absent unless the number is known exactly.
std::optional<std::int64_t> NumberOf(const ProductRow& row, std::string_view number);
// Empty if it is not set.
std::string WordOf(const ProductRow& row, std::string_view word);

// Why the row has no metrics on this axis. Empty if it has.
std::string WhyIncomplete(const ProductRow& row, const Axis& axis);

// The class that the product claims, unless it claims its own kernel and shares the host's.
SandboxClass ClassOf(const ProductRow& row);

// How a product stands on an axis that counts its failed checks.
struct AxisCell {
  enum class State { kHolds, kOpen, kUnmeasured };

  State state = State::kUnmeasured;
  std::string why;
};
constexpr auto NamesOf(AxisCell::State /*tag*/) { return Names("holds", "open", "unmeasured"); }
AxisCell CellOf(const ProductRow& row, const Axis& axis);

// The names of the row's checks on this axis that came out so.
std::vector<std::string> ChecksWith(const ProductRow& row, std::string_view axis, Verdict verdict);

// The row's operational errors: each cause, with the cases that it kept from being measured. A case
// that is not yet guarded has none.
std::map<std::string, std::vector<CaseId>> ErrorsOf(const ProductRow& row);

}  // namespace sandgauge::reports
