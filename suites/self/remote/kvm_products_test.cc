// The products that need KVM: against the stand-ins in bin/, and against the real msb.

#include <algorithm>
#include <csignal>
#include <set>

#include "fixtures/catalog/installation.h"
#include "fixtures/drivers/launcher.h"
#include "fixtures/drivers/remote/api.h"
#include "fixtures/drivers/vm/kvm.h"
#include "fixtures/guest/protocol.h"
#include "fixtures/host/processes.h"
#include "fixtures/io/text.h"
#include "suites/self/remote/rig.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

bool KvmWorks() {
  try {
    drivers::RequireWorkingKvm();
    return true;
  } catch (const MeasureError&) {
    return false;
  }
}

class KvmProducts : public EndToEnd {
 protected:
  KvmProducts() { environment_.Set({{"MSB_HOME", folder() / "msb"}, {"MSB_BACKEND", "local"}}); }

  static std::string StandInFor(const std::string& program) {
    return RigFolder() / "bin" / program;
  }

  std::string ProductFile(const std::string& base, const std::string& program,
                          bool test_kvm) const {
    return Write(
        base + ".json",
        fmt::format(
            R"({{"name": "{0}", "extends": "{0}", "driver": {{"program": "{1}", "test_kvm": {2}}}}})",
            base, program, test_kvm));
  }

 private:
  ScopedEnvironment environment_;
};

TEST(Kvm, ADeviceThatOpensIsNotEnough) {
  EXPECT_THAT([] { drivers::RequireWorkingKvm("/dev/null"); },
              ThrowsMessage<MeasureError>(HasSubstr("opens, but it makes no VM")));
  EXPECT_THAT([] { drivers::RequireWorkingKvm("/dev/null/kvm"); },
              ThrowsMessage<MeasureError>(HasSubstr("cannot open")));
}

TEST_F(KvmProducts, DoctorTellsNotInstalledFromBrokenKvm) {
  for (const auto& [product, program] : {std::pair("firecracker", "firecracker"),
                                         {"cloud-hypervisor", "cloud-hypervisor"},
                                         {"microsandbox", "msb"}}) {
    const process::Output absent =
        Sandgauge({"doctor", "--product", ProductFile(product, folder() / program, true)});
    EXPECT_THAT(absent, AllOf(ExitsWith(3), Says("is not installed"), testing::Not(Says("KVM"))));
    const process::Output present =
        Sandgauge({"doctor", "--product", ProductFile(product, StandInFor(program), true)});
    EXPECT_EQ(HasText(present, "KVM does not work"), !KvmWorks()) << present.out;
    EXPECT_FALSE(HasText(present, "is not installed")) << present.out;
  }
}

class BareVmm : public KvmProducts, public testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(, BareVmm, testing::Values("firecracker", "cloud-hypervisor"),
                         [](const auto& test) { return ReplaceAll(test.param, "-", "_"); });

TEST_P(BareVmm, TakesSeveralQuestionsAndThenEndsByItself) {
  REQUIRE_PROGRAM("qemu-system-x86_64");
  REQUIRE_PROGRAM("jq");
  SANDGAUGE_REQUIRE(exists(GuestKernel()), "a guest kernel");
  const std::unique_ptr<drivers::Driver> driver = DriverFrom(
      fmt::format(R"({{"type": "microvm", "vmm": "{}", "program": "{}", "test_kvm": false}})",
                  GetParam(), StandInFor(GetParam())));
  EXPECT_THAT(driver->Inspect().version, testing::AnyOf("v1.16.1", "v44.0.0"));

  drivers::Workspace workspace;
  const std::unique_ptr<drivers::Sandbox> sandbox = driver->Start({workspace});
  EXPECT_TRUE(guest::ToAnswer(sandbox->Ask(Ping(/*last=*/false), driver->traits().limit)));
  const pid_t vmm = sandbox->HostProcess().value();
  EXPECT_THAT(read_symlink(host::ProcFolder(vmm) / "exe").string(), HasSubstr("qemu"));
  EXPECT_TRUE(guest::ToAnswer(sandbox->Ask(Ping(), driver->traits().limit)));
  EXPECT_TRUE(
      drivers::PollUntil([vmm] { return host::ProgramOf(vmm).empty(); }, process::kDefaultLimit));
}

class Msb : public KvmProducts {
 protected:
  void SetUp() override {
    REQUIRE_PROGRAM("bwrap");
    create_directory(folder() / "msb");
  }

  static Path Real() { return SdkFolder() / "@superradcompany/microsandbox-linux-x64-gnu/bin/msb"; }

  static std::unique_ptr<drivers::Driver> DriverFor(const std::string& program,
                                                    const std::string& settings = "") {
    return DriverFrom(fmt::format(R"({{"type": "msb", "program": "{}", "test_kvm": false {}}})",
                                  program, settings));
  }

  // Takes a sandbox through every command that the driver has, and returns them.
  std::vector<Argv> LoseTheVmm(const std::string& settings) const {
    {
      drivers::Workspace workspace;
      const std::unique_ptr<drivers::Sandbox> sandbox =
          DriverFor(StandInFor("msb"), settings)->Start({workspace});
      const pid_t vmm = sandbox->HostProcess().value();
      EXPECT_THAT(host::CommandLineOf(vmm), testing::Contains("machine"));
      if (settings.empty()) sandbox->Ask(Ping(), process::kDefaultLimit);
      kill(vmm, SIGKILL);
      drivers::PollUntil([vmm] { return host::ProgramOf(vmm).empty(); }, process::kDefaultLimit);
      EXPECT_THAT([&] { sandbox->Ask(Ping(), process::kDefaultLimit); },
                  ThrowsMessage<MeasureError>(HasSubstr("has ended; its log says: ERROR")));
    }
    std::vector<Argv> calls;
    for (const std::string& line : Lines(ReadFile(folder() / "msb/calls")))
      calls.push_back(Split(line, '\t'));
    return calls;
  }
};

TEST_F(Msb, MeasuresASandboxAndRemovesIt) {
  const ReportFile report = Measure(
      {"--product", ProductFile("microsandbox", StandInFor("msb"), false), "--axis", "leak"});
  EXPECT_EQ(report.OutcomeOf("leak.microsandbox.boot_id"), "leaked");
  EXPECT_THAT(ListFolder(folder() / "msb"), testing::ElementsAre(folder() / "msb/calls"));
  EXPECT_THAT(Leftovers(), IsEmpty());
}

// msb exits with 2 for a command line that it does not understand. These get past that, and fail
// for want of the root folder, the image or the sandbox, so nothing boots.
TEST_F(Msb, TheRealOneAcceptsEveryCommandLine) {
  SANDGAUGE_REQUIRE(exists(Real()), "msb; run scripts/setup-sdks");
  EXPECT_THAT(DriverFor(Real())->Inspect().entered_by, HasSubstr("0.7.2"));
  EXPECT_THAT(process::RunProgram({.argv = {Real(), "create", "--no-such-flag"}}), ExitsWith(2));
  LoseTheVmm("");
  const std::shared_ptr<StandIn> registry = StandIn::Start("arrakis");  // Any port of our own.
  const std::string image = ReplaceAll(registry->url(), "http://", "") + "/absent";
  std::set<std::string> subcommands;
  for (const Argv& call : LoseTheVmm(fmt::format(R"(, "image": "{}", "network": true)", image))) {
    ASSERT_TRUE(call[0] != "create" || Contains(Join(call, " "), "--pull never"));
    EXPECT_THAT(process::RunProgram({.argv = Argv{Real()} + call}),
                AllOf(ExitsWith(1), testing::Not(Says("Usage:"))))
        << ShellLine(call);
    subcommands.insert(call[0]);
  }
  EXPECT_THAT(subcommands, testing::ElementsAre("create", "exec", "logs", "remove"));
}

// This also holds our test of KVM against a real VMM.
TEST_F(Msb, TheRealOneBootsWhereKvmWorksAndElsewhereSaysWhyNot) {
  SANDGAUGE_REQUIRE(exists(Real()), "msb; run scripts/setup-sdks");
  const process::Output output =
      Sandgauge({"run", "--product", ProductFile("microsandbox", Real(), false), "--axis", "leak"});
  if (KvmWorks()) {
    EXPECT_THAT(output, ExitsWith(0));
    EXPECT_EQ(ReportIn().OutcomeOf("leak.microsandbox.boot_id"), "virtualized");
  } else {
    EXPECT_THAT(output, AllOf(ExitsWith(3), Says("did not boot: msb exited with status 1")));
    EXPECT_THAT(ReportIn().Verdicts(), testing::Each(testing::Pair(testing::_, "inconclusive")));
  }
  EXPECT_EQ(Trim(process::OutputOf({.argv = {Real(), "list", "--format", "json"}})), "[]");
  EXPECT_THAT(Leftovers(), IsEmpty());
}

}  // namespace
}  // namespace sandgauge
