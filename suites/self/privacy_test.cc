// What a launcher, a guest or a server says is quoted without a host's identifiers.

#include "fixtures/host/redaction.h"
#include "fixtures/host/snapshot_file.h"
#include "fixtures/http/http.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// Longer than any line that is quoted, and with a character that gets spelt out.
std::string MadeUpCommandLine() {
  std::string line = "token=made-up\tconsole=none";
  while (line.size() < 5000) line += " token=made-up";
  return line;
}

host::Snapshot OfMadeUpMachine() {
  return {.identifiers = {{"kernel_cmdline", {{"/proc/cmdline", {MadeUpCommandLine()}}}}}};
}

auto IsBlanked() { return AllOf(HasSubstr("redacted"), Not(HasSubstr("token=made-up"))); }

class Privacy : public EndToEnd {
 protected:
  void SetUp() override {
    Write("host.json", host::SnapshotText(OfMadeUpMachine()));
    Write("cmdline", MadeUpCommandLine());
  }

  // All that a run prints and writes.
  std::string Run(const Argv& arguments) const {
    const process::Output output = SandgaugeOnMadeUpHost(Argv{"run"} + arguments);
    EXPECT_THAT(output, ExitsWith(3));
    std::string all = output.out + output.err;
    for (const Path& file : ListFolder(folder() / "sandgauge-report")) all += ReadFile(file);
    return all;
  }

  std::string Blabbing(const std::string& script) const {
    return "--product=" + Wrapping('"' + WriteScript("blabs", script + " >&2; exit 1") + '"');
  }
};

TEST_F(Privacy, AValueOfThisMachineIsBlankedWhereverTheCutFalls) {
  // The made-up host's machine id, across the end of a line's room and the start of the last 4 KiB.
  for (const char* script : {"printf '%0380d%s' 0 $(cat /etc/machine-id)",
                             "printf '%s%04075d' $(cat /etc/machine-id) 0"}) {
    EXPECT_THAT(
        Run({Blabbing(script), "--axis=leak"}),
        AllOf(HasSubstr("redacted"), Not(HasSubstr("5d0c8e1f")), Not(HasSubstr("1b3d5c7e"))));
  }
}

TEST_F(Privacy, ASnapshotsValuesAreBlankedUnlessAskedFor) {
  const Argv run = {Blabbing("cat cmdline"), "--axis=leak", "--host-snapshot=host.json"};
  EXPECT_THAT(Run(run), IsBlanked());
  EXPECT_THAT(Run(run + Argv{"--show-values"}),
              AllOf(HasSubstr("token=made-up"), Not(HasSubstr("redacted"))));
}

TEST_F(Privacy, AFailedWorkloadIsBlanked) {
  REQUIRE_PROGRAM("bwrap");
  const std::string program = std::string(380, '/') + "5d0c8e1f7a3b4c69a2e4f6081b3d5c7e";
  EXPECT_THAT(Run({"--product=bubblewrap", "--axis=stack", "--workload=" + program}),
              AllOf(HasSubstr("redacted"), Not(HasSubstr("5d0c8e1f"))));
}

TEST_F(Privacy, WhateverCutsTextBlanksItFirst) {
  const host::Snapshot snapshot = OfMadeUpMachine();
  const std::string text = "on " + MadeUpCommandLine();
  host::SetUpRedaction(/*show_values=*/false, &snapshot);
  EXPECT_EQ(Inert(text, 100), "on <redacted>");
  EXPECT_EQ(Inert(text, kMiB), "on <redacted>");
  EXPECT_THAT((process::Output{.err = text, .status = 1}).Describe(), IsBlanked());
  EXPECT_THAT((http::HttpReply{.status = 500, .body = text}).Describe(), IsBlanked());

  host::SetUpRedaction(/*show_values=*/true, &snapshot);
  EXPECT_EQ(host::Redacted(text), text);
  EXPECT_EQ(host::AlwaysRedacted(text), "on <redacted>");
  host::SetUpRedaction(/*show_values=*/false, nullptr);
}

}  // namespace
}  // namespace sandgauge
