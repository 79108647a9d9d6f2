// The evidence commands. `update` only ever gets a server on loopback and a repository on disk.

#include <httplib.h>

#include <atomic>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

#include "fixtures/io/text.h"
#include "fixtures/upstream/test_repository.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string OsvRecord(const std::string& id) {
  return R"({"id": ")" + id + R"(", "modified": "2026-01-02T00:00:00Z",
    "published": "2026-01-01T00:00:00Z", "affected": [{
      "package": {"ecosystem": "Go", "name": "example.org/jail"},
      "ranges": [{"type": "SEMVER", "events": [{"introduced": "0"}, {"fixed": "1.1.0"}]}]}]})";
}

std::string Page(const std::string& id, const std::string& token = "") {
  return R"({"vulns": [)" + OsvRecord(id) + R"(], "next_page_token": ")" + token + "\"}";
}

// Gives its answers in turn, and then the last one again.
class OsvStandIn {
 public:
  static constexpr int kHang = 0;  // Until Resume(), and then 200.

  explicit OsvStandIn(std::deque<std::pair<int, std::string>> answers)
      : answers_(std::move(answers)) {
    server_.Post("/v1/query", [this](const httplib::Request& request, httplib::Response& response) {
      const auto [status, body] = Next(request.body);
      if (status == kHang) resumed_.wait(false);
      response.status = status == kHang ? 200 : status;
      response.set_content(body, "application/json");
    });
    port_ = server_.bind_to_any_port("127.0.0.1");
    thread_ = std::thread([this] { server_.listen_after_bind(); });
    while (!server_.is_running()) std::this_thread::yield();
  }
  ~OsvStandIn() {
    Resume();
    server_.stop();
    thread_.join();
  }

  void Resume() {
    resumed_ = true;
    resumed_.notify_all();
  }

  std::string address() const { return "http://127.0.0.1:" + std::to_string(port_); }
  std::vector<std::string> queries() {
    const std::lock_guard lock(mutex_);
    return queries_;
  }

 private:
  std::pair<int, std::string> Next(const std::string& query) {
    const std::lock_guard lock(mutex_);
    queries_.push_back(query);
    auto answer = answers_.front();
    if (answers_.size() > 1) answers_.pop_front();
    return answer;
  }

  std::mutex mutex_;
  std::deque<std::pair<int, std::string>> answers_;
  std::vector<std::string> queries_;
  std::atomic<bool> resumed_ = false;
  httplib::Server server_;
  int port_ = 0;
  std::thread thread_;
};

class EvidenceCommands : public EndToEnd {
 protected:
  EvidenceCommands() {
    upstream_.Release("2025-01-01", "v1.0.0");
    upstream_.Release("2026-01-01", "v1.1.0");
    Write("evidence/jail.json", R"({"repository": ")" + upstream_.path().string() + R"(",
      "osv": [{"ecosystem": "Go", "name": "example.org/jail"}],
      "advisories": {"through": "2025-06-01"}})");
    Write("product.json", R"({"name": "ours", "engine": "jail"})");
  }

  process::Output Evidence(Argv arguments) const {
    arguments.insert(arguments.begin(), "evidence");
    arguments.insert(arguments.end(), {"--evidence", "evidence"});
    return Sandgauge(arguments);
  }

  process::Output Update(const OsvStandIn& osv,
                         const std::string& more = "--only advisories") const {
    return Evidence(Words("update --engine jail --osv " + osv.address() + " " + more));
  }

  ReportFile Judge(const std::string& version) const {
    return Measure(
        {"--product", "product.json", "--engine-version", version, "--evidence", "evidence"});
  }

  std::string Saved() const { return ReadFile(folder() / "evidence/jail.json"); }

  upstream::TestRepository upstream_;
};

TEST_F(EvidenceCommands, UpdateFollowsPagesRetriesAndReadsTags) {
  OsvStandIn osv({{200, Page("GO-2026-1", "second")},
                  {503, "busy"},
                  {200, R"({"next_page_token": "third"})"},
                  {200, Page("GO-2026-2")}});
  ASSERT_THAT(Update(osv, ""), ExitsWith(0));
  EXPECT_THAT(osv.queries(),
              ElementsAre(AllOf(HasSubstr("example.org/jail"), Not(HasSubstr("token"))),
                          HasSubstr("second"), HasSubstr("second"), HasSubstr("third")));
  EXPECT_THAT(Judge("1.0.0").WithOutcome("cve.ours.", "affected"),
              ElementsAre("GO-2026-1", "GO-2026-2"));
  EXPECT_EQ(Judge("1.1.0").OutcomeOf("cadence.ours.pin"), "current");
}

TEST_F(EvidenceCommands, AnEmptyAnswerIsNoCleanBill) {
  const OsvStandIn empty({{200, "{}"}});
  const std::string before = Saved();
  EXPECT_THAT(Update(empty), AllOf(ExitsWith(0), Says("not a clean bill")));
  EXPECT_EQ(Saved(), before);

  ASSERT_THAT(Evidence({"import", Write("a.json", OsvRecord("GO-2026-1"))}), ExitsWith(0));
  EXPECT_THAT(Update(empty), AllOf(ExitsWith(3), Says("not a clean bill")));
  EXPECT_THAT(Saved(), AllOf(HasSubstr("GO-2026-1"), HasSubstr("2025-06-01")));
}

TEST_F(EvidenceCommands, AnAnswerByRepositoryIsNoWholeList) {
  Write("evidence/jail.json", ReplaceAll(Saved(), R"("Go")", R"("GIT")"));
  const OsvStandIn osv({{200, Page("GO-2026-1")}});
  EXPECT_THAT(Update(osv),
              AllOf(ExitsWith(0), Says("date was kept"), Not(Says("complete through"))));
  EXPECT_THAT(Saved(), AllOf(HasSubstr("GO-2026-1"), HasSubstr("2025-06-01")));
}

TEST_F(EvidenceCommands, AStaleCopyDoesNotUndoAWithdrawal) {
  const std::string stale = Write("stale.json", OsvRecord("GO-2026-1"));
  const std::string withdrawn = Write(
      "withdrawn.json",
      ReplaceAll(OsvRecord("GO-2026-1"), R"("modified": "2026-01-02T00:00:00Z")",
                 R"("modified": "2026-01-03T00:00:00Z", "withdrawn": "2026-01-03T00:00:00Z")"));
  for (const Argv& files : {Argv{withdrawn, stale}, Argv{stale}}) {
    ASSERT_THAT(Evidence(Argv{"import"} + files), ExitsWith(0));
    EXPECT_THAT(Judge("1.0.0").WithOutcome("cve.ours.", "affected"), IsEmpty());
  }
}

TEST_F(EvidenceCommands, ASecondPageThatFailsLeavesTheAdvisoriesAlone) {
  const std::string before = Saved();
  for (const auto& second :
       std::vector<std::pair<int, std::string>>{{500, "broken"},
                                                {200, "<html>Sign in</html>"},
                                                {200, R"({"vulns": [{}]})"},
                                                {200, Page("GO-2026-2", "again")},
                                                {OsvStandIn::kHang, ""}}) {
    const OsvStandIn osv({{200, Page("GO-2026-1", "again")}, second});
    EXPECT_THAT(Update(osv, "--only advisories --timeout 1"),
                AllOf(ExitsWith(3), Says("advisories not updated")))
        << second.second;
    EXPECT_EQ(Saved(), before);
  }
}

TEST_F(EvidenceCommands, ARepositoryThatIsGoneDoesNotHoldBackTheAdvisories) {
  const OsvStandIn osv({{200, Page("GO-2026-1")}});
  EXPECT_THAT(Update(osv, "--repository ./gone"),
              AllOf(ExitsWith(3), Says("releases not updated")));
  EXPECT_THAT(Saved(), HasSubstr("GO-2026-1"));
}

TEST_F(EvidenceCommands, ARecordWithoutAnAffectedVersionIsUnknown) {
  Write("records/deep/a.json", R"({
    "cveMetadata": {"cveId": "CVE-2026-1000", "state": "PUBLISHED", "datePublished": "2026-01-23T20:25:02Z"},
    "containers": {"cna": {"affected": [{"product": "Jail", "defaultStatus": "unaffected",
                                         "versions": [{"status": "unaffected", "version": "1.1.0"}]}]}}})");
  ASSERT_THAT(Evidence({"import", "records"}),
              AllOf(ExitsWith(0), Says("names no affected version")));
  EXPECT_EQ(Judge("1.0.0").OutcomeOf("cve.ours.CVE-2026-1000"), "unknown");
  EXPECT_THAT(Evidence({"import", "records"}), Says("nothing changed"));
}

TEST_F(EvidenceCommands, OneBadFileImportsNothing) {
  const std::string before = Saved();
  EXPECT_THAT(Evidence({"import", Write("a.json", OsvRecord("GO-2026-1")), Write("b.json", "{")}),
              AllOf(ExitsWith(2), Says("b.json")));
  EXPECT_EQ(Saved(), before);
}

TEST_F(EvidenceCommands, AFailedWriteLeavesTheOldEvidenceWhole) {
  const std::string before = Saved();
  process::Command command = SandgaugeCommand(
      {"evidence", "import", Write("a.json", OsvRecord("GO-2026-1")), "--evidence", "evidence"});
  command.argv.insert(command.argv.begin(),
                      {"sh", "-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "-"});
  EXPECT_THAT(process::RunProgram(command), AllOf(ExitsWith(3), Says("cannot write")));
  EXPECT_EQ(Saved(), before);
  EXPECT_EQ(ListFolder(folder() / "evidence").size(), 1U);
}

TEST_F(EvidenceCommands, TwoAtOnceKeepBothChanges) {
  OsvStandIn osv({{OsvStandIn::kHang, Page("GO-2026-1")}});
  auto update = std::async(std::launch::async, [&] { return Update(osv); });
  while (osv.queries().empty()) ASSERT_NE(update.wait_for(10ms), std::future_status::ready);
  process::Child second(SandgaugeCommand(
      {"evidence", "import", Write("a.json", OsvRecord("GO-2026-2")), "--evidence=evidence"}));
  second.WaitUntil(
      [](const process::Output& output) { return Contains(output.err, "waiting for"); }, 1min);
  osv.Resume();
  EXPECT_THAT(second.Wait(1min), ExitsWith(0));
  EXPECT_THAT(update.get(), ExitsWith(0));
  EXPECT_THAT(Saved(), AllOf(HasSubstr("GO-2026-1"), HasSubstr("GO-2026-2")));
}

TEST_F(EvidenceCommands, ARecordOfAnUnknownEngineNeedsItsName) {
  const std::string record = Write("a.json", ReplaceAll(OsvRecord("GO-2026-1"), "jail", "other"));
  EXPECT_THAT(Evidence({"import", record}), AllOf(ExitsWith(2), Says("--engine")));
  ASSERT_THAT(Evidence({"import", record, "--engine", "fresh"}), ExitsWith(0));
  Write("product.json", R"({"name": "ours", "engine": "fresh"})");
  const ReportFile report = Judge("1.0.0");
  EXPECT_EQ(report.OutcomeOf("cve.ours.GO-2026-1"), "affected");
  EXPECT_EQ(report.OutcomeOf("cve.ours.history"), "unmeasured") << "one record is no whole list";
}

TEST_F(EvidenceCommands, ScanReadsAFullCloneAndRefusesAShallowOne) {
  upstream_.Commit("2026-02-01", {{"fuzz/a.rs", "fuzz_target!(|b| {});\n"}});
  upstream_.Git({"clone", "--quiet", "--depth=1", "--no-local", ".", folder() / "shallow"});
  EXPECT_THAT(Evidence({"scan", "shallow", "--engine", "jail"}),
              AllOf(ExitsWith(2), Says("--unshallow")));

  upstream_.Git({"clone", "--quiet", upstream_.path(), folder() / "full"});
  ASSERT_THAT(Evidence({"scan", "full"}), ExitsWith(0));
  const ReportFile report = Judge("1.0.0");
  EXPECT_EQ(report.OutcomeOf("fuzz.ours.tier"), "harness-only");
  EXPECT_EQ(report.Number("ours", "releases_behind"), 1);
  EXPECT_THAT(Leftovers(), IsEmpty());
}

}  // namespace
}  // namespace sandgauge
