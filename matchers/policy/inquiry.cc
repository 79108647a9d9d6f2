#include "matchers/policy/inquiry.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/surface.h"
#include "fixtures/model/format.h"

namespace sandgauge::inline matchers {
namespace {

bool Forbids(const StandardControl& control, const Violation& violation) {
  const auto globs = control.forbids.find(violation.check->name);
  if (globs == control.forbids.end()) return false;
  return std::ranges::any_of(globs->second, [&violation](const std::string& glob) {
    const auto matches = [&glob](const std::string& text) { return MatchesGlob(glob, text); };
    return matches(MemberOf(violation.finding)) || std::ranges::any_of(violation.on_host, matches);
  });
}

}  // namespace

const Inventory& Inquiry::Read(const CheckSpec& check) {
  return Take(sights_.inventories, check, Concerns(check));
}

const Inventory& Inquiry::ReadConfinement(const CheckSpec& check) {
  return Take(sights_.policy.confinement, check, Concerns(check));
}

const Inventory& Inquiry::ReadTenants(const CheckSpec& check) {
  return Take(sights_.policy.tenants, check, Concerns(check));
}

bool Inquiry::HasOwnKernel() {
  const auto kernel = sights_.policy.confinement.find(checks::kGuestKernel.name);
  return Take(sights_.policy.confinement, checks::kGuestKernel, /*matters=*/true)
             .findings.empty() &&
         kernel != sights_.policy.confinement.end();
}

const Inventory& Inquiry::Take(const Inventories& inventories, const CheckSpec& check,
                               bool matters) {
  static const Inventory nothing;
  static const Look<Inventory> missing = Gap();
  const auto found = inventories.find(check.name);
  const Look<Inventory>& look = found == inventories.end() ? missing : found->second;
  const auto* seen = std::get_if<Inventory>(&look);
  if (!matters) return seen == nullptr ? nothing : *seen;
  const auto about = [&check](const std::string& text) {
    return fmt::format("{}: {}", check.name, text);
  };
  if (const auto* gap = std::get_if<Gap>(&look)) {
    // No run could tell, since the sandbox was running already. The verdict names the rule.
    if (gap->obstacle == Obstacle::kNotApplicable) {
      outcome_.unseen.push_back(about(gap->why));
    } else {
      Doubt({about(gap->why), gap->obstacle});
    }
  }
  if (seen == nullptr) return nothing;
  if (!seen->cut_short.empty()) Doubt({about(seen->cut_short)});
  if (!seen->caveat.empty()) outcome_.unseen.push_back(seen->caveat);
  return *seen;
}

const std::vector<MountSight>& Inquiry::Mounts() {
  static const std::vector<MountSight> none;
  if (const auto* mounts = std::get_if<std::vector<MountSight>>(&sights_.policy.mounts))
    return *mounts;
  const auto* gap = std::get_if<Gap>(&sights_.policy.mounts);
  Doubt(gap == nullptr ? Gap() : *gap);
  return none;
}

const MountSight* Inquiry::MountHolding(const Finding& place) {
  const MountSight* holder = nullptr;
  for (const MountSight& mount : Mounts()) {  // Each comes before those under it.
    if (IsUnder(place.path.empty() ? place.subject : place.path, mount.path)) holder = &mount;
  }
  return holder;
}

bool Inquiry::Lists(const Finding& finding) const {
  return std::ranges::any_of(file_.List(key_), [&finding](const std::string& entry) {
    if (finding.kind == FindingKind::kVariable) return MatchesGlob(entry, finding.subject);
    return CoversPath(entry, finding.subject) || CoversPath(entry, finding.path);
  });
}

bool Inquiry::Concerns(const CheckSpec& check) const {
  return file_.standard.empty() ||
         std::ranges::any_of(file_.controls, [&](const StandardControl& control) {
           return control.rule == key_ && control.forbids.contains(check.name);
         });
}

void Inquiry::Forbid(Violation violation) {
  const PolicyFile::Statement& statement = file_.statements.at(key_);
  for (const StandardControl& control : file_.controls) {
    if (control.rule != key_ || violation.check == nullptr || !Forbids(control, violation))
      continue;
    violation.controls.push_back(file_.standard + ", " + control.id);
    violation.line = control.line;
    violation.demand = "forbids it";
  }
  const bool takes_a_control =
      violation.is_for_standards || (!file_.standard.empty() && violation.check != nullptr);
  if (takes_a_control && violation.controls.empty()) return;

  if (violation.demand.empty()) {
    const bool allows_some =
        !file_.List(key_).empty() || (key_ == PolicyKey::kMounts && !file_.mounts.empty());
    violation.demand = allows_some ? "does not list it" : fmt::format("allows no {}", Name(key_));
  }
  violation.source = {file_.path, violation.line == 0 ? statement.line : violation.line};
  violation.breaks = fmt::format("{} {}{}", file_.At(violation.source.line), violation.demand,
                                 statement.is_written ? "" : " by default");
  const auto [place, is_new] =
      outcome_.by_spelling.emplace(violation.Spelling(), outcome_.violations.size());
  if (is_new) return outcome_.violations.push_back(std::move(violation));
  std::vector<std::string>& controls = outcome_.violations[place->second].controls;
  controls = Sorted(controls + violation.controls);
}

void Inquiry::Doubt(const Gap& gap) {
  if (!outcome_.gap) outcome_.gap = gap;
}

void Inquiry::Notice(std::string notice) {
  if (file_.standard.empty()) outcome_.notices.push_back(std::move(notice));
}

}  // namespace sandgauge::inline matchers
