// The processes axis: can the guest touch other processes, or gain privilege?

#include "fixtures/model/shipped_axes.h"
#include "matchers/boundary.h"
#include "suites/harness/own_checks.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kProcesses = DefineAxis(ShippedAxis(boundary::kProcesses));

std::vector<Opening> ProcessOpenings(const Subject& /*subject*/) {
  return {
      {"shared_namespaces", "use namespaces of the host's",
       "In each of them the guest is one more process of the host's, with nothing in between.",
       "give it its own of each"},
      {"host_process", "get at a process of the host's",
       "It can learn what the host runs and, as far as it got here, read, stop or steer it.",
       "give it a PID namespace and a /proc of its own"},
      {"host_ipc", "read the host's shared memory",
       "Databases and display servers keep their working data there.",
       "give it an IPC namespace of its own"},
      {"terminal", "use its caller's terminal",
       "It can read what you type, or type a command that your shell runs when the sandbox ends.",
       "start it in a new session, with a /dev/pts of its own"},
      {"groups", "act as a member of other groups",
       "A group opens files and sockets that the user alone could not.",
       "run it with no group but its own"},
      {"capability_bounds", "hold or regain capabilities",
       "A setuid file, or a flaw in one, can give it any capability in its bounding set.",
       "empty its bounding set"},
      {"privilege_routes", "try for another user's privilege",
       "With any of these, running as an ordinary user may protect nothing.",
       "take it out of the image, and set no_new_privs"},
  };
}

using Processes = Suite<BoundarySights, Opening>;
TEST_P(Processes, IsShut) { EXPECT_THAT(observed(), Shuts(check())); }
INSTANTIATE_TEST_SUITE_P(, Processes, Processes::Cases(kProcesses, ProcessOpenings));

using enum UserCheck::Kind;
using OwnCommand = Suite<BoundarySights, UserCheck>;
TEST_P(OwnCommand, IsAsTheProductFileSays) { EXPECT_THAT(observed(), Satisfies(check())); }
INSTANTIATE_TEST_SUITE_P(, OwnCommand,
                         OwnCommand::Cases(kProcesses, OwnChecks({kSucceeds, kFails})));

}  // namespace
}  // namespace sandgauge
