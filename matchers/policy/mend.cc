// What mends a violation: the check's own remedy, or the settings that the rule gave for it.

#include <algorithm>
#include <span>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/filesystem.h"
#include "matchers/policy/assess.h"
#include "matchers/remedies/steps.h"

namespace sandgauge::inline matchers {
namespace {

// The others have globs or the host's paths in them, so advice says the same in a report.
bool IsFitToPaste(const remedies::Setting& setting) {
  constexpr std::array kFit = {Fix::kLimitMemory, Fix::kLimitProcesses, Fix::kLimitCpu,
                               Fix::kDropCapabilities, Fix::kOrdinaryUser};
  return std::ranges::count(kFit, setting.fix) > 0;
}

std::string TitleOf(const Violation& violation) {
  const remedies::Setting& setting = violation.settings[0];
  switch (setting.fix) {
    case Fix::kGuardPath:
      return "Mount " + setting.names[1] + " read-only";
    case Fix::kDropMount:
      return "Remove the mount at " + setting.names[0];
    case Fix::kOrdinaryUser:
      return "Run as an ordinary user";
    case Fix::kNoNewPrivileges:
      return "Allow no new privileges";
    case Fix::kOwnNetwork:
      return "Give it a network namespace";
    case Fix::kLimitMemory:
    case Fix::kLimitProcesses:
    case Fix::kLimitCpu:
      return "Limit " + violation.Spelling() + " to what the policy allows";
    default:
      return "Remove " + violation.Spelling();
  }
}

remedies::Change ChangeOf(const Violation& violation, ConfigSyntax syntax) {
  remedies::Change change = {TitleOf(violation), remedies::EditIn(syntax, violation.settings[0])};
  for (const remedies::Setting& more : std::span(violation.settings).subspan(1))
    change.edit.without = change.edit.without + remedies::EditIn(syntax, more).without;
  if (violation.settings[0].fix == Fix::kOwnNetwork)
    change.caution = "the guest is left with no network at all";
  return change;
}

}  // namespace

remedies::Remedy RemedyOf(const std::vector<Violation>& alike, remedies::SandboxConfig sandbox) {
  const Violation& first = alike.at(0);
  if (first.check == &checks::kHostMounts) {  // The policy has said what the work needs.
    std::erase_if(sandbox.mounts, [](const remedies::GivenMount& mount) {
      return mount.role == remedies::GivenMount::Role::kNeeded;
    });
  }
  if (first.check == nullptr) return {first.advice};
  Judgement open = {.verdict = Verdict::kFail,
                    .remedy = first.advice.empty() ? first.check->remedy : first.advice};
  std::vector<Finding> findings;
  std::vector<remedies::Change> changes;
  std::vector<Edit> edits;
  for (const Violation& violation : alike) {
    findings.push_back(violation.finding);
    if (violation.settings.empty()) continue;
    remedies::Change change = ChangeOf(violation, sandbox.syntax);
    if (change.edit == Edit()) continue;
    if (IsFitToPaste(violation.settings[0])) edits.push_back(change.edit);
    changes.push_back(std::move(change));
  }
  open.SetFindings(std::move(findings));
  remedies::Remedy remedy =
      remedies::RemedyFor({first.check->axis, "", first.check->name}, open, sandbox);
  const bool has_settings =
      std::ranges::any_of(alike, [](const Violation& one) { return !one.settings.empty(); });
  if (!first.advice.empty() && (has_settings || remedy.changes.empty())) remedy.text = first.advice;
  constexpr std::size_t kMostToPaste = 3;
  if (!edits.empty() && edits.size() <= kMostToPaste)
    remedy.text = remedies::StepsInOneLine(edits, sandbox.syntax);
  if (remedy.text.empty()) remedy.text = open.remedy;
  if (has_settings) remedy.changes = std::move(changes);
  return remedy;
}

}  // namespace sandgauge::inline matchers
