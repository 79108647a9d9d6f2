#include "suites/runner/report_commands.h"

#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <memory>

#include "fixtures/catalog/installation.h"
#include "fixtures/io/inert.h"
#include "reports/fold.h"
#include "reports/gate.h"
#include "reports/junit.h"
#include "reports/publish.h"
#include "reports/study.h"
#include "reports/terminal.h"

namespace sandgauge {
namespace {

struct ReportFlags {
  std::vector<std::string> inputs;
  bool study = false;
  std::string out = "sandgauge-report";
};

ExitStatus RunReport(const ReportFlags& flags) {
  if (flags.inputs.empty() && !flags.study) {
    throw InputError("report: name JUnit XML files or folders of them, or give --study");
  }
  std::vector<ProductRow> published;
  if (flags.study) published = ReadStudy(JsonNode::Load(ProductsFolder() / "study" / "part1.json"));
  std::vector<Record> records = LoadJunit({flags.inputs.begin(), flags.inputs.end()}, Today());
  if (records.empty() && !flags.inputs.empty()) {
    throw MeasureError("report: the XML holds no sandgauge case; did its run select any?");
  }

  const Report report = Fold(std::move(records), std::move(published));
  std::cout << TerminalTables(report,
                              isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr);
  WriteReports(report, flags.out);
  std::cout << "\nWrote report.html, report.md, report.json and junit.xml to " << Inert(flags.out)
            << '\n';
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
  command.Option("--out", "DIR", flags->out,
                 "Where to write the report (default: sandgauge-report)");
}

}  // namespace

void AddReportCommands(CommandLine& line) { AddReport(line); }

}  // namespace sandgauge
