#include "reports/gate/diff.h"

#include <algorithm>
#include <set>

#include "fixtures/io/text.h"
#include "fixtures/model/evidence.h"
#include "matchers/baseline.h"
#include "reports/formats/markdown.h"
#include "reports/formats/markup.h"
#include "reports/formats/tables.h"
#include "reports/gate/accept.h"
#include "reports/gate/alert.h"
#include "reports/gate/scope.h"

namespace sandgauge::reports {
namespace {

// The items of one section.
struct Changes {
  void Add(const std::string& item) {
    text += item;
    ++count;
  }
  std::string Under(std::string_view title) const { return MarkdownSection(title, text); }

  std::int64_t count = 0;
  std::string text;
};

struct Comparison {
  std::string alerts;
  Changes versions;
  Changes regressions;
  Changes unmeasured;
  Changes improvements;
  Changes opened;
  Changes closed;
  Changes syscalls;
  Changes cells;
  Changes not_compared;
  Changes unguarded;
  GateScope scope;
  std::int64_t judged = 0;
  bool broken = false;
};

// The row that `row` was before: by key; else by product, as when base and head have their own
// labels; else the only one, as when two product files name two builds of an engine.
const ProductRow* Counterpart(const ProductRow& row, const Report& before, const Report& after) {
  const auto only = [&row](const Report& report) -> const ProductRow* {
    if (std::ranges::count(report.rows, row.product, &ProductRow::product) != 1) return nullptr;
    return &*std::ranges::find(report.rows, row.product, &ProductRow::product);
  };
  for (const ProductRow& old : before.rows) {
    if (old.label == row.label && old.product == row.product) return &old;
  }
  if (only(after) != nullptr && only(before) != nullptr) return only(before);
  return before.rows.size() == 1 && after.rows.size() == 1 ? &before.rows.front() : nullptr;
}

void CompareVersions(const ProductRow& old, const ProductRow& row, Comparison& found) {
  const std::string name = MarkdownText(RowKey(row));
  Changes& versions = found.versions;
  if (const std::string change = PinChangeText(old, row); !change.empty()) {
    versions.Add(fmt::format("- **{}**: {}\n", name, MarkdownText(change)));
    if (IsDowngrade(old, row))
      found.regressions.Add(fmt::format("- **{}**: a downgrade, {}\n", name, MarkdownText(change)));
  }
  if (old.facts.image_digest != row.facts.image_digest) {
    const auto image = [](const ProductFacts& facts) {
      return facts.image_digest.empty() ? "none"
                                        : MarkdownCode(facts.image + ' ' + facts.image_digest);
    };
    versions.Add(
        fmt::format("- **{}**: image {} → {}\n", name, image(old.facts), image(row.facts)));
  }
}

std::string AdvisoryItem(const ProductRow& row, const CaseResult& result) {
  std::vector<std::string> about;
  if (const std::optional<AdvisoryFacts>& advisory = result.judgement.advisory)
    about = {advisory->impact, advisory->summary};
  std::erase(about, "");
  if (about.empty()) about.push_back(result.judgement.detail);
  return fmt::format("- **{}** in {}: {}\n", MarkdownText(result.id.check),
                     MarkdownText(RowKey(row)), MarkdownText(Join(about, "; ")));
}

enum class Turn { kNone, kOpened, kClosed };

Turn TurnOf(const Judgement* old, const Judgement& judgement) {
  if (!judgement.advisory) return Turn::kNone;
  const bool was_open = old != nullptr && IsOpen(*old);
  if (!was_open) return IsOpen(judgement) ? Turn::kOpened : Turn::kNone;
  return judgement.outcome == Name(Exposure::kUnaffected) ? Turn::kClosed : Turn::kNone;
}

void CompareCeiling(const Judgement& old, const ProductRow& row, const Judgement& judgement,
                    Changes& syscalls) {
  if (!judgement.metrics.contains(metric::kSeccompCeiling) || !old.members || !judgement.members)
    return;
  const std::vector<std::string> gained =
      NotAllowedBy(*old.members, ParseMembers(FindingKind::kSyscall, *judgement.members));
  if (gained.empty()) return;
  syscalls.Add(fmt::format("- **{}**: {} → {} syscalls, gaining {}\n", MarkdownText(RowKey(row)),
                           old.members->size(), judgement.members->size(),
                           MarkdownCode(Join(gained, " "))));
}

void CompareCase(const Judgement* old, const ProductRow& row, const CaseResult& result,
                 bool lost_its_image, Comparison& found) {
  const Judgement& judgement = result.judgement;
  if (IsError(judgement)) return;  // Listed once for each cause.
  Baseline baseline;
  if (auto entry = old == nullptr ? std::nullopt : EntryFor(*old)) {
    if (PinnedIn(judgement)) entry->at_least.reset();  // CompareVersions counts a downgrade.
    baseline.cases[result.id] = *entry;
  }
  Ruling ruling = Rule(result.id, judgement, baseline, {.as_of = result.as_of});
  if (baseline.cases.empty()) {
    ruling.why = fmt::format("{}, is {}", old == nullptr ? "new" : "was " + old->outcome,
                             Name(judgement.verdict));
  }
  found.judged += IsJudged(judgement.verdict) ? 1 : 0;
  if (old != nullptr) CompareCeiling(*old, row, judgement, found.syscalls);
  const Turn turn = TurnOf(old, judgement);
  if (turn == Turn::kOpened) found.opened.Add(AdvisoryItem(row, result));
  if (turn == Turn::kClosed) return found.closed.Add(AdvisoryItem(row, result));

  const std::string key = CaseKey(row, result.id);
  if (ruling.standing == Standing::kImproved && !lost_its_image) {
    found.improvements.Add(fmt::format("- {} ({}): {}\n", MarkdownCode(key),
                                       MarkdownText(ruling.why), MarkdownText(judgement.detail)));
  } else if (IsRed(ruling.standing)) {
    // The notes are in the report. A comment needs what changed, and what to do.
    const Judgement context{
        .detail = judgement.detail, .remedy = judgement.remedy, .declared = judgement.declared};
    (ruling.standing == Standing::kRegression ? found.regressions : found.unmeasured)
        .Add(MarkdownFinding(key, ruling.why, context));
  }
}

using CheckKey = std::pair<std::string, std::string>;  // The axis and the check.

AdvisoryChanges CompareCases(const Report& before, const ProductRow& old, const ProductRow& row,
                             Comparison& found) {
  // An empty root has less than any image, which is no improvement.
  const bool lost_its_image = !old.facts.image_digest.empty() && LacksAnImage(row);
  if (lost_its_image) found.scope.passed_over.push_back(WithoutItsImage(row));
  std::int64_t passed_over = 0;
  std::map<CheckKey, const CaseResult*> earlier;
  for (const CaseResult& result : old.cases) {
    earlier[{result.id.axis, result.id.check}] = &result;
    for (const std::string& alias : result.judgement.aliases)
      earlier.emplace(CheckKey{result.id.axis, alias}, &result);
  }
  std::set<const CaseResult*> paired;
  AdvisoryChanges advisories;
  for (const CaseResult& result : row.cases) {
    if (!old.axes.contains(result.id.axis) || result.ruling.standing == Standing::kUnguarded)
      continue;
    auto same = earlier.find({result.id.axis, result.id.check});
    for (const std::string& alias : result.judgement.aliases) {
      if (same == earlier.end()) same = earlier.find({result.id.axis, alias});
    }
    if (same != earlier.end()) {
      paired.insert(same->second);
      passed_over += IsJudged(same->second->judgement.verdict) && !WasCompared(result) ? 1 : 0;
    }
    const Judgement* was = same == earlier.end() ? nullptr : &same->second->judgement;
    CompareCase(was, row, result, lost_its_image, found);
    const Turn turn = TurnOf(was, result.judgement);
    if (turn != Turn::kNone)
      (turn == Turn::kOpened ? advisories.opened : advisories.closed).push_back(result.id.check);
  }
  for (const CaseResult& result : old.cases) {
    if (paired.contains(&result)) continue;
    // Advisories come and go with the evidence and the date. A sandbox's checks should not.
    const bool expected = row.axes.contains(result.id.axis) || !row.facts.not_started.empty();
    passed_over += row.axes.contains(result.id.axis) ? 1 : 0;
    if (expected && !IsDesk(*FindAxis(before.axes, result.id.axis)) &&
        Holds(result.judgement.verdict)) {
      found.unmeasured.Add(fmt::format("- {} (was {}): not in the new report\n",
                                       MarkdownCode(CaseKey(row, result.id)),
                                       Name(result.judgement.verdict)));
    } else if (row.axes.contains(result.id.axis)) {
      found.not_compared.Add(
          fmt::format("- {} is only in the old report\n", MarkdownCode(CaseKey(old, result.id))));
    }
  }
  if (passed_over > 0)
    found.scope.passed_over.push_back(
        fmt::format("{} of {} that did not run or could not be judged", Count(passed_over, "case"),
                    RowKey(row)));
  return advisories;
}

// Names each axis that `row` has and `other` lacks. Returns them as a phrase, or nothing.
std::string AxesOnlyIn(const ProductRow& row, const ProductRow& other, std::string_view side,
                       Comparison& found) {
  std::vector<std::string> axes;
  for (const auto& [axis, coverage] : row.axes) {
    if (other.axes.contains(axis)) continue;
    axes.push_back(axis);
    found.not_compared.Add(fmt::format("- The {} axis of {} is only in the {} report\n",
                                       MarkdownText(axis), MarkdownText(RowKey(row)), side));
  }
  return axes.empty()
             ? ""
             : fmt::format("{} on {}, only in the {} report", RowKey(row), JoinAsProse(axes), side);
}

void CompareRows(const Report& before, const ProductRow& old, const ProductRow& row,
                 Comparison& found) {
  CompareVersions(old, row, found);
  found.alerts += Alert(old, row, CompareCases(before, old, row, found));
  if (old.product != row.product) {
    found.scope.passed_over.push_back(
        fmt::format("{} itself, for which {} stands in", RowKey(old), RowKey(row)));
  }
  for (const auto& [question, cell] : row.matrix) {
    const Grade grade = old.matrix.at(question).grade;
    if (grade == cell.grade) continue;
    found.cells.Add(fmt::format("- **{}**, {}: {} → {} ({})\n", MarkdownText(RowKey(row)),
                                Name(question), Name(grade), Name(cell.grade),
                                MarkdownText(cell.why)));
  }
  if (std::string gone = AxesOnlyIn(old, row, "old", found); !gone.empty())
    found.scope.passed_over.push_back(std::move(gone));
  if (std::string fresh = AxesOnlyIn(row, old, "new", found); !fresh.empty())
    found.scope.remarks.push_back(std::move(fresh));
}

// Replaces the rulings of the gate that `after` came from, which was against another baseline.
void MarkUnguarded(const Report& before, Report& after, Changes& unguarded) {
  for (ProductRow& row : after.rows) {
    const ProductRow* old = Counterpart(row, before, after);
    for (CaseResult& result : row.cases) {
      const bool had_axis = old != nullptr && old->axes.contains(result.id.axis);
      const int known = had_axis ? old->axes.at(result.id.axis).edition : EditionOf(before);
      result.ruling = {result.edition > known ? Standing::kUnguarded : Standing::kFine};
      if (result.edition <= known || Holds(result.judgement.verdict) ||
          result.judgement.verdict == Verdict::kSkipped)
        continue;
      unguarded.Add(fmt::format("- {} ({}): {}\n", MarkdownCode(CaseKey(row, result.id)),
                                Name(result.judgement.verdict),
                                MarkdownText(result.judgement.detail)));
    }
  }
}

// The part of `after` that has something in `before` to be held against.
Report Shared(const Report& before, const Report& after) {
  Report shared;
  for (const ProductRow& row : after.rows) {
    const ProductRow* old = Counterpart(row, before, after);
    if (old == nullptr) continue;
    std::erase_if(shared.rows.emplace_back(row).cases, [old](const CaseResult& result) {
      return !old->axes.contains(result.id.axis) && result.ruling.standing != Standing::kUnguarded;
    });
  }
  return shared;
}

Comparison Compare(const Report& before, Report& after) {
  Comparison found;
  MarkUnguarded(before, after, found.unguarded);
  found.scope = ScopeOf(Shared(before, after));
  std::set<const ProductRow*> paired;
  const auto alone = [&found](const ProductRow& row, std::string_view side) {
    found.not_compared.Add(
        fmt::format("- {} is only in the {} report\n", MarkdownCode(RowKey(row)), side));
    found.scope.passed_over.push_back(fmt::format("{}, only in the {} report", RowKey(row), side));
  };
  for (const ProductRow& row : after.rows) {
    for (const std::string& line : ErrorLines(row)) {
      found.unmeasured.Add("- **Error:** " + MarkdownText(line) + '\n');
      found.broken = true;
    }
    const ProductRow* old = Counterpart(row, before, after);
    paired.insert(old);
    old == nullptr ? alone(row, "new") : CompareRows(before, *old, row, found);
  }
  for (const ProductRow& old : before.rows) {
    if (!paired.contains(&old)) alone(old, "old");
  }
  return found;
}

std::string Tally(const Comparison& found) {
  if (found.judged == 0) return "**Nothing was compared:** the reports share no judged case.";
  std::vector<std::string> parts = {"**" + Count(found.regressions.count, "regression") + "**",
                                    Count(found.improvements.count, "improvement")};
  if (found.opened.count > 0)
    parts.push_back(Count(found.opened.count, "advisory", "advisories") + " opened");
  if (found.closed.count > 0)
    parts.push_back(Count(found.closed.count, "advisory", "advisories") + " closed");
  return fmt::format("{}, in {}.{}", JoinAsProse(parts), Count(found.judged, "case"),
                     found.unmeasured.count > 0 ? " **Some could not be measured.**" : "");
}

ExitStatus StatusOf(const Comparison& found, bool strict) {
  if (found.broken || found.judged == 0) return ExitStatus::kUnmeasured;
  if (found.regressions.count > 0) return ExitStatus::kRegression;
  const bool less = found.unmeasured.count > 0 || (strict && !found.scope.passed_over.empty());
  return less ? ExitStatus::kUnmeasured : ExitStatus::kFine;
}

}  // namespace

Difference DiffReports(const Report& before, Report after, bool strict) {
  const Comparison found = Compare(before, after);
  std::string text = found.alerts + "# sandgauge diff\n\n";
  text += found.versions.count > 0 ? found.versions.text : "No engine version changed.\n";
  text += '\n' + Tally(found) + ' ' + MarkdownText(found.scope.Text()) + '\n';
  if (before.as_of != after.as_of) {
    text += fmt::format(
        "\nThe reports are as of {} and {}, and the desk axes move with the calendar.\n",
        ToString(before.as_of), ToString(after.as_of));
  }
  for (const std::string& warning : after.warnings)
    text += "\n**Warning:** " + MarkdownText(warning) + '\n';
  text += found.regressions.Under("Regressions") + found.unmeasured.Under("Could not measure") +
          found.improvements.Under("Improvements") + found.opened.Under("Advisories opened") +
          found.closed.Under("Advisories closed") +
          found.syscalls.Under("Syscalls that a ceiling gained") + found.cells.Under("Matrix") +
          found.unguarded.Under("Not yet guarded, being newer than the old report") +
          found.not_compared.Under("Not compared");
  return {StatusOf(found, strict), text};
}

}  // namespace sandgauge::reports
