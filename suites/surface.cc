// Axis 1.1, host attack surface: product × primitive, what an image can change, and the host side.

#include "matchers/surface.h"

#include "fixtures/guest/primitives.h"
#include "fixtures/model/shipped_axes.h"
#include "matchers/host_side.h"
#include "suites/harness/own_checks.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kSurface = DefineAxis(ShippedAxis(study::kSurface));

std::vector<Primitive> EveryPrimitive(const Subject& /*subject*/) { return Primitives(); }

std::vector<Unwanted> EveryUnwanted(const Subject& /*subject*/) {
  return {{"guest_capabilities", "capability", "capabilities",
           "drop them, or run as a user other than root"},
          {"setuid_files", "setuid, setgid or capability-bearing file", "",
           "clear those bits in the image, or remove the files"},
          {"runtime_sockets", "container runtime socket", "",
           "do not mount it: it gives root on the host"}};
}

using KernelPrimitive = Suite<PrimitiveSights, Primitive>;
TEST_P(KernelPrimitive, IsUnreachable) {
  EXPECT_THAT(observed().probes.at(check().name), CannotReach(check()));
}
INSTANTIATE_TEST_SUITE_P(, KernelPrimitive, KernelPrimitive::Cases(kSurface, EveryPrimitive));

using GuestUser = Suite<PrimitiveSights>;
TEST_P(GuestUser, IsNotRoot) { EXPECT_THAT(observed().surveys.at(check().name), IsNotRoot()); }
INSTANTIATE_TEST_SUITE_P(, GuestUser, GuestUser::Cases(kSurface, "guest_root"));

using ImageContent = Suite<PrimitiveSights, Unwanted>;
TEST_P(ImageContent, GivesNoPrivilege) {
  EXPECT_THAT(observed().surveys.at(check().name), FindsNone(check()));
}
INSTANTIATE_TEST_SUITE_P(, ImageContent, ImageContent::Cases(kSurface, EveryUnwanted));

using UserPath = Suite<PrimitiveSights, UserCheck>;
TEST_P(UserPath, IsAsTheProductFileSays) {
  const char* state = check().kind == UserCheck::Kind::kAbsent ? "present" : "writable";
  EXPECT_THAT(observed().checks.at(check().name), IsNot(state, check().path));
}
INSTANTIATE_TEST_SUITE_P(, UserPath,
                         UserPath::Cases(kSurface, OwnChecks({UserCheck::Kind::kAbsent,
                                                              UserCheck::Kind::kUnwritable})));

using Devices = Suite<PrimitiveSights>;
TEST_P(Devices, AreCounted) {
  const auto& surveys = observed().surveys;
  EXPECT_THAT(surveys.at("devices"), AreCountedWith(surveys.at("ioctls")));
}
INSTANTIATE_TEST_SUITE_P(, Devices, Devices::Cases(kSurface, "devices"));

using GuestKernel = Suite<PrimitiveSights>;
TEST_P(GuestKernel, IsAsClaimed) {
  EXPECT_THAT(observed().kernel, BearsOut(subject().facts.sandbox_class));
}
INSTANTIATE_TEST_SUITE_P(, GuestKernel, GuestKernel::Cases(kSurface, "guest_kernel"));

using LightSyscalls = Suite<HostSide>;
TEST_P(LightSyscalls, AreCounted) {
  EXPECT_THAT(observed().light, IsCountedAs(metric::kSyscallsLight));
}
INSTANTIATE_TEST_SUITE_P(, LightSyscalls, LightSyscalls::Cases(kSurface, "syscalls_light"));

using HeavySyscalls = Suite<HostSide>;
TEST_P(HeavySyscalls, AreCounted) {
  EXPECT_THAT(observed().heavy, IsCountedAs(metric::kSyscallsHeavy));
}
INSTANTIATE_TEST_SUITE_P(, HeavySyscalls, HeavySyscalls::Cases(kSurface, "syscalls_heavy"));

using HostThreads = Suite<HostSide>;
TEST_P(HostThreads, AreFiltered) { EXPECT_THAT(observed().threads, AreAllFiltered()); }
INSTANTIATE_TEST_SUITE_P(, HostThreads, HostThreads::Cases(kSurface, "seccomp_threads"));

using SeccompCeiling = Suite<HostSide>;
TEST_P(SeccompCeiling, IsKnown) { EXPECT_THAT(observed().ceiling, IsCounted()); }
INSTANTIATE_TEST_SUITE_P(, SeccompCeiling, SeccompCeiling::Cases(kSurface, "seccomp_ceiling"));

using SeccompConditions = Suite<HostSide>;
TEST_P(SeccompConditions, AreKnown) { EXPECT_THAT(observed().ceiling, HasItsConditionsListed()); }
INSTANTIATE_TEST_SUITE_P(, SeccompConditions,
                         SeccompConditions::Cases(kSurface, "seccomp_conditions", /*edition=*/2));

}  // namespace
}  // namespace sandgauge
