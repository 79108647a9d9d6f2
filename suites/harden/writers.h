// The forms that there are, and what they share.

#pragma once

#include "suites/harden/config_writer.h"

namespace sandgauge::harden {

std::unique_ptr<ConfigWriter> MakeOciWriter(const Product& product);
std::unique_ptr<ConfigWriter> MakePodWriter(const Product& product);
std::unique_ptr<ConfigWriter> MakeComposeWriter(const Product& product);
std::unique_ptr<ConfigWriter> MakeDevContainerWriter(const Product& product);
// Null for a line in which it cannot tell where the engine's options end.
std::unique_ptr<ConfigWriter> MakeLineWriter(const Product& product, ConfigSyntax syntax);

inline constexpr const char* kOverrideFile = "compose.override.yaml";
inline constexpr const char* kProfileFile = "seccomp.json";

// The product's document, with nothing left to extend.
Json StandingAlone(const Product& product);

// What all the edits deny, each once.
std::vector<std::string> DeniedBy(const std::vector<Edit>& edits);

// Makes an edit's `merge`, `append` and `remove`.
void ApplyToJson(const Edit& edit, Json& document);
// The merge patch from one to the other, which has lost no key.
Json PatchBetween(const Json& before, const Json& after);
// For a person to read: what fits on a line is on one.
std::string Folded(const Json& value, const std::string& indent = "");

}  // namespace sandgauge::harden
