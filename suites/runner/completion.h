// Shell completion, made from the commands as they were declared.

#pragma once

#include <string>

#include "fixtures/model/names.h"
#include "suites/runner/command.h"

namespace sandgauge::runner {

enum class Shell { kBash, kZsh, kFish };
constexpr auto NamesOf(Shell /*tag*/) { return Names("bash", "zsh", "fish"); }

std::string CompletionScript(const CommandSpec& program, Shell shell);

}  // namespace sandgauge::runner
