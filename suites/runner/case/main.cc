// sandgauge-case ID: judges one case from the observation that its CTest fixture has stored. CTest
// starts it once for each case, so it links no driver and does little else.

#include "fixtures/io/inert.h"
#include "fixtures/model/error.h"
#include "suites/harness/ctest_case.h"

int main(int argc, char** argv) {
  try {
    return sandgauge::JudgeCaseForCtest(
        argc == 2 ? argv[1] : "", [](const auto& /*options*/) { return sandgauge::Sources(); });
  } catch (const std::exception& error) {
    fmt::print(stderr, "sandgauge: {}\n", sandgauge::Inert(error.what()));
    return static_cast<int>(sandgauge::ExitStatus::kUnmeasured);
  }
}
