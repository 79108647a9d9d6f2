#include "suites/runner/report_commands.h"

#include <iostream>
#include <memory>

#include "fixtures/catalog/installation.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/process/turn.h"
#include "reports/accept.h"
#include "reports/diff.h"
#include "reports/fold.h"
#include "reports/gate.h"
#include "reports/junit.h"
#include "reports/publish.h"
#include "reports/record/baseline_file.h"
#include "reports/record/record_json.h"
#include "reports/report_json.h"
#include "reports/study.h"
#include "reports/terminal.h"
#include "reports/terminal_summary.h"
#include "suites/runner/flags.h"
#include "suites/runner/progress.h"

namespace sandgauge {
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
  std::vector<ProductRow> published;
  if (flags.study) published = ReadStudy(JsonNode::Load(ProductsFolder() / "study" / "part1.json"));
  std::vector<Record> records = Progress().During("reading the XML", [&flags] {
    return LoadJunit({flags.inputs.begin(), flags.inputs.end()}, Today());
  });
  if (records.empty() && !flags.inputs.empty()) {
    throw MeasureError("report: the XML holds no sandgauge case; did its run select any?");
  }

  const Report report = Fold(std::move(records), std::move(published));
  std::cout << (flags.outlet.verbose ? TerminalTables(report, WantsColour())
                                     : TerminalSummary(report, {.colour = WantsColour()}))
            << std::flush;
  Progress().During("writing the report", [&] { WriteReports(report, flags.outlet.folder); });
  std::cout << flags.outlet.Directions();
  AnnounceToCi(report, std::cout);
  if (flags.inputs.empty() || StatusOfRun(report) == ExitStatus::kFine) return ExitStatus::kFine;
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
  AcceptRequest request;
};

// A baseline is written afresh from its entries, which would lose any comment in it.
void KeepCopyIfCommented(const Path& path) {
  const std::string text = ReadText(path);
  if (!HasComments(text)) return;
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
  std::vector<Report> reports;
  reports.reserve(flags.reports.size());
  for (const std::string& path : flags.reports) reports.push_back(LoadReport(path));

  const Descriptor turn = AwaitTurn(std::filesystem::absolute(flags.baseline).parent_path());
  const bool exists = std::filesystem::exists(flags.baseline);
  std::vector<Axis> axes;
  for (const Report& report : reports)
    axes.insert(axes.end(), report.axes.begin(), report.axes.end());
  const Baseline old = exists ? LoadBaseline(flags.baseline, axes) : Baseline{.edition = 1};
  const Acceptance acceptance = Accept(reports, old, flags.request);
  if (acceptance.baseline != old) {
    if (exists) KeepCopyIfCommented(flags.baseline);
    SaveBaseline(acceptance.baseline, flags.baseline);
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
  const Report before = LoadReport(flags.before);
  const Difference difference = DiffReports(before, LoadReport(flags.after), flags.strict);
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

}  // namespace sandgauge
