// report.sarif from real runs, held to Microsoft's validator with its rules for GitHub.

#include <unistd.h>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class CodeScanning : public EndToEnd {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    REQUIRE_PROGRAM("runc");
    Write("my repo/.git", "");
    Write("my repo/Dockerfile", "FROM scratch\n");
    Write("my repo/src/main.c", "");
  }

  // Stock runc breaks it only with its user. `gap` moves that rule down.
  std::string PolicyIn(const std::string& name, const std::string& gap = "") const {
    return Write(name, R"({"capabilities": "any", "isolation": "any", "tenants": "any",
        "except": [{"finding": "memory", "reason": "soon"}, {"finding": "pids", "reason": "soon"}],
        )" + gap + R"("user": "non-root"})");
  }

  process::Output InSubfolder(const Argv& arguments, const std::string& out,
                              const Environment& environment = {}) const {
    process::Command command = SandgaugeCommand(
        Argv{arguments[0], "--out", folder() / out} + Argv(arguments.begin() + 1, arguments.end()),
        environment);
    command.folder = folder() / "my repo/src";
    return process::RunProgram(OnMadeUpHost(command), std::chrono::minutes(5));
  }

  JsonNode Scan(const std::string& out) const {
    return JsonNode::Load(folder() / out / "report.sarif")["runs"].Items().at(0);
  }
  // "policy.user p.json:3"
  std::vector<std::string> Alerts(const std::string& out) const {
    std::vector<std::string> alerts;
    for (const JsonNode& result : Scan(out)["results"].Items()) {
      const JsonNode place = result["locations"].Items().at(0)["physicalLocation"];
      alerts.push_back(fmt::format("{} {}:{}", result.String("ruleId"),
                                   place["artifactLocation"].String("uri"),
                                   place["region"]["startLine"].Integer()));
    }
    return alerts;
  }
  std::string FirstFingerprint(const std::string& out) const {
    return Scan(out)["results"].Items().at(0)["partialFingerprints"].Text();
  }
  bool Succeeded(const std::string& out) const {
    return Scan(out)["invocations"].Items().at(0)["executionSuccessful"].Boolean();
  }

  static Path Validator() { return BuildFolder() / "validators/bin/Sarif.Multitool"; }
  // The ids of the rules that the files break. The made-up host has no network to fetch from.
  std::vector<std::string> Complaints(const Argv& files) const {
    std::filesystem::remove(folder() / "complaints.json");
    const process::Command validate = InFolder(
        Argv{Validator(), "validate"} + files +
            Argv{"--rule-kind", "Sarif;Gh", "--level", "Error;Warning", "-o", "complaints.json"},
        {{"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"}});
    EXPECT_THAT(process::RunProgram(OnMadeUpHost(validate), std::chrono::minutes(5)),
                AllOf(ExitsWith(0), Says(fmt::format("{} files scanned", files.size()))));
    std::vector<std::string> rules;
    for (const JsonNode& result :
         JsonNode::Load(folder() / "complaints.json")["runs"].Items().at(0).Items("results"))
      rules.push_back(result.String("ruleId"));
    return Sorted(rules);
  }
};

TEST_F(CodeScanning, AViolationIsAtItsLineInThePolicyAndKeepsItsFingerprint) {
  PolicyIn("my repo/ci/our policy.json");
  const Argv gate = {"gate", "--product=runc", "--policy=../ci/our policy.json"};
  ASSERT_THAT(InSubfolder(gate, "first"), ExitsWith(1));
  EXPECT_THAT(Alerts("first"), ElementsAre("policy.user ci/our%20policy.json:3"));
  EXPECT_TRUE(Succeeded("first"));

  const std::string moved = PolicyIn("my repo/ci/our policy.json", "\n\n");
  ASSERT_THAT(Ctest({"--output-junit", "r.xml"},
                    {{"SANDGAUGE_PRODUCT", "runc"}, {"SANDGAUGE_POLICY", moved}}),
              Not(ExitsWith(0)));
  ASSERT_THAT(Sandgauge({"report", "r.xml", "--out=second"}), ExitsWith(0));
  EXPECT_THAT(Alerts("second"), ElementsAre("policy.user ci/our%20policy.json:5"));
  EXPECT_EQ(FirstFingerprint("second"), FirstFingerprint("first"));
}

TEST_F(CodeScanning, WhatNoPolicyInTheRepositoryRulesIsAtTheNextBestFile) {
  const std::string outside = PolicyIn("elsewhere/company.json");
  ASSERT_THAT(InSubfolder({"gate", "--product=runc", "--policy", outside}, "out"), ExitsWith(1));
  EXPECT_THAT(Alerts("out"), ElementsAre("policy.user Dockerfile:1"));
  for (const Path& file : ListFolder(folder() / "out"))
    EXPECT_THAT(ReadFile(file), Not(HasSubstr(folder()))) << file;

  Write("my repo/src/p.json", "{\n\"extends\": \"agent\"}");
  ASSERT_THAT(InSubfolder({"gate", "--product=runc", "--policy=p.json"}, "out"), ExitsWith(1));
  EXPECT_THAT(Alerts("out"),
              AllOf(Contains("policy.user src/p.json:2"), Each(HasSubstr(" src/p.json:"))));

  Write("my repo/box.json", "{\"name\": \"box\",\n\n\"extends\": \"runc\"}");
  ASSERT_THAT(InSubfolder({"gate", "--product=../box.json", "--policy=agent"}, "out"),
              ExitsWith(1));
  EXPECT_THAT(Alerts("out"), AllOf(Not(IsEmpty()), Each(EndsWith(" box.json:3"))));
}

TEST_F(CodeScanning, ABaselineLeavesOnlyItsRegressionsAndALostCaseFailsTheRun) {
  const Argv gate = {"gate", "--product=runc", "--axis=limits", "--baseline=../b.json"};
  const std::string baseline = Write("my repo/b.json", R"({"edition": 3, "cases": {}})");
  ASSERT_THAT(InSubfolder(gate, "out"), ExitsWith(1));
  ASSERT_THAT(Sandgauge({"accept", "out", "--baseline", baseline, "--reason=all"}), ExitsWith(0));
  ASSERT_THAT(InSubfolder(gate, "out"), ExitsWith(0));
  EXPECT_THAT(Alerts("out"), IsEmpty());

  const std::string accepted = ReadFile(baseline);
  const std::string entry = R"("limits.runc.memory": { "verdict": ")";
  const std::string before = accepted.substr(0, accepted.find(entry));
  WriteFile(baseline, ReplaceAll(accepted, entry + "fail", entry + "pass"));
  ASSERT_THAT(InSubfolder(gate, "out"), ExitsWith(1));
  EXPECT_THAT(Alerts("out"),
              ElementsAre(fmt::format("limits.memory b.json:{}", Lines(before).size())));

  WriteFile(baseline,
            ReplaceAll(accepted, entry, R"("limits.runc.gone": {"verdict": "pass"},)" + entry));
  ASSERT_THAT(InSubfolder(gate, "out"), ExitsWith(3));
  EXPECT_THAT(Alerts("out"), ElementsAre("run.unmeasured Dockerfile:1"));
  EXPECT_FALSE(Succeeded("out"));
}

TEST_F(CodeScanning, PassesTheValidatorAndHoldsNoSecretOrIdentifier) {
  REQUIRE_PROGRAM("bwrap");
  SANDGAUGE_REQUIRE(exists(Validator()), "scripts/setup-validators");
  // A bare line, a preset, and a jail that hides little of the made-up host.
  Write("my repo/.github/workflows/a gate.yml", "on: push\njobs:\n  - run: sandgauge gate\n");
  ASSERT_THAT(
      InSubfolder({"run",
                   "--policy=agent",
                   "--axis=leak,secrets,filesystem",
                   "--baseline",
                   Write("b.json", R"({"edition": 3, "cases": {}})"),
                   "--",
                   "bwrap",
                   "--ro-bind",
                   "/usr",
                   "/usr",
                   "--ro-bind",
                   "/etc",
                   "/etc",
                   "--ro-bind",
                   "/home",
                   "/home",
                   "--proc",
                   "/proc",
                   "--dev",
                   "/dev"},
                  "line", {{"GITHUB_WORKFLOW_REF", "o/r/.github/workflows/a gate.yml@main"}}),
      ExitsWith(0));
  EXPECT_THAT(Alerts("line"),
              AllOf(Each(EndsWith(" .github/workflows/a%20gate.yml:3")),
                    Contains(HasSubstr("leak.machine_id")), Contains(HasSubstr("policy.secrets"))));
  const std::string sarif = ReadFile(folder() / "line/report.sarif");
  for (const char* value : {"5d0c8e1f7a3b4c69", "made-up-host", "4b8f1d6e9c2a7035", "bm8ga2V5"})
    EXPECT_THAT(sarif, Not(HasSubstr(value)));

  const std::string broken = Variant("runc", R"("driver": {"flags": ["--no-such-flag"]})");
  ASSERT_THAT(InSubfolder({"gate", "--product", broken, "--policy=agent"}, "failed"), ExitsWith(3));
  EXPECT_THAT(Alerts("failed"), ElementsAre("run.unmeasured Dockerfile:1"));
  EXPECT_FALSE(Succeeded("failed"));
  ASSERT_THAT(InSubfolder({"run", "--product=runc", "--engine-version=1.1.0"}, "desk"),
              ExitsWith(0));
  EXPECT_THAT(Alerts("desk"), Contains("cve.CVE-2024-21626 Dockerfile:1"));

  // SARIF2005 asks for the address of the tool's home page, which it does not have.
  EXPECT_THAT(Complaints({"line/report.sarif", "failed/report.sarif", "desk/report.sarif"}),
              ElementsAre("SARIF2005"));
  Write("bad.sarif", ReplaceAll(sarif, R"("locations":)", R"("relatedLocations":)"));
  EXPECT_THAT(Complaints({"bad.sarif", "desk/report.sarif"}), Contains("GH1017"));
}

}  // namespace
}  // namespace sandgauge
