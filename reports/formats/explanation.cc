#include "reports/formats/explanation.h"

#include <algorithm>
#include <map>

#include "fixtures/io/inert.h"
#include "fixtures/io/json.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/error.h"
#include "fixtures/model/format.h"
#include "matchers/policy/rules.h"
#include "matchers/remedies/remedy.h"
#include "reports/formats/check_table.h"
#include "reports/formats/finding_words.h"
#include "reports/formats/gain.h"
#include "reports/formats/screen.h"
#include "reports/formats/terminal.h"

namespace sandgauge::reports {
namespace {

// What was asked about. An empty part stands for any.
struct Topic {
  const Axis* axis = nullptr;
  std::string row;
  std::string check;

  bool Covers(std::string_view of_axis, std::string_view of_check) const {
    return (axis == nullptr || axis->name == of_axis) && (check.empty() || check == of_check);
  }
};

Topic TopicOf(const std::string& name, const std::vector<Axis>& axes) {
  const std::vector<std::string> parts = Split(name, '.');
  const Axis* axis = parts.empty() ? nullptr : FindAxis(axes, parts[0]);
  if (axis == nullptr) return {.check = name};
  if (parts.size() <= 2) return {axis, "", parts.size() == 2 ? parts[1] : ""};
  return {axis, parts[1], Join({parts.begin() + 2, parts.end()}, ".")};
}

std::string Labelled(std::string_view label, std::string_view text) {
  return Hanging(fmt::format("  {:<11}", label), text);
}

// Only the fixes that need no finding to be written out.
std::string FixesByEngine(const CheckSpec& check) {
  std::string text;
  for (const ConfigSyntax syntax :
       {ConfigSyntax::kDocker, ConfigSyntax::kPodman, ConfigSyntax::kCompose,
        ConfigSyntax::kBubblewrap, ConfigSyntax::kOci, ConfigSyntax::kPod}) {
    const remedies::Remedy remedy = remedies::RemedyFor(
        {check.axis, "", check.name}, {.verdict = Verdict::kFail, .remedy = check.name},
        {syntax, SandboxClass::kContainer});
    if (!remedy.changes.empty())
      text += HangingRemedy(fmt::format("    {:<12}", Name(syntax)), remedy.text);
  }
  return text;
}

std::string AboutCheck(const CheckSpec& check, bool colour) {
  std::vector<std::string> needs;
  for (const Need need : check.needs) {
    if (need != Need::kNothing) needs.emplace_back(Name(need));
  }
  return screen::Paint(fmt::format("{}.{}", check.axis, check.name), screen::kBold, colour) + '\n' +
         Labelled("looks for", LooksFor(check)) + Labelled("why", check.why) +
         Labelled("needs", Join(needs, "; ")) + Labelled("fix", check.remedy) +
         FixesByEngine(check);
}

std::string AboutAxis(const Axis& axis, bool colour) {
  std::string checks;
  for (const CheckSpec* check : AllChecks()) {
    if (axis.name == check->axis)
      checks += Hanging(fmt::format("  {:<26} ", check->name), LooksFor(*check));
  }
  return fmt::format("{}  {}\n{}", screen::Paint(axis.name, screen::kBold, colour), axis.question,
                     checks);
}

std::string AboutResult(const ProductRow& row, const CaseResult& result, bool colour) {
  Judgement judgement = result.judgement;
  if (judgement.members) {  // All of them, however many.
    for (const std::string& member : *judgement.members)
      judgement.notes.push_back({&member == judgement.members->data() ? "members" : "", member});
    judgement.members.reset();
  }
  std::string standing(Name(judgement.verdict));
  if (judgement.verdict == Verdict::kFail) {
    const Gain gain = GainOf(row, result);
    standing = fmt::format("{}: code in it can {}", Name(SeverityOf(gain)), Name(gain));
  }
  if (result.ruling.standing == Standing::kAccepted) standing += " (accepted)";
  return fmt::format("  {}  {}\n{}", screen::Paint(CaseKey(row, result.id), screen::kBold, colour),
                     standing, CaseInFull(judgement));
}

// Findings first. Unless a check is named, only what needs attention.
std::vector<std::string> ResultsOn(const Topic& topic, const ExplanationTerms& terms) {
  std::vector<std::string> texts;
  for (const ProductRow& row : terms.report.rows) {
    if (!topic.row.empty() && topic.row != RowKey(row) && topic.row != row.product) continue;
    std::vector<const CaseResult*> results = FindingsByGain(row);
    for (const CaseResult& result : row.cases) {
      const Verdict verdict = result.judgement.verdict;
      const bool is_doubtful = verdict == Verdict::kPartial || verdict == Verdict::kInconclusive;
      if (verdict != Verdict::kFail &&
          (!topic.check.empty() || (topic.axis != nullptr && is_doubtful)))
        results.push_back(&result);
    }
    for (const CaseResult* result : results) {
      if (topic.Covers(result->id.axis, result->id.check))
        texts.push_back(AboutResult(row, *result, terms.colour));
    }
  }
  return texts;
}

[[noreturn]] void RefuseName(const std::string& name, const Topic& topic) {
  std::vector<std::string> known = ExplainedNames();
  const std::string row = topic.row.empty() ? "" : topic.row + '.';
  for (const CheckSpec* check : AllChecks())
    known.push_back(fmt::format("{}.{}{}", check->axis, row, check->name));
  const std::string nearest = Suggestion(name, {known.begin(), known.end()});
  throw InputError("explain: no check, case or axis is named \"{}\"{}", Inert(name),
                   nearest.ends_with('?') ? nearest : "; `sandgauge checks` lists them");
}

}  // namespace

std::string Explanation(const std::string& name, const ExplanationTerms& terms) {
  std::vector<Axis> axes = ShippedAxes();
  axes.push_back(PolicyAxis());
  axes.insert(axes.end(), terms.report.axes.begin(), terms.report.axes.end());
  const Topic topic = TopicOf(name, axes);

  std::vector<std::string> parts;
  for (const CheckSpec* check : AllChecks()) {
    if (!topic.check.empty() && topic.Covers(check->axis, check->name))
      parts.push_back(AboutCheck(*check, terms.colour));
  }
  const std::vector<std::string> results = ResultsOn(topic, terms);
  // The cases of these are advisories and rules, which have no spec.
  const bool is_open_ended =
      topic.axis != nullptr && (topic.axis->name == kExposureAxis ||
                                topic.axis->name == study::kCve || topic.axis->name == kPolicyAxis);
  if (topic.axis != nullptr && parts.empty() &&
      (topic.check.empty() || (is_open_ended && results.empty())))
    parts.push_back(AboutAxis(*topic.axis, terms.colour));
  if (parts.empty() && results.empty() && !name.empty()) RefuseName(name, topic);

  if (!terms.origin.empty()) {
    const char* none = topic.check.empty() ? " no finding" : " no such case";
    parts.push_back(fmt::format("In {}, of {}:{}\n{}", terms.origin, ToString(terms.report.as_of),
                                results.empty() ? none : "", Join(results, "\n")));
  }
  return Join(parts, "\n");
}

std::vector<std::string> ExplainedNames() {
  std::vector<std::string> names = {kPolicyAxis};
  for (const Axis& axis : ShippedAxes()) names.push_back(axis.name);
  for (const CheckSpec* check : AllChecks()) names.emplace_back(check->name);
  return Sorted(names);
}

}  // namespace sandgauge::reports
