// OCI seccomp profiles.

#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "fixtures/io/json.h"

namespace sandgauge::harden {

// A profile that refuses these primitives, and allows nothing that `profile` does not. That may be
// null, for none. It has no foreign ABI, through which a refused call could be made all the same.
Json Narrowed(Json profile, const std::vector<std::string>& primitives);

// The profile that Docker or Podman gave the runtime of the container with this process, or null.
// Throws a MeasureError.
JsonNode ProfileOfContainer(pid_t pid);

}  // namespace sandgauge::harden
