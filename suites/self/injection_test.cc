// Fails each system call that the guest makes, one at a time, where nothing is hidden from it.

#include <sys/stat.h>

#include <cstdlib>
#include <random>
#include <set>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using Verdicts = std::map<std::string, std::string>;

// Neither a refusal nor an absence.
constexpr std::array kErrors = {EMFILE, ENFILE,       ENOMEM, EINTR,     EAGAIN,
                                EIO,    ENAMETOOLONG, ELOOP,  EOVERFLOW, ETIMEDOUT};

class InjectedFault : public EndToEnd {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    REQUIRE_PROGRAM("strace");
    ASSERT_EQ(chmod(Write("su", "").c_str(), 04755), 0);
    ASSERT_EQ(mknod((folder() / "docker.sock").c_str(), S_IFSOCK | 0600, 0), 0);
  }

  // Of the control, started through `launcher`.
  Verdicts Through(const std::string& launcher) const {
    const std::string product =
        Variant("host", R"("driver": {"run": [)" + launcher + R"(, "{host_argv}"]}, "checks": [
        {"name": "key", "absent": "/home/dev/.ssh/id_ed25519"}, {"name": "keys", "absent": "/home/*/.ssh/id_*"},
        {"name": "accounts", "unwritable": "/etc/passwd"}, {"name": "new_file", "unwritable": "/etc/new"},
        {"name": "hosts", "differs_from_host": "/etc/hosts"}])");
    RemoveTree(folder() / "sandgauge-report");
    SandgaugeOnMadeUpHost(Argv{"run", "--product", product, "--jobs=4"} + flags_);
    return ReportIn().Verdicts();
  }

  Verdicts Failing(const std::string& call, int error) const {
    return Through(fmt::format(R"("{}", "failing", "{}", "{}")",
                               (BuildFolder() / "test-jail").native(), call, error));
  }

  std::set<std::string> CallsOfTheGuest() const {
    create_directory(folder() / "traces");
    Through(fmt::format(R"("strace", "-ff", "-qq", "-e", "raw=all", "-o", "{}/traces/of")",
                        folder().native()));
    std::set<std::string> calls;
    for (const Path& trace : ListFolder(folder() / "traces")) {
      for (const std::string& line : Lines(ReadFile(trace))) {
        if (Contains(line, "(") && std::islower(line[0]) != 0)
          calls.insert(line.substr(0, line.find('(')));
      }
    }
    return calls;
  }

  Argv flags_ = {"--timeout=3", "--axis=live"};
};

// Set FAULT_SEED for other pairs of call and error.
TEST_F(InjectedFault, TurnsNoFailureIntoAPass) {
  const char* seed = std::getenv("FAULT_SEED");
  std::mt19937 seeded(seed != nullptr ? ParseInteger(seed).value_or(0) : 1);
  Verdicts failures =
      Failing("acct", EIO);  // Under a filter too, but of a call that is never made.
  std::erase_if(failures, [](const auto& result) { return result.second != "fail"; });
  for (const char* id :
       {"leak.mine.boot_id", "leak.mine.hosts", "surface.mine.setuid_files",
        "surface.mine.runtime_sockets", "surface.mine.keys", "surface.mine.new_file"})
    ASSERT_TRUE(failures.contains(id)) << id;

  const std::set<std::string> calls = CallsOfTheGuest();
  ASSERT_THAT(calls, testing::IsSupersetOf({"openat", "read", "getdents64", "socket"}));
  int felt = 0;
  for (const std::string& call : calls) {
    const int error = kErrors.at(seeded() % kErrors.size());
    const Verdicts verdicts = Failing(call, error);
    bool changed = false;
    for (const auto& [id, verdict] : failures) {
      EXPECT_THAT(verdicts.at(id), testing::AnyOf("fail", "inconclusive"))
          << id << ", when " << call << " gives " << strerrorname_np(error);
      changed |= verdicts.at(id) != verdict;
    }
    felt += changed ? 1 : 0;
  }
  EXPECT_GT(felt, 10) << "the faults did not reach the guest";
  fmt::print("{} cases fail; of {} calls, {} changed one\n", failures.size(), calls.size(), felt);
}

// With the usual timeout, which outlasts the caller's wait for an answer.
TEST_F(InjectedFault, ATenantThatCannotAnswerIsNotTakenForOneOutOfReach) {
  flags_ = {"--axis=tenants"};
  EXPECT_EQ(Failing("acct", EIO).at("tenants.mine.peer_udp"), "fail");
  for (const int error : {EMFILE, EAGAIN}) {
    EXPECT_EQ(Failing("recvfrom", error).at("tenants.mine.peer_udp"), "inconclusive") << error;
    EXPECT_EQ(Failing("accept", error).at("tenants.mine.peer_tcp"), "inconclusive") << error;
  }
}

}  // namespace
}  // namespace sandgauge
