#include "suites/self/remote/box.h"

#include <sys/stat.h>

#include "fixtures/drivers/launcher.h"
#include "fixtures/io/text.h"

namespace sandgauge {
namespace {

constexpr const char* kAgent = R"sh(
echo ready
while read -r feed; do
  if [[ $feed == input ]]; then
    bash </tmp/.command
  else
    bash -c "$(</tmp/.command)" </dev/null
  fi >/tmp/.out 2>/tmp/.err
  echo $?
done)sh";

process::Command AgentCommand(const Path& folder, const Marks& marks) {
  WriteFile(folder / ".agent", kAgent);
  const Argv box = BoxCommand() + Argv{"--bind", folder, "/tmp", "--as-pid-1", "env"};
  const Argv agent = {"bash", "-c", R"(exec -a "$0" bash /tmp/.agent "$@")", marks.program};
  return {.argv = box + marks.environment + agent + marks.arguments, .keep_input_open = true};
}

// The next line that the agent prints.
std::string Await(process::Child& agent, std::size_t start) {
  const auto answered = [start](const process::Output& output) {
    return output.out.find('\n', start) != std::string::npos;
  };
  if (!agent.WaitUntil(answered, process::kDefaultLimit))
    throw MeasureError("bwrap {}", agent.output().Describe());
  return std::string(Trim(agent.output().out.substr(start)));
}

}  // namespace

Argv BoxCommand() {
  return Words(
      "bwrap --unshare-all --new-session --cap-drop ALL --clearenv --setenv PATH /usr/bin:/bin "
      "--ro-bind /usr /usr --ro-bind /bin /bin --ro-bind /lib /lib --ro-bind-try /lib64 /lib64 "
      "--proc /proc --dev /dev");
}

Box::Box(const Marks& marks) : agent_(AgentCommand(folder_.path(), marks)) { Await(agent_, 0); }

bool Box::Write(const Path& path, std::string_view content) const {
  if (path.parent_path() != "/tmp") return false;
  WriteFile(folder_ / path.filename(), content);
  return true;
}

void Box::Chmod(const Path& path, int mode) const {
  chmod((folder_ / path.filename()).c_str(), mode);
}

process::Output Box::Run(const std::string& command, Feed feed) {
  const std::scoped_lock lock(mutex_);
  WriteFile(folder_ / ".command", command);
  const std::size_t start = agent_.output().out.size();
  agent_.Send(feed == Feed::kInput ? "input\n" : "argument\n");
  const int status = std::stoi(Await(agent_, start));
  return {.out = ReadFile(folder_ / ".out"), .err = ReadFile(folder_ / ".err"), .status = status};
}

}  // namespace sandgauge
