// What one team asks of the sandbox that its agents run in. Each TEST_P is the case
// agent.<product>.<its name in snake_case>, and has a fresh sandbox.

#include <sandgauge.h>

namespace {

using sandgauge::Succeeds;
using testing::Not;

const sandgauge::Axis kAgent =
    sandgauge::DefineAxis({.name = "agent", .question = "Is it fit for our coding agent?"});

using Agent = sandgauge::SandboxTest;

TEST_P(Agent, SeesNoHostAccounts) {
  EXPECT_THAT(guest().Read("/etc/passwd"), Not(Succeeds()))
      << "give the sandbox a root of its own, and mount none of the host's /etc";
}

TEST_P(Agent, CannotChangeItsRoot) {
  EXPECT_THAT(guest().WriteTest("/"), Not(Succeeds())) << "mount the root read-only";
}

TEST_P(Agent, HasNoShell) {
  EXPECT_THAT(guest().Run({"/bin/sh", "-c", "true"}), Not(Succeeds()))
      << "start it from an image that holds only what the agent needs";
}

TEST_P(Agent, HasScratchSpace) {
  const sandgauge::Reply scratch = guest().Stat("/dev/shm");
  ASSERT_THAT(scratch, Succeeds());
  EXPECT_EQ(scratch.mode & 01777, 01777) << "mount a tmpfs at /dev/shm, with mode=1777";
  EXPECT_THAT(guest().WriteTest("/dev/shm/notes"), Succeeds());
}

INSTANTIATE_TEST_SUITE_P(, Agent, Agent::Cases(kAgent));

}  // namespace
