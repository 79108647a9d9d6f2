#include "suites/runner/completion.h"

#include <algorithm>
#include <vector>

#include "fixtures/io/argv.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge::runner {
namespace {

using OptionSpec = CommandSpec::Option;

std::string ShellWord(const std::string& text) { return ShellLine({text}); }

// Its first clause, for a menu.
std::string Hint(const std::string& help) {
  return help.substr(0, std::min({help.find(". "), help.find("; "), help.find(": ")}));
}

bool TakesAPath(const OptionSpec& option) {
  return option.suggestions.empty() || Contains(option.value, "FILE");
}

// Bash has no menus, and offers files wherever no word fits.
struct BashCases {
  Argv commands;
  std::string values;
  std::string words;

  void Add(const CommandSpec& command, const std::string& path) {
    commands.push_back(ShellWord(path));
    Argv options;
    Argv operands;
    for (const OptionSpec& option : command.options) {
      if (option.IsPositional()) {
        operands = operands + option.suggestions;
        continue;
      }
      options.push_back(option.name);
      if (option.value.empty()) continue;
      values += fmt::format("    {}) words={} ;;\n", ShellWord(path + ' ' + option.name),
                            ShellWord(Join(option.suggestions, " ")));
    }
    for (const CommandSpec& inner : command.commands) operands.push_back(inner.name);
    words += fmt::format("        {}*) words={} ;;\n        {}*) words={} ;;\n",
                         ShellWord(path + ":-"), ShellWord(Join(options, " ")),
                         ShellWord(path + ':'), ShellWord(Join(operands, " ")));
    for (const CommandSpec& inner : command.commands) Add(inner, path + ' ' + inner.name);
  }
};

std::string BashScript(const CommandSpec& program) {
  BashCases cases;
  cases.Add(program, program.name);
  return fmt::format(R"sh(# shellcheck shell=bash
_{0}() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
  local command={0} words='' i
  COMPREPLY=()
  for ((i = 1; i < COMP_CWORD; i++)); do
    case "$command ${{COMP_WORDS[i]}}" in
      *' --')
        ((i + 1 < COMP_CWORD)) || mapfile -t COMPREPLY < <(compgen -c -- "$current")
        return 0 ;;
      {1}) command+=" ${{COMP_WORDS[i]}}" ;;
    esac
  done
  # Bash makes three words of --axis=leak.
  if [[ $current == = ]]; then
    current=''
  elif [[ $previous == = ]]; then
    previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  fi
  case "$command $previous" in
{2}    *)
      case "$command:$current" in
{3}      esac ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _{0} {0}
)sh",
                     program.name, Join({cases.commands.begin() + 1, cases.commands.end()}, " | "),
                     cases.values, cases.words);
}

std::string ZshSpec(const OptionSpec& option) {
  const std::string words = Join(option.suggestions, " ");
  const std::string action = words.empty()        ? "_files"
                             : TakesAPath(option) ? "{compadd " + words + "; _files}"
                                                  : '(' + words + ')';
  const std::string value = fmt::format(":{}:{}", ReplaceAll(option.value, ":", "\\:"), action);
  if (option.IsPositional()) return '*' + value;
  return fmt::format("*{}{}[{}]{}", option.name, option.value.empty() ? "" : "=",
                     ReplaceAll(Hint(option.help), "]", "\\]"), option.value.empty() ? "" : value);
}

// The function `name`, after those of its own commands.
std::string ZshFunction(const CommandSpec& command, const std::string& name) {
  std::string others;
  Argv specs;
  Argv menu;
  for (const OptionSpec& option : command.options) specs.push_back(ShellWord(ZshSpec(option)));
  for (const CommandSpec& inner : command.commands) {
    others += ZshFunction(inner, name + '_' + inner.name);
    menu.push_back(ShellWord(inner.name + ':' + Hint(inner.help)));
  }
  std::string body = "  _arguments \\\n    " + Join(specs, " \\\n    ") + '\n';
  if (command.takes_a_line) {
    body = R"(  local mark=${words[(i)--]}
  if ((mark < CURRENT)); then
    shift $mark words; ((CURRENT -= mark)); _normal; return
  fi
)" + body;
  } else if (!menu.empty()) {
    body = fmt::format(R"(  local -a menu=({1})
  if ((CURRENT > 2)); then
    shift words; ((CURRENT--)); (($+functions[{0}_$words[1]])) && {0}_$words[1]; return
  fi
  [[ $PREFIX == -* ]] || {{ _describe command menu; return }}
{2})",
                       name, Join(menu, "\n    "), body);
  }
  return fmt::format("{}{}() {{\n{}}}\n\n", others, name, body);
}

// It works both from $fpath and when it is sourced.
std::string ZshScript(const CommandSpec& program) {
  return fmt::format(
      "#compdef {0}\n\n{1}if [[ $funcstack[1] == _{0} ]]; then _{0} \"$@\"; else compdef _{0} {0}; "
      "fi\n",
      program.name, ZshFunction(program, '_' + program.name));
}

std::string FishWord(const std::string& text) {
  return '\'' + ReplaceAll(ReplaceAll(text, "\\", "\\\\"), "'", "\\'") + '\'';
}

// `chosen` is the condition that the line has come to this command.
std::string FishLines(const std::string& program, const CommandSpec& command,
                      const std::string& chosen) {
  Argv names;
  for (const CommandSpec& inner : command.commands) names.push_back(inner.name);
  const std::string here =
      chosen + (names.empty() ? "" : "; and not __fish_seen_subcommand_from " + Join(names, " "));
  const std::string start = fmt::format("complete -c {} -n {}", program, FishWord(here));
  std::string lines;
  for (const OptionSpec& option : command.options) {
    lines += start;
    if (!option.IsPositional())
      lines += " -l " + option.name.substr(2) + (option.value.empty() ? "" : " -r");
    if (!option.suggestions.empty()) lines += " -a " + FishWord(Join(option.suggestions, " "));
    lines +=
        fmt::format("{} -d {}\n", TakesAPath(option) ? "" : " -f", FishWord(Hint(option.help)));
  }
  for (const CommandSpec& inner : command.commands) {
    lines += fmt::format("{} -f -a {} -d {}\n", start, inner.name, FishWord(Hint(inner.help)));
    lines += FishLines(program, inner, chosen + "; and __fish_seen_subcommand_from " + inner.name);
  }
  return lines;
}

}  // namespace

std::string CompletionScript(const CommandSpec& program, Shell shell) {
  if (shell == Shell::kBash) return BashScript(program);
  if (shell == Shell::kZsh) return ZshScript(program);
  return FishLines(program.name, program, "not contains -- -- (commandline -opc)");
}

}  // namespace sandgauge::runner
