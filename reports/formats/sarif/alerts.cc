#include "reports/formats/sarif/alerts.h"

#include <algorithm>
#include <cctype>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/format.h"
#include "reports/formats/check_table.h"
#include "reports/formats/gain.h"

namespace sandgauge::reports::sarif {
namespace {

constexpr const char* kUnmeasuredRule = "run.unmeasured";
// Of one case's members. A mounted home directory can have thousands, and GitHub takes 25,000.
constexpr std::size_t kMostAlerts = 50;

std::string AsSentence(std::string text) {
  if (text.empty()) return text;
  text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text.ends_with('.') ? text : text + '.';
}

// A remedy may end in something to paste, so it gets no full stop.
std::string WithRemedy(const std::string& text, const std::string& remedy) {
  return remedy.empty() ? text : text + "\nFix: " + remedy;
}

Level LevelOf(Severity severity) {
  if (severity >= Severity::kHigh) return Level::kError;
  return severity == Severity::kMedium ? Level::kWarning : Level::kNote;
}

const CheckSpec* SpecNamed(const std::string& name) {
  const std::size_t dot = name.find('.');
  return dot == std::string::npos ? nullptr
                                  : FindCheck({name.substr(0, dot), "", name.substr(dot + 1)});
}

// An advisory and a check of the user's own have no spec.
AlertRule RuleOfCase(const CaseResult& result, const Axis& axis) {
  const std::string title = fmt::format("{}: {}", result.id.check, axis.question);
  AlertRule rule = {title, title, "Apply the fix in the alert, or accept it in a baseline."};
  const std::optional<AdvisoryFacts>& advisory = result.judgement.advisory;
  if (advisory && !advisory->summary.empty()) rule.description = advisory->summary;
  if (const CheckSpec* check = FindCheck(result.id)) {
    rule.description = Trim(fmt::format("{} {}", LooksFor(*check), check->why));
    if (*check->remedy != '\0') rule.help = AsSentence(check->remedy);
  }
  return rule;
}

AlertRule RuleOfPolicy(const std::string& key) {
  if (key == kExceptionsCase) {
    return {"An exception in the policy is unused or has expired",
            "It excuses nothing in this run.",
            "Remove the exception, or correct its finding or its date."};
  }
  return {fmt::format("The sandbox breaks the policy's rule \"{}\"", key),
          "It does what the policy does not allow.",
          "Apply the fix in the alert. If the sandbox needs this, allow it in the policy, or add "
          "an exception with a reason."};
}

// Whether it was to be looked at, and the look failed.
bool IsBlind(const CaseResult& result) {
  const Judgement& judgement = result.judgement;
  if (result.ruling.standing == Standing::kUnmeasured) return true;
  if (result.ruling.standing == Standing::kAccepted) return false;
  return !judgement.cut_short.empty() ||
         (judgement.verdict == Verdict::kInconclusive && judgement.obstacle != Obstacle::kEvidence);
}

class AlertList {
 public:
  void AddAxis(const ProductRow& row, const Axis& axis) {
    std::vector<const CaseResult*> blind;
    for (const CaseResult& result : CasesOn(row, axis.name)) {
      const Standing standing = result.ruling.standing;
      const bool is_new_check =
          standing == Standing::kUnguarded && result.judgement.verdict == Verdict::kFail;
      if (!result.judgement.breaches.empty()) {
        AddBreaches(row, result);
      } else if (standing == Standing::kRegression || is_new_check) {
        AddFinding(row, result, axis);
      }
      if (IsBlind(result)) blind.push_back(&result);
    }
    if (!blind.empty()) AddBlindCases(row, axis, blind);
  }

  void AddUnmeasured(CodeAlert alert) {
    all_.rules.try_emplace(
        kUnmeasuredRule,
        AlertRule{
            .title = "The sandbox could not be measured",
            .description = "A check could not look, so the absence of an alert proves nothing.",
            .help = "Run `sandgauge doctor`, and measure again."});
    if (alert.level == Level::kError) all_.failures.push_back(alert.message);
    alert.rule = kUnmeasuredRule;
    all_.alerts.push_back(std::move(alert));
  }

  bool HasFailure() const { return !all_.failures.empty(); }
  CodeAlerts Take() { return std::move(all_); }

 private:
  // One alert for each member, so that to dismiss one hides no other. `alike` has what they share.
  void AddMembers(const CodeAlert& alike, const std::string& sandbox,
                  const std::vector<std::string>& members) {
    for (std::size_t i = 0; i < std::min(members.size(), kMostAlerts + 1); ++i) {
      const bool is_the_rest = i == kMostAlerts;
      CodeAlert& alert = all_.alerts.emplace_back(alike);
      alert.identity += '\n' + members[i];
      alert.message = fmt::format("{}: {}{}: {}", sandbox, members[i],
                                  is_the_rest && i + 1 < members.size()
                                      ? fmt::format(" and {} more", members.size() - i - 1)
                                      : "",
                                  alike.message);
    }
  }

  void AddBreaches(const ProductRow& row, const CaseResult& result) {
    const std::string id = fmt::format("{}.{}", kPolicyAxis, result.id.check);
    AlertRule& rule = all_.rules.try_emplace(id, RuleOfPolicy(result.id.check)).first->second;
    const bool is_violated = result.judgement.verdict == Verdict::kFail;
    const Level level = is_violated ? Level::kError : Level::kWarning;
    if (is_violated) rule.RaiseTo(SeverityOf(GainOf(row, result)));
    for (const Breach& breach : result.judgement.breaches) {
      const CheckSpec* check = SpecNamed(breach.check);
      if (check != nullptr && !Contains(rule.description, check->why))
        rule.description += fmt::format(" {}", check->why);
      AddMembers({id, CaseKey(row, result.id), level,
                  WithRemedy(fmt::format("{}; {}.", breach.what, breach.breaks), breach.remedy),
                  breach.source},
                 RowKey(row), breach.members);
    }
  }

  void AddFinding(const ProductRow& row, const CaseResult& result, const Axis& axis) {
    const Judgement& judgement = result.judgement;
    const std::string id = fmt::format("{}.{}", axis.name, result.id.check);
    const Severity severity = SeverityOf(GainOf(row, result));
    if (!all_.rules.contains(id)) all_.rules[id] = RuleOfCase(result, axis);
    all_.rules[id].RaiseTo(severity);
    const bool is_guarded = result.ruling.standing != Standing::kUnguarded;
    CodeAlert alert = {id, CaseKey(row, result.id), is_guarded ? LevelOf(severity) : Level::kNote,
                       "", judgement.source};
    if (!result.ruling.new_members.empty()) {  // The detail also names those that are accepted.
      alert.message = WithRemedy("the baseline does not accept this.", judgement.remedy);
      return AddMembers(alert, RowKey(row), result.ruling.new_members);
    }
    alert.message =
        WithRemedy(fmt::format("{}: {} ({}).", RowKey(row), judgement.detail, result.ruling.why),
                   judgement.remedy);
    all_.alerts.push_back(std::move(alert));
  }

  // One cause usually takes a whole axis with it.
  void AddBlindCases(const ProductRow& row, const Axis& axis,
                     std::vector<const CaseResult*> blind) {
    const auto is_red = [](const CaseResult* result) {
      return result->ruling.standing == Standing::kUnmeasured;
    };
    std::stable_partition(blind.begin(), blind.end(), is_red);
    const Judgement& first = blind[0]->judgement;
    const std::int64_t more = std::ssize(blind) - 1;
    AddUnmeasured(
        {.identity = fmt::format("{}.{}", axis.name, RowKey(row)),
         .level = is_red(blind[0]) ? Level::kError : Level::kWarning,
         .message = fmt::format("{}{} could not be measured: {}", CaseKey(row, blind[0]->id),
                                more == 0 ? "" : " and " + Count(more, "more case"),
                                first.cut_short.empty() ? first.detail : first.cut_short),
         .source = first.source});
  }

  CodeAlerts all_;
};

}  // namespace

CodeAlerts AlertsOf(const Report& report, const std::string& failure) {
  AlertList list;
  for (const ProductRow& row : report.rows) {
    for (const Axis& axis : report.axes) list.AddAxis(row, axis);
  }
  const bool any_judged = std::ranges::any_of(report.rows, [](const ProductRow& row) {
    return std::ranges::any_of(
        row.cases, [](const CaseResult& result) { return IsJudged(result.judgement.verdict); });
  });
  if (!list.HasFailure() && (!any_judged || !failure.empty()))
    list.AddUnmeasured({.message = failure.empty() ? "No case was judged." : failure});
  return list.Take();
}

}  // namespace sandgauge::reports::sarif
