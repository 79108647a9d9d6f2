#include "suites/harden/command.h"

#include <algorithm>
#include <iostream>
#include <list>

#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/secrets.h"
#include "fixtures/secrets/redactor.h"
#include "matchers/policy/assess.h"
#include "reports/gate/accept.h"
#include "reports/record/baseline_file.h"
#include "suites/harden/text.h"
#include "suites/harden/trials.h"
#include "suites/runner/flags.h"
#include "suites/runner/plan.h"
#include "suites/runner/progress.h"

namespace sandgauge::harden {
namespace {

struct HardenFlags {
  runner::RunFlags run;
  std::vector<std::string> only;
  std::string out = "sandgauge-hardened";
};

Subject SoleSubject(runner::Stage& stage) {
  if (stage.options().products.size() != 1)
    throw InputError("harden: give one --product, or a launch line after --");
  Subject subject = runner::LoadSubjects(stage).at(0);
  if (subject.product.driver) subject.syntax = stage.DriverOf(subject.product).traits().syntax;
  return subject;
}

// Only what an earlier harden wrote is replaced, and not if this one starts from it.
void CheckOwnFolder(const Path& out, const Draft& draft, const Product& product) {
  const Path changes = out / "changes.md";
  const bool is_ours = TryReadFile(changes).value_or("").starts_with("# Hardening ");
  std::error_code missing;
  if (equivalent(out / kProductFile, product.document.origin(), missing))
    throw InputError("{}: harden edits none of its input; give another --out", out.string());
  Argv names = {"baseline.json", "changes.md"};
  for (const auto& file : draft.files) names.push_back(file.first);
  for (const std::string& name : names) {
    if (!is_ours && exists(out / name))
      throw InputError("{}: harden would replace it; give another --out", (out / name).string());
  }
  const PendingFile probe(changes, "");
}

void CheckNamed(const std::vector<std::string>& only, const reports::Report& report) {
  std::vector<std::string_view> checks;
  for (const reports::CaseResult& result : AimsIn(report.rows.at(0)))
    checks.emplace_back(result.id.check);
  for (const std::string& name : only) {
    if (std::ranges::count(checks, name) == 0)
      throw InputError("--only: no check is named \"{}\"{}", Inert(name), Suggestion(name, checks));
  }
}

// A report has only the spelling of a violation, and a change needs all that was seen of it.
MendPolicy Mender(const runner::Stage& stage, const Subject& subject, Trials& trials) {
  if (!stage.policy()) return {};
  const PolicyTerms terms = {*stage.policy(),
                             subject.product,
                             {subject.syntax, subject.facts.sandbox_class},
                             stage.options().as_of};
  return [terms, &trials](const std::vector<Edit>& edits, const CaseId& id) {
    const BoundarySights& sights = trials.Observe(edits, terms.sandbox.sandbox_class);
    std::vector<remedies::Change> changes;
    for (const std::vector<Violation>& alike :
         OpenViolations(Assess(Named<PolicyKey>(id.check).value(), terms, sights), terms)) {
      for (remedies::Change& change : RemedyOf(alike, terms.sandbox).changes)
        changes.push_back(std::move(change));
    }
    return changes;
  };
}

Hardening Search(const Subject& subject, const std::vector<std::string>& only, Trials& trials,
                 const MendPolicy& mend) {
  int count = 0;
  runner::Progress progress;
  return Harden(
      subject.syntax, only,
      [&](const std::vector<Edit>& edits) {
        const std::string step = fmt::format("trial {}: {} with {}", ++count, subject.product.name,
                                             Count(std::ssize(edits), "change"));
        reports::Report report = progress.During(step, [&] { return trials.Measure(edits); });
        CheckNamed(only, report);
        return report;
      },
      mend);
}

Argv GateCommand(const Options& options, const Path& out) {
  Argv gate = {
      "sandgauge",          "gate", "--axis", "live", "--product", out / kProductFile, "--baseline",
      out / "baseline.json"};
  if (!options.policy.empty())
    gate = {"sandgauge", "gate", "--product", out / kProductFile, "--policy", options.policy};
  return options.image.empty() ? gate : gate + Argv{"--image", options.image};
}

// The product file may hold what the user's line did, so it is theirs alone to read if that looks
// like a credential.
Visibility AccessFor(const reports::Report& report) {
  const std::vector<std::string> found =
      reports::ChecksWith(report.rows.at(0), boundary::kSecrets, Verdict::kFail);
  return std::ranges::count(found, checks::kEnvironment.name) > 0 ? Visibility::kOwnerOnly
                                                                  : Visibility::kEveryone;
}

void WriteAllOrNone(const std::map<std::string, std::string>& files, const Path& out,
                    Visibility access) {
  std::list<PendingFile> pending;
  for (const auto& [name, content] : files) pending.emplace_back(out / name, content, access);
  for (PendingFile& file : pending) file.Commit();
}

ExitStatus RunHarden(const HardenFlags& flags) {
  runner::Stage stage(flags.run.Read());
  const Options& options = stage.options();
  const Path out = flags.out;
  Subject subject = SoleSubject(stage);
  const std::unique_ptr<ConfigWriter> writer = WriterFor(subject.product, subject.syntax);
  if (const std::string why = runner::Examine(stage, subject, /*by_starting=*/false); !why.empty())
    throw MeasureError("{} cannot start: {}", subject.product.name, why);
  Trials trials(stage, *writer);
  CheckOwnFolder(out, trials.DraftWith({}), subject.product);

  const Hardening hardening =
      Search(subject, runner::Items("--only", flags.only), trials, Mender(stage, subject, trials));
  if (stage.policy() && hardening.kept.empty())
    trials.Rehearse({});  // No trial has shown that it works.
  Draft draft = trials.DraftWith(EditsOf(hardening.kept));
  CheckOwnFolder(out, draft, subject.product);
  PlaceIn(out, draft);
  const std::string here = ReplaceAll(absolute(out / "").lexically_normal(), "'", R"('\'')");
  for (remedies::Step& step : draft.steps) step.code = ReplaceAll(step.code, "{here}/", here);

  const HardenResult hardened = {hardening,   subject.product,  subject.syntax,
                                 draft.steps, options.workload, GateCommand(options, out)};
  for (auto& [name, content] : draft.files) {
    if (!name.ends_with(".bpf")) content = secrets::Redact(std::move(content));
  }
  draft.files["changes.md"] = ChangesMarkdown(hardened);
  draft.files["baseline.json"] =
      reports::BaselineText(reports::Accept({hardening.after}, {.edition = 1},
                                            {.reason = "left open by harden: see changes.md"})
                                .baseline);
  WriteAllOrNone(draft.files, out, AccessFor(hardening.after));
  std::cout << HardenSummary(hardened) << "What to paste is in "
            << Inert((out / "changes.md").native()) << '\n';
  return StatusByPolicy(hardening);
}

}  // namespace

void AddHardenCommand(runner::CommandLine& line) {
  const auto flags = std::make_shared<HardenFlags>();
  runner::CommandLine command =
      line.Subcommand("harden", "Try each change that would close a finding, and keep what works",
                      [flags] { return RunHarden(*flags); });
  command.Option(
      "--out", "DIR", flags->out,
      "Where product.json, baseline.json and changes.md go. Default: sandgauge-hardened");
  command.Option("--only", "CHECK", flags->only,
                 "Work on this check alone, even if that is your call; repeatable");
  flags->run.AddPolicy(command);
  flags->run.AddLive(command);
}

}  // namespace sandgauge::harden
