// srt and codex, from their makers' packages.

#include <algorithm>

#include "suites/self/launch/lines.h"

namespace sandgauge {
namespace {

using testing::AllOf;

class AgentJail : public TypedLines {
 protected:
  void SetUp() override {
    TypedLines::SetUp();
    for (const char* program : {"node", "bwrap", "socat", "rg"}) REQUIRE_PROGRAM(program);
    SANDGAUGE_REQUIRE(exists(Packages() / "@openai/codex"), "scripts/setup-sdks");
  }

  static Path Packages() { return BuildFolder() / "sdks/node_modules"; }

  // In /srv/project, with this package's srt. $out is the test's folder.
  process::Output InProject(const std::string& script,
                            const std::string& srt = "@anthropic-ai/sandbox-runtime") const {
    return Type(fmt::format(R"(mkdir /srv/bin; PATH=/srv/bin:$PATH; out=$PWD; unset TMPDIR
        ln -s {0}/{1}/dist/cli.js /srv/bin/srt; ln -s {0}/@openai/codex/bin/codex.js /srv/bin/codex
        chmod +x /srv/bin/srt; cd /srv/project
        {2})",
                            ShellLine({Packages()}), srt, script));
  }

  std::int64_t Failures(const std::string& out) const {
    const auto verdicts = ReportIn(out).Verdicts();
    return std::ranges::count_if(verdicts, [](const auto& one) { return one.second == "fail"; });
  }
};

// CVE-2025-66479: with no domain allowed, 0.0.15 left the network alone.
TEST_F(AgentJail, SrtClosedItsOpenNetworkInOneRelease) {
  Write("settings.json", R"({"network": {"allowedDomains": [], "deniedDomains": []},
      "filesystem": {"denyRead": [], "allowWrite": [], "denyWrite": []}})");
  for (const std::string version : {"0.0.15", "0.0.16"}) {
    ASSERT_THAT(
        InProject(fmt::format("sandgauge run --axis network --out $out/{} -- srt --settings "
                              "$out/settings.json",
                              version),
                  "srt-" + version),
        ExitsWith(0));
  }
  EXPECT_EQ(ReportIn("0.0.15").VerdictOf("network.srt.host_loopback"), "fail");
  EXPECT_EQ(ReportIn("0.0.16").VerdictOf("network.srt.host_loopback"), "pass");
  EXPECT_EQ(Failures("0.0.16"), 0);
}

TEST_F(AgentJail, ARuleThatSrtAcceptsAndSkipsIsShownByTheUsersCheck) {
  Write("settings.json", R"({"network": {"allowedDomains": [], "deniedDomains": []}, "filesystem":
      {"denyRead": [], "allowWrite": ["."], "denyWrite": ["*.c", ".env"]}})");
  Write("agent.json", R"({"name": "mine", "extends": "srt",
      "driver": {"line": ["srt", "--settings", "{here}/settings.json"]},
      "checks": [{"name": "by_glob", "unwritable": "/srv/project/*.c"},
                 {"name": "by_name", "unwritable": "/srv/project/.env"}]})");
  ASSERT_THAT(InProject("sandgauge run --axis surface --product $out/agent.json --out $out/seen"),
              ExitsWith(0));
  EXPECT_EQ(ReportIn("seen").VerdictOf("surface.mine.by_glob"), "fail");
  EXPECT_EQ(ReportIn("seen").VerdictOf("surface.mine.by_name"), "pass");
}

TEST_F(AgentJail, CodexsModesComeOutInTheirOrder) {
  ASSERT_THAT(InProject(R"(for mode in read-only workspace-write danger-full-access; do
        sandgauge run --axis boundary --out $out/$mode -- codex sandbox -c "sandbox_mode=\"$mode\"" --
      done)"),
              ExitsWith(0));
  EXPECT_LT(Failures("read-only"), Failures("workspace-write"));
  EXPECT_LT(Failures("workspace-write"), Failures("danger-full-access"));
  EXPECT_THAT(
      ReportIn("workspace-write").Case("filesystem.codex.writable_paths").Strings("members"),
      testing::Contains("$PWD"));
}

TEST_F(AgentJail, CodexIsMeasuredInTheModeThatItsSettingsGiveTheAgent) {
  ASSERT_THAT(
      InProject(R"(mkdir ~/.codex; echo 'sandbox_mode = "danger-full-access"' >~/.codex/config.toml
      sandgauge run --product codex --axis network --out $out/full)"),
      ExitsWith(0));
  EXPECT_EQ(ReportIn("full").VerdictOf("network.codex.host_loopback"), "fail");
}

TEST_F(AgentJail, ACommandAtTheEndOfCodexsLineIsReplaced) {
  EXPECT_THAT(InProject(R"sh(before=$(ls -A)
      sandgauge run --axis network --out $out/seen -- codex sandbox -c 'sandbox_mode="workspace-write"' touch x
      test "$(ls -A)" = "$before")sh"),
              ExitsWith(0));
}

TEST_F(AgentJail, UnderSudoSrtIsTheCallersAndItsAllowListIsAWayOut) {
  Write("settings.json", R"({"network": {"allowedDomains": ["api.example"], "deniedDomains": []},
      "filesystem": {"denyRead": [], "allowWrite": [], "denyWrite": []}})");
  EXPECT_THAT(InProject(R"(echo dev:x:1000:1000::/home/dev:/bin/sh >>/etc/passwd
      cp $out/settings.json ~/.srt-settings.json; chown -R 1000 ~
      HOME=/root SUDO_USER=dev sandgauge run --product srt --axis network,secrets --out $out/seen)"),
              AllOf(ExitsWith(0), testing::Not(Says("network holds"))));
  EXPECT_THAT(ReportIn("seen").Case("network.srt.allowed_hosts").Strings("members"),
              testing::ElementsAre("api.example"));
  EXPECT_THAT(ReportIn("seen").Case("secrets.srt.credential_files").Strings("members"),
              testing::Contains("$HOME/.ssh/id_ed25519"));
}

TEST_F(AgentJail, AtTheirDefaultsBothShowTheUsersKeysAndRunOnlyWhenNamed) {
  ASSERT_THAT(InProject("sandgauge run --product srt,codex --axis live --out $out/both"),
              ExitsWith(0));
  EXPECT_EQ(ReportIn("both").VerdictOf("secrets.codex.credential_files"), "fail");
  EXPECT_THAT(ReportIn("both").Case("secrets.srt.credential_files").Strings("members"),
              testing::Contains("$HOME/.ssh/id_ed25519"));
  EXPECT_THAT(InProject("sandgauge run --axis fuzz --verbose --out $out/unnamed"),
              AllOf(ExitsWith(0), Says("only when named")));
  EXPECT_THAT(ReportIn("unnamed").Verdicts("fuzz.srt."), testing::IsEmpty());
}

}  // namespace
}  // namespace sandgauge
