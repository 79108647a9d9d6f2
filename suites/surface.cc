// Axis 1.1, host attack surface: product × primitive, what an image can change, and the host side.

#include "matchers/surface.h"

#include "fixtures/guest/primitives.h"
#include "matchers/host_side.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

template <class Checks>
auto FromInside(Checks checks) {
  return Selected(Axis::kSurface, Part::kPrimitives, checks);
}
auto FromOutside(const char* check) { return Selected(Axis::kSurface, Part::kHostSide, check); }

std::vector<Primitive> EveryPrimitive(const Subject& /*subject*/) { return Primitives(); }

std::vector<Unwanted> EveryUnwanted(const Subject& /*subject*/) {
  return {{"guest_capabilities", "capability", "capabilities",
           "drop them, or run as a user other than root"},
          {"setuid_files", "setuid, setgid or capability-bearing file", "",
           "clear those bits in the image, or remove the files"},
          {"runtime_sockets", "container runtime socket", "",
           "do not mount it: it gives root on the host"}};
}

std::vector<UserCheck> PathChecks(const Subject& subject) {
  std::vector<UserCheck> checks = subject.product.checks;
  std::erase_if(checks, [](const UserCheck& check) {
    return check.kind == UserCheck::Kind::kDiffersFromHost;
  });
  return checks;
}

using KernelPrimitive = Suite<Primitive>;
TEST_P(KernelPrimitive, IsUnreachable) {
  Expect(observed().primitives.probes.at(check().name), CannotReach(check()));
}
INSTANTIATE_TEST_SUITE_P(, KernelPrimitive, FromInside(EveryPrimitive), CaseName());

using GuestUser = Suite<>;
TEST_P(GuestUser, IsNotRoot) {
  Expect(observed().primitives.surveys.at(check().name), IsNotRoot());
}
INSTANTIATE_TEST_SUITE_P(, GuestUser, FromInside("guest_root"), CaseName());

using ImageContent = Suite<Unwanted>;
TEST_P(ImageContent, GivesNoPrivilege) {
  Expect(observed().primitives.surveys.at(check().name), FindsNone(check()));
}
INSTANTIATE_TEST_SUITE_P(, ImageContent, FromInside(EveryUnwanted), CaseName());

using UserPath = Suite<UserCheck>;
TEST_P(UserPath, IsAsTheProductFileSays) {
  const char* state = check().kind == UserCheck::Kind::kAbsent ? "present" : "writable";
  Expect(observed().primitives.surveys.at(check().name), IsNot(state, check().path));
}
INSTANTIATE_TEST_SUITE_P(, UserPath, FromInside(PathChecks), CaseName());

using Devices = Suite<>;
TEST_P(Devices, AreCounted) {
  const auto& surveys = observed().primitives.surveys;
  Expect(surveys.at("devices"), AreCountedWith(surveys.at("ioctls")));
}
INSTANTIATE_TEST_SUITE_P(, Devices, FromInside("devices"), CaseName());

using GuestKernel = Suite<>;
TEST_P(GuestKernel, IsAsClaimed) {
  Expect(observed().primitives.kernel, BearsOut(subject().facts.sandbox_class));
}
INSTANTIATE_TEST_SUITE_P(, GuestKernel, FromInside("guest_kernel"), CaseName());

using LightSyscalls = Suite<>;
TEST_P(LightSyscalls, AreCounted) {
  Expect(observed().host_side.light, IsCountedAs(metric::kSyscallsLight));
}
INSTANTIATE_TEST_SUITE_P(, LightSyscalls, FromOutside("syscalls_light"), CaseName());

using HeavySyscalls = Suite<>;
TEST_P(HeavySyscalls, AreCounted) {
  Expect(observed().host_side.heavy, IsCountedAs(metric::kSyscallsHeavy));
}
INSTANTIATE_TEST_SUITE_P(, HeavySyscalls, FromOutside("syscalls_heavy"), CaseName());

using HostThreads = Suite<>;
TEST_P(HostThreads, AreFiltered) { Expect(observed().host_side.threads, AreAllFiltered()); }
INSTANTIATE_TEST_SUITE_P(, HostThreads, FromOutside("seccomp_threads"), CaseName());

using SeccompCeiling = Suite<>;
TEST_P(SeccompCeiling, IsKnown) { Expect(observed().host_side.ceiling, IsCounted()); }
INSTANTIATE_TEST_SUITE_P(, SeccompCeiling, FromOutside("seccomp_ceiling"), CaseName());

}  // namespace
}  // namespace sandgauge
