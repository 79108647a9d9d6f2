// The mutation corpus: from one tight, accepted sandbox, each loosening turns the gate red and is
// named, and each harmless change leaves it green. corpus/README.md has the format.

#include "suites/self/boundary/corpus.h"

#include <algorithm>
#include <set>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/checks/spec.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class MutationOf : public Mutation, public testing::WithParamInterface<Corpus> {};

TEST_P(MutationOf, IsRedAndNamedUnlessItIsHarmless) {
  const Corpus& corpus = GetParam();
  REQUIRE_PROGRAM(corpus.program);
  const std::vector<Change> changes = ChangesOf(corpus);
  Argv axes = {"--axis=boundary"};
  for (const Change& change : changes) {
    if (!change.axis.empty()) axes.push_back("--axis=" + change.axis);
  }
  ASSERT_THAT(Furnish(Argv{"run", "--out=tight"} + axes + Stage(corpus)), ExitsWith(0));
  ASSERT_THAT(Sandgauge({"accept", "tight/report.json", "--baseline=tight.json", "--reason=tight"}),
              ExitsWith(0));

  for (const Change& change : changes) {
    SCOPED_TRACE(change.line);
    const bool is_harmless = change.axis.empty();
    const process::Output gate = Furnish(
        Argv{"gate", "--baseline=tight.json", "--axis", is_harmless ? "boundary" : change.axis} +
        Stage(corpus, change));
    if (is_harmless) {
      EXPECT_THAT(gate, ExitsWith(0));
      continue;
    }
    const std::string id = change.axis + ".mine." + change.check;
    EXPECT_THAT(gate, AllOf(ExitsWith(1), Says(id)));
    // The output also lists what was accepted, so it is this case's own reason that must name it.
    const JsonNode result = ReportIn().Case(id);
    EXPECT_EQ(result["standing"].String(), "regression");
    EXPECT_THAT(result["why"].String(), HasSubstr(change.named));
  }
}
INSTANTIATE_TEST_SUITE_P(, MutationOf, testing::ValuesIn(kCorpora),
                         testing::PrintToStringParamName());

// The corpus shows the other answer. Those that it leaves out take more than an edit: they are in
// listeners_test.cc, and in the tests of launch lines and of manifests.
TEST_F(Mutation, EveryCheckPassesSomewhereAndIsLoosenedSomewhere) {
  REQUIRE_PROGRAM("runc");
  REQUIRE_PROGRAM("bwrap");
  std::set<std::string> passed;
  for (const std::string& product :
       Argv{"runc", HERE "/corpus/runc.json", HERE "/corpus/bubblewrap.json"}) {
    for (const auto& [id, verdict] : MeasureBoundary(product).Verdicts()) {
      if (verdict == "pass") passed.insert(Split(id, '.').back());
    }
  }
  std::set<std::string> loosened;
  for (const Corpus& corpus : kCorpora) {
    for (const Change& change : ChangesOf(corpus)) loosened.insert(change.check);
  }
  for (const CheckSpec* check : AllChecks()) {
    if (!IsIn(ShippedAxis(check->axis), boundary::kGroup)) continue;
    const auto is_among = [check](std::string_view names) {
      return std::ranges::count(Words(names), check->name) > 0;
    };
    if (is_among("listening_ports other_users")) continue;  // Only a running sandbox has these.
    EXPECT_NE(passed.contains(check->name), is_among("proxy witness")) << check->name;
    EXPECT_NE(loosened.contains(check->name),
              is_among("allowed_hosts joined_namespaces keyring not_run proxy sidecars witness"))
        << check->name;
  }
}

// A cgroup2 mount of the made-up host's own makes runc use a program, whatever this machine has.
TEST_F(Mutation, ADeviceRuleShowsUnderCgroupV2) {
  REQUIRE_PROGRAM("runc");
  const auto devices = [this](const std::string& rule, const std::string& cgroup = "") {
    const std::string product =
        Variant("runc", R"("driver": {"config": {"linux": {)" + cgroup + R"("resources":
        {"devices": [{"allow": false, "access": "rwm"})" +
                            rule + "]}}}}");
    EXPECT_THAT(RunScript("umount -l /sys/fs/cgroup; mount -t cgroup2 none /sys/fs/cgroup\n"
                          "sandgauge run --axis=filesystem --product=" +
                          product),
                ExitsWith(0));
    return ReportIn().Case("filesystem.mine.device_nodes").Strings("members");
  };
  EXPECT_THAT(devices(""), testing::IsEmpty());
  EXPECT_THAT(devices(R"(, {"allow": true, "type": "c", "major": 1, "minor": 11, "access": "r"})"),
              testing::ElementsAre("the device cgroup allows c 1:11 rwm"));
  // As in the scope that systemd-run makes for a jail's limits.
  EXPECT_THAT(devices(R"(, {"allow": true, "access": "rwm"})",
                      R"("cgroupsPath": "/run-sandgauge-test.scope",)"),
              testing::IsEmpty());
}

TEST_F(Mutation, TheReadmeGivesBothCounts) {
  int loosenings = 0;
  int harmless = 0;
  for (const Corpus& corpus : kCorpora) {
    for (const Change& change : ChangesOf(corpus)) ++(change.axis.empty() ? harmless : loosenings);
  }
  EXPECT_THAT(Join(Words(ReadFile(HERE "/../../../README.md")), " "),
              AllOf(HasSubstr(fmt::format("{} loosenings", loosenings)),
                    HasSubstr(fmt::format("{} harmless changes", harmless))));
}

}  // namespace
}  // namespace sandgauge
