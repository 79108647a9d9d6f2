// The readers of cgroups, mounts and routes, on what the script `capture` printed on the lab host.
// The first line of each file in captured/ is the command that started its container.

#include <gmock/gmock.h>

#include <map>

#include "fixtures/guest/boundary/mount_table.h"
#include "fixtures/guest/boundary/routing.h"
#include "fixtures/host/bounds.h"
#include "fixtures/host/cgroups.h"
#include "fixtures/io/text.h"

namespace sandgauge {
namespace {

using guest::MountOrigin;
using testing::ElementsAre;
using testing::Pair;

class CapturedHost {
 public:
  explicit CapturedHost(const std::string& name) {
    std::map<std::string, std::string> files;
    std::string* text = nullptr;
    for (const std::string& line : Lines(ReadFile(Path(CAPTURED) / (name + ".txt")))) {
      if (line.starts_with("==> ")) {
        text = &files[line.substr(4)];
      } else if (text != nullptr) {
        *text += line + '\n';
      }
    }
    for (const auto& [path, content] : files) WriteFile(root_ / path, content);
  }

  const Path& root() const { return root_.path(); }

  std::vector<Path> OwnCgroups(const char* controller) const {
    std::vector<guest::Mount> mounts = Mounts("proc/self");
    for (guest::Mount& mount : mounts) mount.point = root().native() + mount.point;
    return host::OwnCgroups(
        host::FindCgroup(controller, ReadFile(root_ / "guest/cgroup"), mounts),
        host::FindCgroup(controller, ReadFile(root_ / "starter/cgroup"), mounts));
  }

  // But for the kernel's own files, and masks over them, which only the guest can tell apart.
  std::map<std::string, MountOrigin> Origins() const {
    guest::Query query;
    for (const guest::Mount& mount : Mounts("proc/self"))
      query.context.devices.push_back(mount.device);
    const guest::MountTable table(Mounts("guest"), query);
    std::map<std::string, MountOrigin> origins;
    for (const auto& [point, mount] : table.mounts()) {
      if (!guest::IsInKernelTree(point) && mount.origin != MountOrigin::kEngine)
        origins[point] = mount.origin;
    }
    return origins;
  }

  std::vector<std::string> Routes() const {
    std::vector<std::string> routes;
    for (const guest::KernelRoute& route : guest::ParseRoutes(
             ReadFile(root_ / "guest/net/route"), ReadFile(root_ / "guest/net/ipv6_route")))
      routes.push_back(route.subnet + (route.gateway.empty() ? "" : " via " + route.gateway));
    return Sorted(routes);
  }

 private:
  std::vector<guest::Mount> Mounts(const std::string& process) const {
    return guest::ParseMounts(ReadFile(root_ / process / "mountinfo"));
  }

  TempFolder root_;
};

TEST(Captured, APlainDockerRunHasNoBoundThoughSystemdGivesItOne) {
  const CapturedHost docker("docker");
  const std::vector<Path> own = docker.OwnCgroups("pids");
  ASSERT_EQ(own.size(), 1);
  ASSERT_NE(ReadFile(own[0] / "pids.max"), "max\n");
  EXPECT_EQ(host::PidsBoundOn(docker.root(), own), std::nullopt);
  EXPECT_EQ(host::MemoryBound(own), std::nullopt);
  EXPECT_EQ(host::QuotaBound(own), std::nullopt);
  EXPECT_EQ(host::CpusetBound(own), std::nullopt);
}

// crun gives the scope a looser swap limit than the cgroup in it.
TEST(Captured, RootlessPodmansBoundsAreThoseOfItsOptions) {
  const CapturedHost podman("podman-rootless");
  const std::vector<Path> own = podman.OwnCgroups("memory");
  EXPECT_EQ(own.size(), 2);
  EXPECT_EQ(host::MemoryBound(own), 256 * kMiB);
  EXPECT_EQ(host::MemoryAndSwapBound(own), 384 * kMiB);
  EXPECT_EQ(host::PidsBoundOn(podman.root(), own), 512);
  EXPECT_EQ(host::QuotaBound(own), 1500);
}

TEST(Captured, PodmansCpusetAndDiskThrottleAreRead) {
  const CapturedHost podman("podman");
  const std::vector<Path> own = podman.OwnCgroups("cpuset");
  EXPECT_EQ(host::CpusetBound(own), 1000);
  EXPECT_EQ(host::DiskBound(own, "read_bps", "rbps"), 8 * kMiB);
  EXPECT_EQ(host::DiskBound(own, "write_bps", "wbps"), std::nullopt);
  EXPECT_EQ(host::PidsBoundOn(podman.root(), own), std::nullopt);
}

TEST(Captured, OnlyTheVolumeIsTheHosts) {
  for (const char* name : {"docker", "podman", "podman-rootless"}) {
    EXPECT_THAT(
        CapturedHost(name).Origins(),
        ElementsAre(Pair("/", MountOrigin::kImage), Pair("/dev", MountOrigin::kScratch),
                    Pair("/dev/shm", MountOrigin::kScratch), Pair("/spool", MountOrigin::kScratch),
                    Pair("/work", MountOrigin::kHost)))
        << name;
  }
}

// pasta copies the host's own routes.
TEST(Captured, EachDefaultNetworkHasARouteOut) {
  EXPECT_THAT(CapturedHost("docker").Routes(),
              ElementsAre("0.0.0.0/0 via 172.17.0.1", "172.17.0.0/16"));
  EXPECT_THAT(CapturedHost("podman").Routes(),
              ElementsAre("0.0.0.0/0 via 10.88.0.1", "10.88.0.0/16"));
  EXPECT_THAT(CapturedHost("podman-rootless").Routes(),
              ElementsAre("0.0.0.0/0 via 192.0.2.254", "192.0.2.0/24"));
}

}  // namespace
}  // namespace sandgauge
