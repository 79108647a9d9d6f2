// The steps of a CTest run: `discover` when CTest starts, `observe` as each fixture, `case` for
// each case of a team's suite, and `close` at the end. Our own cases start no sandbox and take
// microseconds, so their fixture judges them, and sandgauge-case tells each verdict.

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include "fixtures/catalog/installation.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "reports/fold/fold.h"
#include "reports/formats/terminal.h"
#include "suites/harness/run_folder.h"
#include "suites/runner/ctest_listing.h"
#include "suites/runner/flags.h"
#include "suites/runner/observe.h"
#include "suites/runner/plan.h"
#include "suites/runner/run_commands.h"

namespace sandgauge::runner {
namespace {

// A run's folder is named after its CTest process. `ctest -N`, or a kill, leaves one behind.
void RemoveDeadRuns(const Path& runs) {
  for (const Path& folder : ListFolder(runs)) {
    const std::string name = folder.filename();
    const std::optional<std::int64_t> pid = ParseInteger(name.substr(0, name.find('-')));
    if (pid && kill(static_cast<pid_t>(*pid), 0) != 0 && errno == ESRCH) RemoveTree(folder);
  }
}

// --rerun-failed goes by test number, so after a change to the list it would rerun the wrong cases.
void ForgetFailuresIfChanged(const Path& testing, const Path& runs, const std::string& listing) {
  const Path known = runs / "listing";
  if (TryReadFile(known) == Fingerprint(listing)) return;
  std::filesystem::remove(testing / "Temporary/LastTestsFailed.log");
  WriteFile(known, Fingerprint(listing));
}

ExitStatus Discover(Options options, const Path& testing, const std::string& suite) {
  if (options.baseline.empty() && options.policy.empty())
    options.baseline = ProductsFolder() / "baseline.json";
  Stage stage(options);
  const Session session(MakePlan(stage));
  if (session.cases().empty())
    throw MeasureError("no case is selected\n{}", NotStarted(session.plan().subjects));

  const Path runs = testing / suite;
  RemoveDeadRuns(runs);
  const RunFolder folder =
      RunFolder::Create(runs / fmt::format("{}-{}", getppid(), session.plan().id), session.plan());
  const std::string listing = CtestListing(session.plan(), session.cases());
  ForgetFailuresIfChanged(testing, runs, listing);
  std::cout << fmt::format("set(run [==[{}={}]==])\n", kRunVariable, folder.path().native())
            << listing;
  return ExitStatus::kFine;
}

// Judges the chosen cases of these axes from the stored observations, and keeps their records.
void JudgeStored(const RunFolder& folder, RunPlan plan, Stage& stage, std::vector<std::string> axes,
                 const Session::Choice& is_chosen) {
  plan.subjects.at(0).axes = std::move(axes);
  plan.policy = stage.policy();
  Session session(std::move(plan), is_chosen);
  if (session.cases().empty()) throw MeasureError("the run has no such case");
  Sources sources = SourcesOn(stage);
  sources.observe = [&folder](const Subject& subject, const std::string& part) {
    return folder.Load(subject.product.name, part)
        .value_or(Observation{"its fixture has stored no observation"});
  };
  for (const Record& record : session.Run(std::move(sources))) folder.Keep(record);
}

ExitStatus RunFixture(const std::string& product, const std::string& part, bool unguarded,
                      const std::vector<std::string>& axes_to_judge) {
  const RunFolder folder = RunFolder::FromEnvironment();
  const RunPlan plan = folder.PlanFor(product);
  folder.Store(product, part, {.error = "its fixture did not finish"});
  Stage stage(plan.options);
  const Observation observation = Observe(stage, plan.subjects.at(0), part);
  folder.Store(product, part, observation);
  if (!observation.error.empty() && !unguarded)
    throw MeasureError("{}: {}", product, Inert(observation.error));
  if (axes_to_judge.empty()) return ExitStatus::kFine;
  JudgeStored(folder, plan, stage, axes_to_judge,
              [&part](const PlannedCase& planned) { return planned.part == part; });
  return ExitStatus::kFine;
}

ExitStatus RunCase(const std::string& text) {
  const std::optional<CaseId> id = ParseCaseId(text);
  if (!id) throw MeasureError("\"{}\" is not the id of a case", text);
  const RunFolder folder = RunFolder::FromEnvironment();
  const RunPlan plan = folder.PlanFor(id->product);
  Stage stage(plan.options);
  JudgeStored(folder, plan, stage, {id->axis},
              [&id](const PlannedCase& planned) { return planned.id == *id; });
  process::ThrowIfInterrupted();
  std::fflush(stdout);  // What the test's body has printed.
  return static_cast<ExitStatus>(TellVerdict(folder.path(), text));
}

ExitStatus Close() {
  if (std::getenv(kRunVariable) == nullptr) return ExitStatus::kFine;  // Discovery said why.
  const RunFolder folder = RunFolder::FromEnvironment();
  std::vector<Record> records = folder.Records();
  std::vector<Subject> subjects;
  std::string failures;  // CTest does not run the cases of a fixture that failed.
  for (const std::string& product : folder.Products()) {
    subjects.push_back(folder.PlanFor(product).subjects.at(0));
    for (const std::string& part : folder.PartsOf(product)) {
      const std::string error = folder.Load(product, part).value_or(Observation()).error;
      if (!error.empty())
        failures +=
            reports::Hanging("not measured ", FixtureName(product, part) + ": " + Inert(error));
    }
  }
  RemoveTree(folder.path());
  if (records.empty() && failures.empty()) return ExitStatus::kFine;  // Only self-tests ran.

  const auto is_judged = [](const Record& record) { return IsJudged(record.judgement.verdict); };
  const bool judged = std::ranges::any_of(records, is_judged);
  std::erase_if(subjects, [&](const Subject& subject) {
    return std::ranges::any_of(
        records, [&](const Record& record) { return record.id.product == subject.product.name; });
  });
  std::cout << '\n'
            << (records.empty() ? "" : reports::ClosingTable(reports::Fold(std::move(records))))
            << failures << NotStarted(subjects) << std::flush;
  if (!judged) throw MeasureError("no case was judged, so this run shows nothing");
  return ExitStatus::kFine;
}

}  // namespace

void AddCtestCommands(CommandLine& line) {
  struct Arguments {
    RunFlags flags;
    std::string testing;
    std::string started_in;
    std::string product;
    std::string part;
    std::string suite = "sandgauge";
    std::string id;
    std::vector<std::string> axes_to_judge;
    bool unguarded = false;
  };
  const auto given = std::make_shared<Arguments>();
  constexpr auto kRequired = CommandLine::Need::kRequired;
  CommandLine ctest = line.Subcommand("ctest", "");

  CommandLine discover = ctest.Subcommand(
      "discover", "Plan a run, and print its tests as CMake code",
      [=] { return Discover(given->flags.Read(given->started_in), given->testing, given->suite); });
  given->flags.AddMeasuring(discover);
  discover.ReadVariables();
  discover.Option("--suite", "NAME", given->suite, "Keeps its runs apart from those of others");
  discover.Option("testing", "DIR", given->testing, "CTest's Testing folder", kRequired);
  discover.Option("--started-in", "DIR", given->started_in, "Where relative paths may start");

  CommandLine observe = ctest.Subcommand("observe", "Store one observation", [=] {
    return RunFixture(given->product, given->part, given->unguarded, given->axes_to_judge);
  });
  observe.Option("product", "NAME", given->product, "", kRequired);
  observe.Option("part", "PART", given->part, "", kRequired);
  observe.Option("--judge", "AXIS", given->axes_to_judge, "Judge its cases of this axis as well");
  observe.Flag("--unguarded", given->unguarded,
               "Its cases are newer than the baseline, so it never fails");

  ctest.Subcommand("case", "Judge one case", [=] { return RunCase(given->id); })
      .Option("id", "ID", given->id, "", kRequired);
  ctest
      .Subcommand("miss", "Fail for a case that the baseline holds and the run lacks",
                  [=]() -> ExitStatus {
                    throw MeasureError(
                        "{} holds in the baseline, but this run has no such case; bring it back, "
                        "or delete its entry",
                        given->id);
                  })
      .Option("id", "ID", given->id, "", kRequired);

  ctest.Subcommand("close", "Print the closing table, and remove the run's folder", Close);
}

}  // namespace sandgauge::runner
