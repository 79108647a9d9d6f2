// An installed tree stands on its own.

#include "fixtures/catalog/installation.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

namespace fs = std::filesystem;

using Installed = EndToEnd;

TEST_F(Installed, RunsFromAnywhereWithItsOwnGuestAndProducts) {
  OutputOf(InFolder({"cmake", "--install", BuildFolder(), "--prefix", folder() / "staged"}));
  const Path prefix = folder() / "moved here";
  fs::rename(folder() / "staged", prefix);
  fs::create_symlink(prefix / "bin/sandgauge", folder() / "link");
  EXPECT_FALSE(fs::exists(prefix / "share/sandgauge/kernel"));
  EXPECT_TRUE(fs::exists(prefix / "share/doc/sandgauge/docs/install.md"));

  // A product that the checkout lacks.
  const Path products = prefix / "share/sandgauge/products";
  EXPECT_EQ(ListFolder(products).size(), ListFolder(ProductsFolder()).size());
  WriteFile(products / "installed.json", R"({"name": "installed", "extends": "host"})");
  const Command run = OnMadeUpHost(
      InFolder({folder() / "link", "run", "--product", "installed", "--axis", "leak"}));
  ASSERT_THAT(RunProgram(run), ExitsWith(0));
  EXPECT_EQ(ReportIn().OutcomeOf("leak.installed.boot_id"), "leaked");

  // It does not fall back on the build folder's guest.
  ASSERT_TRUE(fs::remove(prefix / "libexec/sandgauge/sandgauge-guest"));
  EXPECT_THAT(RunProgram(run), testing::AllOf(ExitsWith(3), Says("libexec/sandgauge")));
}

}  // namespace
}  // namespace sandgauge
