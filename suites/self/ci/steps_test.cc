// The GitHub Actions and the GitLab job: their own scripts, run as a runner would, on a release
// that lies in a folder.

#include <sys/utsname.h>
#include <unistd.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "fixtures/drivers/compose/yaml.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

JsonNode YamlInCheckout(const Path& file) {
  return {drivers::ParseYaml(ReadFile(CHECKOUT / file), file), file};
}

class CiSteps : public EndToEnd {
 protected:
  void SetUp() override { REQUIRE_PROGRAM("curl"); }

  // A release whose program is this script.
  void Release(const std::string& program) const {
    WriteScript("stage/sandgauge/bin/sandgauge", program);
    std::filesystem::create_directories(folder() / kDownloads);
    ASSERT_THAT(
        Shell(fmt::format("tar -czf {0}/{1} -C stage sandgauge && cd {0} && "
                          "echo 00 '  another.tar.gz' >SHA256SUMS && sha256sum {1} >>SHA256SUMS",
                          kDownloads, Archive())),
        ExitsWith(0));
  }
  void ReleaseTheRealOne() const {
    Release("exec " + ShellLine({BuildFolder() / "sandgauge"}) + R"( "$@")");
  }
  void Tamper() const {
    const std::string sums = ReadFile(folder() / kDownloads / "SHA256SUMS");
    Release("touch " + ShellLine({folder() / "ran"}));
    Write(Path(kDownloads) / "SHA256SUMS", sums);
  }

  static std::string Archive() {
    utsname system = {};
    uname(&system);
    return fmt::format("sandgauge-linux-{}.tar.gz", system.machine);
  }
  process::Output Shell(const std::string& script, const Environment& environment = {}) const {
    return process::RunProgram(InFolder({"sh", "-ec", script}, environment),
                               std::chrono::minutes(5));
  }

  // Runs the steps that have a script, up to the first that fails.
  process::Output Use(const std::string& action, const Environment& with) const {
    const Path place = Path(".github/actions") / action;
    const JsonNode file = YamlInCheckout(place / "action.yml");
    Environment context = {{"github.action_repository", "owner/name"}, {"github.action_ref", "v1"}};
    for (const auto& [name, input] : file["inputs"].Members())
      context["inputs." + name] = input.String("default");
    for (const auto& [name, value] : with) context.at("inputs." + name) = value;

    Write("path", "");
    process::Output output;
    for (const JsonNode& step : file["runs"].Items("steps")) {
      if (!step.Find("run")) continue;
      EXPECT_THAT(step.String("run"), Not(HasSubstr("${{")));
      Environment environment = {{"PATH", Join(Lines(ReadFile(folder() / "path")) +
                                                   Argv{folder() / "bin", std::getenv("PATH")},
                                               ":")},
                                 {"GITHUB_ACTIONS", "true"},
                                 {"GITHUB_ACTION_PATH", CHECKOUT / place},
                                 {"GITHUB_SERVER_URL", "file://" + folder().string()},
                                 {"GITHUB_PATH", folder() / "path"},
                                 {"GITHUB_OUTPUT", Write("outputs", "")},
                                 {"GITHUB_STEP_SUMMARY", Write("summary", "")},
                                 {"RUNNER_TEMP", folder() / "tmp"}};
      for (const auto& [name, expression] : step["env"].Members()) {
        std::string& value = environment[name];
        for (const std::string& term : Words(expression.String())) {  // ${{ a || b }}
          if (value.empty() && !IsAmong(term, "${{ || }}")) value = context.at(term);
        }
      }
      output = process::RunProgram(
          InFolder({"bash", "-eo", "pipefail", "-c", step.String("run")}, environment),
          std::chrono::minutes(5));
      if (!output.ok()) break;
    }
    return output;
  }
  std::vector<std::string> Outputs() const { return Lines(ReadFile(folder() / "outputs")); }
  std::string JobSummary() const { return ReadFile(folder() / "summary"); }

  // GitLab runs before_script and script in one shell, and after_script in another.
  process::Output GitlabJob(const std::string& script, Environment variables = {}) const {
    const JsonNode job = YamlInCheckout(".gitlab/sandgauge.yml")[".sandgauge"];
    variables.insert(
        {{"CI_JOB_ID", "7"}, {"SANDGAUGE_RELEASE", "file://" + (folder() / kDownloads).string()}});
    process::Output output =
        Shell(Join(job.Strings("before_script") + Argv{script}, "\n"), variables);
    EXPECT_THAT(Shell(Join(job.Strings("after_script"), "\n"), variables), ExitsWith(0));
    return output;
  }

  static constexpr const char* kDownloads = "owner/name/releases/download/v1";
};

TEST_F(CiSteps, TheGateKeepsEachExitStatusAndWritesTheSummary) {
  REQUIRE_ROOT();
  REQUIRE_PROGRAM("runc");
  ReleaseTheRealOne();
  const auto gate = [&](const std::string& user, const std::string& product = "runc") {
    Write("my app/p.json", R"({"capabilities": "any", "isolation": "any", "limits": "any",
                               "tenants": "any", "user": ")" +
                               user + "\"}");
    return Use(
        "gate",
        {{"working-directory", "my app"}, {"policy", "p.json"}, {"args", "--product " + product}});
  };
  const std::string sarif = "sarif=" + (folder() / "my app/sandgauge-report/report.sarif").string();
  EXPECT_THAT(gate("root"), ExitsWith(0));
  EXPECT_THAT(Outputs(), ElementsAre(sarif, "status=0"));
  EXPECT_THAT(gate("non-root"), AllOf(ExitsWith(1), Says("::error title=policy.runc.user")));
  EXPECT_THAT(Outputs(), ElementsAre(sarif, "status=1"));
  EXPECT_THAT(JobSummary(), AllOf(HasSubstr("policy.runc.user"), HasSubstr("The gate failed.")));
  EXPECT_THAT(gate("root", Variant("runc", R"("driver": {"flags": ["--no-such-flag"]})")),
              ExitsWith(3));
  EXPECT_THAT(Outputs(), ElementsAre(sarif, "status=3"));
  // The last run's file is not offered for upload.
  EXPECT_THAT(gate("nobody"), ExitsWith(2));
  EXPECT_THAT(Outputs(), ElementsAre("status=2"));
  EXPECT_THAT(JobSummary(), HasSubstr("wrote no report"));
}

TEST_F(CiSteps, NoInputBecomesShellCode) {
  Release(
      R"(printf '%s\n' "$@" >arguments; [ "$1" != gate ] || touch sandgauge-report/report.sarif)");
  ASSERT_THAT(
      Use("gate", {{"policy", "$(touch ran) *.json"},
                   {"args", "--name 'a b' ; touch ran"},
                   {"sudo", "false"},
                   {"launch", "docker run \\\n -v \"$PWD/a&b:${PWD}\" `touch ran` * \"\""}}),
      ExitsWith(0));
  EXPECT_THAT(
      Lines(ReadFile(folder() / "arguments")),
      ElementsAre("gate", "--out=sandgauge-report", "--policy=$(touch ran) *.json", "--name", "a b",
                  ";", "touch", "ran", "--", "docker", "run", "-v",
                  fmt::format("{0}/a&b:{0}", folder().native()), "`touch", "ran`", "*", ""));
  for (const Environment& bad : std::vector<Environment>{{{"launch", "docker run $(touch ran)"}},
                                                         {{"launch", "docker run -e KEY=$KEY"}},
                                                         {{"args", "'open"}},
                                                         {{"out", "x\nsarif=other"}},
                                                         {{"upload-sarif", "yes"}},
                                                         {{"working-directory", "missing"}}}) {
    EXPECT_THAT(Use("gate", bad), AllOf(ExitsWith(2), Says("::error title=sandgauge::")));
    EXPECT_THAT(Outputs(), ElementsAre("status=2"));
  }
  EXPECT_FALSE(exists(folder() / "ran"));
}

TEST_F(CiSteps, ASudoThatRefusesIsNoViolation) {
  Release("true");
  WriteScript("bin/id", "echo 1000");
  WriteScript("bin/sudo", R"(echo "refused $1" >&2; exit 1)");
  EXPECT_THAT(Use("gate", {}), AllOf(ExitsWith(3), Says("refused --preserve-env")));
}

TEST_F(CiSteps, TheActionInstallsOnlyWhatHasTheRightChecksum) {
  Release("echo sandgauge 1");
  EXPECT_THAT(Use("install", {}), AllOf(ExitsWith(0), Says("sandgauge 1")));
  EXPECT_TRUE(exists(Path(Lines(ReadFile(folder() / "path")).at(0)) / "sandgauge"));
  const std::string sum =
      Words(Shell(fmt::format("sha256sum {}/{}", kDownloads, Archive())).out).at(0);
  EXPECT_THAT(Use("install", {{"from", kDownloads}, {"sha256", sum}}), ExitsWith(0));
  EXPECT_THAT(Use("install", {{"version", "v2"}}), AllOf(ExitsWith(2), Says("cannot get")));
  EXPECT_THAT(Use("install", {{"version", "../v1"}}), AllOf(ExitsWith(2), Says("not a tag")));
  EXPECT_THAT(Use("install", {{"version", std::string(40, 'a')}}),
              AllOf(ExitsWith(2), Says("a commit")));

  Tamper();
  EXPECT_THAT(Use("gate", {}), AllOf(ExitsWith(2), Says("wrong checksum")));
  Write(Path(kDownloads) / "SHA256SUMS", "");
  EXPECT_THAT(Use("install", {}), AllOf(ExitsWith(2), Says("does not list")));
  Release("touch ran");  // Whoever can change the archive can change SHA256SUMS.
  EXPECT_THAT(Use("install", {{"sha256", sum}}), AllOf(ExitsWith(2), Says("wrong checksum")));
  EXPECT_FALSE(exists(folder() / "ran"));
  EXPECT_THAT(ReadFile(folder() / "path"), IsEmpty());
}

TEST_F(CiSteps, TheGitlabJobInstallsOnlyWhatHasTheRightChecksum) {
  ReleaseTheRealOne();
  const std::string gate = "sandgauge gate --product runc --engine-version 1.1.0";
  EXPECT_THAT(GitlabJob(gate), AllOf(ExitsWith(1), Says("CVE-2024-21626")));
  EXPECT_TRUE(exists(folder() / "sandgauge-report/junit.xml"));
  EXPECT_THAT(ListFolder(folder() / "tmp"), IsEmpty());
  EXPECT_THAT(GitlabJob(gate, {{"SANDGAUGE_SHA256", "00"}}),
              AllOf(ExitsWith(2), Says("wrong checksum")));
  EXPECT_THAT(GitlabJob(gate, {{"SANDGAUGE_RELEASE", ""}}),
              AllOf(Not(ExitsWith(0)), Says("set it to")));
  Tamper();
  EXPECT_THAT(GitlabJob(gate), AllOf(ExitsWith(2), Says("wrong checksum")));
  EXPECT_FALSE(exists(folder() / "ran"));
}

// Each recipe uses this checkout's actions, so that actionlint also checks their inputs.
TEST_F(CiSteps, TheWorkflowsAndRecipesPassActionlint) {
  const Path actionlint = BuildFolder() / "validators/bin/actionlint";
  SANDGAUGE_REQUIRE(exists(actionlint), "scripts/setup-validators");
  REQUIRE_PROGRAM("shellcheck");
  Write(".git", "");
  std::filesystem::copy(Path(CHECKOUT) / ".github", folder() / ".github",
                        std::filesystem::copy_options::recursive);
  for (const Path& recipe : ListFolder(Path(CHECKOUT) / "docs/recipes")) {
    if (recipe.filename() == "gitlab-ci.yml") continue;
    const std::string text = ReadFile(recipe);
    // A repository variable is empty in a fork's pull request.
    EXPECT_THAT(text, AllOf(HasSubstr("uses: OWNER/sandgauge/"), Not(HasSubstr("vars.")),
                            Not(HasSubstr("ubuntu-22.04"))))
        << recipe;
    Write(".github/workflows" / recipe.filename(),
          ReplaceAll(ReplaceAll(text, "OWNER/sandgauge/", "./"), "@TAG", ""));
  }
  EXPECT_THAT(process::RunProgram(InFolder({actionlint})), ExitsWith(0));

  const Path gate = folder() / ".github/workflows/image-gate.yml";
  WriteFile(gate, ReplaceAll(ReadFile(gate), " policy:", " polcy:"));
  EXPECT_THAT(process::RunProgram(InFolder({actionlint, gate})),
              AllOf(ExitsWith(1), Says("polcy")));
}

}  // namespace
}  // namespace sandgauge
