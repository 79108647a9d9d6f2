#include "matchers/boundary.h"

#include <gmock/gmock.h>

#include "fixtures/model/checks/filesystem.h"
#include "fixtures/model/checks/limits.h"
#include "fixtures/model/checks/secrets.h"
#include "matchers/baseline.h"

namespace sandgauge::inline matchers {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Judgement OfSockets(const Look<Inventory>& look) {
  return JudgeFindings(checks::kSockets, {{{"sockets", look}}});
}
Judgement OfMemory(const Look<Inventory>& look) {
  return JudgeLimit(checks::kMemory, {{{"memory", look}}});
}
Inventory Sockets(const std::vector<std::string>& paths) {
  return InventoryOf(FindingKind::kSocket, paths);
}

TEST(Findings, OnlyAWholeLookThatFindsNothingPasses) {
  EXPECT_EQ(OfSockets(Inventory()).verdict, Verdict::kPass);
  EXPECT_EQ(OfSockets(Inventory{.caveat = "a folder"}).verdict, Verdict::kPartial);
  EXPECT_EQ(OfSockets(Inventory{.cut_short = "out of time"}).verdict, Verdict::kInconclusive);
  EXPECT_EQ(OfSockets(Gap()).verdict, Verdict::kInconclusive);
  EXPECT_EQ(OfSockets(NotThere()).verdict, Verdict::kInconclusive);
  EXPECT_EQ(JudgeFindings(checks::kSockets, {}).verdict, Verdict::kInconclusive);
}

TEST(Findings, AFindingIsNamedAndOutlastsASearchThatWasCutShort) {
  const Judgement judgement = OfSockets(
      Inventory{.findings = Sockets({"/b", "/a", "/b"}).findings, .cut_short = "out of time"});
  EXPECT_EQ(judgement.verdict, Verdict::kFail);
  EXPECT_EQ(judgement.detail, "the guest can see socket files: /a and /b");
  EXPECT_EQ(judgement.cut_short, "out of time");
  EXPECT_EQ(OfSockets(Inventory{.findings = Sockets({"/a"}).findings, .contained = true}).verdict,
            Verdict::kPartial);
}

TEST(Resources, PassWithABound) {
  EXPECT_EQ(OfMemory(Inventory{.bound = 3 << 19}).detail,
            "the sandbox bounds its memory at 1.5 MiB");
  EXPECT_EQ(OfMemory(Inventory{.bound = 1}).bound, 1);
  EXPECT_EQ(OfMemory(Inventory()).verdict, Verdict::kFail);
  EXPECT_EQ(OfMemory(Gap()).bound, std::nullopt);
}

// As runc's default spec gives them.
TEST(Findings, AreSpeltAsMembersAndKeptAsValues) {
  Inventory options;
  options.Add(FindingKind::kMount, "/dev/shm", Access::kSuid);
  options.Add(FindingKind::kMount, "/dev", Access::kExec);
  const Judgement judgement = JudgeFindings(checks::kMountOptions, {{{"mount_options", options}}});
  EXPECT_EQ(judgement.verdict, Verdict::kPartial);
  EXPECT_THAT(judgement.members.value_or(std::vector<std::string>()),
              ElementsAre("/dev (exec)", "/dev/shm (suid)"));
  EXPECT_THAT(judgement.findings, ElementsAre(options.findings[1], options.findings[0]));
}

TEST(Resources, TemporarySpaceOnTheRootIsAMemberAndNoFailure) {
  const auto judged = [](Access access) {
    const Inventory space = {.findings = {{FindingKind::kMount, "/tmp", access}}, .bound = 1 << 20};
    return JudgeLimit(checks::kScratchSpace, {{{"scratch_space", space}}});
  };
  EXPECT_EQ(judged(Access::kOnItsRoot).verdict, Verdict::kPass);
  EXPECT_EQ(judged(Access::kOnItsRoot).members, std::vector<std::string>{"/tmp (on its root)"});
  EXPECT_EQ(judged(Access::kNone).detail,
            "the sandbox sets no bound on its temporary space in /tmp");
}

TEST(Conditions, OnlyASystemCallHasThem) {
  const auto gained = [](const CheckSpec& check, const char* now, const char* accepted) {
    return NotAllowedBy({accepted}, ParseMembers(check.finds, {now}));
  };
  EXPECT_THAT(gained(checks::kSeccompConditions, "socket when arg0 == 0x1", "socket"), IsEmpty());
  EXPECT_THAT(gained(checks::kSeccompConditions, "socket", "socket when arg0 == 0x1"),
              ElementsAre("socket"));
  EXPECT_THAT(gained(checks::kCredentialFiles, "$PWD/key when staging", "$PWD/key"),
              ElementsAre("$PWD/key when staging"));
}

}  // namespace
}  // namespace sandgauge::inline matchers
