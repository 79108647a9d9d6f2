// The real microsandbox, from its makers' package, on the lab host's emulated KVM.

#include "fixtures/catalog/installation.h"
#include "fixtures/io/text.h"
#include "suites/self/lab/claims.h"

namespace sandgauge {
namespace {

TEST_F(LabHost, MeasuresARealMicrosandbox) {
  const Path package = ProductsFolder().parent_path() / "build/sdks/node_modules" /
                       "@superradcompany/microsandbox-linux-x64-gnu";
  SANDGAUGE_REQUIRE(exists(package), "msb; run scripts/setup-sdks");
  Lab lab({.programs = {package / "bin/msb", "perl"}});
  lab.Give(package / "lib", "/usr/lib");
  lab.Give(Variant("microsandbox", R"("driver": {"network": true})"), "online.json");
  const Path out = lab.Boot("microsandbox", {.runs_microvms = true});

  const ReportFile report = Gated(out, "microsandbox");
  ShowsOnly({}, report, "microsandbox");
  WasTraced(report, "microsandbox");
  EXPECT_THAT(report.WithOutcome("stack.microsandbox.", "stacks"),
              testing::IsSupersetOf({"all_layers", "apparmor", "cap_drop", "no_new_privs",
                                     "pids_max", "readonly_root", "seccomp", "user_ns"}));
  EXPECT_EQ(ReportFile(out / "online/report.json").VerdictOf("network.mine.host_loopback"), "pass");
  EXPECT_EQ(Trim(ReadFile(out / "sandboxes")), "[]");
  NoFileHoldsAPlantedValue(out);
}

}  // namespace
}  // namespace sandgauge
