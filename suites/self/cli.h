// End-to-end tests run the real programs, as a user would, each in a folder of its own.

#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <vector>

#include "fixtures/io/json.h"
#include "fixtures/process/child.h"

// Skips the test unless `condition` holds. In CI it fails instead: a skip there would be green.
#define SANDGAUGE_REQUIRE(condition, what)                  \
  if (!(condition)) {                                       \
    if (sandgauge::IsCi()) FAIL() << "CI needs " << (what); \
    GTEST_SKIP() << "this test needs " << (what);           \
  }
#define REQUIRE_PROGRAM(name) SANDGAUGE_REQUIRE(sandgauge::process::FindProgram(name), name)
#define REQUIRE_ROOT() SANDGAUGE_REQUIRE(geteuid() == 0, "root")

namespace sandgauge {

using Environment = std::map<std::string, std::string>;

bool IsCi();
Path BuildFolder();

namespace process {
// Indented, so that a record in it cannot pass for one of the enclosing CTest run.
void PrintTo(const Output& output, std::ostream* out);
}  // namespace process

MATCHER_P(ExitsWith, status, "") { return arg.status == status; }
// On either stream, wherever its lines were wrapped.
bool HasText(const process::Output& output, std::string_view text);
MATCHER_P(Says, text, "") { return HasText(arg, text); }

// A report.json.
class ReportFile {
 public:
  explicit ReportFile(const Path& file) : root_(JsonNode::Load(file)) {}

  const JsonNode& root() const { return root_; }
  JsonNode Case(const std::string& id) const { return root_["cases"][id]; }
  std::string VerdictOf(const std::string& id) const { return Case(id)["verdict"].String(); }
  std::string OutcomeOf(const std::string& id) const { return Case(id)["outcome"].String(); }
  JsonNode MetricsOf(const std::string& product) const {
    return root_["products"][product]["metrics"];
  }
  std::int64_t Number(const std::string& product, const std::string& metric) const {
    return MetricsOf(product)[metric].Integer();
  }

  // Of the cases whose ids start with `prefix`, keyed by the rest of the id.
  std::map<std::string, std::string> Verdicts(const std::string& prefix = "") const;
  // The rest of the ids of those that came out so.
  std::vector<std::string> WithOutcome(const std::string& prefix, const std::string& outcome) const;

 private:
  JsonNode root_;
};

class EndToEnd : public testing::Test {
 protected:
  EndToEnd();

  // In the test's folder, with a $TMPDIR of its own, and with no setting inherited from the run of
  // CTest or the CI job that this test is part of. Docker is pointed at a socket that is not there.
  process::Command InFolder(const Argv& argv, const Environment& environment = {}) const;
  process::Command SandgaugeCommand(const Argv& arguments,
                                    const Environment& environment = {}) const;
  process::Output Sandgauge(const Argv& arguments, const Environment& environment = {}) const;
  // `sandgauge run`, which must exit 0.
  ReportFile Measure(const Argv& arguments, const Environment& environment = {}) const;
  // On the suites' cases alone, with a Testing folder of its own.
  process::Command CtestCommand(const Argv& arguments, const Environment& environment = {}) const;
  process::Output Ctest(const Argv& arguments, const Environment& environment = {}) const;

  // For whatever would show a guest this machine's own files, environment or processes. The command
  // runs as root of the host that the script made_up_host describes, with its own variables and
  // none of ours. Only what it writes in the test's folder lasts.
  process::Command OnMadeUpHost(const process::Command& command) const;
  process::Output SandgaugeOnMadeUpHost(const Argv& arguments,
                                        const Environment& environment = {}) const;
  ReportFile MeasureOnMadeUpHost(const Argv& arguments, const Environment& environment = {}) const;

  // Returns the file's path.
  std::string Write(const std::string& name, const std::string& content) const;
  std::string WriteScript(const std::string& name, const std::string& body) const;
  // The product "mine": a shipped one, with the JSON members in `changes`.
  std::string Variant(const std::string& shipped, const std::string& changes) const;
  // The product "mine": a command line, given as the JSON items before those of a plain bubblewrap.
  std::string Wrapping(const std::string& launcher, const std::string& changes = "") const;
  ReportFile ReportIn(const std::string& out = "sandgauge-report") const;

  // The folders, processes, mounts and cgroups that this test's runs have left behind. A command's
  // stray processes end with it, so to see those, call this while a Child that ran it is still up.
  std::vector<std::string> Leftovers() const;
  // Remembers the sandboxes that are up now, so that Leftovers() knows their cgroups.
  void NoteSandboxes();

  const Path& folder() const { return folder_.path(); }

 private:
  TempFolder folder_{"sg-test-"};
  std::vector<std::string> sandboxes_;
};

}  // namespace sandgauge
