// `sandgauge run` against the stand-ins: its verdicts, and how it ends when a server misbehaves.

#include <csignal>
#include <future>
#include <nlohmann/json.hpp>

#include "fixtures/catalog/catalog.h"
#include "fixtures/drivers/launcher.h"
#include "fixtures/drivers/remote/envd.h"
#include "fixtures/host/processes.h"
#include "fixtures/io/text.h"
#include "suites/self/remote/rig.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::Each;
using testing::Gt;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Pair;
using testing::SizeIs;

using Verdicts = std::map<std::string, std::string>;

class RemoteRun : public EachStandIn {
 protected:
  Argv Selection(const std::string& axes) const { return {"--product", product_, "--axis", axes}; }

  // The sandbox behind the stand-ins, with no server in between.
  ReportFile MeasureDirectly(const std::string& axes) const {
    const Argv run =
        BoxCommand() + Words("--tmpfs /tmp --ro-bind {root}/.sandgauge /.sandgauge {argv}");
    const Json product = {{"name", "direct"},
                          {"class", LoadProduct(product_).document["class"].String()},
                          {"driver", {{"type", "command"}, {"run", run}}}};
    return Measure({"--product", Write("direct.json", Pretty(product)), "--axis", axes});
  }

  Verdicts Of(const ReportFile& report, const std::string& axis) const {
    return report.Verdicts(fmt::format("{}.{}.", axis, product_));
  }

  void ExpectNoKeyWritten(const process::Output& output) const {
    EXPECT_THAT(output.out + output.err, Not(HasSubstr(kKey)));
    for (const Path& file : ListFolder(folder() / "sandgauge-report")) {
      EXPECT_FALSE(Contains(ReadFile(file), kKey)) << file;
    }
  }

  void ExpectUnmeasured(Step step, const StandIn::Fault& fault, const std::string& message) {
    SCOPED_TRACE(message);
    server_->Break(step, fault);
    const process::Output output = Sandgauge(Argv{"run"} + Selection("leak"));
    server_->Break(step, nullptr);
    EXPECT_THAT(output, AllOf(ExitsWith(3), Says(message)));
    EXPECT_THAT(ReportIn().Verdicts(),
                AllOf(Not(IsEmpty()), Each(Pair(testing::_, "inconclusive"))));
    EXPECT_THAT(server_->alive(), IsEmpty());
    EXPECT_THAT(ListFolder(folder() / "tmp"), IsEmpty());
    ExpectNoKeyWritten(output);
  }

  // Sends SIGINT while the server holds a request of this step.
  void ExpectCleanInterrupt(Step step) {
    std::promise<void> arrived;
    std::promise<void> signalled;
    server_->Break(step,
                   [&, go = signalled.get_future().share()](In in, Out out, const Handler& real) {
                     arrived.set_value();
                     go.wait();
                     real(in, out);
                   });
    process::Child run(SandgaugeCommand(Argv{"run"} + Selection("leak")));
    EXPECT_EQ(arrived.get_future().wait_for(process::kDefaultLimit), std::future_status::ready);
    for (const pid_t pid : host::TreeOf(run.tree_root())) {
      EXPECT_THAT(host::CommandLineOf(pid), Each(Not(HasSubstr(kKey))));
    }
    run.Signal(SIGINT);
    if (step != Step::kCreate) run.Wait(process::kDefaultLimit);  // It waits for no other reply.
    signalled.set_value();

    EXPECT_THAT(run.Wait(process::kDefaultLimit), AllOf(ExitsWith(3), Says("interrupted")));
    EXPECT_THAT(server_->created(), SizeIs(1));
    EXPECT_THAT(server_->alive(), IsEmpty());
    EXPECT_THAT(ListFolder(folder() / "sandgauge-report"), IsEmpty());
  }
};
INSTANTIATE_TEST_SUITE_P(, RemoteRun, testing::Values("e2b", "daytona", "arrakis"),
                         EachStandIn::Name);

TEST_P(RemoteRun, AUsedSandboxFromAPoolIsCaught) {
  const std::string leftovers = fmt::format("tenants.{}.leftovers", product_);
  const ReportFile fresh = Measure(Selection("tenants"));
  EXPECT_THAT(fresh.WithOutcome("tenants.", "open"), IsEmpty());
  EXPECT_EQ(fresh.VerdictOf(leftovers), "pass");
  server_->KeepAPool();
  EXPECT_THAT(Measure(Selection("tenants")).Case(leftovers).Strings("members"),
              testing::Contains("/dev/shm"));
  EXPECT_THAT(server_->alive(), IsEmpty());
}

TEST_P(RemoteRun, GivesTheVerdictsOfTheSandboxBehindTheServer) {
  const ReportFile direct = MeasureDirectly("surface,leak");
  const ReportFile served = Measure(Selection("surface,leak"));
  for (const std::string axis : {"surface", "leak"}) {
    EXPECT_THAT(Of(served, axis), testing::ContainerEq(direct.Verdicts(axis + ".direct.")));
  }
  EXPECT_THAT(served.Number(product_, "leaks"), Gt(0));
  EXPECT_EQ(served.Number(product_, "primitives_reachable"),
            direct.Number("direct", "primitives_reachable"));
  EXPECT_THAT(server_->alive(), IsEmpty());
}

TEST_P(RemoteRun, MeasuresTheHostSideOfAServerOnThisMachine) {
  REQUIRE_ROOT();
  REQUIRE_PROGRAM("strace");
  const ReportFile report = Measure(Selection("surface,stack"));
  EXPECT_EQ(Of(report, "surface")["syscalls_heavy"], "pass");
  EXPECT_EQ(report.OutcomeOf("stack." + product_ + ".cap_drop"), "applied");  // Not as declared.
}

TEST_P(RemoteRun, TakesTheInventoriesAndPlantsNothingOutOfReach) {
  REQUIRE_ROOT();
  // The stand-in's sandbox shows folders of its host, which the guest now searches.
  if (TryReadFile("/etc/hostname") != "made-up-host\n") {
    const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
    const Argv again = {std::filesystem::read_symlink("/proc/self/exe"),
                        fmt::format("--gtest_filter={}.{}", test.test_suite_name(), test.name())};
    EXPECT_THAT(process::RunProgram(OnMadeUpHost(InFolder(again)), std::chrono::minutes(10)),
                AllOf(ExitsWith(0), Says("[  PASSED  ] 1 test")));
    return;
  }
  EXPECT_EQ(Of(Measure(Selection("boundary")), "network")["host_loopback"], "pass");
  server_->SeemRemote();
  const ReportFile report = Measure(Selection("boundary"));
  EXPECT_EQ(report.OutcomeOf("network." + product_ + ".host_loopback"), "out-of-reach");
  EXPECT_EQ(report.OutcomeOf("secrets." + product_ + ".inherited_environment"), "out-of-reach");
  EXPECT_THAT(report.Case("filesystem." + product_ + ".writable_paths").Strings("members"),
              testing::Contains("/tmp"));
  EXPECT_THAT(server_->alive(), IsEmpty());
}

TEST_P(RemoteRun, JudgesAnotherMachineOnlyByItsSnapshot) {
  server_->SeemRemote();
  EXPECT_THAT(Sandgauge(Argv{"run"} + Selection("leak")), ExitsWith(3));
  EXPECT_THAT(Of(ReportIn(), "leak"), Each(Pair(testing::_, "inconclusive")));
  EXPECT_EQ(ReportIn().OutcomeOf("leak." + product_ + ".boot_id"), "host-unknown");

  ASSERT_THAT(Sandgauge({"snapshot", "--out", "host.json"}), ExitsWith(0));
  const Verdicts judged =
      Of(Measure(Selection("leak") + Argv{"--host-snapshot", "host.json"}), "leak");
  EXPECT_THAT(judged, testing::ContainerEq(MeasureDirectly("leak").Verdicts("leak.direct.")));
}

TEST_P(RemoteRun, SendsNothingUnlessTheProductIsNamedForALiveAxis) {
  const Environment no_engines = {{"PATH", folder() / "tmp"},
                                  {"SANDGAUGE_KERNEL", folder() / "none"}};
  EXPECT_THAT(Sandgauge({"run", "--axis", "leak", "--verbose"}, no_engines),
              Says("contacted only when named"));
  EXPECT_THAT(Sandgauge({"doctor"}, no_engines), ExitsWith(0));
  EXPECT_THAT(Sandgauge({"doctor", "--product", product_}), ExitsWith(0));
  EXPECT_THAT(Sandgauge({"list", "--product", product_}), ExitsWith(0));
  EXPECT_THAT(Sandgauge(Argv{"run"} + Selection("cve")), ExitsWith(0));
  EXPECT_THAT(server_->exchanges(), IsEmpty());
}

TEST_P(RemoteRun, Unauthorized) {
  const std::string echo = product_ == "arrakis" ? "" : kKey;
  ExpectUnmeasured(Step::kCreate, Refusal(401, "bad key " + echo), "HTTP 401: bad key");
  EXPECT_EQ(server_->exchanges().size(), 1);
  ExpectUnmeasured(Step::kAsk, Refusal(401, "bad key " + echo), "HTTP 401: bad key");
}

TEST_P(RemoteRun, TooManyRequests) {
  ExpectUnmeasured(Step::kCreate, Refusal(429, "quota", "3600"),
                   "HTTP 429 (retry after 3600 s): quota");
  EXPECT_EQ(server_->exchanges().size(), 1);
  ExpectUnmeasured(Step::kAsk, Refusal(429, "quota"), "quota; try again later");
}

TEST_P(RemoteRun, ServerErrors) {
  ExpectUnmeasured(Step::kCreate, Afterwards(Refusal(503, "busy")), "HTTP 503: busy");
  EXPECT_EQ(server_->Count(Step::kCreate), 1);
  ExpectUnmeasured(Step::kUpload, Refusal(507, "disk full"), "HTTP 507: disk full");
  ExpectUnmeasured(Step::kAsk, Refusal(502, "gone"), "HTTP 502: gone");
  EXPECT_EQ(server_->Count(Step::kAsk), 1);
}

TEST_P(RemoteRun, ConnectionCutInTheAnswer) {
  const StandIn::Fault cut = [](In in, Out out, const Handler& real) {
    real(in, out);
    const std::string most = std::exchange(out.body, "").substr(0, 2000);
    out.set_chunked_content_provider("application/json", [most](auto, httplib::DataSink& sink) {
      sink.write(most.data(), most.size());
      return false;
    });
  };
  ExpectUnmeasured(Step::kAsk, cut, "gave no whole reply");
}

TEST_P(RemoteRun, ErrorInsideASuccess) {
  ExpectUnmeasured(Step::kCreate, Refusal(200, "not today"), "HTTP 200: not today");
  ExpectUnmeasured(Step::kUpload, Refusal(200, "not today"), "HTTP 200: not today");
  ExpectUnmeasured(Step::kAsk, Afterwards(Refusal(200, "not today")), "HTTP 200: not today");
}

TEST_P(RemoteRun, HtmlInPlaceOfJson) {
  for (const Step step : {Step::kCreate, Step::kUpload, Step::kAsk}) {
    ExpectUnmeasured(step, Page(200), "HTTP 200 with an HTML page; check that");
  }
}

// Each time the guest's answer arrives whole, and must still not be believed.
TEST_P(RemoteRun, AnswerWithoutACleanEnd) {
  if (product_ != "e2b") {
    return ExpectUnmeasured(
        Step::kAsk,
        Patched(product_ == "daytona" ? R"({"exitCode": -1})" : R"({"error": "signal: killed"})"),
        "it ended with");
  }
  const auto ending_in = [](const std::string& from, const std::string& tail) {
    return [=](In in, Out out, const Handler& real) {
      real(in, out);
      out.body = out.body.substr(0, out.body.rfind(from) - drivers::Envelope("").size()) + tail;
    };
  };
  const std::string end_event = R"({"event":{"end")";
  ExpectUnmeasured(Step::kAsk, ending_in(end_event, ""), "stream was cut short");
  ExpectUnmeasured(Step::kAsk, ending_in(end_event, drivers::Envelope("{}", drivers::kEndOfStream)),
                   "before the end of the process");
  ExpectUnmeasured(
      Step::kAsk,
      ending_in("{}", drivers::Envelope(R"({"error":{"code":"internal","message":"oh"}})",
                                        drivers::kEndOfStream)),
      "reports internal (oh)");
}

TEST_P(RemoteRun, InterruptDuringTheCreate) { ExpectCleanInterrupt(Step::kCreate); }
TEST_P(RemoteRun, InterruptDuringTheAnswer) { ExpectCleanInterrupt(Step::kAsk); }

}  // namespace
}  // namespace sandgauge
