#include "reports/formats/summary.h"

#include <algorithm>
#include <map>
#include <set>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "matchers/boundary.h"
#include "reports/formats/finding_words.h"
#include "reports/formats/gain.h"
#include "reports/formats/study_words.h"
#include "reports/formats/tables.h"

namespace sandgauge::reports {
namespace {

bool IsOnBoundary(const Axis& axis) { return !IsDesk(axis) && axis.name != study::kStack; }

bool IsUnjudged(const Judgement& judgement) {
  return (judgement.verdict == Verdict::kInconclusive && judgement.outcome != kCoincident) ||
         !judgement.cut_short.empty();
}

// An axis's cases, by how they came out.
struct Sorting {
  std::vector<const CaseResult*> caveats;
  std::vector<const CaseResult*> unjudged;
  std::int64_t passed = 0;
  std::int64_t skipped = 0;
  std::int64_t declared = 0;
  std::int64_t measured = 0;
  std::int64_t accepted = 0;  // Of the findings.
};

Sorting SortOut(std::span<const CaseResult> results) {
  Sorting cases;
  for (const CaseResult& result : results) {
    const Judgement& judgement = result.judgement;
    const Verdict verdict = judgement.verdict;
    if (IsUnjudged(judgement)) cases.unjudged.push_back(&result);
    if (verdict == Verdict::kPartial) cases.caveats.push_back(&result);
    if (IsJudged(verdict)) ++(judgement.declared ? cases.declared : cases.measured);
    if (verdict == Verdict::kPass) ++cases.passed;
    if (verdict == Verdict::kSkipped) ++cases.skipped;
    if (verdict == Verdict::kFail && result.ruling.standing == Standing::kAccepted)
      ++cases.accepted;
  }
  return cases;
}

// Empty if all of the axis was measured.
std::string WhyUnmeasured(const ProductRow& row, const Axis& axis, const Sorting& cases) {
  if (std::string why = WhyIncomplete(row, axis); !why.empty()) return why;
  if (!cases.unjudged.empty()) {
    const auto& [check, judgement] =
        std::tie(cases.unjudged[0]->id.check, cases.unjudged[0]->judgement);
    const std::string& why = judgement.cut_short.empty() ? judgement.detail : judgement.cut_short;
    return why.empty() ? check + " could not be judged" : check + ": " + why;
  }
  if (cases.measured == 0) {
    return cases.declared > 0 ? "only its product file speaks of this"
                              : "none of its checks applies here";
  }
  const std::string count = KeyMetrics(axis).front();
  if (!RangeOf(row, count) || NumberOf(row, count)) return "";
  return fmt::format("{}: {}, as not all could be tried", AxisTitle(axis), MetricText(row, count));
}

// Empty unless each case was skipped because the sandbox lacks what the axis is about.
std::string WhyNotApplicable(const ProductRow& row, const Axis& axis) {
  std::map<std::string, int> reasons;
  for (const CaseResult& result : CasesOn(row, axis.name)) {
    if (result.judgement.verdict != Verdict::kSkipped || result.judgement.outcome != kNothingToTry)
      return "";
    ++reasons[result.judgement.detail];
  }
  if (reasons.empty() || !WhyIncomplete(row, axis).empty()) return "";
  return std::ranges::max_element(reasons, {}, [](const auto& one) { return one.second; })->first;
}

std::string WhatHolds(const ProductRow& row, const Axis& axis, const Sorting& cases) {
  static const std::map<std::string, std::string> ours = {
      {boundary::kFilesystem, "no file of the host's found in reach"},
      {boundary::kSecrets, "no credentials found"},
      {boundary::kNetwork, "no way out found"},
      {boundary::kProcesses, "no way found to other processes, or to more privilege"},
      {boundary::kLimits, "its resources are limited"},
      {kEgressAxis, "no way found around the allow list"},
      {kTenantsAxis, "two sandboxes were found to share nothing"},
      {kExposureAxis, "no known kernel bug is in reach"},
      {kPolicyAxis, "it does only what its policy allows"}};
  if (ours.contains(axis.name)) return ours.at(axis.name);
  std::string text = "no finding in " + Count(cases.passed, "check");
  if (CountsFailures(axis)) return text;
  return fmt::format("{}; {} is {}", text, axis.ranked_by[0], MetricText(row, axis.ranked_by[0]));
}

// `names_one` says that the gist is the detail of a single case.
std::string RiderOf(const AxisSummary& line, const Sorting& cases, bool names_one) {
  std::vector<std::string> parts;
  const auto add = [&parts](std::int64_t count, const char* words) {
    if (count > 0) parts.push_back(fmt::format(fmt::runtime(words), count));
  };
  const std::int64_t findings = std::ssize(line.findings);
  if (names_one && line.stance == Stance::kOpen) add(findings - 1, "+{} more");
  if (line.stance == Stance::kCaveats)
    add(std::ssize(cases.caveats) - (names_one ? 1 : 0), names_one ? "+{} more" : "{} partial");
  add(cases.accepted, cases.accepted == findings ? "accepted" : "{} accepted");
  add(std::ssize(cases.unjudged), "{} not judged");
  add(cases.declared, "{} only declared");
  if (line.stance == Stance::kHolds) add(cases.skipped, "{} skipped");
  return Join(parts, "; ");
}

AxisSummary SummarizeAxis(const ProductRow& row, const Axis& axis) {
  const std::span<const CaseResult> results = CasesOn(row, axis.name);
  const Sorting cases = SortOut(results);
  AxisSummary line{
      .axis = &axis, .findings = FindingsByGain(row, axis.name), .on_boundary = IsOnBoundary(axis)};
  const std::string unmeasured = WhyUnmeasured(row, axis, cases);
  if (!line.findings.empty()) {
    line.stance = Stance::kOpen;
  } else if (unmeasured.empty()) {
    line.stance = cases.caveats.empty() && cases.declared == 0 ? Stance::kHolds : Stance::kCaveats;
  }

  const bool is_complete = WhyIncomplete(row, axis).empty();
  std::optional<std::string> gist = is_complete ? StudyHeadline(row, axis) : std::nullopt;
  if (line.stance == Stance::kUnmeasured) gist = unmeasured;
  line.caveats = RankByGain(row, cases.caveats);
  const std::vector<const CaseResult*>& worst =
      line.findings.empty() ? line.caveats : line.findings;
  if (!gist && worst.empty()) gist = WhatHolds(row, axis, cases);
  if (!gist) line.named = worst[0];
  line.gist = gist ? *gist : FindingInWords(row, *line.named);
  if (is_complete) {
    line.rider = RiderOf(line, cases, /*names_one=*/!gist);
  } else if (line.stance == Stance::kOpen) {
    line.rider = "not all measured";
  }
  return line;
}

}  // namespace

Verdict VerdictLike(Stance stance) {
  if (stance == Stance::kHolds) return Verdict::kPass;
  if (stance == Stance::kCaveats) return Verdict::kPartial;
  return stance == Stance::kOpen ? Verdict::kFail : Verdict::kInconclusive;
}

std::string_view SignOf(Stance stance) {
  if (stance == Stance::kHolds) return "✓";
  if (stance == Stance::kCaveats) return "~";
  return stance == Stance::kOpen ? "✕" : "?";
}

std::string AxisSummary::Text() const { return rider.empty() ? gist : gist + " (" + rider + ')'; }

std::string AxisSummary::Mark() const {
  return std::string(SignOf(stance)) + (findings.empty() ? "" : std::to_string(findings.size()));
}

const AxisSummary* SandboxSummary::On(std::string_view axis) const {
  const auto is_it = [axis](const AxisSummary& line) { return line.axis->name == axis; };
  const auto found = std::ranges::find_if(axes, is_it);
  return found == axes.end() ? nullptr : &*found;
}

std::vector<const ProductRow*> RowsThatRan(const Report& report) {
  std::vector<const ProductRow*> rows;
  for (const ProductRow& row : report.rows) {
    if (!row.IsPublished() && row.facts.not_started.empty()) rows.push_back(&row);
  }
  return rows;
}

std::vector<std::string> RowsNotStarted(const Report& report) {
  std::vector<std::string> keys;
  for (const ProductRow& row : report.rows) {
    if (!row.facts.not_started.empty()) keys.push_back(RowKey(row));
  }
  return keys;
}

SandboxSummary Summarize(const Report& report, const ProductRow& row) {
  SandboxSummary summary{&row};
  for (const Axis& axis : report.axes) {
    if (!row.axes.contains(axis.name)) {
      summary.not_run.push_back(axis.name);
    } else if (std::string why = WhyNotApplicable(row, axis); !why.empty()) {
      summary.not_applicable[axis.name] = std::move(why);
    } else {
      summary.axes.push_back(SummarizeAxis(row, axis));
    }
  }
  for (const Axis& axis : ShippedAxes()) {
    if (FindAxis(report.axes, axis.name) == nullptr) summary.not_run.push_back(axis.name);
  }
  std::ranges::stable_sort(summary.axes, std::greater(), &AxisSummary::on_boundary);
  return summary;
}

std::vector<SandboxSummary> SummarizeSome(const Report& report, std::size_t most) {
  std::vector<SandboxSummary> all;
  for (const ProductRow* row : RowsThatRan(report)) {
    if (all.size() < most) all.push_back(Summarize(report, *row));
  }
  return all;
}

std::vector<const Axis*> AxesAmong(const Report& report, std::span<const SandboxSummary> all) {
  std::vector<const Axis*> axes;
  for (const Axis& axis : report.axes) {
    const auto has_it = [&axis](const SandboxSummary& one) { return one.On(axis.name) != nullptr; };
    if (std::ranges::any_of(all, has_it)) axes.push_back(&axis);
  }
  std::stable_partition(axes.begin(), axes.end(),
                        [](const Axis* axis) { return IsOnBoundary(*axis); });
  return axes;
}

std::vector<std::string> UnmeasuredAxes(const SandboxSummary& sandbox) {
  std::vector<std::string> axes;
  for (const AxisSummary& line : sandbox.axes) {
    // An open axis may have more than was seen, too.
    const auto is_unknown = [&line](const CaseResult& result) {
      return IsUnjudged(result.judgement) && line.on_boundary && result.id.axis != kExposureAxis;
    };
    if (line.stance == Stance::kUnmeasured || !WhyIncomplete(*sandbox.row, *line.axis).empty() ||
        std::ranges::any_of(CasesOn(*sandbox.row, line.axis->name), is_unknown))
      axes.push_back(line.axis->name);
  }
  return axes;
}

Answer AnswerFor(const SandboxSummary& sandbox) {
  std::set<Gain> gains;
  std::int64_t accepted = 0;
  for (const CaseResult* finding : FindingsByGain(*sandbox.row)) {
    gains.insert(GainOf(*sandbox.row, *finding));
    accepted += finding->ruling.standing == Standing::kAccepted ? 1 : 0;
  }
  if (gains.contains(Gain::kHost)) gains.erase(Gain::kSocket);
  const auto of_at_least = [&gains](Severity severity) {
    std::vector<std::string> words;
    for (const Gain gain : gains) {
      if (SeverityOf(gain) >= severity) words.emplace_back(Name(gain));
    }
    return words;
  };
  const std::vector<std::string> grave = of_at_least(Severity::kHigh);
  const std::vector<std::string> unknown = UnmeasuredAxes(sandbox);

  const char* where = sandbox.not_run.empty() ? "" : " on the axes that ran";
  Answer answer = {Stance::kOpen, fmt::format("Code in it can {}.", JoinAsProse(grave))};
  if (sandbox.axes.empty()) return {Stance::kUnmeasured, "No check applies to it."};
  if (gains.empty()) {
    const auto holds = [](const AxisSummary& line) { return line.stance == Stance::kHolds; };
    answer = {std::ranges::all_of(sandbox.axes, holds) ? Stance::kHolds : Stance::kCaveats,
              fmt::format("No finding{}.", where)};
  } else if (grave.empty()) {
    const Severity worst = SeverityOf(*gains.begin());
    answer = {Stance::kCaveats,
              fmt::format("No critical or high finding{}. Code in it can still {}.", where,
                          JoinAsProse(of_at_least(worst)))};
  }
  if (accepted > 0)
    answer.text += fmt::format(" {} accepted.", Count(accepted, "finding is", "findings are"));
  if (unknown.empty()) return answer;
  const std::string doubt = fmt::format("Not fully measured: {}.", Join(unknown, ", "));
  return grave.empty() ? Answer{Stance::kUnmeasured, doubt + ' ' + answer.text}
                       : Answer{Stance::kOpen, answer.text + ' ' + doubt};
}

std::string Byline(const ProductRow& row) {
  std::vector<std::string> parts = {EngineText(row.facts), std::string(Name(ClassOf(row))),
                                    EntryText(row)};
  std::erase(parts, kNoValue);
  std::erase(parts, Name(SandboxClass::kUnknown));
  std::ranges::replace(parts, std::string(Name(SandboxClass::kNone)), "no sandbox");
  return Join(parts, " · ");
}

std::string ShortByline(const ProductRow& row) {
  const std::string& digest = row.facts.image_digest;
  return digest.empty() ? Byline(row) : ReplaceAll(Byline(row), ' ' + digest, "");
}

}  // namespace sandgauge::reports
