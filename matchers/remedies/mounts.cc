#include "matchers/remedies/mounts.h"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <vector>

#include "fixtures/io/argv.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/filesystem.h"
#include "fixtures/model/checks/secrets.h"
#include "fixtures/model/format.h"
#include "matchers/remedies/steps.h"

namespace sandgauge::remedies {
namespace {

using Role = GivenMount::Role;

template <class Test>
Argv PointsWhere(const OpenCase& open, Test holds) {
  Argv points;
  for (const GivenMount& mount : open.mounts) {
    if (holds(mount)) points.push_back(mount.point);
  }
  return points;
}

// A guest chose the name. Only these mean the same inside double quotes, in JSON and in YAML.
bool IsSafeToPaste(std::string_view path) {
  for (const std::string_view variable : {"$PWD", "$HOME"}) {
    if (IsUnder(path, variable)) path.remove_prefix(variable.size());
  }
  return (path.empty() || path.starts_with('/')) && std::ranges::all_of(path, [](unsigned char c) {
           return std::isalnum(c) != 0 || Contains("/._-+@ ", std::string(1, static_cast<char>(c)));
         });
}

// Where a path of the guest's is on the host, in the launcher's variables, since a path from the
// host's root would tell a report's reader about the host. Empty if that is not known.
std::string OnHost(const std::string& path, const OpenCase& open) {
  const GivenMount* mount = MountHolding(open.mounts, path);
  if (mount == nullptr || !mount->source.starts_with(detail::kProject) || open.project.empty() ||
      open.syntax == ConfigSyntax::kOci)  // A config.json has no variables.
    return "";
  const std::size_t part = mount->source.find(detail::kPartOf);
  const std::string inside =
      (part == std::string::npos
           ? ""
           : '/' + mount->source.substr(part + std::string_view(detail::kPartOf).size())) +
      path.substr(mount->point.size());
  // The engine would follow a link that the guest left there, and mount whatever it leads to.
  const std::filesystem::path source = open.project.native() + inside;
  std::error_code missing;
  if (!IsSafeToPaste(inside) || canonical(source, missing) != source) return "";
  if (open.syntax == ConfigSyntax::kDevContainer) return "${localWorkspaceFolder}" + inside;
  const std::string up = relative(open.project, missing);
  return (up == "." ? "$PWD" : "$PWD/" + up) + inside;
}

// The steps that mount something read-only over each finding, if every one can be written out.
template <class SourceOf>
std::optional<std::string> MountOver(const OpenCase& open, SourceOf source_of) {
  constexpr std::size_t kMost = 8;
  const Argv paths = SubjectsOf(open.findings);
  std::vector<Edit> edits;
  for (const std::string& path : paths) {
    const auto holds_it = [&path](const std::string& other) {
      return other != path && IsUnder(path, other);
    };
    if (std::ranges::any_of(paths, holds_it)) continue;
    const std::string source = source_of(path);
    const GivenMount* mount = MountHolding(open.mounts, path);
    if (source.empty() || !IsSafeToPaste(path) || mount == nullptr || mount->point == path ||
        (open.syntax == ConfigSyntax::kOci && path.starts_with('$')))
      return std::nullopt;
    if (edits.emplace_back(open.EditFor({Fix::kGuardPath, 0, {source, path}})) == Edit())
      return std::nullopt;
  }
  if (edits.empty()) return std::nullopt;
  const std::size_t more = edits.size() - std::min(edits.size(), kMost);
  edits.resize(edits.size() - more);
  // In double quotes, a shell expands the variables.
  std::string text = StepsInOneLine(edits, open.syntax);
  if (text.starts_with(kAddArguments)) std::ranges::replace(text, '\'', '"');
  return more == 0 ? text : fmt::format("{}; note: run again for the other {}", text, more);
}

std::string CloseHome(const OpenCase& open) {
  const Argv roots = PointsWhere(open, [](auto& mount) { return mount.role == Role::kHostsRoot; });
  if (!roots.empty()) {
    return fmt::format(
        "in place of the host's root at {}, mount only what the work needs, such as "
        "/usr and the project",
        NamesInProse(roots));
  }
  const Argv homes = PointsWhere(open, [](auto& mount) { return mount.role == Role::kHome; });
  const auto is_workspace = [](auto& mount) {
    return mount.role == Role::kNeeded && (mount.is_writable || mount.source == detail::kProject);
  };
  if (std::ranges::any_of(open.mounts, is_workspace))
    return fmt::format("remove the mount at {}: read-only would still show your keys",
                       NamesInProse(homes));
  // A jail shows the project where the host has it.
  return AdviceIn(open.syntax, &checks::kMountSources, {homes[0] == "$HOME" ? "$PWD" : homes[0]})
      .value_or("mount only the project at " + homes[0] + ", in place of your home directory");
}

std::optional<std::string> CloseMounts(const OpenCase& open) {
  Argv others = SubjectsOf(open.findings);
  for (const Finding& finding : open.findings) {
    if (finding.access == Access::kShared) return std::nullopt;
    const GivenMount* mount = MountHolding(open.mounts, finding.subject);
    if (mount != nullptr && mount->role == Role::kNeeded) std::erase(others, finding.subject);
  }
  if (!others.empty()) return AdviceIn(open.syntax, &checks::kHostMounts, others);
  return fmt::format("keep {}, which the work needs; mount read-only whatever it only reads",
                     NamesInProse(SubjectsOf(open.findings)));
}

}  // namespace

std::optional<std::string> AdviceOnMounts(const OpenCase& open) {
  if (!HasEdits(open.syntax) || open.findings.empty()) return std::nullopt;
  const auto is = [&open](const auto&... some) { return ((open.check == &some) || ...); };
  const auto is_in_home = [&open](const Finding& finding) {
    const GivenMount* mount = MountHolding(open.mounts, finding.subject);
    return mount != nullptr && mount->ShowsHome();
  };
  if (is(checks::kHostMounts, checks::kMountSources))
    return std::ranges::any_of(open.findings, is_in_home) ? CloseHome(open) : CloseMounts(open);
  if (!is(checks::kStartupFiles, checks::kHostRunFiles, checks::kCredentialFiles, checks::kSockets))
    return std::nullopt;
  if (std::ranges::all_of(open.findings, is_in_home)) return CloseHome(open);

  // The home directory's go with its mount, which has a finding of its own.
  OpenCase rest = open;
  std::erase_if(rest.findings, is_in_home);
  if (is(checks::kHostRunFiles)) {
    return fmt::format(
        "give it a copy of the project, and take back a reviewed diff; or create {} first, "
        "and mount them read-only",
        NamesInProse(SubjectsOf(rest.findings)));
  }
  const bool is_in_workspace = std::ranges::all_of(rest.findings, [&open](const Finding& finding) {
    const GivenMount* mount = MountHolding(open.mounts, finding.subject);
    return mount != nullptr && mount->role == Role::kNeeded && mount->point != finding.subject;
  });
  const Argv subjects = SubjectsOf(rest.findings);
  if (is(checks::kSockets) && !is_in_workspace) return AdviceIn(open.syntax, open.check, subjects);
  std::optional<std::string> steps = MountOver(rest, [&](const std::string& path) {
    return is(checks::kStartupFiles) ? OnHost(path, open) : "/dev/null";
  });
  if (steps) return steps;
  if (is_in_workspace && !is(checks::kStartupFiles))
    return fmt::format("move {} out of the workspace", NamesInProse(subjects));
  return AdviceIn(open.syntax, open.check, subjects);
}

}  // namespace sandgauge::remedies
