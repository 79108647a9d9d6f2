// An installed tree stands on its own.

#include "fixtures/catalog/installation.h"
#include "fixtures/io/text.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

namespace fs = std::filesystem;

using Installed = EndToEnd;

TEST_F(Installed, RunsFromAnywhereWithItsOwnGuestAndProducts) {
  process::OutputOf(
      InFolder({"cmake", "--install", BuildFolder(), "--prefix", folder() / "staged"}));
  const Path prefix = folder() / "moved here";
  fs::rename(folder() / "staged", prefix);
  fs::create_symlink(prefix / "bin/sandgauge", folder() / "link");
  EXPECT_FALSE(fs::exists(prefix / "share/sandgauge/kernel"));
  for (const char* file :
       {"doc/sandgauge/docs/install.md", "man/man1/sandgauge.1",
        "zsh/vendor-completions/_sandgauge", "bash-completion/completions/sandgauge",
        "fish/vendor_completions.d/sandgauge.fish"})
    EXPECT_GT(fs::file_size(prefix / "share" / file), 0) << file;

  // A product that the checkout lacks.
  const Path products = prefix / "share/sandgauge/products";
  EXPECT_EQ(ListFolder(products).size(), ListFolder(ProductsFolder()).size());
  WriteFile(products / "installed.json", R"({"name": "installed", "extends": "host"})");
  const process::Command run = OnMadeUpHost(
      InFolder({folder() / "link", "run", "--product", "installed", "--axis", "leak"}));
  ASSERT_THAT(process::RunProgram(run), ExitsWith(0));
  EXPECT_EQ(ReportIn().OutcomeOf("leak.installed.boot_id"), "leaked");

  // It does not fall back on the build folder's guest.
  ASSERT_TRUE(fs::remove(prefix / "libexec/sandgauge/sandgauge-guest"));
  EXPECT_THAT(process::RunProgram(run), testing::AllOf(ExitsWith(3), Says("libexec/sandgauge")));
}

// The root has bubblewrap, its libraries and one busybox file. With no links to that file, there is
// no sh, env, unshare or strace for sandgauge to call.
TEST_F(Installed, RunsInitAndGateInABusyboxRootWithOnlyBubblewrap) {
  REQUIRE_ROOT();
  REQUIRE_PROGRAM("bwrap");
  REQUIRE_PROGRAM("busybox");
  process::OutputOf(
      InFolder({"cmake", "--install", BuildFolder(), "--prefix", folder() / "root/sandgauge"}));
  process::OutputOf(InFolder({WriteScript("furnish", R"sh(
      for file in $(command -v bwrap) $(ldd "$(command -v bwrap)" | grep -o '/[^ ]*'); do
        install -D "$file" "root$file"
      done
      install "$(command -v busybox)" root/busybox
      cd root && mkdir dev proc sys tmp work data)sh")}));
  const std::string enter = WriteScript("enter", R"(
      set -e
      mount --bind root root && cd root
      mount -t proc proc proc && mount --rbind /sys sys && mount --rbind /dev dev
      pivot_root . . && /busybox umount -l .
      cd /work && TMPDIR=/tmp exec /sandgauge/bin/sandgauge "$@")");
  const auto in_root = [&](const std::string& arguments) {
    return process::RunProgram(OnMadeUpHost(InFolder(Argv{enter} + Words(arguments))));
  };
  const std::string line =
      " -- bwrap --unshare-all --cap-drop ALL --ro-bind /usr /usr --proc /proc";

  ASSERT_THAT(in_root("init" + line), ExitsWith(0));
  const std::string gate = "gate --policy sandgauge-policy.json" + line;
  EXPECT_THAT(in_root(gate), testing::AllOf(ExitsWith(0), Says("Gate passed")));
  EXPECT_THAT(in_root(gate + " --bind /data /data"), testing::AllOf(ExitsWith(1), Says("/data")));

  ASSERT_THAT(in_root("run --axis live" + line), ExitsWith(0));
  ASSERT_THAT(in_root("accept sandgauge-report --baseline b.json --reason stock"), ExitsWith(0));
  EXPECT_THAT(in_root("gate --axis live --baseline b.json" + line), ExitsWith(0));
}

// Where the checkout and its build folder are hidden.
class InstalledLibrary : public EndToEnd {
 protected:
  process::Output WithoutTheCheckout(const Argv& argv, const Environment& environment = {}) const {
    process::Command command = InFolder(argv, environment);
    command.argv.insert(
        command.argv.begin(),
        {"unshare", "--mount", "sh", "-ec",
         R"(for f in "$0" "$1"; do [ ! -d "$f" ] || mount -t tmpfs none "$f"; done; shift; exec "$@")",
         BuildFolder(), ProductsFolder().parent_path()});
    return process::RunProgram(command, std::chrono::minutes(10));
  }
};

TEST_F(InstalledLibrary, BuildsTheExampleWhichIsGreenAndTurnsRedWithoutASandbox) {
  REQUIRE_ROOT();
  REQUIRE_PROGRAM("runc");
  process::OutputOf(
      InFolder({"cmake", "--install", BuildFolder(), "--prefix", folder() / "staged"}));
  const Path prefix = folder() / "moved here";
  fs::rename(folder() / "staged", prefix);
  fs::copy(prefix / "share/doc/sandgauge/docs/examples/suite", folder() / "project");
  ASSERT_THAT(WithoutTheCheckout({"cmake", "-S", "project", "-B", "out", "-G", "Ninja",
                                  "-DCMAKE_PREFIX_PATH=" + prefix.string()}),
              ExitsWith(0));
  ASSERT_THAT(WithoutTheCheckout({"cmake", "--build", "out"}), ExitsWith(0));

  const Argv ctest = {"ctest",          "--test-dir", "out", "--output-on-failure",
                      "--output-junit", "r.xml"};
  EXPECT_THAT(WithoutTheCheckout(ctest), ExitsWith(0));
  ASSERT_THAT(WithoutTheCheckout({prefix / "bin/sandgauge", "report", "out/r.xml"}), ExitsWith(0));
  EXPECT_THAT(ReportIn().WithOutcome("agent.runc.", "holds"), testing::SizeIs(4));
  EXPECT_EQ(ReportIn().VerdictOf("policy.runc.mounts"), "pass");
  EXPECT_THAT(WithoutTheCheckout(ctest, {{"SANDGAUGE_POLICY", "agent"}}),
              testing::AllOf(testing::Not(ExitsWith(0)), Says("agent.json:")));

  EXPECT_THAT(process::RunProgram(OnMadeUpHost(InFolder(ctest, {{"SANDGAUGE_PRODUCT", "host"}}))),
              testing::AllOf(
                  testing::Not(ExitsWith(0)), Says("agent.host.sees_no_host_accounts: agent.cc:"),
                  Says("/etc/passwd can be read"), Says("give the sandbox a root of its own")));
}

}  // namespace
}  // namespace sandgauge
