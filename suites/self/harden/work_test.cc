// A hardened sandbox still does its user's work.

#include "suites/self/harden/stock.h"
#include "suites/self/launch/lines.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string SectionOf(const Path& changes, const std::string& title) {
  const std::string text = ReadFile(changes);
  const std::size_t start = text.find("## " + title);
  return start == std::string::npos ? "" : text.substr(start, text.find("\n## ", start) - start);
}

using RealTools = Stock;

// harden is not told of the work, so this holds its guesses to it.
TEST_P(RealTools, StillCommitCompileAndStart200Processes) {
  for (const char* program : {"git", "gcc", "busybox"}) REQUIRE_PROGRAM(program);
  ASSERT_THAT(process::RunProgram(InFolder({TOOLS, "root"})), ExitsWith(0));
  const std::string mine =
      Variant(product(), R"("driver": {"config": {"root": {"readonly": false}}})");
  ASSERT_THAT(Do({"harden", "--product", mine, "--image=root", "--out=hard"}), ExitsWith(0));
  Write("working.json", R"({"name": "working", "extends": "hard/product.json",
      "checks": [{"name": "works", "succeeds": ["sh", "/work.sh"]}]})");
  ASSERT_THAT(Do({"run", "--product=working.json", "--image=root", "--axis=processes,limits",
                  "--timeout=300"}),
              ExitsWith(0));
  EXPECT_EQ(ReportIn().VerdictOf("processes.working.works"), "pass");
  EXPECT_EQ(ReportIn().VerdictOf("limits.working.pids"), "pass");
}

INSTANTIATE_TEST_SUITE_P(, RealTools, testing::Values("runc", "gvisor"), NameOfStock);

class HardenMine : public TypedLines {
 protected:
  void SetUp() override {
    TypedLines::SetUp();
    for (const char* program : {"runc", "bwrap", "busybox"}) REQUIRE_PROGRAM(program);
  }

  std::string Section(const std::string& title) const {
    return SectionOf(folder() / "sandgauge-hardened/changes.md", title);
  }
};

TEST_F(HardenMine, LeavesWhatTheUsersChecksNeedAndSaysWhatThatCosts) {
  Variant("runc", R"("driver": {"config": {"root": {"readonly": false}}}, "checks": [
      {"name": "nests", "succeeds": ["/bin/busybox", "unshare", "-U", "/bin/busybox", "true"]},
      {"name": "scratch", "writable": "/tmp/x"}, {"name": "sources", "writable": "/src/x"}])");
  ASSERT_THAT(Type(std::string(kMakeTree) + R"(
      sandgauge harden --product mine.json --image tree
      sandgauge run --product sandgauge-hardened/product.json --image tree --axis live)"),
              ExitsWith(0));
  const ReportFile after = ReportIn();
  for (const char* id : {"processes.mine.nests", "filesystem.mine.scratch",
                         "filesystem.mine.sources", "surface.mine.io_uring_setup"})
    EXPECT_EQ(after.VerdictOf(id), "pass") << id;
  EXPECT_THAT(Section("What was rejected"),
              AllOf(HasSubstr("Deny new user namespaces"), HasSubstr("processes.nests"),
                    HasSubstr("The cost: `surface.unprivileged_userns_clone`"),
                    HasSubstr("Make the root read-only"), HasSubstr("filesystem.sources")));
}

TEST_F(HardenMine, KeepsTheMountsAndVariablesOfALineAndListsThem) {
  ASSERT_THAT(Type(std::string(kMakeTree) + R"(
      sandgauge harden --name agent --workload 'test $MODE = fast && test -w /work' -- \
        bwrap --ro-bind tree/bin /bin --proc /proc --dev /dev --tmpfs /tmp --bind /srv/project /work \
        --setenv MODE fast --setenv DEPLOY_TOKEN made-up-7c1e9a
      sandgauge gate --product sandgauge-hardened/product.json --axis live \
        --baseline sandgauge-hardened/baseline.json)"),
              ExitsWith(0));
  for (const char* id : {"processes.agent.host_process", "network.agent.host_loopback",
                         "secrets.agent.inherited_environment", "limits.agent.scratch_space"})
    EXPECT_EQ(ReportIn().VerdictOf(id), "pass") << id;
  EXPECT_THAT(Section("What to paste"),
              AllOf(HasSubstr("--unshare-pid"), HasSubstr("--cap-drop ALL")));
  EXPECT_THAT(Section("For you to decide"), AllOf(HasSubstr("/work"), HasSubstr("DEPLOY")));

  const Path out = folder() / "sandgauge-hardened";
  EXPECT_THAT(ReadFile(out / "changes.md"), Not(HasSubstr("made-up-7c1e9a")));
  using std::filesystem::perms;
  EXPECT_EQ(status(out / "product.json").permissions(), perms::owner_read | perms::owner_write);
}

TEST_F(HardenMine, WritesNothingUnlessItHasAProof) {
  Write("product.json", R"({"name": "mine", "extends": "runc"})");
  ASSERT_THAT(Type(std::string(kMakeTree) + R"(mkdir taken; echo mine >taken/baseline.json
      keep broken sandgauge harden --product runc --image tree --workload 'echo no make >&2; false'
      keep own sandgauge harden --product product.json --out .
      keep taken sandgauge harden --product runc --out taken
      keep two sandgauge harden --product runc,bubblewrap
      keep script sandgauge harden -- env
      keep check sandgauge harden --product runc --only pids,memroy)"),
              ExitsWith(0));
  EXPECT_THAT(Kept("broken"), AllOf(ExitsWith(3), Says("no make")));
  EXPECT_THAT(Kept("own"), AllOf(ExitsWith(2), Says("edits none of its input")));
  EXPECT_THAT(Kept("taken"), AllOf(ExitsWith(2), Says("baseline.json: harden would replace it")));
  EXPECT_THAT(Kept("two"), AllOf(ExitsWith(2), Says("give one --product")));
  EXPECT_THAT(Kept("script"), AllOf(ExitsWith(2), Says("cannot write the settings")));
  EXPECT_THAT(Kept("check"), AllOf(ExitsWith(2), Says("\"memory\"")));
  EXPECT_EQ(ReadFile(folder() / "taken/baseline.json"), "mine\n");
  EXPECT_FALSE(exists(folder() / "sandgauge-hardened/product.json"));
}

}  // namespace
}  // namespace sandgauge
