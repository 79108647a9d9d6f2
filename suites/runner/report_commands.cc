#include "suites/runner/report_commands.h"

#include <iostream>
#include <memory>

#include "fixtures/catalog/installation.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/process/turn.h"
#include "reports/fold/fold.h"
#include "reports/fold/study.h"
#include "reports/formats/junit.h"
#include "reports/formats/publish.h"
#include "reports/formats/report_json.h"
#include "reports/formats/terminal.h"
#include "reports/formats/terminal_summary.h"
#include "reports/gate/accept.h"
#include "reports/gate/diff.h"
#include "reports/gate/gate.h"
#include "reports/record/baseline_file.h"
#include "reports/record/record_json.h"
#include "suites/runner/flags.h"
#include "suites/runner/progress.h"

namespace sandgauge::runner {
namespace {

constexpr CommandLine::Need kRequired = CommandLine::Need::kRequired;

struct ReportFlags {
  std::vector<std::string> inputs;
  bool study = false;
  ReportOutlet outlet;
};

ExitStatus RunReport(const ReportFlags& flags) {
  if (flags.inputs.empty() && !flags.study) {
    throw InputError("report: name JUnit XML files or folders of them, or give --study");
  }
  std::vector<reports::ProductRow> published;
  if (flags.study)
    published = reports::ReadStudy(JsonNode::Load(ProductsFolder() / "study" / "part1.json"));
  std::vector<Record> records = Progress().During("reading the XML", [&flags] {
    return reports::LoadJunit({flags.inputs.begin(), flags.inputs.end()}, Today());
  });
  if (records.empty() && !flags.inputs.empty()) {
    throw MeasureError("report: the XML holds no sandgauge case; did its run select any?");
  }

  const reports::Report report = reports::Fold(std::move(records), std::move(published));
  std::cout << (flags.outlet.verbose
                    ? reports::TerminalTables(report, WantsColour())
                    : TerminalSummary(
                          report, {.colour = WantsColour(), .below = flags.outlet.Directions()}))
            << std::flush;
  Progress().During("writing the report",
                    [&] { reports::WriteReports(report, flags.outlet.folder); });
  std::cout << flags.outlet.Directions();
  reports::AnnounceToCi(report, std::cout);
  if (flags.inputs.empty() || reports::StatusOfRun(report) == ExitStatus::kFine)
    return ExitStatus::kFine;
  throw MeasureError("report: a case could not be measured, or none was judged");
}

void AddReport(CommandLine& line) {
  const auto flags = std::make_shared<ReportFlags>();
  CommandLine command =
      line.Subcommand("report", "Fold JUnit XML, from one machine or many, into a report",
                      [flags] { return RunReport(*flags); });
  command.Option("xml", "XML|DIR", flags->inputs,
                 "JUnit XML from sandgauge, GoogleTest or ctest --output-junit; or a folder of it");
  command.Flag("--study", flags->study, "Add the study's published rows");
  flags->outlet.AddFlags(command);
}

struct AcceptFlags {
  std::vector<std::string> reports;
  std::string baseline;
  reports::AcceptRequest request;
};

// A baseline is written afresh from its entries, which would lose any comment in it.
void KeepCopyIfCommented(const Path& path) {
  const std::string text = ReadText(path);
  if (!reports::HasComments(text)) return;
  Path copy = path.string() + ".orig";
  for (int n = 2; std::filesystem::exists(copy); ++n)
    copy = fmt::format("{}.orig{}", path.string(), n);
  WriteFile(copy, text);
  std::cout << "Its comments are not carried over; the old file is kept as " << Inert(copy.string())
            << '\n';
}

ExitStatus RunAccept(AcceptFlags flags) {
  flags.request.reason = Inert(Trim(flags.request.reason));
  if (flags.request.reason.empty())
    throw InputError("--reason: say why these findings are accepted");
  std::vector<reports::Report> reports;
  reports.reserve(flags.reports.size());
  for (const std::string& path : flags.reports) reports.push_back(reports::LoadReport(path));

  const Descriptor turn =
      process::AwaitTurn(std::filesystem::absolute(flags.baseline).parent_path());
  const bool exists = std::filesystem::exists(flags.baseline);
  std::vector<Axis> axes;
  for (const reports::Report& report : reports)
    axes.insert(axes.end(), report.axes.begin(), report.axes.end());
  const Baseline old =
      exists ? reports::LoadBaseline(flags.baseline, axes) : Baseline{.edition = 1};
  const reports::Acceptance acceptance = reports::Accept(reports, old, flags.request);
  if (acceptance.baseline != old) {
    if (exists) KeepCopyIfCommented(flags.baseline);
    reports::SaveBaseline(acceptance.baseline, flags.baseline);
  }
  std::cout << acceptance.text;
  return ExitStatus::kFine;
}

void AddAccept(CommandLine& line) {
  const auto flags = std::make_shared<AcceptFlags>();
  CommandLine command = line.Subcommand("accept", "Write or update a baseline from reports",
                                        [flags] { return RunAccept(*flags); });
  command.Option("report", "REPORT", flags->reports,
                 "A report.json; of several, the worst result counts", kRequired);
  command.Option("--baseline", "FILE", flags->baseline, "The baseline to write or update",
                 kRequired);
  command.Option("--reason", "TEXT", flags->request.reason, "Why the new findings are accepted",
                 kRequired);
  command.Option("--case", "GLOB", flags->request.globs,
                 "Only the cases whose id matches; repeatable");
  command.Option("--until", flags->request.until,
                 "The last day on which the new findings are accepted");
}

struct DiffFlags {
  std::string before;
  std::string after;
  bool strict = false;
};

ExitStatus RunDiff(const DiffFlags& flags) {
  const reports::Report before = reports::LoadReport(flags.before);
  const reports::Difference difference =
      reports::DiffReports(before, reports::LoadReport(flags.after), flags.strict);
  if (!(std::cout << difference.markdown << std::flush)) {
    throw MeasureError("diff: cannot write to standard output: {}", ErrnoText());
  }
  return difference.status;
}

void AddDiff(CommandLine& line) {
  const auto flags = std::make_shared<DiffFlags>();
  CommandLine command = line.Subcommand("diff", "Say what changed between two reports, in Markdown",
                                        [flags] { return RunDiff(*flags); });
  command.Option("old", "OLD", flags->before, "The report.json from before the change", kRequired);
  command.Option("new", "NEW", flags->after, "The report.json from after it", kRequired);
  command.Flag("--strict", flags->strict,
               "Exit 3 unless all of OLD was compared, and it has every case of NEW's edition");
}

}  // namespace

void AddReportCommands(CommandLine& line) {
  AddReport(line);
  AddAccept(line);
  AddDiff(line);
}

}  // namespace sandgauge::runner
