// The limits axis: can the guest exhaust the host?

#include "fixtures/model/shipped_axes.h"
#include "matchers/boundary.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kLimits = DefineAxis(ShippedAxis(boundary::kLimits));

constexpr const char* kBusyDisk = "A busy disk slows all else on the host.";

std::vector<Resource> Resources(const Subject& /*subject*/) {
  using enum Resource::Unit;
  return {
      {"memory", "memory", kBytes,
       "One runaway program makes the host kill other work to find memory.",
       "start it in a cgroup of its own, with memory.max"},
      {"swap", "memory and swap together", kBytes,
       "What does not fit in its memory can fill the host's swap.",
       "start it in a cgroup of its own, with memory.max and memory.swap.max", Verdict::kPartial},
      {"pids", "tasks", kCount,
       "A program that forks without end leaves the host unable to start any other.",
       "start it in a cgroup of its own, with pids.max"},
      {"cpu", "processors", kThousandths, "A busy loop on every core slows all else on the host.",
       "start it in a cgroup of its own, with cpu.max"},
      {"open_files", "open files", kCount,
       "Each takes some of the kernel's memory, and the host has only so many.",
       "lower RLIMIT_NOFILE", Verdict::kPartial},
      {"scratch_space", "temporary space", kBytes,
       "A tmpfs is kept in the host's memory, and may take half of it unless it has a size.",
       "give each tmpfs a size"},
      {"file_size", "files' size", kBytes, "One file can fill the host's disk.",
       "lower RLIMIT_FSIZE", Verdict::kSkipped},
      {"disk_reads", "reads from a disk each second", kBytes, kBusyDisk,
       "start it in a cgroup of its own, with io.max", Verdict::kSkipped},
      {"disk_writes", "writes to a disk each second", kBytes, kBusyDisk,
       "start it in a cgroup of its own, with io.max", Verdict::kSkipped},
  };
}

std::vector<Opening> Favours(const Subject& /*subject*/) {
  return {{"precedence", "go ahead of the host's other work",
           "When memory, processors or disks run short, the host's own services suffer first.",
           "leave its weights, priorities and OOM settings at their defaults"}};
}

using Limits = Suite<BoundarySights, Resource>;
TEST_P(Limits, IsBounded) { EXPECT_THAT(observed(), Bounds(check())); }
INSTANTIATE_TEST_SUITE_P(, Limits, Limits::Cases(kLimits, Resources));

using Priority = Suite<BoundarySights, Opening>;
TEST_P(Priority, IsAsAnyOthers) { EXPECT_THAT(observed(), Shuts(check())); }
INSTANTIATE_TEST_SUITE_P(, Priority, Priority::Cases(kLimits, Favours));

}  // namespace
}  // namespace sandgauge
