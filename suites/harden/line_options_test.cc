#include "suites/harden/line_options.h"

#include <gmock/gmock.h>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge::harden {
namespace {

using testing::ElementsAre;

std::string Sized(const std::string& line, ConfigSyntax syntax) {
  Argv options = Words(line);
  std::vector<remedies::Step> steps;
  return SizeTmpfs("/tmp", syntax, options, steps) ? Join(options, " ") : "no tmpfs";
}

TEST(TakeOut, FindsAnOptionInEitherSpellingAndLeavesTheRest) {
  Argv options = Words("--cap-add NET_RAW -v /a:/b --cap-add=sys_admin --pid host --pids-limit=9");
  EXPECT_THAT(TakeOut({"--cap-add=*", "--pid=host"}, options),
              ElementsAre("--cap-add", "NET_RAW", "--cap-add=sys_admin", "--pid", "host"));
  EXPECT_THAT(options, ElementsAre("-v", "/a:/b", "--pids-limit=9"));
}

TEST(SizeTmpfs, KeepsTheOptionsThatAContainersTmpfsHas) {
  EXPECT_EQ(Sized("--tmpfs /tmp", ConfigSyntax::kDocker), "--tmpfs /tmp:size=1024m");
  EXPECT_EQ(Sized("--tmpfs=/tmp:noexec", ConfigSyntax::kDocker), "--tmpfs=/tmp:noexec,size=1024m");
  EXPECT_EQ(Sized("--mount type=tmpfs,dst=/tmp", ConfigSyntax::kPodman),
            "--mount type=tmpfs,dst=/tmp,tmpfs-size=1024m");
  EXPECT_EQ(Sized("--tmpfs /tmp:size=9g", ConfigSyntax::kDocker), "--tmpfs /tmp:size=9g");
  EXPECT_EQ(Sized("--tmpfs /tmp2 -w /tmp", ConfigSyntax::kDocker), "no tmpfs");
}

TEST(SizeTmpfs, SizesBubblewrapsWhereItStandsSoThatLaterMountsStay) {
  EXPECT_EQ(Sized("--tmpfs /tmp --bind a /tmp/a", ConfigSyntax::kBubblewrap),
            "--size 1073741824 --tmpfs /tmp --bind a /tmp/a");
  EXPECT_EQ(Sized("--size 5 --perms 700 --tmpfs /tmp", ConfigSyntax::kBubblewrap),
            "--size 5 --perms 700 --tmpfs /tmp");
}

}  // namespace
}  // namespace sandgauge::harden
