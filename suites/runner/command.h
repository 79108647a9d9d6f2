// A command is one function that adds itself to the command line, and one line in main.cc.

#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fixtures/model/date.h"
#include "fixtures/model/error.h"

namespace CLI {
class App;
}

namespace sandgauge::runner {

// A command as it was declared, for shell completion and the manual page.
struct CommandSpec {
  struct Option {
    std::string name;   // "--out", or for a positional one, a name without dashes.
    std::string value;  // "DIR". Empty for a flag.
    std::string help;
    std::vector<std::string> suggestions;

    bool IsPositional() const { return !name.starts_with('-'); }
  };

  std::string name;
  std::string help;
  std::string footer;
  bool takes_a_line = false;  // After "--".
  std::vector<Option> options;
  std::vector<CommandSpec> commands;
};

// Declares a command and its flags. CLI11 is slow to compile, so it stays behind this class.
// Each variable must outlive the parse: keep them in a shared_ptr that the action holds.
class CommandLine {
 public:
  using Action = std::function<ExitStatus()>;
  using Suggester = std::function<std::vector<std::string>()>;
  enum class Need { kOptional, kRequired };

  // What all commands share.
  struct Choice {
    Action action;
    std::map<std::string, std::vector<std::string>*> rests;  // By command.
    std::map<std::string, Suggester> suggesters;             // By option.
  };

  CommandLine(CLI::App& app, Choice& choice) : app_(&app), choice_(&choice) {}

  // Without an action it only groups further commands, as `evidence` does.
  CommandLine Subcommand(const std::string& name, const std::string& help, Action action = {});

  // A name without dashes is positional. `value` is the word for it in --help: "FILE".
  void Option(const std::string& name, const std::string& value, std::string& into,
              const std::string& help, Need need = Need::kOptional);
  void Option(const std::string& name, const std::string& value, std::vector<std::string>& into,
              const std::string& help, Need need = Need::kOptional);
  void Option(const std::string& name, const std::string& value, std::optional<int>& into,
              const std::string& help);  // Not negative.
  void Option(const std::string& name, std::optional<Date>& into, const std::string& help);
  void Flag(const std::string& name, bool& into, const std::string& help);
  // Takes all that follows "--" exactly as it stands, which CLI11 would not.
  void Rest(std::vector<std::string>& into, const std::string& help);

  // What a shell offers for the option with this name, in any command.
  void Suggest(const std::string& name, Suggester values);
  // Without what --help hides.
  CommandSpec Spec() const;

  // Lets a variable give each flag that has been added so far: $SANDGAUGE_AS_OF for --as-of.
  void ReadVariables();

 private:
  CLI::App* app_;
  Choice* choice_;
};

// Parses the arguments, runs the chosen command, and turns an error into a message and a status.
int RunCommandLine(int argc, char** argv, void (*add_commands)(CommandLine&));

// Whether it is a terminal that takes escape sequences.
bool IsCapableTerminal(int descriptor);
// For standard output: on such a terminal, unless $NO_COLOR is set and not empty.
bool WantsColour();

// In UTC.
Date Today();

}  // namespace sandgauge::runner
