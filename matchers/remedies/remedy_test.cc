#include "matchers/remedies/remedy.h"

#include <gmock/gmock.h>

#include <filesystem>

#include "fixtures/io/argv.h"
#include "fixtures/io/file.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/checks/leak.h"
#include "fixtures/model/checks/limits.h"
#include "fixtures/model/checks/processes.h"

namespace sandgauge::remedies {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// The members are as real sandboxes' reports have them.
Remedy Of(const CheckSpec& check, const SandboxConfig& sandbox, const Argv& members = {},
          const Argv& routes = {}) {
  return RemedyFor(
      {check.axis, "mine", check.name},
      {.verdict = Verdict::kFail, .remedy = "in general", .members = members, .routes = routes},
      sandbox);
}

TEST(Remedies, OneFindingIsSpeltForEachEngine) {
  const auto text = [](ConfigSyntax syntax) { return Of(checks::kHostIpc, {syntax}).text; };
  EXPECT_EQ(text(ConfigSyntax::kDocker), "remove any: --ipc=host");
  EXPECT_EQ(text(ConfigSyntax::kBubblewrap), "add the arguments: --unshare-ipc");
  EXPECT_EQ(text(ConfigSyntax::kOci),
            R"(add to config.json: {"linux":{"namespaces":[{"type":"ipc"}]}})");
  EXPECT_EQ(text(ConfigSyntax::kPod), R"(merge into the pod's spec: {"hostIPC":false})");
  EXPECT_EQ(text(ConfigSyntax::kSrt), "in general");
}

TEST(Remedies, AnEngineWithNoSettingsGetsNobodyElses) {
  for (const CheckSpec* check : AllChecks()) {
    for (const ConfigSyntax syntax :
         {ConfigSyntax::kNone, ConfigSyntax::kSrt, ConfigSyntax::kCodex, ConfigSyntax::kVmm}) {
      const Remedy remedy = Of(*check, {syntax}, {"/", "/tmp", "net"}, {"/proc/cmdline"});
      EXPECT_THAT(remedy.changes, IsEmpty()) << check->name;
      if (remedy.text.starts_with("in the firewall, ")) continue;  // The flags are iptables'.
      EXPECT_THAT(remedy.text, Not(HasSubstr("--"))) << check->name;
    }
  }
}

TEST(Remedies, FirewallRulesNameThePolicysOwnHosts) {
  const auto text = [](std::vector<HostPattern> allowed) {
    const SandboxConfig sandbox = {.syntax = ConfigSyntax::kDocker, .allowed = std::move(allowed)};
    return Of(checks::kOtherNames, sandbox, {"paste.example.net:443 (over TCP)"}).text;
  };
  EXPECT_EQ(text({}), "in the firewall, accept only the allowed hosts, each on its port");
  EXPECT_THAT(text({{"api.example.com", 443}, {"*.example.org", 443}, {"2001:db8::7", 22}}),
              testing::EndsWith(
                  ": `iptables -A OUTPUT -d api.example.com -p tcp --dport 443 -j ACCEPT` and "
                  "`ip6tables -A OUTPUT -d 2001:db8::7 -p tcp --dport 22 -j ACCEPT` "
                  "(a wildcard takes a proxy)"));
}

TEST(Remedies, TheCgroupTreeIsNoVolume) {
  const auto text = [](SandboxClass sandbox_class, const Argv& members) {
    return RemedyFor({checks::kMountGuards.axis, "mine", checks::kMountGuards.name},
                     {.verdict = Verdict::kPartial, .remedy = "in general", .members = members},
                     {ConfigSyntax::kDocker, sandbox_class})
        .text;
  };
  const std::string tree = "the cgroup tree (writable)";
  EXPECT_THAT(text(SandboxClass::kContainer, {tree}), testing::StartsWith("drop --privileged"));
  EXPECT_THAT(text(SandboxClass::kContainer, {"/w (suid)", tree}),
              HasSubstr("--volume at /w with"));
  EXPECT_EQ(text(SandboxClass::kUserspaceKernel, {tree}), kNoSetting);
}

TEST(Remedies, FollowTheFindings) {
  EXPECT_EQ(Of(checks::kSharedNamespaces, {ConfigSyntax::kBubblewrap}, {"cgroup", "pid"}).text,
            "add the arguments: --unshare-cgroup --unshare-pid");
  EXPECT_THAT(
      Of(checks::kScratchSpace, {ConfigSyntax::kPodman}, {"/run", "/tmp (on its root)"}).text,
      testing::StartsWith("add the arguments: --tmpfs=/run:exec,mode=1777,size=1024m;"));
  const Remedy drop =
      Of(checks::kCapabilityBounds, {ConfigSyntax::kDocker}, {"CAP_KILL", "CAP_KILL (ambient)"});
  ASSERT_EQ(drop.changes.at(0).otherwise.size(), 1);
  EXPECT_THAT(drop.changes[0].otherwise[0].edit.args, ElementsAre("--cap-drop=KILL"));
}

TEST(Remedies, MaskARouteOnlyWhereTheEngineCan) {
  const Argv routes = {"/proc/cmdline"};
  EXPECT_EQ(Of(checks::kKernelCmdline, {ConfigSyntax::kPodman}, {}, routes).text,
            "add the arguments: --security-opt=mask=/proc/cmdline");
  EXPECT_TRUE(Of(checks::kKernelCmdline, {ConfigSyntax::kDocker}, {}, routes).has_no_setting);
  EXPECT_TRUE(Of(checks::kUptime, {ConfigSyntax::kPodman}, {}, {"/proc/uptime", "sysinfo(2)"})
                  .has_no_setting);
}

TEST(Remedies, LeaveNothingToFillIn) {
  for (const CheckSpec* check : AllChecks()) {
    for (const ConfigSyntax syntax : All<ConfigSyntax>()) {
      EXPECT_THAT(Of(*check, {syntax}, {"/w/x"}).text,
                  Not(testing::ContainsRegex("[ :=]PATH[: ]|for each|add each|=SIZE|[^:]\\{\\}")))
          << check->name;
    }
  }
}

SandboxConfig Mounting(ConfigSyntax syntax, const Argv& mounts, const Argv& sources) {
  return {.syntax = syntax,
          .mounts = GivenMounts(ParseMembers(FindingKind::kMount, mounts),
                                ParseMembers(FindingKind::kMountSource, sources))};
}

TEST(Remedies, GuardTheUsersOwnPathsButFollowNoLink) {
  const TempFolder project;
  create_directories(project / ".git/hooks");
  create_directory_symlink("/etc", project / ".vscode");
  WriteFile(project / "$(id)", "");
  SandboxConfig sandbox =
      Mounting(ConfigSyntax::kDocker, {"/w", "/w (writable)"}, {"/w (from the project)"});
  sandbox.project = canonical(project.path());
  const Path before = std::filesystem::current_path();
  current_path(project / ".git");
  EXPECT_EQ(Of(checks::kStartupFiles, sandbox, {"/w/.git/hooks", "/w/.git/hooks/pre-push"}).text,
            R"(add the arguments: "--volume=$PWD/../.git/hooks:/w/.git/hooks:ro")");
  for (const std::string path : {"/w/.vscode", "/w/$(id)"}) {
    EXPECT_EQ(Of(checks::kStartupFiles, sandbox, {path}).text,
              "mount " + path + " again, with a --volume that ends with :ro");
  }
  current_path(before);
  EXPECT_EQ(Of(checks::kCredentialFiles, sandbox, {"/w/.env"}).text,
            "add the arguments: --volume=/dev/null:/w/.env:ro");
}

TEST(Remedies, TakeTheHomeAwayAndLeaveAWorkspace) {
  const Argv home = {"/h", "/h (writable)"};
  const Argv both = home + Argv{"/w", "/w (writable)"};
  const Argv sources = {"/h (from the home directory)", "/w (from the project)"};
  EXPECT_THAT(Of(checks::kHostMounts, Mounting(ConfigSyntax::kPodman, both, sources), both).text,
              testing::StartsWith("remove the mount at /h:"));
  EXPECT_THAT(Of(checks::kCredentialFiles, Mounting(ConfigSyntax::kPodman, home, {sources[0]}),
                 {"/h/.ssh/id_rsa"})
                  .text,
              testing::EndsWith(R"("--volume=$PWD:/h")"));
  EXPECT_THAT(
      Of(checks::kHostMounts, Mounting(ConfigSyntax::kPodman, {"/w"}, {sources[1]}), {"/w"}).text,
      testing::StartsWith("keep /w"));
}

TEST(Remedies, KeepAMemoryLimitThatIsSet) {
  EXPECT_EQ(Of(checks::kSwap, {.syntax = ConfigSyntax::kDocker, .memory = 256 << 20}).text,
            "add the arguments: --memory-swap=256m");
}

}  // namespace
}  // namespace sandgauge::remedies
