#include "suites/runner/manual_page.h"

#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/format.h"
#include "fixtures/model/shipped_axes.h"
#include "reports/formats/check_table.h"

namespace sandgauge::runner {
namespace {

// Text for one line, with what stands in backquotes in bold.
std::string Roff(std::string_view text) {
  std::string roff = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
  bool is_bold = false;
  for (const char c : text) {
    if (c == '`') {
      is_bold = !is_bold;
      roff += is_bold ? "\\fB" : "\\fR";
    } else {
      roff += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '"' ? "\\(dq" : std::string(1, c);
    }
  }
  return roff;
}

std::string Tagged(const std::string& tag, const std::string& text) {
  return fmt::format(".TP\n{}\n{}\n", Roff(tag), Roff(text));
}

// Its indented lines are examples.
std::string FooterInRoff(const std::string& footer) {
  std::string roff;
  for (const std::string& line : Lines(footer)) {
    roff += line.starts_with(' ') ? ".IP\n.EX\n" + Roff(Trim(line)) + "\n.EE\n"
                                  : ".PP\n" + Roff(line) + '\n';
  }
  return roff;
}

std::string CommandInRoff(const CommandSpec& command, const std::string& path) {
  std::string usage = path;
  std::string options;
  for (const CommandSpec::Option& option : command.options) {
    if (option.name == "--help") continue;
    if (option.IsPositional()) usage += ' ' + option.value;
    const std::string name = option.IsPositional() ? "" : '`' + option.name + "` ";
    options += Tagged(std::string(Trim(name + option.value)), option.help);
  }
  if (command.takes_a_line) usage += " [-- LAUNCHER...]";
  std::string roff = fmt::format(".SS {}\n{}.\n{}{}", Roff(usage), Roff(command.help), options,
                                 FooterInRoff(command.footer));
  for (const CommandSpec& inner : command.commands)
    roff += CommandInRoff(inner, path + ' ' + inner.name);
  return roff;
}

std::string ChecksInRoff() {
  std::string roff;
  for (const Axis& axis : ShippedAxes()) {
    roff += fmt::format(".SS {}\n{}\n", axis.name, Roff(axis.question));
    for (const CheckSpec* check : AllChecks()) {
      if (axis.name == check->axis)
        roff += Tagged(fmt::format("`{}`", check->name), reports::LooksFor(*check));
    }
  }
  return roff;
}

}  // namespace

std::string ManualPage(const CommandSpec& program) {
  std::string options;
  for (const CommandSpec::Option& option : program.options)
    options += Tagged('`' + option.name + '`', option.help);
  std::string commands;
  for (const CommandSpec& command : program.commands)
    commands += CommandInRoff(command, program.name + ' ' + command.name);
  return fmt::format(R"(.TH SANDGAUGE 1 "" {0} "User Commands"
.nh
.ad l
.SH NAME
{0} \- {1}
.SH SYNOPSIS
\fB{0}\fR \fICOMMAND\fR [\fIOPTION\fR...] [\fB\-\-\fR \fILAUNCHER\fR...]
.SH OPTIONS
{2}.SH COMMANDS
{3}.SH CHECKS
The case of a check is \fIaxis\fR.\fIproduct\fR.\fIcheck\fR.
\fB{0} explain\fR says more of each.
{4}.SH ENVIRONMENT
.TP
\fBNO_COLOR\fR
If it is set and not empty, or \fBTERM\fR is dumb, a terminal gets no colour.
.SH EXIT STATUS
{5}
.SH SEE ALSO
The full manual is installed in share/doc/{0}.
)",
                     program.name, Roff(program.help), options, commands, ChecksInRoff(),
                     Roff(program.footer));
}

}  // namespace sandgauge::runner
