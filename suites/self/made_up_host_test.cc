// The host that tests show to a guest in place of this machine.

#include <cstdlib>

#include "fixtures/io/text.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Not;

class MadeUpHost : public EndToEnd {
 protected:
  process::Output Shell(const std::string& script, const Environment& environment = {}) const {
    return process::RunProgram(OnMadeUpHost(InFolder({"sh", "-c", script}, environment)));
  }
};

TEST_F(MadeUpHost, PassesOnStatusOutputVariablesAndTheTestsFiles) {
  const process::Output output =
      Shell(R"(echo "$OWN"; echo err >&2; echo x >kept; exit 7)", {{"OWN", "a b"}});
  EXPECT_THAT(output, ExitsWith(7));
  EXPECT_EQ(output.out, "a b\n");
  EXPECT_EQ(output.err, "err\n");
  EXPECT_EQ(ReadFile(folder() / "kept"), "x\n");
}

TEST_F(MadeUpHost, HasItsOwnSecretsAndNoneOfOurs) {
  setenv("OUTER_TOKEN", "of-the-test", 1);
  EXPECT_THAT(Shell(R"(cat ~/.ssh/id_ed25519; uname -n; cat /proc/[0-9]*/environ | tr '\0' ' ')"),
              AllOf(Says("PRIVATE KEY"), Says("made-up-host"), Says("HOME=/home/dev"),
                    Says("MADE_UP_API_TOKEN="), Not(Says("OUTER_TOKEN"))));
  unsetenv("OUTER_TOKEN");

  const TempFolder beside;
  EXPECT_THAT(Shell("test -e " + beside.path().string()), ExitsWith(1));
  EXPECT_THAT(Lines(Shell("echo /proc/[0-9]* | wc -w").out),
              ElementsAre(testing::MatchesRegex("[1-4]")));
}

TEST_F(MadeUpHost, SharesNoNamespaceThatHoldsOurThings) {
  for (const std::string name : {"mnt", "net", "ipc", "uts", "pid"}) {
    const std::string link = "/proc/self/ns/" + name;
    EXPECT_THAT(Shell("readlink " + link),
                AllOf(Says(name + ":["), Not(Says(std::filesystem::read_symlink(link).string()))));
  }
}

}  // namespace
}  // namespace sandgauge
