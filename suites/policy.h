#pragma once

namespace sandgauge {

// Every program has the policy's suite, a team's own too. Nothing refers to a TEST_P, so without a
// call of this the linker would leave it out.
void LinkPolicySuite();

}  // namespace sandgauge
