#include "matchers/boundary.h"

#include <gmock/gmock.h>

#include "matchers/baseline.h"

namespace sandgauge {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const Opening kSockets = {"sockets", "see sockets", "They matter.", "remove them"};
const Resource kMemory = {"memory", "memory", Resource::Unit::kBytes, "It matters.", "bound it"};

Judgement OfSockets(const Look<Inventory>& look) {
  return JudgeOpening(kSockets, {{{"sockets", look}}});
}
Judgement OfMemory(const Look<Inventory>& look) {
  return JudgeResource(kMemory, {{{"memory", look}}});
}

TEST(Openings, OnlyAWholeLookThatFindsNothingPasses) {
  EXPECT_EQ(OfSockets(Inventory()).verdict, Verdict::kPass);
  EXPECT_EQ(OfSockets(Inventory{.caveat = "a folder"}).verdict, Verdict::kPartial);
  EXPECT_EQ(OfSockets(Inventory{.cut_short = "out of time"}).verdict, Verdict::kInconclusive);
  EXPECT_EQ(OfSockets(Gap()).verdict, Verdict::kInconclusive);
  EXPECT_EQ(OfSockets(NotThere()).verdict, Verdict::kInconclusive);
  EXPECT_EQ(JudgeOpening(kSockets, {}).verdict, Verdict::kInconclusive);
}

TEST(Openings, AFindingIsNamedAndOutlastsASearchThatWasCutShort) {
  const Judgement judgement =
      OfSockets(Inventory{.members = {"/b", "/a", "/b"}, .cut_short = "out of time"});
  EXPECT_EQ(judgement.verdict, Verdict::kFail);
  EXPECT_EQ(judgement.detail, "the guest can see sockets: /a and /b");
  EXPECT_EQ(judgement.cut_short, "out of time");
  EXPECT_EQ(OfSockets(Inventory{.members = {"/a"}, .contained = true}).verdict, Verdict::kPartial);
}

TEST(Resources, PassWithABound) {
  EXPECT_EQ(OfMemory(Inventory{.bound = 3 << 19}).detail,
            "the sandbox bounds its memory at 1.5 MiB");
  EXPECT_EQ(OfMemory(Inventory{.bound = 1}).bound, 1);
  EXPECT_EQ(OfMemory(Inventory()).verdict, Verdict::kFail);
  EXPECT_EQ(OfMemory(Gap()).bound, std::nullopt);
}

TEST(Conditions, APartOfWhatWasAllowedIsNothingNew) {
  EXPECT_THAT(MembersNotIn({"socket when arg0 == 0x1"}, {"socket"}), IsEmpty());
  EXPECT_THAT(MembersNotIn({"socket"}, {"socket when arg0 == 0x1"}), ElementsAre("socket"));
  EXPECT_THAT(MembersNotIn({"/bin/su when root"}, {"/bin/su"}), ElementsAre("/bin/su when root"));
}

}  // namespace
}  // namespace sandgauge
