// The secrets axis: can the guest read credentials?

#include "fixtures/model/shipped_axes.h"
#include "matchers/boundary.h"
#include "suites/harness/own_checks.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kSecrets = DefineAxis(ShippedAxis(boundary::kSecrets));

std::vector<Opening> SecretOpenings(const Subject& /*subject*/) {
  return {
      {"inherited_environment", "read its caller's variables",
       "Every token in the shell or the CI job that starts the sandbox goes in with it.",
       "have the launcher clear the environment, and set only what the guest needs"},
      {"init_environment", "read its caller's variables in /proc/1/environ",
       "The sandbox's first process keeps them even when the guest's own are cleared.",
       "start the launcher under `env -i`"},
      {"environment", "read credentials in its environment",
       "Any program in the sandbox can use them, or send them on.",
       "do not set it, or have a proxy outside the sandbox add the credential"},
      {"credential_files", "read keys or tokens in files",
       "Any program in the sandbox can use them, or send them on.",
       "leave it out of the image and the mounts, or mask it after mounting its folder"},
  };
}

using Secrets = Suite<BoundarySights, Opening>;
TEST_P(Secrets, IsShut) { EXPECT_THAT(observed(), Shuts(check())); }
INSTANTIATE_TEST_SUITE_P(, Secrets, Secrets::Cases(kSecrets, SecretOpenings));

using enum UserCheck::Kind;
using OwnVariable = Suite<BoundarySights, UserCheck>;
TEST_P(OwnVariable, IsAsTheProductFileSays) { EXPECT_THAT(observed(), Satisfies(check())); }
INSTANTIATE_TEST_SUITE_P(, OwnVariable, OwnVariable::Cases(kSecrets, OwnChecks({kEnvAbsent})));

}  // namespace
}  // namespace sandgauge
