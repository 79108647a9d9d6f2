// Each engine's words for a fix. A file in this folder has those of one engine.

#pragma once

#include <cstdint>
#include <string>
#include <utility>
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
using Advice = std::vector<std::pair<std::vector<const CheckSpec*>, const char*>>;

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
// Empty if it has none for this check.
std::string AdviceIn(ConfigSyntax syntax, const CheckSpec* check);

// A merge patch that sets the place at `path`, such as "linux.resources.pids.limit", to `value`.
std::string JsonAt(const std::string& path, const std::string& value);
std::string JsonText(const std::string& text);
std::string JsonList(Argv texts);

}  // namespace sandgauge::remedies
