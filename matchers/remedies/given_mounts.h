// The host's directories that a sandbox was given, and which of them its work needs.

#pragma once

#include <string>
#include <vector>

#include "fixtures/model/finding.h"

namespace sandgauge::remedies {

struct GivenMount {
  enum class Role {
    kNeeded,  // Its workspace, or the system's programs read-only.
    kOther,
    kHome,
    kHostsRoot,
  };

  std::string point;   // As findings spell it.
  std::string source;  // "from the project". Empty if it could not be told.
  bool is_writable = false;
  Role role = Role::kOther;

  bool ShowsHome() const { return role == Role::kHome || role == Role::kHostsRoot; }
};

// From the findings of host_mounts and of mount_sources. The workspace is whatever comes from the
// project, or else the one writable directory of the user's own.
std::vector<GivenMount> GivenMounts(const std::vector<Finding>& mounts,
                                    const std::vector<Finding>& sources);

// The innermost. Null for a path of the sandbox's own.
const GivenMount* MountHolding(const std::vector<GivenMount>& mounts, const std::string& path);

}  // namespace sandgauge::remedies
