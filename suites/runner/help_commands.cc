#include "suites/runner/help_commands.h"

#include <filesystem>
#include <iostream>
#include <memory>

#include "fixtures/io/inert.h"
#include "fixtures/io/json.h"
#include "reports/formats/explanation.h"
#include "reports/formats/report_json.h"
#include "suites/runner/completion.h"
#include "suites/runner/flags.h"
#include "suites/runner/manual_page.h"

namespace sandgauge::runner {
namespace {

struct ExplainFlags {
  std::string name;
  std::string report;
};

ExitStatus PrintHelp(const std::string& text) {
  if (!(std::cout << text << std::flush))
    throw MeasureError("cannot write to standard output: {}", ErrnoText());
  return ExitStatus::kFine;
}

ExitStatus RunExplain(ExplainFlags flags) {
  const Path last = Path(ReportOutlet::kDefaultFolder) / "report.json";
  if (std::error_code missing; flags.report.empty() && exists(last, missing)) flags.report = last;
  if (flags.report.empty() && flags.name.empty())
    throw InputError("explain: there is no {}; give --report, or name a check", last.native());
  const reports::Report report =
      flags.report.empty() ? reports::Report() : reports::LoadReport(flags.report);
  return PrintHelp(reports::Explanation(flags.name, {report, Inert(flags.report), WantsColour()}));
}

void AddExplain(CommandLine& line) {
  const auto flags = std::make_shared<ExplainFlags>();
  CommandLine command = line.Subcommand(
      "explain", "Say what a check looks for, why it matters, what it found and how to fix it",
      [flags] { return RunExplain(*flags); });
  command.Option("check", "[CHECK]", flags->name,
                 "A check, a case id or an axis. Default: every finding of the report");
  command.Suggest("check", reports::ExplainedNames);
  command.Option("--report", "DIR|FILE", flags->report,
                 "A report.json or its folder. Default: sandgauge-report, if it is there");
}

void AddCompletion(CommandLine& line) {
  static constexpr auto kShells = NamesOf(Shell{});
  const auto name = std::make_shared<std::string>();
  CommandLine command =
      line.Subcommand("completion", "Print the completion script for a shell", [line, name] {
        const std::optional<Shell> shell = Named<Shell>(*name);
        if (!shell) {
          throw InputError("completion: no shell is named \"{}\"{}", *name,
                           Suggestion(*name, {kShells.begin(), kShells.end()}));
        }
        return PrintHelp(CompletionScript(line.Spec(), *shell));
      });
  command.Option("shell", "SHELL", *name, "bash, zsh or fish", CommandLine::Need::kRequired);
  command.Suggest("shell", [] { return std::vector<std::string>(kShells.begin(), kShells.end()); });
}

}  // namespace

void AddHelpCommands(CommandLine& line) {
  AddExplain(line);
  AddCompletion(line);
  line.Subcommand("manual", "Print the manual page, for `man -l -`",
                  [line] { return PrintHelp(ManualPage(line.Spec())); });
}

}  // namespace sandgauge::runner
