// `sandgauge accept`, and the gate that it feeds, on real sandboxes.

#include <unistd.h>

#include "fixtures/io/text.h"
#include "fixtures/process/turn.h"
#include "suites/self/cli.h"
#include "suites/self/daemons.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class AcceptCommand : public EndToEnd {
 protected:
  static Argv With(Argv arguments, const Argv& more) {
    arguments.insert(arguments.end(), more.begin(), more.end());
    return arguments;
  }

  process::Output Accept(const std::string& reason, const Argv& more = {}) const {
    return Sandgauge(With({"accept", "sandgauge-report/report.json", "--baseline", "baseline.json",
                           "--reason", reason},
                          more));
  }
  process::Output Gate(const Argv& selection, const Environment& environment = {}) const {
    return Sandgauge(With({"gate", "--baseline", "baseline.json"}, selection), environment);
  }
  process::Output GateControl(const Argv& more = {}) const {
    return SandgaugeOnMadeUpHost(
        With(With({"gate", "--baseline", "baseline.json"}, control_), more));
  }
  std::string BaselineText() const { return ReadFile(folder() / "baseline.json"); }

  const Argv control_ = {"--product", "host", "--axis", "leak"};
};

TEST_F(AcceptCommand, TurnsTheGateGreenAndChangesNoByteTheSecondTime) {
  EXPECT_THAT(SandgaugeOnMadeUpHost(With({"gate"}, control_)),
              AllOf(ExitsWith(1), Says("leak.host.boot_id")));
  EXPECT_THAT(Accept("it is no sandbox"), AllOf(ExitsWith(0), Says("leak.host.boot_id: fail")));
  const std::string first = BaselineText();
  EXPECT_THAT(first,
              Not(HasSubstr(std::string(Trim(ReadFile("/proc/sys/kernel/random/boot_id"))))));

  EXPECT_THAT(GateControl(), ExitsWith(0));
  EXPECT_EQ(ReportIn().VerdictOf("leak.host.boot_id"), "fail");
  EXPECT_TRUE(ReportIn().Case("leak.host.boot_id")["accepted"].Boolean());
  EXPECT_THAT(Accept("another reason"), AllOf(ExitsWith(0), Says("Nothing new")));
  EXPECT_EQ(BaselineText(), first);
}

TEST_F(AcceptCommand, WithCaseAcceptsNothingElseAndKeepsTheReasonsWritten) {
  MeasureOnMadeUpHost(control_);
  ASSERT_THAT(Accept("the first reason", {"--case", "leak.*.boot_?d"}), ExitsWith(0));
  EXPECT_EQ(JsonNode::Load(folder() / "baseline.json")["cases"].Members().size(), 1);
  EXPECT_THAT(GateControl(),
              AllOf(ExitsWith(1), Says("leak.host.uptime"), Not(Says("leak.host.boot_id"))));

  ASSERT_THAT(Accept("the rest"), ExitsWith(0));
  const JsonNode cases = JsonNode::Load(folder() / "baseline.json")["cases"];
  EXPECT_EQ(cases["leak.host.boot_id"]["reason"].String(), "the first reason");
  EXPECT_EQ(cases["leak.host.uptime"]["reason"].String(), "the rest");
}

TEST_F(AcceptCommand, AnExpiredAcceptanceFails) {
  MeasureOnMadeUpHost(With(control_, {"--as-of", "2026-01-01"}));
  ASSERT_THAT(Accept("for a month", {"--until", "2026-01-31"}), ExitsWith(0));
  EXPECT_THAT(GateControl({"--as-of", "2026-01-31"}), ExitsWith(0));
  EXPECT_THAT(GateControl({"--as-of", "2026-02-01"}),
              AllOf(ExitsWith(1), Says("was accepted until 2026-01-31")));
}

TEST_F(AcceptCommand, ARunThatMeasuredLessThanItsBaselineExitsThree) {
  MeasureOnMadeUpHost(control_);
  Write("baseline.json", R"({"cases": {"leak.host.our_token": {"verdict": "pass"}}})");
  ASSERT_THAT(Accept("it is no sandbox"), ExitsWith(0));
  EXPECT_THAT(GateControl(), AllOf(ExitsWith(3), Says("no such case: leak.host.our_token")));
}

TEST_F(AcceptCommand, LosesNothingOfTheOldFile) {
  MeasureOnMadeUpHost(control_);
  const std::string broken = R"({"cases": {"leak.host.uptime": {"verdict": "fial"}}})";
  Write("baseline.json", broken);
  EXPECT_THAT(Accept("r"), AllOf(ExitsWith(2), Says("baseline.json"), Says("fial")));
  EXPECT_EQ(BaselineText(), broken);

  const std::string commented = "// ask before changing\n" + ReplaceAll(broken, "fial", "fail");
  Write("baseline.json", commented);
  EXPECT_THAT(Accept(" "), AllOf(ExitsWith(2), Says("--reason")));
  EXPECT_THAT(Accept("r", {"--case", "leak.runc.*"}), AllOf(ExitsWith(2), Says("matches no case")));
  EXPECT_EQ(BaselineText(), commented);
  EXPECT_THAT(Accept("r"), AllOf(ExitsWith(0), Says("baseline.json.orig")));
  EXPECT_EQ(ReadFile(folder() / "baseline.json.orig"), commented);
}

TEST_F(AcceptCommand, WaitsItsTurnAndKeepsWhatWasWrittenMeanwhile) {
  MeasureOnMadeUpHost(control_);
  Descriptor turn = process::AwaitTurn(folder());
  process::Child accept(
      SandgaugeCommand({"accept", "sandgauge-report", "--baseline=baseline.json", "--reason=r"}));
  const auto waits = [](const process::Output& output) {
    return Contains(output.err, "waiting for");
  };
  ASSERT_TRUE(accept.WaitUntil(waits, std::chrono::minutes(1)));
  Write("baseline.json", R"({"cases": {"leak.theirs.uptime": {"verdict": "pass"}}})");
  turn.Close();
  EXPECT_THAT(accept.Wait(std::chrono::minutes(1)), ExitsWith(0));
  EXPECT_THAT(BaselineText(),
              AllOf(HasSubstr("leak.theirs.uptime"), HasSubstr("leak.host.uptime")));
}

TEST_F(AcceptCommand, LooseningDockerFailsTheGateAndTighteningItIsANotice) {
  REQUIRE_ROOT();
  REQUIRE_PROGRAM("dockerd");
  const PrivateDocker docker;
  const auto variant = [this](const std::string& option) {
    return Argv{
        "--axis", "surface", "--product",
        Write("variant.json", R"({"extends": "docker", "name": "docker", "driver": {"args": [")" +
                                  option + R"("]}})")};
  };
  const Argv stock = {"--axis", "surface", "--product", "docker"};
  Write("baseline.json", R"({"schema": 1, "cases": {}})");
  ASSERT_THAT(Gate(stock, docker.environment()), ExitsWith(1));
  ASSERT_THAT(Accept("stock Docker"), ExitsWith(0));
  EXPECT_THAT(Gate(stock, docker.environment()), ExitsWith(0));
  EXPECT_THAT(Gate(variant("--security-opt=seccomp=unconfined"), docker.environment()),
              AllOf(ExitsWith(1), Says("surface.docker.seccomp_threads: was pass, is fail"),
                    Says("remedy")));
  EXPECT_THAT(Gate(variant("--cap-drop=ALL"), docker.environment()),
              AllOf(ExitsWith(0), Says("Improvements"), Says("surface.docker.guest_capabilities")));
}

}  // namespace
}  // namespace sandgauge
