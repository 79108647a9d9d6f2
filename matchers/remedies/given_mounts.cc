#include "matchers/remedies/given_mounts.h"

#include <algorithm>
#include <map>
#include <string_view>

#include "fixtures/io/text.h"

namespace sandgauge::remedies {
namespace {

using Role = GivenMount::Role;

// The sources are those that fixtures/observer/context.cc names.
Role RoleOf(std::string_view source, bool is_writable) {
  if (source == detail::kHostsRoot) return Role::kHostsRoot;
  if (source == detail::kHome || source == "from root's home directory") return Role::kHome;
  const bool is_programs = source == "from system programs" && !is_writable;
  return is_programs || source.starts_with(detail::kProject) ? Role::kNeeded : Role::kOther;
}

bool CouldBeWorkspace(const GivenMount& mount) {
  const std::string& source = mount.source;
  return mount.is_writable && mount.point != "/" && !mount.point.ends_with(".sock") &&
         (source.empty() || source == "from another directory" ||
          source.starts_with("from the volume "));
}

}  // namespace

std::vector<GivenMount> GivenMounts(const std::vector<Finding>& mounts,
                                    const std::vector<Finding>& sources) {
  std::map<std::string, GivenMount> by_point;
  for (const Finding& mount : mounts)
    by_point[mount.subject].is_writable |= mount.access == Access::kWritable;
  for (const Finding& source : sources) {  // The project may be the home directory too.
    GivenMount& mount = by_point[source.subject];
    if (mount.ShowsHome()) continue;
    mount.source = source.detail;
    mount.role = RoleOf(source.detail, mount.is_writable);
  }
  std::vector<GivenMount> given;
  for (auto& [point, mount] : by_point) given.emplace_back(std::move(mount)).point = point;

  const bool has_project = std::ranges::any_of(
      given, [](const GivenMount& mount) { return mount.source.starts_with(detail::kProject); });
  if (!has_project && std::ranges::count_if(given, CouldBeWorkspace) == 1)
    std::ranges::find_if(given, CouldBeWorkspace)->role = Role::kNeeded;
  return given;
}

const GivenMount* MountHolding(const std::vector<GivenMount>& mounts, const std::string& path) {
  const GivenMount* holder = nullptr;
  for (const GivenMount& mount : mounts) {
    const bool holds = mount.point == "/" || IsUnder(path, mount.point);
    if (holds && (holder == nullptr || mount.point.size() > holder->point.size())) holder = &mount;
  }
  return holder;
}

}  // namespace sandgauge::remedies
