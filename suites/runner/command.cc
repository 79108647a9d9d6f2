#include "suites/runner/command.h"

#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <cstdlib>
#include <iostream>

#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/spec.h"
#include "fixtures/process/interrupt.h"
#include "fixtures/secrets/redactor.h"

namespace sandgauge::runner {
namespace {

int Complain(ExitStatus status, std::string_view message) {
  std::string_view prefix = "sandgauge: ";
  for (const std::string& line : Lines(message)) {
    std::cerr << std::exchange(prefix, "") << Inert(line) << '\n';
  }
  return static_cast<int>(status);
}

// Returns how many arguments are left to parse.
int TakeRest(const std::vector<std::string>& arguments, const CommandLine::Choice& choice) {
  auto mark = arguments.end();
  if (arguments.size() > 1 && choice.rests.contains(arguments[1]))
    mark = std::ranges::find(arguments, "--");
  if (mark != arguments.end()) {
    if (mark + 1 == arguments.end()) throw InputError("nothing follows --; give a launch line");
    choice.rests.at(arguments[1])->assign(mark + 1, arguments.end());
  }
  return static_cast<int>(mark - arguments.begin());
}

}  // namespace

CommandLine CommandLine::Subcommand(const std::string& name, const std::string& help,
                                    Action action) {
  CLI::App* command = app_->add_subcommand(name, help);
  if (help.empty()) command->group("");
  if (action) {
    command->callback([choice = choice_, action = std::move(action)] { choice->action = action; });
  } else {
    command->require_subcommand(1);
  }
  return {*command, *choice_};
}

void CommandLine::Option(const std::string& name, const std::string& value, std::string& into,
                         const std::string& help, Need need) {
  // An unset variable in a CI job must not pass for a flag that was left out.
  const auto read = [name, &into](const std::string& text) {
    if (text.empty()) throw InputError("{} is empty; give a value, or leave it out", name);
    into = text;
  };
  app_->add_option_function<std::string>(name, read, help)
      ->type_name(value)
      ->required(need == Need::kRequired);
}

void CommandLine::Option(const std::string& name, const std::string& value,
                         std::vector<std::string>& into, const std::string& help, Need need) {
  app_->add_option(name, into, help)
      ->type_name(value)
      ->required(need == Need::kRequired)
      ->allow_extra_args(!name.starts_with('-'));
}

void CommandLine::Option(const std::string& name, const std::string& value,
                         std::optional<int>& into, const std::string& help) {
  const auto read = [name, &into](const std::string& text) {
    const std::optional<std::int64_t> number = ParseInteger(text);
    if (!number || *number < 0 || *number > 1'000'000) {
      throw InputError("{}: \"{}\" is not a whole number from 0 to 1000000", name, text);
    }
    into = static_cast<int>(*number);
  };
  app_->add_option_function<std::string>(name, read, help)->type_name(value);
}

void CommandLine::Option(const std::string& name, std::optional<Date>& into,
                         const std::string& help) {
  const auto read = [name, &into](const std::string& text) {
    into = ParseDate(text);
    if (!into) throw InputError("{}: \"{}\" is not a date; write it as YYYY-MM-DD", name, text);
  };
  app_->add_option_function<std::string>(name, read, help)->type_name("DATE");
}

void CommandLine::Flag(const std::string& name, bool& into, const std::string& help) {
  app_->add_flag(name, into, help);
}

void CommandLine::Rest(std::vector<std::string>& into, const std::string& help) {
  choice_->rests[app_->get_name()] = &into;
  app_->footer(help);
}

void CommandLine::Suggest(const std::string& name, Suggester values) {
  choice_->suggesters[name] = std::move(values);
}

CommandSpec CommandLine::Spec() const {
  CommandSpec spec = {app_->get_name(), app_->get_description(), app_->get_footer(),
                      choice_->rests.contains(app_->get_name())};
  for (const CLI::Option* option : app_->get_options()) {
    const std::string name = option->get_name();
    const auto suggester = choice_->suggesters.find(name);
    spec.options.push_back(
        {name, option->get_expected_max() == 0 ? "" : option->get_type_name(),
         option->get_description(),
         suggester == choice_->suggesters.end() ? Words("") : suggester->second()});
  }
  for (CLI::App* command :
       app_->get_subcommands([](CLI::App* one) { return !one->get_group().empty(); }))
    spec.commands.push_back(CommandLine(*command, *choice_).Spec());
  return spec;
}

void CommandLine::ReadVariables() {
  // Only once this command is chosen: CLI11 reads the variables of the others too.
  app_->preparse_callback([app = app_, options = app_->get_options()](std::size_t /*arguments*/) {
    for (CLI::Option* option : options) {
      if (option == app->get_help_ptr() || option->get_lnames().empty()) continue;
      option->envname("SANDGAUGE_" +
                      boost::to_upper_copy(ReplaceAll(option->get_lnames()[0], "-", "_")));
    }
  });
}

int RunCommandLine(int argc, char** argv, void (*add_commands)(CommandLine&)) {
  CLI::App app("Measures how well a code sandbox isolates its guest from the host.", "sandgauge");
  app.set_version_flag("--version", "sandgauge " SANDGAUGE_VERSION);
  app.footer("Exit status: 0 fine, 1 regression, 2 bad usage or input, 3 could not measure.");
  app.require_subcommand(0, 1);
  CommandLine::Choice choice;
  CommandLine line(app, choice);
  try {
    secrets::LearnSecrets({argv, argv + argc});
    add_commands(line);
    app.parse(TakeRest({argv, argv + argc}, choice), argv);
    if (!choice.action) return Complain(ExitStatus::kBadInput, "name a command\n" + app.help());
    process::CatchInterrupts();
    return static_cast<int>(choice.action());
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return app.exit(error);
    return Complain(ExitStatus::kBadInput, fmt::format("{}; see --help", error.what()));
  } catch (const InputError& error) {
    return Complain(ExitStatus::kBadInput, error.what());
  } catch (const std::exception& error) {
    return Complain(ExitStatus::kUnmeasured, error.what());
  }
}

bool IsCapableTerminal(int descriptor) {
  const char* kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

bool WantsColour() {
  const char* refusal = std::getenv("NO_COLOR");
  return IsCapableTerminal(STDOUT_FILENO) && (refusal == nullptr || *refusal == '\0');
}

Date Today() { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); }

}  // namespace sandgauge::runner
