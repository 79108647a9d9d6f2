#include "suites/runner/run_commands.h"

#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "fixtures/io/text.h"
#include "fixtures/process/child.h"
#include "matchers/claim.h"
#include "reports/fold.h"
#include "reports/gate.h"
#include "reports/publish.h"
#include "reports/terminal.h"
#include "suites/runner/flags.h"
#include "suites/runner/observe.h"
#include "suites/runner/plan.h"

namespace sandgauge {
namespace {

using Task = std::pair<const Subject*, std::string>;

// One line on a terminal, rewritten as work begins and ends.
class Progress {
 public:
  explicit Progress(std::size_t total) : total_(total) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { Show(""); }

  void Begin(const Task& task) {
    const std::lock_guard lock(mutex_);
    Show(fmt::format("[{}/{}] observing {}: {}", ++begun_, total_, task.first->product.name,
                     task.second));
  }

 private:
  static void Show(std::string_view line) {
    if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\x1b[K" << line << std::flush;
  }

  std::size_t total_;
  std::size_t begun_ = 0;
  std::mutex mutex_;
};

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
  const std::vector<Task> tasks = TasksOf(session);
  std::map<Task, Observation> observations;
  for (const Task& task : tasks) observations.try_emplace(task);
  Progress progress(tasks.size());
  InParallel(tasks.size(), stage.options().jobs, [&](std::size_t i) {
    progress.Begin(tasks[i]);
    observations.at(tasks[i]) = Observe(stage, *tasks[i].first, tasks[i].second);
  });
  return observations;
}

// Before the work, rather than after it.
void CheckWritable(const Path& folder) { const PendingFile probe(folder / "report.json", ""); }

// The tables give the cause of an error, but not that of a run in which nothing was judged.
void ExplainIfNothingJudged(const Report& report) {
  std::set<std::string> causes;
  for (const ProductRow& row : report.rows) {
    for (const CaseResult& result : row.cases) {
      const Judgement& judgement = result.judgement;
      if (IsJudged(judgement.verdict) || IsError(judgement)) return;
      causes.insert(row.product + ": " + Explain(judgement));
    }
  }
  std::cerr << "sandgauge: no case was judged\n"
            << Join({causes.begin(), causes.end()}, "\n") << '\n';
}

ExitStatus Measure(const Options& options, const Path& out) {
  Stage stage(options);
  Session session(MakePlan(stage));
  const RunPlan& plan = session.plan();
  if (session.cases().empty())
    throw MeasureError("no case is selected\n{}", NotStarted(plan.subjects));
  CheckWritable(out);

  std::map<Task, Observation> observations = ObserveAll(stage, session);
  Sources sources = SourcesOn(stage);
  sources.observe = [&](const Subject& subject, const std::string& part) {
    return std::move(observations.at({&subject, part}));
  };
  const Report report = Fold(session.Run(std::move(sources)));
  ThrowIfInterrupted();

  std::vector<Subject> absent = plan.subjects;  // The report speaks of those that have a row.
  std::erase_if(absent, [](const Subject& subject) { return !subject.axes.empty(); });
  std::cout << TerminalTables(report, WantsColour()) << NotStarted(absent) << std::flush;
  WriteReports(report, out);
  std::cout << "\nThe report is in " << (out / "report.html").native() << '\n';
  AnnounceToCi(report, std::cout, /*with_rulings=*/options.gate);
  ExplainIfNothingJudged(report);
  if (!options.gate) return StatusOfRun(report);

  const bool has_baseline = !options.baseline.empty() && options.baseline != "none";
  const GateResult result =
      Gate(report, {.baseline = has_baseline ? &plan.baseline : nullptr,
                    .in_scope = [&plan](const CaseId& id) { return IsInScope(plan, id); },
                    .fail_on_unused = options.fail_on_unused,
                    .strict = options.strict,
                    .accept = ShellLine({"sandgauge", "accept", out / "report.json", "--baseline",
                                         options.baseline, "--reason", "REASON"})});
  std::cout << '\n' << result.text;
  return result.status;
}

void AddCommand(CommandLine& line, const std::string& name, const std::string& help, bool gate) {
  const auto flags = std::make_shared<RunFlags>();
  const auto out = std::make_shared<std::string>("sandgauge-report");
  CommandLine command = line.Subcommand(name, help, [=] {
    Options options = flags->Read();
    options.gate = gate;
    return Measure(options, *out);
  });
  command.Option("--out", "DIR", *out, "Where the reports go. Default: sandgauge-report");
  flags->AddAll(command);
}

}  // namespace

void AddRunCommands(CommandLine& line) {
  AddCommand(line, "run", "Measure, print the tables and write the reports", /*gate=*/false);
  AddCommand(line, "gate", "The same, and exit 1 on a regression against --baseline",
             /*gate=*/true);
}

}  // namespace sandgauge
