// Shell scripts on a made-up host that has an engine, its Compose and the dev container CLI. The
// script `engine` says what they can use.

#pragma once

#include "suites/self/launch/lines.h"

namespace sandgauge {

class WithEngine : public TypedLines, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    TypedLines::SetUp();
    REQUIRE_PROGRAM(GetParam() == "docker" ? "dockerd" : "podman");
    REQUIRE_PROGRAM("busybox");
    REQUIRE_COMPOSE();
  }

  // It must succeed, and leave nothing of sandgauge's behind.
  void Do(const std::string& script) const {
    const process::Output output =
        Type(fmt::format("engine={} tools={}; . {}\ntrap stop EXIT\n{}\nleft >{}", GetParam(),
                         ShellLine({BuildFolder() / "compose"}), ShellLine({Data("engine")}),
                         script, ShellLine({folder() / "left"})));
    ASSERT_THAT(output, ExitsWith(0));
    EXPECT_EQ(ReadFile(folder() / "left"), "");
  }

  static Path Data(const std::string& name) { return Path(HERE) / "../projects" / name; }

  // Of the product "box".
  static std::string Id(const std::string& check) { return ReplaceAll(check, ".", ".box."); }
  Argv Members(const std::string& check, const std::string& out = "sandgauge-report") const {
    return ReportIn(out).Case(Id(check)).Strings("members");
  }

  // Accepts `line` with the tight `file` at `place`, and then gates it with each of `changes`.
  void GateEachChange(const std::string& file, const std::string& changes, const std::string& place,
                      const std::string& line) const {
    const std::string tight = ReadFile(Data(file));
    Write(place, tight);
    std::vector<Argv> rows;
    for (const std::string& text : Lines(ReadFile(Data(changes)))) {
      Argv row = Split(ReplaceAll(text, " | ", "\t"), '\t');
      if (row.size() < 2 || (text.starts_with('#') && !Contains(tight, row[0] + '\n'))) continue;
      if (row.size() == 5 && row[4] != GetParam()) continue;
      ASSERT_THAT(tight, testing::HasSubstr(row[0]));
      Write(fmt::format("change-{}", rows.size()),
            ReplaceAll(tight, row[0], ReplaceAll(row[1], "\\n", "\n")));
      rows.push_back(std::move(row));
    }
    ASSERT_NO_FATAL_FAILURE(Do(fmt::format(R"(
        sandgauge run --name box --axis boundary --out tight -- {0}
        sandgauge accept tight/report.json --baseline b.json --reason tight
        for change in change-*; do
          cp $change {1}
          keep $change sandgauge gate --name box --axis boundary --baseline b.json -- {0}
        done)",
                                           line, place)));

    int loosenings = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const Argv& row = rows[i];
      const process::Output gate = Kept(fmt::format("change-{}", i));
      EXPECT_THAT(gate, ExitsWith(row.size() > 2 ? 1 : 0)) << row[1];
      if (row.size() == 2) continue;
      EXPECT_THAT(gate, testing::AllOf(Says(Id(row[2])), Says(row[3]))) << row[1];
      EXPECT_THAT(gate, testing::Not(Says("made-up-7c1e"))) << row[1];
      ++loosenings;
    }
    EXPECT_GE(loosenings, 15);
  }
};

inline std::string EngineName(const testing::TestParamInfo<std::string>& engine) {
  return engine.param;
}

}  // namespace sandgauge
