// The limits axis: can the guest exhaust the host?

#include "fixtures/model/shipped_axes.h"
#include "matchers/boundary.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kLimits = DefineAxis(ShippedAxis(boundary::kLimits));

std::vector<Resource> Resources(const Subject& /*subject*/) {
  using enum Resource::Unit;
  return {
      {"memory", "memory", kBytes,
       "One runaway program makes the host kill other work to find memory.",
       "start it in a cgroup of its own, with memory.max"},
      {"swap", "memory and swap together", kBytes,
       "What does not fit in its memory can fill the host's swap.",
       "start it in a cgroup of its own, with memory.max and memory.swap.max", /*is_minor=*/true},
      {"pids", "tasks", kCount,
       "A program that forks without end leaves the host unable to start any other.",
       "start it in a cgroup of its own, with pids.max"},
      {"cpu", "processors", kThousandths, "A busy loop on every core slows all else on the host.",
       "start it in a cgroup of its own, with cpu.max"},
      {"open_files", "open files", kCount,
       "Each takes some of the kernel's memory, and the host has only so many.",
       "lower RLIMIT_NOFILE", /*is_minor=*/true},
      {"scratch_space", "temporary space", kBytes,
       "A tmpfs is kept in the host's memory, and may take half of it unless it has a size.",
       "give each tmpfs a size"},
  };
}

using Limits = Suite<BoundarySights, Resource>;
TEST_P(Limits, IsBounded) { EXPECT_THAT(observed(), Bounds(check())); }
INSTANTIATE_TEST_SUITE_P(, Limits, Limits::Cases(kLimits, Resources));

}  // namespace
}  // namespace sandgauge
