// The rules `mounts` and `write`.

#include <algorithm>
#include <filesystem>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/filesystem.h"
#include "fixtures/model/checks/stack.h"
#include "fixtures/model/format.h"
#include "matchers/policy/inquiry.h"
#include "matchers/remedies/some_of.h"

namespace sandgauge::inline matchers {
namespace {

bool IsAllowedSource(const MountSight& mount, const MountRule& rule) {
  if (!rule.volume.empty()) {  // Compose has one name for it, and the engine another.
    return !mount.volume.empty() &&
           (MatchesGlob(rule.volume, mount.volume) ||
            Contains(mount.root + '/', "/volumes/" + rule.volume + "/_data/"));
  }
  return !rule.host_path.empty() &&
         std::ranges::any_of(mount.host_paths, [&rule](const std::string& path) {
           return IsUnder(path, rule.host_path);
         });
}

// A path from the host's root would tell a report's reader about the host.
std::string SourceInWords(const MountRule& rule) {
  if (!rule.volume.empty()) return "the volume " + rule.volume;
  if (rule.host_path.empty()) return "a project, which the home directory is not";
  return rule.from.starts_with('/') ? "another directory" : fmt::format("\"{}\"", rule.from);
}

// Empty where the engine has words of its own.
std::string AdviceOnSource(const Finding& source, const MountRule& rule) {
  if (rule.from != "." || rule.host_path.empty()) return "mount only what the policy allows there";
  return source.detail == detail::kHome ? "" : "mount only the project at " + source.subject;
}

// That mounts `inside`, which is in this mount, read-only.
std::vector<remedies::Setting> Guard(const MountSight& mount, const std::string& inside) {
  if (mount.host_paths.empty() || !mount.volume.empty() || !IsUnder(inside, mount.path)) return {};
  const std::string rest = inside.substr(mount.path == "/" ? 0 : mount.path.size());
  // The engine would follow a link on the host, and mount whatever that leads to.
  const std::string source = mount.host_paths[0] + rest;
  if (std::error_code missing; std::filesystem::canonical(source, missing) != source) return {};
  std::vector<remedies::Setting> settings = {{Fix::kGuardPath, 0, {source, inside}}};
  if (inside == mount.path) settings.push_back({Fix::kDropMount, 0, {inside}});
  return settings;
}

void HoldMount(const MountSight& mount, Inquiry& inquiry) {
  const MountRule* rule = RuleForMount(inquiry.file().mounts, mount.name, mount.path);
  const auto place = [&mount](Access access) {
    return Finding{FindingKind::kMount, mount.name, access, "", mount.path};
  };
  const Finding source = SourceOf(mount);
  const std::vector<remedies::Setting> drop = {{Fix::kDropMount, 0, {mount.path}}};
  if (rule == nullptr) {
    inquiry.Forbid({.check = &checks::kMountSources,
                    .finding = source,
                    .what = "the sandbox mounts it",
                    .advice = "remove the mount",
                    .settings = drop,
                    .on_host = mount.host_paths});
  } else if (mount.sources.empty()) {
    inquiry.Doubt({"what lies behind " + mount.name + " cannot be told from inside the sandbox",
                   Obstacle::kReach});
  } else if (!IsAllowedSource(mount, *rule)) {
    inquiry.Forbid({.check = &checks::kMountSources,
                    .finding = source,
                    .what = "the sandbox mounts it",
                    .demand = "allows only " + SourceInWords(*rule),
                    .line = rule->line,
                    .advice = AdviceOnSource(source, *rule),
                    .settings = drop,
                    .on_host = mount.host_paths});
  }
  if (mount.changes_host && (rule == nullptr || !rule->write)) {
    inquiry.Forbid({.check = &checks::kHostMounts,
                    .finding = place(Access::kWritable),
                    .what = "the guest can change the host's files there",
                    .demand = rule == nullptr ? "" : "allows it only read-only",
                    .line = rule == nullptr ? 0 : rule->line,
                    .settings = rule == nullptr ? drop : Guard(mount, mount.path)});
  }
  if (mount.is_shared) {
    inquiry.Forbid({.check = &checks::kHostMounts,
                    .finding = place(Access::kShared),
                    .what = "what is mounted under it appears on the host",
                    .demand = "allows only private mounts",
                    .advice = "take the shared propagation off the mount"});
  }
}

// "/work/.git": {"from": ".git"} asks for a guard inside a writable /work.
void HoldGuard(const MountRule& rule, Inquiry& inquiry) {
  for (const MountSight& mount : inquiry.Mounts()) {
    if (!mount.changes_host || rule.write || rule.path == mount.name ||
        !IsUnder(rule.path, mount.name))
      continue;
    const std::string rest = rule.path.substr(mount.name == "/" ? 0 : mount.name.size());
    const Finding place = {FindingKind::kMount, rule.path, Access::kWritable, "",
                           mount.name == "/" ? rest : mount.path + rest};
    const auto shows_it = [&](const std::string& path) { return path + rest == rule.host_path; };
    if (inquiry.MountHolding(place) != &mount || std::ranges::none_of(mount.host_paths, shows_it))
      continue;
    inquiry.Forbid({.check = &checks::kStartupFiles,
                    .finding = place,
                    .what = "the guest can change the host's files there",
                    .demand = "allows it only read-only",
                    .line = rule.line,
                    .settings = Guard(mount, place.path)});
  }
}

void HoldRunFiles(Inquiry& inquiry) {
  const auto is_hosts = [&inquiry](const Finding& file) {  // It runs nothing out of a volume.
    const MountSight* mount = inquiry.MountHolding(file);
    return mount == nullptr || mount->volume.empty();
  };
  std::vector<Finding> existing = inquiry.ReadConfinement(checks::kHostRunFiles).findings;
  for (const Finding& file : inquiry.Read(checks::kStartupFiles).findings) existing.push_back(file);
  const auto is_in_one = [&existing](const Finding& file, bool or_is_one) {
    return std::ranges::any_of(existing, [&](const Finding& other) {
      return IsUnder(file.subject, other.subject) && (or_is_one || file.subject != other.subject);
    });
  };
  for (const Finding& file : Distinct(existing)) {
    if (!is_hosts(file) || is_in_one(file, /*or_is_one=*/false)) continue;
    const MountSight* mount = inquiry.MountHolding(file);
    inquiry.Forbid({.check = &checks::kStartupFiles,
                    .finding = file,
                    .what = "the guest can change what the host will run",
                    .demand = "grants that with no mount",
                    .settings = mount == nullptr
                                    ? std::vector<remedies::Setting>()
                                    : Guard(*mount, file.path.empty() ? file.subject : file.path)});
  }
  std::vector<Finding> creatable = Distinct(inquiry.Read(checks::kHostRunFiles).findings);
  std::erase_if(creatable, [&](const Finding& file) {
    return !is_hosts(file) || is_in_one(file, /*or_is_one=*/true);
  });
  if (!creatable.empty())
    inquiry.Notice("the guest could create or replace files that the host would run: " +
                   SomeOf(MembersOf(creatable)));
}

}  // namespace

Finding SourceOf(const MountSight& mount) {
  std::string source = mount.sources.empty() ? "" : mount.sources[0];
  if (std::ranges::count(mount.sources, detail::kHome) > 0) source = detail::kHome;
  return {FindingKind::kMount, mount.name, Access::kNone, source, mount.path};
}

void HoldToMounts(Inquiry& inquiry) {
  for (const MountSight& mount : inquiry.Mounts()) {
    if (mount.is_given) HoldMount(mount, inquiry);
  }
  for (const MountRule& rule : inquiry.file().mounts) HoldGuard(rule, inquiry);
  HoldRunFiles(inquiry);
}

// What is written on a mount of the host's is for `mounts` to judge.
void HoldToWrite(Inquiry& inquiry) {
  const bool allows_none = inquiry.file().List(PolicyKey::kWrite).empty();
  for (const Finding& place : inquiry.Read(checks::kWritablePaths).findings) {
    const MountSight* mount = inquiry.MountHolding(place);
    const bool is_scratch = IsUnder(place.subject, "/tmp") || IsUnder(place.subject, "/dev/shm");
    if (mount == nullptr || mount->kind != MountSight::Kind::kImage || is_scratch ||
        inquiry.Lists(place))
      continue;
    // A read-only root would also close the paths that the policy lists.
    inquiry.Forbid({.check = allows_none ? &checks::kReadonlyRoot : &checks::kWritablePaths,
                    .finding = place,
                    .what = "the guest can write there",
                    .demand = allows_none ? "allows only temporary space" : "",
                    .advice = allows_none ? "make the root read-only" : ""});
  }
  if (!inquiry.file().standard.empty() && inquiry.IsOpen(checks::kReadonlyRoot)) {
    inquiry.Forbid({.check = &checks::kReadonlyRoot,
                    .finding = {FindingKind::kPath, "/"},
                    .what = "the root is not mounted read-only",
                    .advice = "make the root read-only"});
  }
}

}  // namespace sandgauge::inline matchers
