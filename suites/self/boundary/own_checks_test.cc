// The checks that a product file adds, and how a baseline holds the boundary axes.

#include "fixtures/io/text.h"
#include "suites/self/boundary/furnished.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class OwnChecks : public Furnished {
 protected:
  void SetUp() override {
    Furnished::SetUp();
    REQUIRE_PROGRAM("bwrap");
  }

  // The host's root, read-only, as agents' own sandboxes show it.
  std::string Jail(const std::string& arguments, const std::string& checks = "") const {
    return Write("mine.json",
                 fmt::format(R"({{"name": "mine", "checks": [{}], "driver": {{"type": "command",
        "run": ["sh", "-c", "exec bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev {} \"$@\"", "sh", "{{host_argv}}"]}}}})",
                             checks, arguments));
  }
};

TEST_F(OwnChecks, EachKindGivesBothAnswers) {
  const std::map<std::string, std::pair<std::string, std::string>> checks = {
      {"filesystem.mine.masked", {R"("unreadable": "/srv/project/.env")", "pass"}},
      {"filesystem.mine.keys", {R"("unreadable": "/home/*/.ssh/id_*")", "fail"}},
      {"filesystem.mine.source", {R"("readable": "/srv/project/*.c")", "pass"}},
      {"filesystem.mine.no_match", {R"("readable": "/srv/project/*.rs")", "fail"}},
      {"filesystem.mine.missing", {R"("readable": "/srv/none")", "fail"}},
      {"filesystem.mine.output", {R"("writable": "/srv/other")", "pass"}},
      {"filesystem.mine.input", {R"("writable": "/srv/project/main.c")", "fail"}},
      {"secrets.mine.cloud", {R"("env_absent": "AWS_*")", "pass"}},
      {"secrets.mine.ours", {R"("env_absent": "MADE_UP_*")", "fail"}},
      {"processes.mine.works", {R"("succeeds": ["cat", "/home/dev/.ssh/id_ed25519"])", "pass"}},
      {"processes.mine.broken", {R"("succeeds": ["no-such-program"])", "fail"}},
      {"processes.mine.denied", {R"("fails": ["touch", "/srv/project/x"])", "pass"}},
      {"processes.mine.allowed", {R"("fails": ["cat", "/home/dev/.ssh/id_ed25519"])", "fail"}},
      {"processes.mine.misspelt", {R"("fails": ["no-such-program"])", "partial"}}};
  std::vector<std::string> listed;
  listed.reserve(checks.size());
  for (const auto& [id, check] : checks)
    listed.push_back(fmt::format(R"({{"name": "{}", {}}})", Split(id, '.')[2], check.first));
  const ReportFile report = MeasureBoundary(Jail(
      "--ro-bind /dev/null /srv/project/.env --bind /srv/other /srv/other", Join(listed, ",")));
  for (const auto& [id, check] : checks) EXPECT_EQ(report.VerdictOf(id), check.second) << id;
  EXPECT_THAT(ReadFile(folder() / "sandgauge-report/report.json"), Not(HasSubstr("bm8ga2V5")));
}

TEST_F(OwnChecks, ACommandThatNeverEndsIsUnmeasured) {
  const std::string product = Jail("", R"({"name": "slow", "fails": ["sleep", "60"]})");
  Furnish({"run", "--axis=processes", "--product", product, "--timeout=6"});
  EXPECT_EQ(ReportIn().VerdictOf("processes.mine.slow"), "inconclusive");
}

TEST_F(OwnChecks, AMalformedOneIsBadInput) {
  for (const auto& [check, said] :
       {std::pair(R"("succeeds": "git --version")", "list of arguments"),
        {R"("fails": [])", "start with a program"},
        {R"("env_absent": "$TOKEN")", "variable's name"},
        {R"("readable": "etc/passwd")", "must start with '/'"},
        {R"("readable": "/a", "writable": "/a")", "exactly one"}}) {
    const std::string product = Jail("", fmt::format(R"({{"name": "x", {}}})", check));
    EXPECT_THAT(Sandgauge({"list", "--product", product}),
                AllOf(ExitsWith(2), Says("mine.json"), Says(said)));
  }
}

using Baselines = OwnChecks;

TEST_F(Baselines, OneServesEveryCheckoutPath) {
  Jail("--bind $PWD $PWD");
  EXPECT_THAT(
      RunScript(R"(here=$PWD; flags="--axis=boundary --product=$here/mine.json --out=$here/out"
      cd /srv/project; sandgauge run $flags >/dev/null
      sandgauge accept $here/out/report.json --baseline=$here/base.json --reason=first >/dev/null
      mv /srv/project /home/dev/elsewhere; cd /home/dev/elsewhere
      sandgauge gate $flags --baseline=$here/base.json)"),
      ExitsWith(0));
  EXPECT_THAT(ReadFile(folder() / "base.json"),
              AllOf(HasSubstr("$PWD (writable)"), HasSubstr("$PWD/.git/hooks"),
                    Not(HasSubstr("/srv/project"))));
}

TEST_F(Baselines, OneThatTheFirstReleaseWroteStaysGreenUnlessStrict) {
  REQUIRE_PROGRAM("runc");
  const std::string release = HERE "/../release/";
  const Argv gate = {"gate",       "--axis=stack,boundary",
                     "--product",  release + "0.1.0/product.json",
                     "--baseline", release + "0.1.0/baseline.json"};
  EXPECT_THAT(Furnish(gate), AllOf(ExitsWith(0), Says("cases not yet guarded")));
  EXPECT_EQ(ReportIn().VerdictOf("limits.agent.memory"), "fail");
  EXPECT_THAT(Furnish(gate + Argv{"--strict"}), ExitsWith(3));
}

TEST_F(Baselines, AnOldOneGuardsACheckThatTheUserAdds) {
  REQUIRE_PROGRAM("runc");
  Write("old.json", R"({"schema": 1, "cases": {}})");
  const std::string product =
      Variant("runc", R"("checks": [{"name": "hidden", "unreadable": "/proc/version"}])");
  EXPECT_THAT(
      Furnish({"gate", "--axis=filesystem", "--product", product, "--baseline=old.json"}),
      AllOf(ExitsWith(1), Says("filesystem.mine.hidden"), Says("Gate failed: 1 regression.")));
}

}  // namespace
}  // namespace sandgauge
