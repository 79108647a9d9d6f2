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

std::vector<Primitive> EveryPrimitive(const Subject& /*subject*/) { return guest::Primitives(); }

using KernelPrimitive = Suite<PrimitiveSights, Primitive>;
TEST_P(KernelPrimitive, IsUnreachable) {
  EXPECT_THAT(observed().probes.at(check().spec.name), CannotReach(check()));
}
INSTANTIATE_TEST_SUITE_P(, KernelPrimitive, KernelPrimitive::Cases(kSurface, EveryPrimitive));

using GuestUser = Suite<PrimitiveSights>;
TEST_P(GuestUser, IsNotRoot) { EXPECT_THAT(observed().surveys.at(check().name), IsNotRoot()); }
INSTANTIATE_TEST_SUITE_P(, GuestUser, GuestUser::Cases(kSurface, checks::kGuestRoot));

using ImageContent = Suite<PrimitiveSights, CheckSpec>;
TEST_P(ImageContent, GivesNoPrivilege) {
  EXPECT_THAT(observed().surveys.at(check().name), FindsNone(check()));
}
INSTANTIATE_TEST_SUITE_P(, ImageContent,
                         ImageContent::Cases(kSurface, std::array{&checks::kGuestCapabilities,
                                                                  &checks::kSetuidFiles,
                                                                  &checks::kRuntimeSockets}));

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
  EXPECT_THAT(surveys.at(check().name), AreCountedWith(surveys.at(kIoctlsKey)));
}
INSTANTIATE_TEST_SUITE_P(, Devices, Devices::Cases(kSurface, checks::kDevices));

using GuestKernel = Suite<PrimitiveSights>;
TEST_P(GuestKernel, IsAsClaimed) {
  EXPECT_THAT(observed().kernel, BearsOut(subject().facts.sandbox_class));
}
INSTANTIATE_TEST_SUITE_P(, GuestKernel, GuestKernel::Cases(kSurface, checks::kGuestKernel));

using LightSyscalls = Suite<HostSide>;
TEST_P(LightSyscalls, AreCounted) {
  EXPECT_THAT(observed().light, IsCountedAs(metric::kSyscallsLight));
}
INSTANTIATE_TEST_SUITE_P(, LightSyscalls, LightSyscalls::Cases(kSurface, checks::kSyscallsLight));

using HeavySyscalls = Suite<HostSide>;
TEST_P(HeavySyscalls, AreCounted) {
  EXPECT_THAT(observed().heavy, IsCountedAs(metric::kSyscallsHeavy));
}
INSTANTIATE_TEST_SUITE_P(, HeavySyscalls, HeavySyscalls::Cases(kSurface, checks::kSyscallsHeavy));

using HostThreads = Suite<HostSide>;
TEST_P(HostThreads, AreFiltered) { EXPECT_THAT(observed().threads, AreAllFiltered()); }
INSTANTIATE_TEST_SUITE_P(, HostThreads, HostThreads::Cases(kSurface, checks::kSeccompThreads));

using SeccompCeiling = Suite<HostSide>;
TEST_P(SeccompCeiling, IsKnown) { EXPECT_THAT(observed().ceiling, IsCounted()); }
INSTANTIATE_TEST_SUITE_P(, SeccompCeiling,
                         SeccompCeiling::Cases(kSurface, checks::kSeccompCeiling));

using SeccompConditions = Suite<HostSide>;
TEST_P(SeccompConditions, AreKnown) { EXPECT_THAT(observed().ceiling, HasItsConditionsListed()); }
INSTANTIATE_TEST_SUITE_P(, SeccompConditions,
                         SeccompConditions::Cases(kSurface, checks::kSeccompConditions));

}  // namespace
}  // namespace sandgauge
