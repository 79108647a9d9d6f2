// Starting one visit's sandbox again, and telling whether it runs on this machine.

#include "fixtures/observer/visit.h"

#include <sys/stat.h>

#include <csignal>

#include "fixtures/catalog/catalog.h"
#include "fixtures/host/processes.h"
#include "fixtures/observer/layer_resources.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

class Visiting : public EndToEnd {
 protected:
  void SetUp() override { REQUIRE_ROOT(); }

  observer::Target TargetOf(const std::string& name) {
    product_ = LoadProduct(name);
    driver_ = drivers::MakeDriver(product_);
    return {product_, *driver_, options_};
  }

  bool IsShownToBeHere(const std::string& name) {
    const observer::Target target = TargetOf(name);
    EXPECT_TRUE(target.driver.traits().local_by_its_word);
    observer::Visit visit;
    visit.Start(target);
    visit.Ask({.last = false});
    EXPECT_TRUE(visit.IsLocal());
    return visit.IsShownToBeHere();
  }

 private:
  Options options_;
  Product product_;
  std::unique_ptr<drivers::Driver> driver_;
};

class VisitingAgain : public Visiting, public testing::WithParamInterface<std::string> {};

TEST_P(VisitingAgain, EndsTheEarlierSandboxAndKeepsItsPlace) {
  const observer::Target target = TargetOf(GetParam());
  observer::Visit visit;
  const LayerRoute limit = observer::LayerResources(target.options)
                               .Fill(target.product.routes.at(Layer::kPidsMax), &visit.workspace());
  std::string why_not;
  visit.Start(target, {limit});
  const std::optional<pid_t> first = visit.Hold(why_not);
  ASSERT_TRUE(first) << why_not;
  const Path mark = visit.workspace() / "root/mark";
  WriteFile(mark, "");

  visit.Start(target);
  EXPECT_EQ(host::ProgramOf(*first), "");
  const std::optional<pid_t> second = visit.Hold(why_not);
  ASSERT_TRUE(second) << why_not;

  // A sandbox that ends badly leaves its name taken, unless that is undone.
  kill(*second, SIGKILL);
  EXPECT_THROW(visit.Ask({.last = false}), MeasureError);
  visit.Start(target, {limit});
  EXPECT_TRUE(visit.Hold(why_not)) << why_not;
  EXPECT_TRUE(exists(mark));
}

INSTANTIATE_TEST_SUITE_P(, VisitingAgain, testing::Values("runc", "gvisor", "bubblewrap", "qemu"),
                         [](const auto& test) { return test.param; });

TEST_F(Visiting, AGuestOrItsKernelAmongTheLaunchersProcessesShowsThatItIsHere) {
  REQUIRE_PROGRAM("bwrap");
  REQUIRE_PROGRAM("runsc");
  EXPECT_TRUE(IsShownToBeHere("bubblewrap"));
  const std::string runsc = fmt::format(R"({{"name": "do", "driver": {{"type": "command", "run": [
      "runsc", "--root={}", "--network=none", "do", "--root={{root}}", "--cwd=/", "{{argv}}"]}}}})",
                                        (folder() / "state").string());
  EXPECT_TRUE(IsShownToBeHere(Write("do.json", runsc)));
}

TEST_F(Visiting, ALauncherThatOnlyRelaysShowsNothingWhateverItsFileSays) {
  REQUIRE_PROGRAM("bwrap");
  for (const char* pipe : {"in", "out"}) mkfifo((folder() / pipe).c_str(), 0600);
  const process::Child elsewhere(InFolder({WriteScript("server", R"(
      { read -r line; exec $line; } <in >out)")}));
  const std::string client = WriteScript("client", R"(cd "${0%/*}"
      cat out & { echo "$*"; cat; } >in)");
  EXPECT_FALSE(IsShownToBeHere(Wrapping('"' + client + '"', R"("host_process": "cat")")));
}

}  // namespace
}  // namespace sandgauge
