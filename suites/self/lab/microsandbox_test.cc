// The real microsandbox, from its makers' package, on the lab host's emulated KVM.

#include "fixtures/io/text.h"
#include "suites/self/lab/claims.h"

namespace sandgauge {
namespace {

TEST_F(LabHost, MeasuresARealMicrosandbox) {
  const Path package = LabFolder() / "../../../build/sdks/node_modules" /
                       "@superradcompany/microsandbox-linux-x64-gnu";
  SANDGAUGE_REQUIRE(exists(package), "msb; run scripts/setup-sdks");
  Lab lab({.programs = {package / "bin/msb", "perl"}});
  lab.Give(package / "lib", "/usr/lib");
  lab.Give(Variant("microsandbox", R"("driver": {"network": true})"), "online.json");
  const Path out = lab.Boot("microsandbox", KvmMachine());

  const ReportFile report = Gated(out, "microsandbox");
  ShowsOnly({}, report, "microsandbox");
  WasTraced(report, "microsandbox");
  NoFileHoldsAPlantedValue(out);
}

}  // namespace
}  // namespace sandgauge
