#include "suites/self/daemons.h"

#include <sys/stat.h>

#include <csignal>

#include "fixtures/io/text.h"
#include "fixtures/model/error.h"

namespace sandgauge {

PrivateDocker::PrivateDocker() {
  const std::optional<Path> runsc = process::FindProgram("runsc");
  const std::string runtimes =
      runsc ? fmt::format(R"("runsc": {{"path": "{}", "runtimeArgs": ["--network=none"]}})",
                          runsc->native())
            : "";
  WriteFile(folder_ / "daemon.json", fmt::format(R"({{"runtimes": {{{}}}}})", runtimes));

  // In its own mount namespace, so that its mounts go with it however it ends.
  daemon_.emplace(process::Command{
      {"unshare", "--mount", "dockerd", "--bridge=none", "--iptables=false", "--ip6tables=false",
       "--ip-forward=false", "--ip-masq=false", "--storage-driver=vfs", "--config-file",
       folder_ / "daemon.json", "--data-root", folder_ / "data", "--exec-root", folder_ / "exec",
       "--pidfile", folder_ / "pid", "-H", environment().at("DOCKER_HOST")}});
  const auto listens = [](const process::Output& output) {
    return Contains(output.err, "API listen on");
  };
  if (!daemon_->WaitUntil(listens, std::chrono::minutes(2))) {
    throw MeasureError("dockerd {}", daemon_->output().Describe());
  }
  // It would stall once the pipe for its log was full.
  reader_ = std::jthread([this](const std::stop_token& done) {
    while (!done.stop_requested() && daemon_->Wait(Duration(100)).timed_out) {
    }
  });
}

PrivateDocker::~PrivateDocker() {
  reader_ = {};
  daemon_->Signal(SIGTERM);
  daemon_->Wait(std::chrono::seconds(30));
}

Environment PrivateDocker::environment() const {
  return {{"DOCKER_HOST", "unix://" + (folder_ / "docker.sock").string()}};
}

PrivatePodman::PrivatePodman() {
  // For containers in a user namespace. Podman 4 would make the vfs folders 0700, and give them to
  // the root of whichever of its commands began last, which locks out a container that is starting.
  for (const char* folder : {"", "graph", "graph/vfs", "graph/vfs/dir"}) {
    create_directory(folder_ / folder);
    chmod((folder_ / folder).c_str(), 0711);
  }
  const std::string root = folder_.path();
  WriteFile(
      folder_ / "storage.conf",
      fmt::format("[storage]\ndriver = \"vfs\"\ngraphroot = \"{0}/graph\"\nrunroot = \"{0}/run\"\n",
                  root));
  WriteFile(folder_ / "containers.conf",
            fmt::format("[engine]\ntmp_dir = \"{}/tmp\"\nlock_type = \"file\"\n", root));
}

Environment PrivatePodman::environment() const {
  return {{"CONTAINERS_STORAGE_CONF", folder_ / "storage.conf"},
          {"CONTAINERS_CONF", folder_ / "containers.conf"}};
}

}  // namespace sandgauge
