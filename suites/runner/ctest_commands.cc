// The steps of a CTest run: `discover` when CTest starts, `observe` as each fixture, and `close` at
// the end. The cases between them are run by sandgauge-case.

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <iostream>

#include "fixtures/catalog/installation.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "reports/fold.h"
#include "reports/terminal.h"
#include "suites/harness/run_folder.h"
#include "suites/runner/flags.h"
#include "suites/runner/observe.h"
#include "suites/runner/plan.h"
#include "suites/runner/run_commands.h"

namespace sandgauge {
namespace {

std::string FixtureName(const std::string& product, Part part) {
  return fmt::format("observe.{}.{}", product, Name(part));
}

// A run's folder is named after its CTest process. `ctest -N`, or a kill, leaves one behind.
void RemoveDeadRuns(const Path& runs) {
  for (const Path& folder : ListFolder(runs)) {
    const std::string name = folder.filename();
    const std::optional<std::int64_t> pid = ParseInteger(name.substr(0, name.find('-')));
    if (pid && kill(static_cast<pid_t>(*pid), 0) != 0 && errno == ESRCH) RemoveTree(folder);
  }
}

// --rerun-failed goes by test number, so after a change to the list it would rerun the wrong cases.
void ForgetFailuresIfChanged(const Path& testing, const std::string& listing) {
  const Path known = testing / "sandgauge/listing";
  if (TryReadFile(known) == Fingerprint(listing)) return;
  std::filesystem::remove(testing / "Temporary/LastTestsFailed.log");
  WriteFile(known, Fingerprint(listing));
}

// Calls of the functions in scripts/cmake/discover.cmake.in, one for each fixture.
std::string Listing(const Session& session) {
  std::map<std::tuple<Axis, std::string, Part>, std::string> groups;
  for (const PlannedCase& planned : session.cases()) {
    groups[{planned.id.axis, planned.id.product, planned.part}] +=
        fmt::format(" [=[{}]=]", ToString(planned.id));
  }
  std::set<std::string> fixtures;
  std::string listing;
  for (const auto& [key, ids] : groups) {
    const auto& [axis, product, part] = key;
    const std::string fixture = FixtureName(product, part);
    if (fixtures.insert(fixture).second)
      listing += fmt::format("add_fixture({} {} {})\n", fixture, product, Name(part));
    listing += fmt::format("add_cases({} {}{})\n", fixture, Name(axis), ids);
  }
  return listing;
}

ExitStatus Discover(Options options, const Path& testing) {
  if (options.baseline.empty()) options.baseline = ProductsFolder() / "baseline.json";
  Stage stage(options);
  const Session session(MakePlan(stage));
  if (session.cases().empty())
    throw MeasureError("no case is selected\n{}", NotStarted(session.plan().subjects));

  RemoveDeadRuns(testing / "sandgauge");
  const Path path = testing / "sandgauge" / fmt::format("{}-{}", getppid(), session.plan().id);
  const RunFolder folder = RunFolder::Create(path, session.plan());
  const std::string listing = Listing(session);
  ForgetFailuresIfChanged(testing, listing);
  std::cout << fmt::format("set(ENV{{{}}} [==[{}]==])\n", RunFolder::kVariable,
                           folder.path().native())
            << listing;
  return ExitStatus::kFine;
}

ExitStatus ObserveForCases(const std::string& product, const std::string& part_name) {
  const std::optional<Part> part = Named<Part>(part_name);
  if (!part) throw InputError("there is no part named \"{}\"", part_name);
  const RunFolder folder = RunFolder::FromEnvironment();
  const RunPlan plan = folder.PlanFor(product);
  folder.Store(product, *part, {.error = "its fixture did not finish"});
  Stage stage(plan.options);
  const Observation observation = Observe(stage, plan.subjects.at(0), *part);
  folder.Store(product, *part, observation);
  if (!observation.error.empty()) throw MeasureError("{}: {}", product, Inert(observation.error));
  return ExitStatus::kFine;
}

ExitStatus Close() {
  if (std::getenv(RunFolder::kVariable) == nullptr)
    return ExitStatus::kFine;  // Discovery said why.
  const RunFolder folder = RunFolder::FromEnvironment();
  std::vector<Record> records = folder.Records();
  std::vector<Subject> subjects;
  std::string failures;  // CTest does not run the cases of a fixture that failed.
  for (const std::string& product : folder.Products()) {
    subjects.push_back(folder.PlanFor(product).subjects.at(0));
    for (const Part part : All<Part>()) {
      const std::string error = folder.Load(product, part).value_or(Observation()).error;
      if (!error.empty())
        failures += Hanging("not measured ", FixtureName(product, part) + ": " + Inert(error));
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
            << (records.empty() ? "" : ClosingTable(Fold(std::move(records)))) << failures
            << NotStarted(subjects) << std::flush;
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
  };
  const auto given = std::make_shared<Arguments>();
  constexpr auto kRequired = CommandLine::Need::kRequired;
  CommandLine ctest = line.Subcommand("ctest", "");

  CommandLine discover = ctest.Subcommand(
      "discover", "Plan a run, and print its tests as CMake code",
      [=] { return Discover(given->flags.Read(given->started_in), given->testing); });
  discover.Option("testing", "DIR", given->testing, "CTest's Testing folder", kRequired);
  discover.Option("--started-in", "DIR", given->started_in, "Where relative paths may start");
  given->flags.AddAll(discover);

  CommandLine observe = ctest.Subcommand("observe", "Store one observation", [=] {
    return ObserveForCases(given->product, given->part);
  });
  observe.Option("product", "NAME", given->product, "", kRequired);
  observe.Option("part", "PART", given->part, "", kRequired);

  ctest.Subcommand("close", "Print the closing table, and remove the run's folder", Close);
}

}  // namespace sandgauge
