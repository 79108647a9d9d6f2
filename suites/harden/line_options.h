// Editing the options of a `docker run`, `podman run` or `bwrap` line where they stand.

#pragma once

#include <string>
#include <vector>

#include "fixtures/io/argv.h"
#include "matchers/remedies/steps.h"

namespace sandgauge::harden {

// Takes out each option that matches, as "--name=value" or as "--name value". Returns their words.
Argv TakeOut(const Argv& globs, Argv& options);

// If the options mount a tmpfs at `folder`, sees that it has a size, and returns true.
bool SizeTmpfs(const std::string& folder, ConfigSyntax syntax, Argv& options,
               std::vector<remedies::Step>& steps);

}  // namespace sandgauge::harden
