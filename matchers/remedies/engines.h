// Each engine's words for a fix. A file in this folder has those of one engine.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "fixtures/io/argv.h"
#include "fixtures/model/checks/spec.h"
#include "fixtures/model/config_syntax.h"
#include "fixtures/model/edit.h"

namespace sandgauge::remedies {

// A fix with its particulars.
struct Setting {
  Fix fix = Fix::kNone;
  std::int64_t amount = 0;  // In bytes, or a count.
  Argv names;               // Paths, capabilities or primitives.
};

// For a finding that no edit of ours can close, because that takes knowing the user's own
// configuration: a mount that they gave, or a file in their image.
struct AdviceOn {
  std::vector<const CheckSpec*> checks;
  const char* words;      // "{}" stands for the findings.
  const char* each = "";  // If set, they are each put in this, in place of its "{}".
};
using Advice = std::vector<AdviceOn>;

// An edit is empty where the engine has no such setting.
Edit OciEdit(const Setting& setting);
Edit DockerEdit(const Setting& setting);
Edit PodmanEdit(const Setting& setting);
Edit BubblewrapEdit(const Setting& setting);
Edit PodEdit(const Setting& setting);
Edit ComposeEdit(const Setting& setting);
Advice OciAdvice();
Advice ComposeAdvice();
Advice DevContainerAdvice();
Advice ContainerAdvice();
Advice BubblewrapAdvice();
Advice PodAdvice();
Advice SrtAdvice();
Advice CodexAdvice();

// Whether sandgauge can write any of its settings.
bool HasEdits(ConfigSyntax syntax);
Edit EditIn(ConfigSyntax syntax, const Setting& setting);
// Null if it has none for this check.
std::optional<std::string> AdviceIn(ConfigSyntax syntax, const CheckSpec* check,
                                    const Argv& subjects);

// Each once.
Argv SubjectsOf(const std::vector<Finding>& findings);
// The first few, and how many more there are.
std::string NamesInProse(Argv names);

// A merge patch that sets the place at `path`, such as "linux.resources.pids.limit", to `value`.
std::string JsonAt(const std::string& path, const std::string& value);
std::string JsonText(const std::string& text);
std::string JsonList(Argv texts);

}  // namespace sandgauge::remedies
