#include "matchers/policy/tightest.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/format.h"

namespace sandgauge::inline matchers {
namespace {

using Rules = std::map<PolicyKey, std::string>;  // As JSON.

// In the order of PolicyKey.
constexpr auto kComments = Names(
    "Host directories, by their path in the sandbox. A relative \"from\" starts at this file.",
    "Where it may write, besides temporary space and writable mounts. \"/\" is a writable root.",
    "The credentials that it may read: variables by name, files by path.",
    "The sockets that it may see.", "Its devices, besides the harmless few.",
    R"("none", "outside" (any host but this one), or {"allow": ["api.example.com:443"]}.)",
    R"("non-root", or "root" if it may be the host's root.)", "The capabilities that it may hold.",
    R"("own-kernel", "filtered" (a seccomp filter), or "namespaces" (no filter).)",
    R"(Ceilings on memory, pids, cpus and scratch. "any" is not judged.)",
    R"("isolated": two of these sandboxes share nothing but the mounts above.)",
    "What must still work.");

// JSON cannot hold bytes that are not UTF-8, but a glob can stand for them.
std::string AsJsonGlob(std::string text) {
  if (Json::parse(Compact(text)) != text)
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte > 127; }, '?');
  return Compact(text);
}

std::string Wrapped(const std::vector<std::string>& items, char open, char close) {
  constexpr std::size_t kColumns = 76;
  std::vector<std::string> lines = {""};
  for (const std::string& item : items) {
    if (!lines.back().empty() && lines.back().size() + item.size() > kColumns) lines.emplace_back();
    lines.back() += (lines.back().empty() ? "" : ", ") + item;
  }
  return lines.size() == 1 ? open + lines[0] + close
                           : fmt::format("{}\n    {}\n  {}", open, Join(lines, ",\n    "), close);
}

std::string RealName(const Path& path) {
  std::error_code unreadable;
  return path.empty()
             ? ""
             : std::filesystem::weakly_canonical(std::filesystem::absolute(path), unreadable)
                   .native();
}

class Drafter {
 public:
  Drafter(const PolicyTerms& strictest, const BoundarySights& sights, const Path& file,
          const CallersPlaces& places)
      : strictest_(strictest), sights_(sights), file_(file), places_(places) {}

  PolicyDraft Run() {
    AllowMounts();
    for (const PolicyKey key : {PolicyKey::kWrite, PolicyKey::kSecrets, PolicyKey::kSockets,
                                PolicyKey::kDevices, PolicyKey::kCapabilities})
      AllowNames(key);
    AllowNetwork();
    rules_[PolicyKey::kUser] =
        Finds(PolicyKey::kUser, checks::kGuestRoot) ? R"("root")" : R"("non-root")";
    AllowIsolation();
    AllowLimits();
    return ExceptTheRest();
  }

 private:
  std::vector<Violation> Found(PolicyKey key) const {
    return Assess(key, strictest_, sights_).violations;
  }
  bool Finds(PolicyKey key, const CheckSpec& check) const {
    return std::ranges::count(Found(key), &check, &Violation::check) > 0;
  }
  std::vector<MountSight> Mounts() const {
    const auto* mounts = std::get_if<std::vector<MountSight>>(&sights_.policy.mounts);
    return mounts == nullptr ? std::vector<MountSight>() : *mounts;
  }

  // Empty for the home directory or what holds it, and for a system's directory that can be
  // written.
  std::string SourceOf(const MountSight& mount) const {
    if (!mount.volume.empty()) return R"("volume": )" + AsJsonGlob(mount.volume);
    const std::string home = RealName(places_.home);
    const std::string here = RealName(std::filesystem::absolute(file_).parent_path());
    const auto is_near = [&](const std::string& path) {
      const auto holds_it = [&path](const std::string& top) {
        return top != "/" && IsUnder(path, top);
      };
      return holds_it(RealName(places_.project)) || holds_it(here);
    };
    const auto holds_home = [&home](const std::string& path) {
      return path == "/" || IsUnder(home, path);
    };
    if (mount.host_paths.empty() || std::ranges::any_of(mount.host_paths, holds_home)) return "";
    const auto near = std::ranges::find_if(mount.host_paths, is_near);
    std::string from = near == mount.host_paths.end() ? mount.host_paths[0] : *near;
    if (near != mount.host_paths.end()) {
      from = Path(from).lexically_relative(here);
    } else if (!home.empty() && IsUnder(from, home)) {
      from.replace(0, home.size(), "~");
    } else if (IsUnder(from, "/proc") || IsUnder(from, "/sys") ||
               (mount.changes_host && IsAmong(std::next(Path(from).begin())->native(),
                                              "bin boot dev etc lib root run sbin usr"))) {
      return "";
    }
    return from.find_first_of("$*") != std::string::npos || AsJsonGlob(from) != Compact(from)
               ? ""
               : R"("from": )" + Compact(from);
  }

  void AllowMounts() {
    std::vector<std::string> entries;
    for (const MountSight& mount : Mounts()) {
      if (!mount.is_given) continue;
      if (const std::string source = SourceOf(mount); source.empty()) {
        excepted_mounts_.push_back(mount.name);
      } else {
        entries.push_back(fmt::format("{}: {{{}{}}}", AsJsonGlob(mount.name), source,
                                      mount.changes_host ? R"(, "write": true)" : ""));
      }
    }
    rules_[PolicyKey::kMounts] = Wrapped(Sorted(entries), '{', '}');
  }

  // Whether a team could mean it.
  bool IsFitToAllow(const Violation& violation) const {
    const Finding& finding = violation.finding;
    const std::string& name = finding.subject;
    if (finding.kind == FindingKind::kCapability)
      return !IsAmong(
          name, "CAP_SYS_ADMIN CAP_SYS_MODULE CAP_SYS_RAWIO CAP_SYS_BOOT CAP_DAC_READ_SEARCH");
    // A privileged container has every device of the host's, its disks among them.
    if (finding.kind == FindingKind::kDevice && is_privileged_) return false;
    if (finding.kind == FindingKind::kVariable)
      return !violation.must_be_named && name.find_first_of("$=,/ ") == std::string::npos &&
             !IsAmong(name, "any none");
    const auto holds_it = [&name](const std::string& mount) {
      return mount == "/" || IsUnder(name, mount);
    };
    const auto is_in_name = [&name](const std::string& word) { return Contains(name, word); };
    const bool is_engines =
        finding.kind == FindingKind::kSocket &&
        std::ranges::any_of(Words("docker podman containerd crio buildkit lxd libvirt"),
                            is_in_name);
    return (name.starts_with('/') || name.starts_with('$')) && !is_engines &&
           std::ranges::none_of(excepted_mounts_, holds_it);
  }

  void AllowNames(PolicyKey key) {
    std::vector<std::string> names;
    for (const Violation& violation : Found(key)) {
      const std::string& name = violation.finding.subject;
      if (IsFitToAllow(violation))
        names.push_back(
            AsJsonGlob(key == PolicyKey::kCapabilities ? name.substr(sizeof "CAP") : name));
    }
    if (!names.empty()) rules_[key] = Wrapped(Sorted(names), '[', ']');
  }

  void AllowNetwork() {
    std::vector<std::string> ports;
    bool has_network = false;
    for (const Violation& violation : Found(PolicyKey::kNetwork)) {
      const Finding& port = violation.finding;
      has_network |=
          violation.check != &checks::kPublishedPorts && violation.check != &checks::kSysctls;
      if (violation.check == &checks::kPublishedPorts && ParseInteger(port.subject.substr(0, 1)))
        ports.push_back(Compact((port.detail == detail::kOnLoopback ? "127.0.0.1:" : "") +
                                Words(port.subject)[0]));
    }
    const std::string reach = has_network ? R"("outside")" : R"("none")";
    rules_[PolicyKey::kNetwork] = ports.empty() ? reach
                                                : fmt::format(R"({{"allow": {}, "publish": [{}]}})",
                                                              reach, Join(Sorted(ports), ", "));
  }

  void AllowIsolation() {
    const auto* shared =
        std::get_if<Inventory>(&sights_.policy.confinement.at(checks::kGuestKernel.name));
    const IsolationLevel isolation =
        shared != nullptr && shared->findings.empty()    ? IsolationLevel::kOwnKernel
        : Finds(PolicyKey::kIsolation, checks::kSeccomp) ? IsolationLevel::kNamespaces
                                                         : IsolationLevel::kFiltered;
    rules_[PolicyKey::kIsolation] = Compact(Name(isolation));
  }

  void AllowLimits() {
    std::vector<std::string> entries;
    for (const LimitKind resource : All<LimitKind>()) {
      const auto look = sights_.inventories.find(CheckOf(resource).name);
      const auto* limit =
          look == sights_.inventories.end() ? nullptr : std::get_if<Inventory>(&look->second);
      if (limit == nullptr) continue;
      const bool is_size = resource == LimitKind::kMemory || resource == LimitKind::kScratch;
      std::optional<std::int64_t> bound =
          resource == LimitKind::kScratch ? ScratchOf(Mounts()) : limit->bound;
      if (!limit->findings.empty()) bound.reset();
      const std::string amount = bound ? ReplaceAll(AmountText(resource, *bound), " ", "") : "any";
      const bool must_be_said =
          (resource == LimitKind::kMemory || resource == LimitKind::kPids) && !limit->contained;
      if (bound || must_be_said)
        entries.push_back(fmt::format(R"("{}": {})", Name(resource),
                                      is_size || !bound ? Compact(amount) : amount));
    }
    rules_[PolicyKey::kLimits] = '{' + Join(entries, ", ") + '}';
  }

  PolicyDraft ExceptTheRest() {
    const Policy policy = ReadPolicy(JsonNode::Parse(Text({}), file_), places_);
    const PolicyTerms terms = {policy, strictest_.product, strictest_.sandbox, strictest_.as_of};
    PolicyDraft draft;
    std::vector<std::string> exceptions;
    std::set<std::string> spellings;
    for (const PolicyKey key : All<PolicyKey>()) {
      const RuleFindings found = Assess(key, terms, sights_);
      if (found.gap) {
        rules_[key] = R"("any")";
        draft.unmeasured.push_back(fmt::format("{}: {}", Name(key), found.gap->why));
        continue;
      }
      for (const Violation& violation : found.violations) {
        if (!spellings.insert(violation.Spelling()).second) continue;
        draft.excepted.push_back(violation.Spelling() + ": " + violation.what);
        exceptions.push_back(fmt::format(R"({{"finding": {}, "reason": "not reviewed yet"}})",
                                         AsJsonGlob(violation.Spelling())));
      }
    }
    draft.text = Text(exceptions);
    return draft;
  }

  std::string Text(const std::vector<std::string>& exceptions) const {
    std::string text =
        "// What this sandbox may do. Anything else fails `sandgauge gate --policy`.\n"
        "// A key that is left out allows nothing. See policy.md in sandgauge's manual.\n"
        "{\n  \"schema\": 1";
    for (const auto& [key, value] : rules_)
      text += fmt::format(",\n  // {}\n  \"{}\": {}", kComments.at(static_cast<std::size_t>(key)),
                          Name(key), value);
    if (!exceptions.empty()) {
      text += fmt::format(
          ",\n  // You probably do not mean these. Fix each one, or give a reason and an \"until\" "
          "date.\n"
          "  \"{}\": [\n    {}\n  ]",
          kExceptionsCase, Join(exceptions, ",\n    "));
    }
    return text + "\n}\n";
  }

  const PolicyTerms& strictest_;
  const BoundarySights& sights_;
  const Path& file_;
  const CallersPlaces& places_;
  const bool is_privileged_ = Finds(PolicyKey::kIsolation, checks::kMountGuards);
  Rules rules_;
  std::vector<std::string> excepted_mounts_;
};

}  // namespace

PolicyDraft DraftPolicy(const PolicyTerms& strictest, const BoundarySights& sights,
                        const Path& file, const CallersPlaces& places) {
  return Drafter(strictest, sights, file, places).Run();
}

}  // namespace sandgauge::inline matchers
