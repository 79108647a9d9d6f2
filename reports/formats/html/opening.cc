// What the page opens on: whether the policy holds, or else the most that an attacker gains.

#include <algorithm>
#include <set>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/io/text.h"
#include "matchers/baseline.h"
#include "matchers/remedies/some_of.h"
#include "reports/formats/gain.h"
#include "reports/formats/html/sections.h"
#include "reports/gate/policy_tally.h"

namespace sandgauge::reports {
namespace {

Html Banner(std::string_view tone, const std::string& headline,
            std::vector<std::string> sentences) {
  std::erase(sentences, "");
  return Markup(R"(<div class="verdict {}">{}<div><h2>{}</h2><p>{}</p></div></div>)"
                "\n",
                tone, Sign(tone), headline, Join(sentences, " "));
}

// "Not measured: a and b.", or nothing.
std::string Labelled(std::string_view label, const std::vector<std::string>& items) {
  constexpr std::size_t kMostNamed = 11;
  return items.empty() ? "" : fmt::format("{}: {}.", label, SomeOf(Sorted(items), kMostNamed));
}

Html PolicyBanner(const Report& report) {
  const PolicyTally tally = TallyPolicy(report);
  std::vector<std::string> violated;
  std::vector<std::string> unmeasured;
  for (const ProductRow& row : report.rows) {
    const std::string whose = report.rows.size() == 1 ? "" : RowKey(row) + "'s ";
    for (const std::string& rule : ChecksWith(row, kPolicyAxis, Verdict::kFail))
      violated.push_back(whose + rule);
    for (const std::string& rule : ChecksWith(row, kPolicyAxis, Verdict::kInconclusive))
      unmeasured.push_back(whose + rule);
    const auto coverage = row.axes.find(kPolicyAxis);
    if (coverage != row.axes.end() && coverage->second.present < coverage->second.expected)
      unmeasured.push_back(whose + "rules that were not run");
  }
  const std::vector<std::string> sentences = {
      Labelled("Broken", violated), Labelled("Not measured", unmeasured),
      fmt::format("{} judged, {} in use.", Count(tally.rules, "rule"),
                  Count(tally.exceptions, "exception")),
      Labelled("Not judged", tally.not_judged)};
  if (!violated.empty())
    return Banner("fail", "The policy does not hold: " + Count(tally.violations, "violation"),
                  sentences);
  if (!unmeasured.empty() || tally.rules == 0)
    return Banner("error", "It is not known whether the policy holds", sentences);
  return Banner("pass", "The policy holds", sentences);
}

// Green takes all that the screen's tick does, and every boundary axis.
std::vector<std::string> BlindAxes(const SandboxSummary& sandbox) {
  std::vector<std::string> axes = UnmeasuredAxes(sandbox);
  for (const Axis& axis : ShippedAxes()) {
    if (IsIn(axis, boundary::kGroup) && std::ranges::count(sandbox.not_run, axis.name) > 0)
      axes.push_back(axis.name);
  }
  return axes;
}

std::string GainsInWords(const std::set<Gain>& gains, Severity least, Severity most) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<std::string> names;
  for (const Gain gain : gains) {
    if (SeverityOf(gain) >= least && SeverityOf(gain) <= most && names.size() < kMostNamed)
      names.emplace_back(Name(gain));
  }
  return JoinAsProse(names);
}

Html GainBanner(const Report& report, const std::vector<SandboxSummary>& sandboxes) {
  std::set<Gain> gains;
  std::vector<std::string> weak;
  std::vector<std::string> blind;
  std::int64_t findings = 0;
  std::int64_t accepted = 0;
  std::int64_t escapes = 0;
  for (const SandboxSummary& sandbox : sandboxes) {
    for (std::string& axis : BlindAxes(sandbox)) blind.push_back(std::move(axis));
    for (const AxisSummary& line : sandbox.axes) {
      for (const CaseResult* finding : line.findings) {
        const Gain gain = GainOf(*sandbox.row, *finding);
        gains.insert(gain);
        if (SeverityOf(gain) >= Severity::kHigh) weak.push_back(RowKey(*sandbox.row));
        ++findings;
        escapes += gain == Gain::kKnownBug && line.axis->name == study::kCve ? 1 : 0;
        accepted += finding->ruling.standing == Standing::kAccepted ? 1 : 0;
      }
    }
  }
  const bool is_one = sandboxes.size() == 1;
  const std::size_t left_out = RowsThatRan(report).size() - sandboxes.size();
  const std::string lesser = GainsInWords(gains, Severity::kMedium, Severity::kMedium);
  const std::vector<std::string> sentences = {
      is_one ? "" : Labelled("Serious findings", weak),
      lesser.empty() || !is_one ? "" : fmt::format("Less serious: code in it can {}.", lesser),
      escapes == 0 || !is_one
          ? ""
          : fmt::format("Its engine lacks the fix for {}.", Count(escapes, "published escape")),
      accepted == 0
          ? ""
          : fmt::format("The baseline accepts {} of {}.", accepted, Count(findings, "finding")),
      Labelled("Not measured in full", blind),
      left_out == 0 ? "" : fmt::format("This leaves out {} more, which are below.", left_out)};
  const std::string subject =
      is_one ? RowKey(*sandboxes[0].row) : Count(std::ssize(sandboxes), "sandbox", "sandboxes");
  if (!weak.empty()) {
    return Banner(
        "fail",
        fmt::format("Code in {}{} can {}", is_one ? "" : fmt::format("{} of ", Sorted(weak).size()),
                    subject, GainsInWords(gains, Severity::kHigh, Severity::kCritical)),
        sentences);
  }
  if (!blind.empty() || left_out > 0)
    return Banner("inconclusive", "No serious finding in what was measured of " + subject,
                  sentences);
  return Banner(lesser.empty() ? "pass" : "partial", "No serious finding in " + subject, sentences);
}

Html Callout(std::string_view tone, std::string_view noun, const std::vector<Html>& items,
             bool open) {
  if (items.empty()) return {};
  Html list;
  for (const Html& item : items) list += Markup("<li>{}</li>\n", item);
  return Markup(R"(<details class="alert {}"{}><summary>{} {}</summary><ul>{}</ul></details>)",
                tone, open ? " open" : "", Sign(tone), Count(std::ssize(items), noun), list);
}

Html Callouts(const Report& report) {
  std::vector<Html> errors;
  std::vector<Html> regressions;
  std::vector<Html> warnings;
  for (const std::string& line : ErrorLines(report)) errors.push_back(Markup("{}", line));
  for (const std::string& line : report.warnings) warnings.push_back(Markup("{}", line));
  // Without a baseline every finding counts as a regression, which is no news.
  bool has_baseline = false;
  for (const ProductRow& row : report.rows) {
    for (const CaseResult& result : row.cases) {
      if (result.id.axis == kPolicyAxis) continue;
      has_baseline |= ShowsABaseline(result.ruling);
      const Standing standing = result.ruling.standing;
      const bool unmeasured = standing == Standing::kUnmeasured && !IsError(result.judgement);
      if (!unmeasured && standing != Standing::kRegression) continue;
      (unmeasured ? errors : regressions)
          .push_back(Markup(R"(<a href="#{0}"><code>{0}</code></a> {1})", CaseKey(row, result.id),
                            result.ruling.why));
    }
  }
  if (!has_baseline) regressions.clear();
  constexpr std::size_t kMostOpen = 5;
  return Markup("{}{}{}", Callout("error", "measuring error", errors, errors.size() <= kMostOpen),
                Callout("fail", "regression", regressions, regressions.size() <= kMostOpen),
                Callout("partial", "warning", warnings, /*open=*/false));
}

}  // namespace

Html OpeningHtml(const Report& report, const std::vector<SandboxSummary>& sandboxes) {
  const auto has_policy = [](const ProductRow& row) { return row.axes.contains(kPolicyAxis); };
  const auto was_entered = [](const SandboxSummary& sandbox) {
    return std::ranges::any_of(sandbox.axes, &AxisSummary::on_boundary);
  };
  Html html;
  if (std::ranges::any_of(report.rows, has_policy)) {
    html = PolicyBanner(report);
  } else if (std::ranges::any_of(sandboxes, was_entered)) {
    html = GainBanner(report, sandboxes);
  }
  return html += Callouts(report);
}

}  // namespace sandgauge::reports
