#include "reports/diff.h"

#include <algorithm>
#include <set>

#include "fixtures/io/text.h"
#include "matchers/baseline.h"
#include "reports/accept.h"
#include "reports/markdown.h"
#include "reports/markup.h"
#include "reports/tables.h"

namespace sandgauge {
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
  Changes versions;
  Changes regressions;
  Changes unmeasured;
  Changes improvements;
  Changes opened;
  Changes closed;
  Changes syscalls;
  Changes cells;
  Changes not_compared;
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

void CompareVersions(const ProductRow& old, const ProductRow& row, Changes& versions) {
  const std::string name = MarkdownText(RowKey(row));
  if (EngineText(old.facts) != EngineText(row.facts)) {
    const bool same_engine =
        old.facts.engine == row.facts.engine && !row.facts.engine_version.empty();
    versions.Add(
        fmt::format("- **{}**: {} → {}\n", name, MarkdownText(EngineText(old.facts)),
                    MarkdownText(same_engine ? row.facts.engine_version : EngineText(row.facts))));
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
  for (const char* label : {"class", "summary"}) {
    if (std::string text = NoteText(result.judgement, label); !text.empty())
      about.push_back(std::move(text));
  }
  if (about.empty()) about.push_back(result.judgement.detail);
  return fmt::format("- **{}** in {}: {}\n", MarkdownText(result.id.check),
                     MarkdownText(RowKey(row)), MarkdownText(Join(about, "; ")));
}

// Returns whether the case is an advisory that closed.
bool CompareAdvisory(const Judgement* old, const ProductRow& row, const CaseResult& result,
                     Comparison& found) {
  if (result.id.axis != Axis::kCve) return false;
  const bool was_open = old != nullptr && old->outcome == "affected";
  if (!was_open && result.judgement.outcome == "affected")
    found.opened.Add(AdvisoryItem(row, result));
  if (!was_open || result.judgement.outcome != "unaffected") return false;
  found.closed.Add(AdvisoryItem(row, result));
  return true;
}

void CompareCeiling(const Judgement& old, const ProductRow& row, const Judgement& judgement,
                    Changes& syscalls) {
  if (!judgement.metrics.contains(metric::kSeccompCeiling) || !old.members || !judgement.members)
    return;
  const std::vector<std::string> gained = MembersNotIn(*judgement.members, *old.members);
  if (gained.empty()) return;
  syscalls.Add(fmt::format("- **{}**: {} → {} syscalls, gaining {}\n", MarkdownText(RowKey(row)),
                           old.members->size(), judgement.members->size(),
                           MarkdownCode(Join(gained, " "))));
}

void CompareCase(const Judgement* old, const ProductRow& row, const CaseResult& result,
                 Comparison& found) {
  const Judgement& judgement = result.judgement;
  if (judgement.obstacle == Obstacle::kError) return;  // Listed once for each cause.
  Baseline baseline;
  if (const auto entry = old == nullptr ? std::nullopt : EntryFor(*old))
    baseline.cases[result.id] = *entry;
  Ruling ruling = Rule(result.id, judgement, baseline, {.as_of = result.as_of});
  if (baseline.cases.empty()) {
    ruling.why = fmt::format("{}, is {}", old == nullptr ? "new" : "was " + old->outcome,
                             Name(judgement.verdict));
  }
  found.judged += IsJudged(judgement.verdict) ? 1 : 0;
  if (old != nullptr) CompareCeiling(*old, row, judgement, found.syscalls);
  if (CompareAdvisory(old, row, result, found)) return;

  const std::string key = CaseKey(row, result.id);
  if (ruling.standing == Standing::kImproved) {
    found.improvements.Add(fmt::format("- {} ({}): {}\n", MarkdownCode(key),
                                       MarkdownText(ruling.why), MarkdownText(judgement.detail)));
  } else if (IsRed(ruling.standing)) {
    // The notes are in the report. A comment needs what changed, and what to do.
    const Judgement brief{
        .detail = judgement.detail, .remedy = judgement.remedy, .declared = judgement.declared};
    (ruling.standing == Standing::kRegression ? found.regressions : found.unmeasured)
        .Add(MarkdownFinding(key, ruling.why, brief));
  }
}

using CheckKey = std::pair<Axis, std::string>;

void CompareCases(const ProductRow& old, const ProductRow& row, Comparison& found) {
  std::map<CheckKey, const CaseResult*> earlier;
  for (const CaseResult& result : old.cases) {
    earlier[{result.id.axis, result.id.check}] = &result;
    for (const std::string& alias : result.judgement.aliases)
      earlier.emplace(CheckKey{result.id.axis, alias}, &result);
  }
  std::set<const CaseResult*> paired;
  for (const CaseResult& result : row.cases) {
    if (!old.axes.contains(result.id.axis)) continue;
    auto same = earlier.find({result.id.axis, result.id.check});
    for (const std::string& alias : result.judgement.aliases) {
      if (same == earlier.end()) same = earlier.find({result.id.axis, alias});
    }
    if (same != earlier.end()) paired.insert(same->second);
    CompareCase(same == earlier.end() ? nullptr : &same->second->judgement, row, result, found);
  }
  for (const CaseResult& result : old.cases) {
    if (paired.contains(&result)) continue;
    // Advisories come and go with the evidence and the date. A sandbox's checks should not.
    const bool expected = row.axes.contains(result.id.axis) || !row.facts.not_started.empty();
    if (expected && !IsDesk(result.id.axis) && result.judgement.verdict < Verdict::kFail) {
      found.unmeasured.Add(fmt::format("- {} (was {}): not in the new report\n",
                                       MarkdownCode(CaseKey(row, result.id)),
                                       Name(result.judgement.verdict)));
    } else if (row.axes.contains(result.id.axis)) {
      found.not_compared.Add(
          fmt::format("- {} is only in the old report\n", MarkdownCode(CaseKey(old, result.id))));
    }
  }
}

void CompareRows(const ProductRow& old, const ProductRow& row, Comparison& found) {
  CompareVersions(old, row, found.versions);
  CompareCases(old, row, found);
  for (const auto& [question, cell] : row.matrix) {
    const Grade grade = old.matrix.at(question).grade;
    if (grade == cell.grade) continue;
    found.cells.Add(fmt::format("- **{}**, {}: {} → {} ({})\n", MarkdownText(RowKey(row)),
                                Name(question), Name(grade), Name(cell.grade),
                                MarkdownText(cell.why)));
  }
  for (const Axis axis : All<Axis>()) {
    if (old.axes.contains(axis) == row.axes.contains(axis)) continue;
    found.not_compared.Add(fmt::format("- The {} axis of {} is only in the {} report\n", Name(axis),
                                       MarkdownText(RowKey(row)),
                                       old.axes.contains(axis) ? "old" : "new"));
  }
}

Comparison Compare(const Report& before, const Report& after) {
  Comparison found;
  std::set<const ProductRow*> paired;
  const auto alone = [&found](const ProductRow& row, std::string_view side) {
    found.not_compared.Add(
        fmt::format("- {} is only in the {} report\n", MarkdownCode(RowKey(row)), side));
  };
  for (const ProductRow& row : after.rows) {
    for (const std::string& line : ErrorLines(row)) {
      found.unmeasured.Add("- **Error:** " + MarkdownText(line) + '\n');
      found.broken = true;
    }
    const ProductRow* old = Counterpart(row, before, after);
    paired.insert(old);
    old == nullptr ? alone(row, "new") : CompareRows(*old, row, found);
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

ExitStatus StatusOf(const Comparison& found) {
  if (found.broken || found.judged == 0) return ExitStatus::kUnmeasured;
  if (found.regressions.count > 0) return ExitStatus::kRegression;
  return found.unmeasured.count > 0 ? ExitStatus::kUnmeasured : ExitStatus::kFine;
}

}  // namespace

Difference DiffReports(const Report& before, const Report& after) {
  const Comparison found = Compare(before, after);
  std::string text = "# sandgauge diff\n\n";
  text += found.versions.count > 0 ? found.versions.text : "No engine version changed.\n";
  text += '\n' + Tally(found) + '\n';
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
          found.not_compared.Under("Not compared");
  return {StatusOf(found), text};
}

}  // namespace sandgauge
