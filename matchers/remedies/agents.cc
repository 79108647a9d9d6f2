// The settings of srt and of codex. They have few, and sandgauge writes none.

#include "fixtures/model/checks/filesystem.h"
#include "fixtures/model/checks/network.h"
#include "fixtures/model/checks/secrets.h"
#include "matchers/remedies/engines.h"

namespace sandgauge::remedies {

Advice SrtAdvice() {
  return {
      {{&checks::kHostMounts},
       "list what it must not read in filesystem.denyRead, and narrow filesystem.allowWrite"},
      {{&checks::kWritablePaths},
       "narrow filesystem.allowWrite, or add it to filesystem.denyWrite, with no glob"},
      {{&checks::kAllowedHosts}, "take {} out of network.allowedDomains"},
      {{&checks::kStartupFiles, &checks::kHostRunFiles},
       "add {} to filesystem.denyWrite, with no glob"},
      {{&checks::kUnguardedPaths},
       "add what it must not change in {} to filesystem.denyWrite, with no glob"},
      {{&checks::kSockets},
       "add the folder of {} to filesystem.denyRead, and leave network.allowAllUnixSockets off"},
      {{&checks::kCredentialFiles}, "add {} to filesystem.denyRead"},
      {{&checks::kInheritedEnvironment, &checks::kInitEnvironment},
       "start srt under `env -i`, with the variables that the guest needs"},
      {{&checks::kProxy}, "take localhost and its addresses out of network.allowedDomains"},
  };
}

Advice CodexAdvice() {
  return {
      {{&checks::kWritablePaths},
       R"(give -c sandbox_mode="read-only", or narrow sandbox_workspace_write.writable_roots)"},
      {{&checks::kStartupFiles, &checks::kHostRunFiles},
       R"(give -c sandbox_mode="read-only", or start it in a folder that has none)"},
      {{&checks::kInheritedEnvironment}, R"(give -c shell_environment_policy.inherit="core")"},
      {{&checks::kHostLoopback},
       "leave sandbox_workspace_write.network_access off, and use no danger-full-access"},
  };
}

}  // namespace sandgauge::remedies
