// Edits, as things for a person to do.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "fixtures/model/config_syntax.h"
#include "fixtures/model/edit.h"

namespace sandgauge::remedies {

// The size that a tmpfs at this path gets, and the edit that mounts one there.
inline std::int64_t ScratchMiB(const std::string& path) {
  return path.starts_with("/dev") ? 64 : 1024;
}
Edit MountScratch(const std::string& path, ConfigSyntax syntax);

// These are followed by a shell's words.
inline constexpr const char* kAddArguments = "add the arguments";
inline constexpr const char* kPutBefore = "put before the launcher";
inline constexpr const char* kRemoveAny = "remove any";

struct Step {
  std::string what;  // "add the arguments"
  std::string code;  // "--cap-drop=ALL"
};
// What to add to a devcontainer.json, and what to take out, for these options of `docker run`.
std::vector<Step> DevContainerSteps(const std::vector<std::string>& added,
                                    const std::vector<std::string>& removed);

// For all but `denied`, which takes a file.
std::vector<Step> StepsOf(const std::vector<Edit>& edits, ConfigSyntax syntax);
std::string StepsInOneLine(const std::vector<Edit>& edits, ConfigSyntax syntax);

}  // namespace sandgauge::remedies
