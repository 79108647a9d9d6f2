#include "suites/self/cli.h"

#include <sys/stat.h>

#include <cstdlib>

#include "fixtures/host/processes.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge {
namespace {

constexpr std::chrono::minutes kLimit(12);

// No setting of this run's reaches a test, and no token of this machine's reaches a guest whose
// launcher passes its environment on.
void ForgetSettings() {
  constexpr std::string_view kKept =
      " ASAN_OPTIONS CI CXX FAULT_SEED HOME LANG LD_LIBRARY_PATH PATH TMPDIR UBSAN_OPTIONS "
      "XDG_RUNTIME_DIR ";
  std::vector<std::string> names;
  for (char** entry = environ; *entry != nullptr; ++entry)
    names.push_back(Split(*entry, '=').at(0));
  for (const std::string& name : names) {
    if (!Contains(kKept, ' ' + name + ' ')) unsetenv(name.c_str());
  }
}

}  // namespace

bool IsCi() {
  const char* ci = std::getenv("CI");
  return ci != nullptr && std::string_view{ci} == "true";
}

Path BuildFolder() { return SANDGAUGE_BUILD_DIR; }

void process::PrintTo(const process::Output& output, std::ostream* out) {
  *out << "status " << output.status.value_or(-1) << (output.timed_out ? ", timed out" : "");
  for (const std::string& line : Lines(output.out + output.err))
    *out << "\n  | " << Inert(line, 300);
}

bool HasText(const process::Output& output, std::string_view text) {
  return Contains(Join(Words(output.out + '\n' + output.err), " "), Join(Words(text), " "));
}

std::map<std::string, std::string> ReportFile::Verdicts(const std::string& prefix) const {
  std::map<std::string, std::string> verdicts;
  for (const auto& [id, result] : root_["cases"].Members()) {
    if (id.starts_with(prefix)) verdicts[id.substr(prefix.size())] = result["verdict"].String();
  }
  return verdicts;
}

std::vector<std::string> ReportFile::WithOutcome(const std::string& prefix,
                                                 const std::string& outcome) const {
  std::vector<std::string> checks;
  for (const auto& [check, verdict] : Verdicts(prefix)) {
    if (OutcomeOf(prefix + check) == outcome) checks.push_back(check);
  }
  return checks;
}

EndToEnd::EndToEnd() {
  ForgetSettings();
  // Some engines drop root, and some tests do.
  std::filesystem::create_directory(folder_ / "tmp");
  chmod(folder().c_str(), 0755);
  chmod((folder_ / "tmp").c_str(), 01777);
}

process::Command EndToEnd::InFolder(const Argv& argv, const Environment& environment) const {
  process::Command command = {.argv = argv, .folder = folder(), .environment = environment};
  command.environment.insert({{"TMPDIR", folder_ / "tmp"},
                              {"PWD", folder()},
                              {"DOCKER_HOST", "unix://" + (folder_ / "no-daemon").string()}});
  return command;
}

process::Command EndToEnd::SandgaugeCommand(const Argv& arguments,
                                            const Environment& environment) const {
  process::Command command = InFolder(arguments, environment);
  command.argv.insert(command.argv.begin(), BuildFolder() / "sandgauge");
  return command;
}

process::Output EndToEnd::Sandgauge(const Argv& arguments, const Environment& environment) const {
  return process::RunProgram(SandgaugeCommand(arguments, environment), kLimit);
}

ReportFile EndToEnd::Measure(const Argv& arguments, const Environment& environment) const {
  Argv run = arguments;
  run.insert(run.begin(), "run");
  RemoveTree(folder_ / "sandgauge-report");
  EXPECT_THAT(Sandgauge(run, environment), ExitsWith(0));
  return ReportIn();
}

process::Command EndToEnd::CtestCommand(const Argv& arguments,
                                        const Environment& environment) const {
  Write("CTestTestfile.cmake", ReadFile(BuildFolder() / "discover.cmake"));
  Write("CTestCustom.cmake", ReadFile(BuildFolder() / "CTestCustom.cmake"));
  process::Command command = InFolder(arguments, environment);
  command.argv.insert(command.argv.begin(), SANDGAUGE_CTEST);
  return command;
}

process::Output EndToEnd::Ctest(const Argv& arguments, const Environment& environment) const {
  return process::RunProgram(CtestCommand(arguments, environment), kLimit);
}

process::Command EndToEnd::OnMadeUpHost(const process::Command& command) const {
  const Path checkout = SANDGAUGE_SOURCE_DIR;
  process::Command outer = command;
  outer.argv = {checkout / "suites/self/made_up_host", checkout, BuildFolder(), folder(), "--"};
  for (const auto& [name, value] : command.environment)
    outer.argv.push_back(fmt::format("{}={}", name, value));
  outer.argv.insert(outer.argv.end(), command.argv.begin(), command.argv.end());
  outer.environment.clear();
  if (outer.folder.empty()) outer.folder = folder();
  return outer;
}

process::Output EndToEnd::SandgaugeOnMadeUpHost(const Argv& arguments,
                                                const Environment& environment) const {
  return process::RunProgram(OnMadeUpHost(SandgaugeCommand(arguments, environment)), kLimit);
}

ReportFile EndToEnd::MeasureOnMadeUpHost(const Argv& arguments,
                                         const Environment& environment) const {
  Argv run = arguments;
  run.insert(run.begin(), "run");
  RemoveTree(folder_ / "sandgauge-report");
  EXPECT_THAT(SandgaugeOnMadeUpHost(run, environment), ExitsWith(0));
  return ReportIn();
}

std::string EndToEnd::Write(const std::string& name, const std::string& content) const {
  WriteFile(folder_ / name, content);
  return folder_ / name;
}

std::string EndToEnd::WriteScript(const std::string& name, const std::string& body) const {
  std::string path = Write(name, "#!/bin/sh\n" + body + '\n');
  chmod(path.c_str(), 0755);
  return path;
}

std::string EndToEnd::Variant(const std::string& shipped, const std::string& changes) const {
  return Write("mine.json", R"({"name": "mine", "extends": ")" + shipped + "\", " + changes + "}");
}

std::string EndToEnd::Wrapping(const std::string& launcher, const std::string& changes) const {
  return Write(
      "mine.json",
      R"({"name": "mine", "driver": {"type": "command", "run": [)" + launcher +
          R"(, "bwrap", "--unshare-all", "--ro-bind", "{root}", "/", "--proc", "/proc", "{argv}"]})" +
          (changes.empty() ? "" : ", ") + changes + "}");
}

ReportFile EndToEnd::ReportIn(const std::string& out) const {
  return ReportFile(folder_ / out / "report.json");
}

void EndToEnd::NoteSandboxes() {
  for (const Path& workspace : ListFolder(folder_ / "tmp"))
    sandboxes_.push_back(workspace.filename());
}

std::vector<std::string> EndToEnd::Leftovers() const {
  const std::string temporary = folder_ / "tmp";
  std::vector<std::string> left;
  for (const Path& entry : ListFolder(temporary)) {
    // Podman 5 keeps this one for all its containers.
    if (!entry.filename().native().starts_with("intermediate-mountpoint-"))
      left.push_back("folder " + entry.string());
  }
  for (const pid_t pid : host::TreeOf(getpid())) {
    const bool is_reaper = host::ParentOf(pid) == getpid();
    if (pid != getpid() && !is_reaper && !host::ProgramOf(pid).empty())
      left.push_back("process " + host::ProgramOf(pid));
  }
  for (const guest::Mount& mount : host::MountsOf(getpid())) {
    if (Contains(mount.point, temporary) || Contains(mount.root, temporary))
      left.push_back("mount " + mount.point);
  }
  for (const std::string& id : sandboxes_) {
    const std::string names = ReplaceAll(id, "-", "-*") + '*';
    const process::Output found =
        process::RunProgram({.argv = {"find", "/sys/fs/cgroup", "-type", "d", "-name", names}});
    for (const std::string& cgroup : Lines(found.out)) left.push_back("cgroup " + cgroup);
  }
  return left;
}

}  // namespace sandgauge
