#include "matchers/policy/rules.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "fixtures/catalog/policy/load.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/format.h"

namespace sandgauge::inline matchers {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// A sandbox in which every look was taken, and found nothing.
class PolicyRules : public testing::Test {
 protected:
  PolicyRules() {
    for (const CheckSpec* check : AllChecks())
      sights_.inventories[check->name] = sights_.policy.confinement[check->name] =
          Inventory{.bound = 1};
    sights_.policy.mounts = std::vector<MountSight>{{"/", "/", MountSight::Kind::kImage}};
    Open(checks::kGuestKernel);
    Open(checks::kUserNs);
  }

  void Open(const CheckSpec& layer) {
    sights_.policy.confinement[layer.name] = InventoryOf(FindingKind::kOther, {"open"});
  }
  void Find(const CheckSpec& check, const std::vector<std::string>& members) {
    sights_.inventories[check.name] = Inventory{ParseMembers(check.finds, members)};
  }
  void Mount(const std::string& path, const std::string& source, bool is_writable = false) {
    std::get<std::vector<MountSight>>(sights_.policy.mounts)
        .push_back({.name = path,
                    .path = path,
                    .kind = MountSight::Kind::kHost,
                    .is_given = true,
                    .changes_host = is_writable,
                    .sources = {"from somewhere"},
                    .host_paths = {source}});
  }

  static Policy PolicyOf(const std::string& members) {
    return ReadPolicy(JsonNode::Parse("{\n" + members + '}', "/made/up/p.json"),
                      {"/made/up", "/made"});
  }
  Judgement Judge(const std::string& rule, const std::string& members = "") const {
    return JudgePolicyCase(
        rule, {PolicyOf(members), {}, {ConfigSyntax::kDocker}, *ParseDate("2027-01-01")}, sights_);
  }
  std::vector<std::string> Violations(const std::string& rule,
                                      const std::string& members = "") const {
    return Judge(rule, members).members.value();
  }

  BoundarySights sights_;
};

// A new check has to join one side or the other.
TEST_F(PolicyRules, EachCheckOfTheBoundaryUnmeasuresARuleOrIsOnlyForBaselines) {
  const std::vector only_for_baselines = {
      // Engines differ in these, and the rules judge what they lead to.
      &checks::kMountOptions, &checks::kUnguardedPaths, &checks::kSearchPaths, &checks::kGroups,
      // What the workload does inside a running sandbox.
      &checks::kListeningPorts, &checks::kOtherUsers,
      // A policy has no word for these limits.
      &checks::kSwap, &checks::kOpenFiles, &checks::kFileSize, &checks::kDiskReads,
      &checks::kDiskWrites, &checks::kCoreFiles, &checks::kPrecedence, &checks::kCeilings};
  const Policy policy = PolicyOf(R"("limits": {"cpus": 1, "scratch": 0}, "tenants": "any")");
  Open(checks::kNoNewPrivs);
  for (const CheckSpec* check : AllChecks()) {
    if (!IsIn(ShippedAxis(check->axis), boundary::kGroup)) continue;
    for (const Look<Inventory>& failed :
         {Look<Inventory>(Gap()), {Inventory{.bound = 1, .cut_short = "out of time"}}}) {
      BoundarySights sights = sights_;
      sights.inventories[check->name] = failed;
      // A policy has the table that these two are made from.
      if (check == &checks::kHostMounts || check == &checks::kMountSources)
        sights.policy.mounts = Gap();
      const auto is_unmeasured = [&](PolicyKey key) {
        return Assess(key, {policy, {}}, sights).gap.has_value();
      };
      EXPECT_NE(std::ranges::any_of(All<PolicyKey>(), is_unmeasured),
                std::ranges::count(only_for_baselines, check) > 0)
          << check->name;
    }
  }
}

TEST_F(PolicyRules, NoRulePassesWhereNobodyLookedAndNoExceptionChangesThat) {
  sights_ = {};
  const std::string members = R"("tenants": "isolated", "checks": [{"name": "a", "absent": "/a"}],
                                 "except": [{"finding": "*", "reason": "all"}])";
  for (const PolicyKey key : All<PolicyKey>())
    EXPECT_EQ(RuleByPolicy(Judge(std::string(Name(key)), members)).standing, Standing::kUnmeasured)
        << Name(key);
}

TEST_F(PolicyRules, AnyIsSkippedAndSaysSo) {
  Open(checks::kGuestRoot);
  EXPECT_EQ(Judge("user", R"("user": "any")").detail, R"(not judged: p.json:2 says "any")");
  EXPECT_EQ(Judge("tenants", R"("tenants": "any")").verdict, Verdict::kSkipped);
  EXPECT_EQ(Judge("limits", R"("limits": {"memory": "any", "pids": "any"})").verdict,
            Verdict::kSkipped);
}

TEST_F(PolicyRules, AMountIsHeldToItsPathItsSourceAndItsMode) {
  const std::string work = R"("mounts": {"/work": {"from": "."}})";
  Mount("/work", "/made/up/src");
  EXPECT_THAT(Violations("mounts", work), IsEmpty());
  Mount("/work/a", "/made/upper");
  Mount("/work/b", "/made/up/b", /*is_writable=*/true);
  Mount("/workshop", "/made/up");
  EXPECT_THAT(
      Violations("mounts", work),
      ElementsAre("/work/a (from somewhere)", "/work/b (writable)", "/workshop (from somewhere)"));
  EXPECT_THAT(Explain(Judge("mounts", R"("mounts": {"/work": {"from": "/srv/secret"}})")),
              testing::Not(testing::AnyOf(HasSubstr("/made"), HasSubstr("/srv"))));
}

TEST_F(PolicyRules, AReadOnlyRuleInsideAWritableMountAsksForAGuard) {
  const std::string guarded =
      R"("mounts": {"/w": {"from": ".", "write": true}, "/w/.git": {"from": ".git"}})";
  Mount("/w", "/made/up", /*is_writable=*/true);
  EXPECT_THAT(Violations("mounts", guarded), ElementsAre("/w/.git (writable)"));
  Mount("/w/.git", "/made/up/.git");
  EXPECT_THAT(Violations("mounts", guarded), IsEmpty());
}

TEST_F(PolicyRules, NoGlobAllowsOrExcusesTheCallersEnvironment) {
  Find(checks::kInheritedEnvironment, {"PLANTED"});
  Find(checks::kCredentialKinds, {"NPM_TOKEN (passed by name)"});
  Find(checks::kCredentialFiles, {"/run/secrets/key"});
  EXPECT_THAT(
      Violations("secrets", R"("secrets": ["*"], "except": [{"finding": "*", "reason": "all"}])"),
      ElementsAre("the caller's environment"));
  EXPECT_THAT(Violations("secrets", R"("secrets": ["NPM_*", "/var/run/secrets"],
                                       "except": [{"finding": "the caller's environment", "reason": "meant"}])"),
              IsEmpty());
}

TEST_F(PolicyRules, AnExceptionExcusesOneFindingUntilItsDay) {
  const auto except = [](const char* finding, const char* until) {
    return fmt::format(R"("except": [{{"finding": "{}", "reason": "why", "until": "{}"}}])",
                       finding, until);
  };
  Mount("/data", "/srv/data", /*is_writable=*/true);
  EXPECT_THAT(Violations("mounts", except("/data", "2027-01-01")), ElementsAre("/data (writable)"));
  EXPECT_EQ(RuleByPolicy(Judge("mounts", except("/data*", "2027-01-01"))).standing,
            Standing::kAccepted);
  EXPECT_EQ(Judge("except", except("/data*", "2027-01-01")).verdict, Verdict::kPass);
  EXPECT_THAT(Judge("mounts", except("/data*", "2026-12-31")).detail,
              HasSubstr("the exception at p.json:2 expired on 2026-12-31"));
  EXPECT_EQ(Judge("except", except("/other", "2027-01-01")).detail,
            R"(p.json:2: the exception for "/other" is unused)");
}

TEST_F(PolicyRules, AWayToRootCountsUnlessNoNewPrivilegesClosesIt) {
  Find(checks::kPrivilegeRoutes, {"/bin/su (mode 4755, owner 0:0)", "sudo without a password"});
  EXPECT_THAT(Violations("user"), IsEmpty());
  Open(checks::kNoNewPrivs);
  EXPECT_THAT(Violations("user"), ElementsAre("sudo without a password"));
}

TEST_F(PolicyRules, NamespacesAsksForNothingThatAJailHasNoSettingFor) {
  Find(checks::kDescriptors, {"whatever the caller left open", "5 (a folder)"});
  Find(checks::kKeyring, {"the session keyring"});
  EXPECT_THAT(Violations("isolation", R"("isolation": "namespaces")"),
              ElementsAre("descriptor 5 (a folder)"));
  EXPECT_THAT(Violations("isolation"), testing::SizeIs(3));
}

TEST_F(PolicyRules, OutsideIsAnyHostButThisOne) {
  Find(checks::kLinks, {"IPv4"});
  Find(checks::kSysctls, {"net.ipv4.ping_group_range"});
  EXPECT_THAT(Violations("network"), ElementsAre("a network"));
  EXPECT_THAT(Violations("network", R"("network": "outside")"), IsEmpty());
  Find(checks::kHostAddress, {"TCP over IPv4"});
  EXPECT_THAT(Violations("network", R"("network": "outside")"), ElementsAre("the host's address"));
}

TEST_F(PolicyRules, APortIsNamedByEitherEnd) {
  sights_.inventories[checks::kPublishedPorts.name] =
      Inventory{{{FindingKind::kPort, "80/tcp", Access::kNone, detail::kOnEveryAddress, "8080"}}};
  const auto verdict = [this](const std::string& port) {
    return Judge("network", R"("network": {"publish": [)" + port + "]}").verdict;
  };
  for (const char* port : {"80", "8080", R"("8080:80")", R"("80/tcp")"})
    EXPECT_EQ(verdict(port), Verdict::kPass) << port;
  for (const char* port : {"81", R"("80/udp")", R"("81:80")", R"("127.0.0.1:8080")"})
    EXPECT_EQ(verdict(port), Verdict::kFail) << port;
}

TEST_F(PolicyRules, TheFixHasThePolicysOwnAmount) {
  sights_.inventories[checks::kMemory.name] = Inventory{.bound = 4LL << 30};
  const Judgement judgement = Judge("limits", R"("limits": {"memory": "512MiB"})");
  EXPECT_EQ(judgement.detail, "memory: it may reach 4 GiB; p.json:2 allows 512 MiB");
  EXPECT_EQ(judgement.remedy, "add the arguments: --memory=512m --memory-swap=512m");
}

TEST_F(PolicyRules, AStandardForbidsOnlyWhatItsControlsName) {
  Open(checks::kNoNewPrivs);
  Find(checks::kSharedNamespaces, {"pid", "user"});
  sights_.inventories[checks::kTerminal.name] = Gap();
  const Judgement baseline = Judge("isolation", R"("extends": "pss-baseline")");
  EXPECT_THAT(*baseline.members, ElementsAre("the host's pid namespace"));
  EXPECT_THAT(baseline.detail, HasSubstr("(Pod Security Standards v1.34, hostNamespaces)"));
  EXPECT_EQ(baseline.cut_short, "");
  EXPECT_THAT(
      Violations("isolation", R"("extends": "cis-docker")"),
      ElementsAre("new privileges", "the host's pid namespace", "the host's user namespace"));
  EXPECT_THAT(Judge("controls", R"("extends": "pss-baseline")").detail,
              HasSubstr("windowsHostProcess"));
}

}  // namespace
}  // namespace sandgauge::inline matchers
