// The mutation corpus: from one tight, accepted sandbox, each loosening turns the gate red and is
// named, and each harmless change leaves it green. corpus/README.md has the format.

#include <sys/stat.h>

#include <set>

#include "fixtures/image/samples.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/checks/spec.h"
#include "suites/self/boundary/furnished.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct Corpus {
  std::string name;
  std::string program;
};
void PrintTo(const Corpus& corpus, std::ostream* out) { *out << corpus.name; }

const std::vector<Corpus> kCorpora = {{"runc", "runc"},
                                      {"gvisor", "runsc"},
                                      {"bubblewrap", "bwrap"},
                                      {"podman", "podman"},
                                      {"image", "runc"}};

struct Change {
  std::string line;
  std::vector<std::string> from;
  std::vector<std::string> to;
  std::string axis;  // These three are empty for a harmless one.
  std::string check;
  std::string named;
};

std::string Text(const std::string& file) { return ReadFile(HERE "/corpus/" + file); }

std::vector<std::string> Pieces(const std::string& text, const std::string& separator) {
  std::vector<std::string> pieces = Split(ReplaceAll(text, separator, "\n") + ' ', '\n');
  for (std::string& piece : pieces) piece = std::string(Trim(piece));
  return pieces;
}

std::vector<Change> ChangesOf(const Corpus& corpus) {
  std::vector<Change> changes;
  for (const std::string& line : Lines(Text(corpus.name + ".changes"))) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::vector<std::string> columns = Pieces(line, "|");
    Change& change =
        changes.emplace_back(Change{line, Pieces(columns[0], "..."), Pieces(columns.at(1), "...")});
    if (columns.size() == 2) continue;
    change.axis = Pieces(columns.at(2), ".").at(0);
    change.check = Pieces(columns.at(2), ".").at(1);
    change.named = columns.at(3);
  }
  return changes;
}

std::string ImageFrom(const std::string& text) {
  image::samples::Recipe recipe = {.layers = {{}}, .user = "app"};
  for (const std::string& line : Lines(ReplaceAll(text, "\\\\", "\n"))) {
    std::vector<std::string> words = Split(line, ' ');
    if (words[0] == "settings") {
      recipe.settings = line.substr(words[0].size());
      continue;
    }
    const auto mode = static_cast<mode_t>(ParseInteger(words.at(1), 8).value());
    const std::string content =
        ReplaceAll(Join({words.begin() + 3, words.end()}, " "), "\\n", "\n");
    image::samples::Member member = words[0].ends_with('/')
                                        ? image::samples::Folder(words[0], mode)
                                        : image::samples::File(words[0], content, mode);
    member.uid = ParseInteger(Split(words.at(2), ':').at(0)).value();
    member.gid = ParseInteger(Split(words.at(2), ':').at(1)).value();
    recipe.layers[0].push_back(member);
  }
  return image::samples::Tar(image::samples::DockerSave(recipe));
}

class Mutation : public Furnished {
 protected:
  // Returns the flags that select the sandbox.
  Argv Stage(const Corpus& corpus, const Change& change = {}) const {
    const bool of_image = corpus.name == "image";
    std::string text = Text(corpus.name + (of_image ? ".txt" : ".json"));
    for (std::size_t i = 0; i < change.from.size(); ++i)
      text.replace(text.find(change.from[i]), change.from[i].size(), change.to.at(i));
    mknod((folder() / "socket").c_str(), S_IFSOCK | 0666, 0);
    const Argv product = {"--product", Write("mine.json", of_image ? Text("image.json") : text)};
    return of_image ? product + Argv{"--image", Write("image.tar", ImageFrom(text))} : product;
  }
};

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
