#include "suites/runner/run_commands.h"

#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "fixtures/io/text.h"
#include "fixtures/process/child.h"
#include "matchers/claim.h"
#include "reports/fold/fold.h"
#include "reports/formats/policy_text.h"
#include "reports/formats/publish.h"
#include "reports/formats/terminal.h"
#include "reports/formats/terminal_summary.h"
#include "reports/gate/gate.h"
#include "reports/gate/policy_tally.h"
#include "suites/runner/flags.h"
#include "suites/runner/observe.h"
#include "suites/runner/plan.h"
#include "suites/runner/progress.h"

namespace sandgauge::runner {
namespace {

using Task = std::pair<const Subject*, std::string>;

constexpr std::string_view kIdentifiers = IdentifierSights::kPart;
constexpr std::string_view kPrimitives = PrimitiveSights::kPart;

// The slowest first, so that none is left to run alone at the end.
std::vector<Task> TasksOf(const Session& session) {
  std::vector<Task> tasks;
  for (const PlannedCase& planned : session.cases()) {
    const Task task(planned.subject, planned.part);
    if (std::ranges::count(tasks, task) == 0) tasks.push_back(task);
  }
  std::ranges::stable_sort(tasks, std::greater(), [](const Task& task) {
    return std::pair(task.first->facts.sandbox_class, Slowness(task.second));
  });
  return tasks;
}

std::map<Task, Observation> ObserveAll(Stage& stage, const Session& session) {
  std::vector<Task> tasks = TasksOf(session);
  std::map<Task, Observation> observations;
  for (const Task& task : tasks) observations.try_emplace(task);
  // A product's identifiers are read in the sandbox that tries its primitives, if there is one.
  const auto is_beside = [&](const Task& task, std::string_view part, std::string_view other) {
    return task.second == part && observations.contains(Task(task.first, other));
  };
  std::erase_if(tasks,
                [&](const Task& task) { return is_beside(task, kIdentifiers, kPrimitives); });

  Progress progress(tasks.size());
  InParallel(tasks.size(), JobsFor(session.plan()), [&](std::size_t i) {
    const Task& task = tasks[i];
    const Subject& subject = *task.first;
    progress.During(subject.product.name + ": " + task.second, [&] {
      if (is_beside(task, kPrimitives, kIdentifiers)) {
        std::tie(observations.at(Task(&subject, kIdentifiers)), observations.at(task)) =
            ObserveIdentifiersAndPrimitives(stage, subject);
      } else {
        observations.at(task) = Observe(stage, subject, task.second);
      }
    });
  });
  return observations;
}

// Before the work, rather than after it.
void CheckWritable(const Path& folder) { const PendingFile probe(folder / "report.json", ""); }

// The summary gives the cause of an error, but not that of a run in which nothing was judged.
void ExplainIfNothingJudged(const reports::Report& report) {
  std::set<std::string> causes;
  for (const reports::ProductRow& row : report.rows) {
    for (const reports::CaseResult& result : row.cases) {
      const Judgement& judgement = result.judgement;
      if (IsJudged(judgement.verdict) || IsError(judgement)) return;
      causes.insert(row.product + ": " + Explain(judgement));
    }
  }
  std::cerr << "sandgauge: no case was judged\n"
            << Join({causes.begin(), causes.end()}, "\n") << '\n';
}

// The summary, or every table.
std::string Overview(const reports::Report& report, const RunPlan& plan,
                     const ReportOutlet& outlet) {
  const bool verbose = outlet.verbose;
  std::vector<Subject> absent = plan.subjects;  // The report speaks of those that have a row.
  std::erase_if(absent, [](const Subject& subject) { return !subject.axes.empty(); });
  std::string rules = reports::PolicyText(report, WantsColour());
  const bool is_all = plan.options.axes == std::vector<std::string>{kPolicyAxis};
  if (is_all && !verbose && std::ranges::all_of(report.rows, [](const auto& row) {
        return reports::ErrorsOf(row).empty();
      }))
    return rules + NotStarted(absent);
  if (!rules.empty()) rules += '\n';
  if (verbose) return rules + reports::TerminalTables(report, WantsColour()) + NotStarted(absent);
  reports::SummaryTerms terms = {
      .colour = WantsColour(), .for_gate = plan.options.gate, .below = outlet.Directions()};
  for (const Subject& subject : absent) {
    if (!subject.facts.not_started.empty()) terms.absent.push_back(subject.product.name);
  }
  return rules + reports::TerminalSummary(report, terms);
}

ExitStatus Measure(const Options& options, const ReportOutlet& outlet) {
  const Path out = outlet.folder;
  Stage stage(options);
  const char* first_step = options.image.empty() ? "finding the engines" : "unpacking the image";
  Session session(Progress().During(first_step, [&stage] { return MakePlan(stage); }));
  const RunPlan& plan = session.plan();
  if (session.cases().empty())
    throw MeasureError("no case is selected\n{}", NotStarted(plan.subjects));
  CheckWritable(out);

  std::map<Task, Observation> observations = ObserveAll(stage, session);
  Sources sources = SourcesOn(stage);
  sources.observe = [&](const Subject& subject, const std::string& part) {
    return std::move(observations.at({&subject, part}));
  };
  const reports::Report report =
      Progress().During("judging", [&] { return reports::Fold(session.Run(std::move(sources))); });
  process::ThrowIfInterrupted();

  const std::string overview = Overview(report, plan, outlet);
  if (!options.gate) {
    std::cout << overview << std::flush;  // Even if no report can be written.
    reports::WriteReports(report, out);
    std::cout << outlet.Directions();
    reports::AnnounceToCi(report, std::cout, /*with_rulings=*/false);
    ExplainIfNothingJudged(report);
    return reports::TallyPolicy(report).unmeasured.empty() ? reports::StatusOfRun(report)
                                                           : ExitStatus::kUnmeasured;
  }
  const reports::GateResult result = reports::Gate(
      report, {.baseline = HasBaseline(options) ? &plan.baseline : nullptr,
               .in_scope = [&plan](const CaseId& id) { return IsInScope(plan, id); },
               .fail_on_unused = options.fail_on_unused,
               .strict = options.strict,
               .accept = ShellLine({"sandgauge", "accept", out / "report.json", "--baseline",
                                    options.baseline, "--reason", "REASON"}),
               .overview = overview + outlet.Directions() + '\n',
               .as_root = geteuid() == 0});
  reports::WriteReports(report, out,
                        result.status == ExitStatus::kUnmeasured ? Lines(result.text).back() : "");
  reports::AnnounceToCi(report, std::cout);
  ExplainIfNothingJudged(report);
  std::cout << result.text;
  return result.status;
}

void AddCommand(CommandLine& line, const std::string& name, const std::string& help, bool gate) {
  const auto flags = std::make_shared<RunFlags>();
  const auto outlet = std::make_shared<ReportOutlet>();
  CommandLine command = line.Subcommand(name, help, [=] {
    Options options = flags->Read();
    options.gate = gate;
    return Measure(options, *outlet);
  });
  outlet->AddFlags(command);
  flags->AddAll(command);
}

}  // namespace

void AddRunCommands(CommandLine& line) {
  AddCommand(line, "run", "Measure, print a summary and write the reports", /*gate=*/false);
  AddCommand(line, "gate",
             "The same, and exit 1 if the sandbox breaks --policy or regresses from --baseline",
             /*gate=*/true);
}

}  // namespace sandgauge::runner
