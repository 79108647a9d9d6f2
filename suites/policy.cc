// The policy axis: does the sandbox do only what its policy allows?

#include "suites/policy.h"

#include "matchers/policy/rules.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kPolicy = DefineAxis(PolicyAxis());

std::vector<NamedCheck> RulesFor(const Subject& subject) {
  std::vector<NamedCheck> rules;
  for (std::string& name :
       CasesOfPolicy(Session::BeingPlanned().plan().policy.value(), subject.product))
    rules.push_back({std::move(name)});
  return rules;
}

class PolicyRule : public Suite<BoundarySights> {
 protected:
  PolicyTerms terms() const {
    return {*session().plan().policy, subject().product, session().Sandbox(), options().as_of};
  }
};

TEST_P(PolicyRule, Holds) { EXPECT_THAT(observed(), Obeys(check().name, terms())); }
INSTANTIATE_TEST_SUITE_P(, PolicyRule, PolicyRule::Cases(kPolicy, RulesFor));

}  // namespace

void LinkPolicySuite() {}

}  // namespace sandgauge
