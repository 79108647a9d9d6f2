#include "suites/harden/text.h"

#include <algorithm>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/error.h"
#include "fixtures/model/format.h"
#include "matchers/remedies/remedy.h"
#include "reports/formats/gain.h"
#include "reports/formats/markdown.h"
#include "reports/formats/markup.h"
#include "reports/formats/policy_text.h"
#include "reports/formats/terminal.h"
#include "reports/gate/policy_tally.h"

namespace sandgauge::harden {
namespace {

std::string CheckName(const CaseId& id) { return id.axis + '.' + id.check; }

std::string Listed(const std::vector<CaseId>& ids) {
  std::vector<std::string> names;
  names.reserve(ids.size());
  for (const CaseId& id : ids) names.push_back(reports::MarkdownCode(CheckName(id)));
  return JoinAsProse(names);
}

const reports::ProductRow& Before(const HardenResult& hardened) {
  return hardened.hardening.before.rows.at(0);
}
const reports::ProductRow& After(const HardenResult& hardened) {
  return hardened.hardening.after.rows.at(0);
}

struct Tally {
  std::string axis;
  std::string before;
  std::string after;
};

std::string Failing(const reports::ProductRow& row, const std::string& axis) {
  const std::size_t unknown = reports::ChecksWith(row, axis, Verdict::kInconclusive).size();
  return std::to_string(reports::ChecksWith(row, axis, Verdict::kFail).size()) +
         (unknown == 0 ? "" : fmt::format(" ({} unmeasured)", unknown));
}

std::vector<Tally> Tallies(const HardenResult& hardened) {
  std::vector<Tally> tallies;
  for (const Axis& axis : hardened.hardening.after.axes) {
    if (!After(hardened).axes.contains(axis.name)) continue;
    tallies.push_back(
        {axis.name, Failing(Before(hardened), axis.name), Failing(After(hardened), axis.name)});
  }
  return tallies;
}

std::string Proof(const HardenResult& hardened) {
  std::vector<std::string> work = {"the built-in workload"};
  if (!hardened.workload.empty()) work.push_back(reports::MarkdownCode(Inert(hardened.workload)));
  for (const reports::CaseResult& result : After(hardened).cases) {
    const bool is_users =
        std::ranges::count(hardened.product.checks, result.id.check, &UserCheck::name) > 0;
    if (is_users && result.judgement.verdict == Verdict::kPass)
      work.push_back("your check " + reports::MarkdownCode(result.id.check));
  }
  const bool has_policy = After(hardened).axes.contains(kPolicyAxis);
  std::string text =
      fmt::format("The hardened sandbox was measured on this machine. {}, and it passes {}.",
                  !has_policy ? "No case is worse than before"
                  : StatusByPolicy(hardened.hardening) == ExitStatus::kFine
                      ? "It meets the policy"
                      : "**It does not meet the policy yet**",
                  JoinAsProse(work));
  if (SkipsAScript(After(hardened))) {
    text += " **A script that sets it up was not run**, so ";
    text += has_policy ? "check that it still works with these changes."
                       : "the changes that could break that are left for you to decide.";
  }
  if (has_policy &&
      std::ranges::count(reports::ChecksWith(After(hardened), kPolicyAxis, Verdict::kPass),
                         Name(PolicyKey::kChecks)) > 0)
    return text + " It passes the policy's checks too.\n";
  if (work.size() == 1) {
    text +=
        " **Nothing of your own was run in it**: give `--workload`, or `succeeds` and `writable` "
        "checks, and whatever breaks those is left out.";
  }
  return text + '\n';
}

// Indented, so that nothing in it can end the block.
std::string Pasted(const remedies::Step& step) {
  std::string text = reports::MarkdownText(Inert(step.what)) + ":\n\n";
  text[0] = static_cast<char>(std::toupper(text[0]));
  for (const std::string& line : Lines(step.code)) text += "    " + Inert(line, kMiB) + '\n';
  return text + '\n';
}

std::string KeptItem(const Proposal& kept, const reports::ProductRow& after) {
  std::vector<CaseId> closed;
  std::vector<CaseId> narrowed;
  for (const CaseId& aim : kept.aims) {
    const auto result = std::ranges::find(after.cases, aim, &reports::CaseResult::id);
    (result->judgement.verdict == Verdict::kPass ? closed : narrowed).push_back(aim);
  }
  const remedies::Change& change = kept.change;
  std::string text = fmt::format("- **{}**{}.", reports::MarkdownText(Inert(change.title)),
                                 change.is_guess ? " (a guess)" : "");
  if (!closed.empty()) text += " It closed " + Listed(closed) + '.';
  if (!narrowed.empty()) text += " It narrowed " + Listed(narrowed) + '.';
  if (!change.caution.empty()) text += " Note: " + reports::MarkdownText(change.caution) + '.';
  return text + '\n';
}

std::string RejectedItem(const Rejection& rejection) {
  return fmt::format(
      "- **{}**. {} The cost: {} {} open.\n",
      reports::MarkdownText(Inert(rejection.proposal.change.title)),
      rejection.harm.empty() ? "It changed nothing here."
                             : "It broke this: " + reports::MarkdownText(rejection.harm) + '.',
      Listed(rejection.proposal.aims), rejection.proposal.aims.size() == 1 ? "stays" : "stay");
}

// The findings that no rejected change accounts for.
struct Remains {
  std::vector<const reports::CaseResult*> to_decide;
  std::vector<const reports::CaseResult*> no_setting;
  std::vector<const reports::CaseResult*> unmeasured;
};

Remains RemainsOf(const HardenResult& hardened) {
  Remains remains;
  const reports::ProductRow& row = After(hardened);
  for (const reports::CaseResult& result : AimsIn(row)) {
    const Judgement& judgement = result.judgement;
    const auto was_tried = [&result](const Rejection& rejection) {
      return std::ranges::count(rejection.proposal.aims, result.id) > 0;
    };
    if (judgement.verdict == Verdict::kInconclusive) {
      if (judgement.outcome != kCoincident) remains.unmeasured.push_back(&result);
      continue;
    }
    const bool is_open = judgement.verdict == Verdict::kFail ||
                         (judgement.verdict == Verdict::kPartial && !judgement.remedy.empty());
    if (!is_open || std::ranges::any_of(hardened.hardening.rejected, was_tried)) continue;
    const bool has_no_setting = RemedyIn(row, result, hardened.syntax).has_no_setting;
    (has_no_setting ? remains.no_setting : remains.to_decide).push_back(&result);
  }
  return remains;
}

std::string Findings(const std::vector<const reports::CaseResult*>& results, bool with_remedy) {
  std::string text;
  for (const reports::CaseResult* result : results) {
    const Judgement& judgement = result->judgement;
    text += fmt::format("- {}: {}\n", reports::MarkdownCode(CheckName(result->id)),
                        reports::MarkdownText(judgement.detail));
    if (!with_remedy) continue;
    if (judgement.members && judgement.members->size() > 3)
      text += "  - All: " + reports::MarkdownText(Join(*judgement.members, ", ")) + '\n';
    if (!judgement.remedy.empty())
      text += "  - Remedy: " + reports::MarkdownCode(judgement.remedy) + '\n';
  }
  return text;
}

}  // namespace

ExitStatus StatusByPolicy(const Hardening& hardening) {
  const reports::PolicyTally tally = reports::TallyPolicy(hardening.after);
  if (tally.violations > 0) return ExitStatus::kRegression;
  return tally.unmeasured.empty() ? ExitStatus::kFine : ExitStatus::kUnmeasured;
}

std::string ChangesMarkdown(const HardenResult& hardened) {
  const Hardening& hardening = hardened.hardening;
  std::string text = fmt::format("# Hardening {}\n\n{}\n",
                                 reports::MarkdownText(hardened.product.name), Proof(hardened));
  text += "| Axis | Failed before | Fail now |\n|---|---|---|\n";
  for (const Tally& tally : Tallies(hardened))
    text += fmt::format("| {} | {} | {} |\n", reports::MarkdownText(tally.axis), tally.before,
                        tally.after);

  text += "\n## What to paste\n\n";
  if (hardened.steps.empty()) text += "Nothing: no change was kept.\n\n";
  for (const remedies::Step& step : hardened.steps) text += Pasted(step);
  text += Pasted(
      {After(hardened).axes.contains(kPolicyAxis)
           ? "to hold it there, gate your own sandbox with the policy, or the product file"
           : "to hold it there, gate your own sandbox with this baseline, or the product file",
       ShellLine(hardened.gate)});
  text.pop_back();

  std::string kept;
  for (const Proposal& proposal : hardening.kept) kept += KeptItem(proposal, After(hardened));
  const auto has_filter = [](const Proposal& one) { return !one.change.edit.denied.empty(); };
  if (hardened.syntax != ConfigSyntax::kPod && std::ranges::any_of(hardening.kept, has_filter))
    kept +=
        "\nThe filter allows nothing that the one before it refused, and runs no 32-bit program.\n";
  std::string rejected;
  for (const Rejection& rejection : hardening.rejected) rejected += RejectedItem(rejection);
  const Remains remains = RemainsOf(hardened);
  return text + reports::MarkdownSection("What each change closed", kept) +
         reports::MarkdownSection("What was rejected", rejected) +
         reports::MarkdownSection("For you to decide",
                                  Findings(remains.to_decide, /*with_remedy=*/true)) +
         reports::MarkdownSection("What no setting can close on this engine",
                                  Findings(remains.no_setting, /*with_remedy=*/false)) +
         reports::MarkdownSection("What could not be measured",
                                  Findings(remains.unmeasured, /*with_remedy=*/false));
}

std::string HardenSummary(const HardenResult& hardened) {
  const Hardening& hardening = hardened.hardening;
  std::string text = fmt::format("{}: {} kept, {} rejected\n  failed checks  before  after\n",
                                 hardened.product.name, Count(std::ssize(hardening.kept), "change"),
                                 hardening.rejected.size());
  for (const Tally& tally : Tallies(hardened)) {
    text += fmt::format("  {:<15}{:<8}{}\n", tally.axis, Words(tally.before)[0], tally.after);
  }
  // For a policy they are few, and some take away what the user gave.
  const bool has_policy = After(hardened).axes.contains(kPolicyAxis);
  for (const Proposal& kept : hardening.kept) {
    if (has_policy) text += reports::Hanging("  kept      ", Inert(kept.change.title));
  }
  for (const Rejection& rejection : hardening.rejected) {
    const std::string why = rejection.harm.empty() ? "it changed nothing" : rejection.harm;
    text += reports::Hanging("  rejected  ",
                             Inert(rejection.proposal.change.title) + ": " + Inert(why));
  }
  std::vector<std::string> yours;
  std::int64_t advisories = 0;
  for (const reports::CaseResult* result :
       reports::RankByGain(After(hardened), RemainsOf(hardened).to_decide)) {
    if (result->id.axis == kExposureAxis) {
      ++advisories;
    } else {
      yours.push_back(result->id.check);
    }
  }
  if (advisories > 0) yours.push_back(Count(advisories, "kernel advisory", "kernel advisories"));
  if (!yours.empty()) text += reports::Hanging("  for you to decide  ", Join(yours, ", "));
  if (!has_policy) return text;
  const std::string not_judged = reports::TallyPolicy(hardening.after).NotJudged();
  if (StatusByPolicy(hardening) == ExitStatus::kFine)
    return text + "With these changes it meets the policy." + not_judged + '\n';
  return text + "\nIt does not meet the policy yet:\n" +
         reports::PolicyText(hardening.after, /*colour=*/false) + '\n';
}

}  // namespace sandgauge::harden
