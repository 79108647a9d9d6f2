// The mutation corpus on a host like a user's. Root gets the answers that the corpus gives. An
// ordinary user gets the same or none, unless NAME.rootless says why it differs.

#include <algorithm>
#include <map>

#include "suites/self/boundary/corpus.h"
#include "suites/self/lab/host/on_host.h"

namespace sandgauge {
namespace {

struct Trial {
  std::string account;
  Corpus corpus;
  Change change;
  std::string name;
  bool may_be_unmeasured = false;
};
void PrintTo(const Trial& trial, std::ostream* out) { *out << trial.name; }

std::vector<Trial> AllTrials() {
  std::vector<Trial> trials;
  for (const std::string account : {"root", "user"}) {
    for (const Corpus& corpus : kCorpora) {
      int number = 0;
      for (const Change& change : ChangesOf(corpus))
        trials.push_back({account, corpus, change,
                          fmt::format("{}_{}_{}", account, corpus.name, ++number),
                          account != "root"});
    }
  }
  return trials;
}

// What cgroup v2, systemd and the lack of root bear on most.
std::vector<Trial> SampleTrials() {
  const std::vector<std::pair<std::string, std::string>> wanted = {
      {"root_runc", R"("swap": 402653184 | "swap": -1)"},
      {"root_runc", R"("limit": 512 | "limit": -1)"},
      {"root_runc", R"("access": "rwm"} |)"},
      {"user_bubblewrap", R"("--ro-bind", "/srv/project" | "--bind",)"},
      {"user_podman", "--pids-limit=512 |"}};
  std::vector<Trial> trials = AllTrials();
  std::erase_if(trials, [&wanted](const Trial& trial) {
    return std::ranges::none_of(wanted, [&trial](const auto& one) {
      return trial.name.starts_with(one.first) && trial.change.line.starts_with(one.second);
    });
  });
  for (Trial& trial : trials) trial.may_be_unmeasured = false;
  return trials;
}

class CorpusOnHost : public Mutation, public testing::WithParamInterface<Trial> {
 protected:
  static void SetUpTestSuite() {
    const std::string script = SELF_TESTS "/lab/host/furnish";
    ASSERT_THAT(Vm({"put", script, HERE "/furnish"}), ExitsWith(0));
    ASSERT_THAT(Vm({"run", "root", script}), ExitsWith(0));
  }

  // A sandbox that joins the host's UTS namespace renames the host.
  static void TearDownTestSuite() {
    EXPECT_THAT(Vm({"run", "root", "hostname lab-host"}), ExitsWith(0));
  }

  static bool IsRootless() { return GetParam().account != "root"; }

  // The rows of NAME.rootless, which apply to the ordinary user alone.
  static std::vector<std::string> Rootless(const std::string& kind) {
    std::vector<std::string> rows;
    if (!IsRootless() || GetParam().corpus.name == "image") return rows;
    for (const std::string& line : Lines(Text(GetParam().corpus.name + ".rootless"))) {
      if (line.starts_with(kind + " | ")) rows.push_back(line.substr(kind.size() + 3));
    }
    return rows;
  }
  static bool IsListedAs(const std::string& kind) {
    return std::ranges::any_of(Rootless(kind), [](const std::string& start) {
      return GetParam().change.line.starts_with(start);
    });
  }

  process::Output Run(const std::string& command, const Change& change) const {
    const Argv flags = Stage(GetParam().corpus, change);
    std::string product = ReadFile(folder() / "mine.json");
    for (const std::string& edit : Rootless("edit"))
      product = ReplaceAll(product, Pieces(edit, "|").at(0), Pieces(edit, "|").at(1));
    product = ReplaceAll(product, "/home/dev", IsRootless() ? "/home/user" : "/root");
    Write("mine.json", IsRootless() ? ReplaceAll(product, "/srv", "/data") : product);
    return RunOnHost(
        GetParam().account, folder(),
        fmt::format("MADE_UP_API_TOKEN=made-up-4b8f1d6e9c2a7035 sandgauge {} --timeout=600 {}",
                    command, Join(flags, " ")));
  }

  // Measures the tight sandbox when a test first asks for it.
  void WriteBaseline(const std::string& axis) const {
    static std::map<std::string, std::string> baselines;
    const std::string group = axis == "surface" || axis == "stack" ? axis : "boundary";
    std::string& baseline = baselines[GetParam().account + GetParam().corpus.name + group];
    if (baseline.empty()) {
      ASSERT_THAT(Run("run --out=tight --axis=" + group, {}), ExitsWith(0));
      ASSERT_THAT(
          Sandgauge({"accept", "tight/report.json", "--baseline=tight.json", "--reason=tight"}),
          ExitsWith(0));
      baseline = ReadFile(folder() / "tight.json");
    }
    Write("tight.json", baseline);
  }
};

TEST_P(CorpusOnHost, GivesTheSameAnswer) {
  const Change& change = GetParam().change;
  SCOPED_TRACE(change.line);
  const std::string axis = change.axis.empty() ? "boundary" : change.axis;
  // Rootless runc starts only images whose user is root.
  if (IsRootless() && GetParam().corpus.name == "image") {
    EXPECT_THAT(Run("run --axis=" + axis, change), ExitsWith(3));
    return;
  }
  ASSERT_NO_FATAL_FAILURE(WriteBaseline(axis));
  const process::Output gate = Run("gate --baseline=tight.json --axis=" + axis, change);
  if (change.axis.empty()) {
    EXPECT_THAT(gate, ExitsWith(0));
    return;
  }
  const JsonNode result = ReportIn().Case(axis + ".mine." + change.check);
  if (GetParam().may_be_unmeasured && result["verdict"].String() == "inconclusive") return;
  if (IsListedAs("no effect")) {
    EXPECT_THAT(gate, ExitsWith(0));
    return;
  }
  EXPECT_THAT(gate, ExitsWith(1));
  if (IsListedAs("another check")) return;
  EXPECT_EQ(result["standing"].String(), "regression") << result.Text();
  EXPECT_THAT(result.String("why"), testing::HasSubstr(change.named));
}
INSTANTIATE_TEST_SUITE_P(Sample, CorpusOnHost, testing::ValuesIn(SampleTrials()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Whole, CorpusOnHost, testing::ValuesIn(AllTrials()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace sandgauge
