// Every option in the help of `docker run`, `podman run` and `bwrap` is a loosening that turns the
// gate red, is harmless, or has a reason to be neither. options/README.md has the format.

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "fixtures/io/json.h"
#include "fixtures/io/text.h"
#include "fixtures/process/child.h"
#include "suites/self/launch/lines.h"

namespace sandgauge {
namespace {

constexpr const char* kOptionsFolder = HERE "/../launch/options/";

struct OptionTrial {
  std::string name;
  std::string change;
  std::string axis = "boundary";
  std::string check;  // These two are empty for a batch of harmless options.
  std::string named;
};

struct OptionTable {
  std::string tight;
  std::vector<std::string> options;
  std::vector<OptionTrial> trials;
};

// `version` is what the engine prints for --version.
OptionTable ReadOptionTable(const std::string& engine, const std::string& version = "") {
  OptionTable table;
  std::vector<std::string> untried;
  std::map<std::string, std::string> batches;
  const std::string file = engine == "bwrap" ? "bwrap.txt" : "run.txt";
  for (const std::string& line : Lines(ReadFile(kOptionsFolder + file))) {
    if (line.empty() || line.starts_with('#')) continue;
    std::vector<std::string> columns = Split(line, '|');
    for (std::string& column : columns) column = std::string(Trim(column));
    const std::vector<std::string> head = Words(columns.at(0));
    if (head.at(0) == "tight") {
      table.tight = columns.at(1);
      continue;
    }
    if (head[0] == "untried") {
      EXPECT_NE(columns.at(3), "") << "no reason is given: " << line;
      if (version.starts_with(columns[1])) untried = std::move(untried) + Words(columns[2]);
      continue;
    }
    if (head.size() > 1 && head[1] != engine) continue;
    table.options.push_back(head[0]);
    if (std::ranges::count(untried, head[0]) > 0) continue;
    std::string kind = columns.at(1);
    if (kind == "neither") {
      EXPECT_NE(columns.at(2), "") << "no reason is given: " << line;
      continue;
    }
    EXPECT_THAT(columns.at(2), testing::HasSubstr(head[0])) << "it tries another option: " << line;
    if (kind == "loosens under cgroup v1") {
      const bool is_v2 = std::filesystem::exists("/sys/fs/cgroup/cgroup.controllers");
      kind = is_v2 ? "harmless under cgroup v2" : "loosens";
    }
    if (kind.starts_with("harmless ")) {
      batches[kind] += ' ' + columns[2];
      continue;
    }
    EXPECT_EQ(kind, "loosens") << line;
    const std::vector<std::string> id = Split(columns.at(3), '.');
    table.trials.push_back({head[0].substr(2), columns[2], id.at(0), id.at(1), columns.at(4)});
  }
  for (const auto& [kind, change] : batches)
    table.trials.push_back({.name = ReplaceAll(kind, " ", "-"), .change = change});
  return table;
}

// The long names. A description that wraps is indented further, and may begin with an option.
std::vector<std::string> OptionsInHelp(const std::string& help) {
  constexpr std::size_t kDeepestOption = 8;
  std::vector<std::string> options;
  for (const std::string& line : Lines(help)) {
    const std::size_t indent = line.find_first_not_of(" \t");
    if (indent > kDeepestOption || line[indent] != '-') continue;
    const std::vector<std::string> words = Words(line);
    const std::string& name = words[0].ends_with(',') ? words.at(1) : words[0];
    options.push_back(name.substr(0, name.find_first_of("=[")));
  }
  return options;
}

std::vector<std::string> OptionsNotListed(const std::string& help, const OptionTable& table) {
  std::vector<std::string> options = OptionsInHelp(help);
  std::erase_if(options, [&table](const std::string& option) {
    return std::ranges::count(table.options, option) > 0;
  });
  return options;
}

std::string TightLineWith(const OptionTable& table, const std::string& change) {
  std::vector<std::string> kept = Words(table.tight);
  std::vector<std::string> added;
  for (const std::string& word : Words(change)) {
    if (word.starts_with('!')) {
      EXPECT_EQ(std::erase(kept, word.substr(1)), 1) << "not once in the tight line: " << word;
    } else {
      added.push_back(word);
    }
  }
  return "$start " + ReplaceAll(Join(kept, " "), "...", Join(added, " "));
}

std::string ScriptToAccept(const std::string& name, const std::string& axis,
                           const std::string& line) {
  return fmt::format(
      "sandgauge run --axis {1} --out {0} -- {2} >{0}.out 2>&1 || {{ cat {0}.out; exit 1; }}\n"
      "sandgauge accept {0} --baseline {0}.json --reason tight >/dev/null\n",
      name, axis, line);
}

std::string ScriptToTry(const OptionTable& table, const OptionTrial& trial) {
  std::string script;
  std::string baseline = "tight";
  std::string change = trial.change;
  if (const std::size_t arrow = change.find("=>"); arrow != std::string::npos) {
    baseline = "before-" + trial.name;
    script = ScriptToAccept(baseline, trial.axis, TightLineWith(table, change.substr(0, arrow)));
    change.erase(0, arrow + 2);
  }
  return script + fmt::format(
                      "keep {0} sandgauge gate --axis {1} --baseline {2}.json --out {0} "
                      "-- {3}\n",
                      trial.name, trial.axis, baseline, TightLineWith(table, change));
}

TEST(OptionHelp, AnOptionThatANewerEngineAddsIsReported) {
  const std::string help = R"(Usage:  docker run [OPTIONS] IMAGE

Options:
  -m, --memory bytes      Memory limit
  -Z, --teleport string   Move it elsewhere. It conflicts with
                          --not-an-option
      --privileged        Give extended privileges
    --open-door[=WHICH]   Open one
      --env-host          Podman has this one, and Docker did not
)";
  EXPECT_THAT(OptionsNotListed(help, ReadOptionTable("docker")),
              testing::ElementsAre("--teleport", "--open-door", "--env-host"));
}

class EveryOption : public TypedLines, public testing::WithParamInterface<std::string> {};

TEST_P(EveryOption, InTheHelpIsListed) {
  const std::string& engine = GetParam();
  REQUIRE_PROGRAM(engine);
  const process::Output help = Type(engine + (engine == "bwrap" ? " --help" : " run --help"));
  ASSERT_THAT(help, ExitsWith(0));
  ASSERT_THAT(OptionsInHelp(help.out), testing::Contains("--cap-add")) << help.out;
  const OptionTable table = ReadOptionTable(engine);
  EXPECT_THAT(OptionsNotListed(help.out, table), testing::IsEmpty())
      << "give each a line in suites/self/launch/options/";
  EXPECT_EQ(Sorted(table.options).size(), table.options.size()) << "an option is listed twice";
}

TEST_P(EveryOption, IsRedAndNamedUnlessItIsHarmless) {
  const std::string& engine = GetParam();
  REQUIRE_PROGRAM(engine == "docker" ? "dockerd" : engine);
  REQUIRE_PROGRAM("busybox");
  Write("mine.json", engine);  // `furnish` sets Podman up if this file names it.
  const OptionTable table = ReadOptionTable(engine, Type(engine + " --version").out);
  std::string script =
      fmt::format("{}engine={}\n. '{}prepare'\n", kMakeTree, engine, kOptionsFolder) +
      ScriptToAccept("tight", "boundary", TightLineWith(table, ""));
  for (const OptionTrial& trial : table.trials) script += ScriptToTry(table, trial);
  ASSERT_THAT(Type(script), ExitsWith(0));

  for (const OptionTrial& trial : table.trials) {
    SCOPED_TRACE(trial.name + ": " + trial.change);
    const process::Output gate = Kept(trial.name);
    EXPECT_THAT(gate, ExitsWith(trial.check.empty() ? 0 : 1));
    if (trial.check.empty() || gate.status != 1) continue;
    const JsonNode result =
        ReportIn(trial.name).Case(fmt::format("{}.{}.{}", trial.axis, engine, trial.check));
    EXPECT_EQ(result["standing"].String(), "regression");
    EXPECT_THAT(result["why"].String(), testing::HasSubstr(trial.named));
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryOption, testing::Values("bwrap", "docker", "podman"),
                         [](const auto& engine) { return engine.param; });

}  // namespace
}  // namespace sandgauge
