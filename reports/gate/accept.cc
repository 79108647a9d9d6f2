#include "reports/gate/accept.h"

#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/error.h"
#include "matchers/boundary.h"
#include "reports/formats/terminal.h"

namespace sandgauge::reports {
namespace {

// An inconclusive entry lets a pass and a partial through, and a fail entry lets all three.
void Widen(BaselineEntry& entry, const BaselineEntry& other) {
  if (IsJudged(other.verdict)) {  // No bound is the widest.
    const bool both = entry.at_most && other.at_most;
    if (both || !IsJudged(entry.verdict)) {
      entry.at_most = std::max(entry.at_most, other.at_most);
    } else {
      entry.at_most.reset();
    }
  }
  if (!other.at_least || (entry.at_least && IsDowngrade(*entry.at_least, *other.at_least)))
    entry.at_least = other.at_least;
  if (Gravity(other.verdict) > Gravity(entry.verdict)) entry.verdict = other.verdict;
  if (!other.members) return;
  std::set<std::string> members(other.members->begin(), other.members->end());
  if (entry.members) members.insert(entry.members->begin(), entry.members->end());
  entry.members.emplace(members.begin(), members.end());
}

bool Matches(const std::string& glob, const ProductRow& row, const CaseResult& result) {
  std::vector<std::string> names = {ToString(result.id), CaseKey(row, result.id)};
  for (const std::string& alias : result.judgement.aliases) {
    names.push_back(ToString({result.id.axis, result.id.product, alias}));
  }
  return std::ranges::any_of(names, [&glob](const std::string& name) {
    return fnmatch(glob.c_str(), name.c_str(), 0) == 0;
  });
}

// The worst of the chosen results, each under the id that the baseline already has for it.
std::map<CaseId, BaselineEntry> WorstEntries(const std::vector<Report>& reports,
                                             const Baseline& baseline,
                                             const std::vector<std::string>& globs) {
  std::map<CaseId, BaselineEntry> worst;
  std::set<std::string> idle(globs.begin(), globs.end());
  const auto take = [&](const ProductRow& row, const CaseResult& result) {
    bool chosen = globs.empty();
    for (const std::string& glob : globs) {
      if (!Matches(glob, row, result)) continue;
      chosen = true;
      idle.erase(glob);
    }
    if (!chosen) return;
    if (IsError(result.judgement)) {
      throw MeasureError(
          "{} could not be measured ({}), so nothing was accepted; run it again, or "
          "leave it out with --case",
          CaseKey(row, result.id), result.judgement.detail);
    }
    const std::optional<BaselineEntry> entry = EntryFor(result.judgement);
    if (!entry) return;
    const CaseId id = ListedAs(result.id, result.judgement, baseline).value_or(result.id);
    Widen(worst.emplace(id, *entry).first->second, *entry);
  };
  for (const Report& report : reports) {
    for (const ProductRow& row : report.rows) {
      for (const CaseResult& result : row.cases) {
        if (result.id.axis != kPolicyAxis) take(row, result);
      }
    }
  }
  if (!idle.empty()) {
    throw InputError(
        "--case \"{}\" matches no case; ids look like leak.<product>.uptime, and * and ? "
        "are wildcards",
        *idle.begin());
  }
  if (worst.empty()) {
    const bool has_policy = FindAxis(reports.at(0).axes, kPolicyAxis) != nullptr;
    throw MeasureError(
        "there is nothing to accept: {}",
        has_policy
            ? "a baseline cannot accept a policy's violation; put it under \"except\" in the policy"
            : "no chosen case was judged");
  }
  return worst;
}

std::vector<std::string> NewMembers(const CaseId& id, const BaselineEntry& old,
                                    const BaselineEntry& found) {
  if (!old.members || !found.members) return {};
  return NotAllowedBy(*old.members, FindingsOf(id, *found.members));
}

// "fail, was pass, with /bin/su".
std::string Describe(const CaseId& id, const BaselineEntry* old, const BaselineEntry& entry) {
  std::string text(Name(entry.verdict));
  if (old != nullptr && old->verdict != entry.verdict)
    text += fmt::format(", was {}", Name(old->verdict));
  const std::vector<std::string> members = old == nullptr
                                               ? entry.members.value_or(std::vector<std::string>())
                                               : NewMembers(id, *old, entry);
  if (!members.empty()) text += ", with " + Join(members, ", ");
  const CheckSpec* check = FindCheck(id);
  if (entry.at_most)
    text += ", at most " + Amount(*entry.at_most, check == nullptr ? Unit::kNone : check->unit);
  if (entry.at_least) text += ", at least " + entry.at_least->version;
  if (entry.until) text += ", until " + ToString(*entry.until);
  return text;
}

// Gives `entry` its reason and its last day. Returns whether it allows what `old` did not.
bool Justify(const CaseId& id, BaselineEntry& entry, const BaselineEntry* old,
             const AcceptRequest& request, Date as_of) {
  const bool is_finding = entry.verdict != Verdict::kPass;
  if (old == nullptr && !is_finding) return false;
  bool expired = false;
  if (old != nullptr) {
    if (is_finding || old->verdict == Verdict::kPass) {  // A finding that is gone needs no excuse.
      entry.reason = old->reason;
      entry.until = old->until;
    }
    expired = is_finding && old->until && *old->until < as_of;
    const bool widens =
        Gravity(entry.verdict) > Gravity(old->verdict) || !NewMembers(id, *old, entry).empty() ||
        (old->at_least && (!entry.at_least || IsDowngrade(*old->at_least, *entry.at_least))) ||
        (old->at_most && (!entry.at_most || entry.at_most > old->at_most)) ||
        (entry.verdict == Verdict::kInconclusive && old->verdict != entry.verdict);
    const bool extends =
        is_finding && request.until && request.until != old->until && !request.globs.empty();
    if (!widens && !expired && !extends && !(is_finding && old->reason.empty())) return false;
  }
  if (!Contains("; " + entry.reason + ";", "; " + request.reason + ";")) {
    entry.reason += (entry.reason.empty() ? "" : "; ") + request.reason;
  }
  if (request.until || expired) entry.until = request.until;
  return true;
}

// Whether each product that has a sandbox was measured on all that `edition` brings for it.
bool Covers(const std::vector<Report>& reports, const Baseline& baseline, int edition) {
  std::map<std::string, std::set<std::string>> listed;  // The live axes, by product.
  for (const auto& [id, entry] : baseline.cases) {
    const Axis* axis = FindAxis(ShippedAxes(), id.axis);
    if (axis != nullptr && !IsDesk(*axis)) listed[id.product].insert(id.axis);
  }
  std::set<std::pair<std::string, std::string>> measured;
  for (const Report& report : reports) {
    for (const ProductRow& row : report.rows) {
      for (const auto& [axis, coverage] : row.axes) {
        if (coverage.IsComplete() && coverage.edition >= edition)
          measured.emplace(row.product, axis);
      }
    }
  }
  for (const auto& [product, axes] : listed) {
    for (const Axis& axis : ShippedAxes()) {
      const bool brings =
          axis.edition == edition || (axis.revised == edition && axes.contains(axis.name));
      if (brings && !measured.contains({product, axis.name})) return false;
    }
  }
  return !measured.empty();
}

// What the entries alone do not say.
void NoteCircumstances(const std::vector<Report>& reports, bool whole, Baseline& baseline) {
  for (const auto& [id, entry] : baseline.cases) {
    if (FindAxis(ShippedAxes(), id.axis) == nullptr) baseline.axes.insert(id.axis);
  }
  if (!whole) return;
  std::set<std::string> imaged;
  for (const Report& report : reports) {
    for (const ProductRow& row : report.rows) {
      if (LacksAnImage(row)) baseline.imaged.erase(row.product);
      if (!row.facts.image_digest.empty()) imaged.insert(row.product);
    }
  }
  baseline.imaged.merge(imaged);
  while (baseline.edition < kEdition && Covers(reports, baseline, baseline.edition + 1))
    ++baseline.edition;
}

// Cases, each with what became of its entry.
using EntryChanges = std::vector<std::pair<CaseId, std::string>>;

// Many advisories with the same result share a line.
std::string Listed(std::string_view heading, const EntryChanges& changes) {
  constexpr std::size_t kMostAdvisories = 3;
  if (changes.empty()) return "";
  std::map<std::pair<CaseId, std::string>, std::vector<std::string>> alike;
  for (const auto& [id, change] : changes) {
    const bool is_advisory =
        (id.axis == kExposureAxis || id.axis == study::kCve) && FindCheck(id) == nullptr;
    alike[{{id.axis, id.product, is_advisory ? "*" : id.check}, change}].push_back(ToString(id));
  }
  std::string text = fmt::format("{} ({})\n", heading, changes.size());
  for (const auto& [group, ids] : alike) {
    const std::vector<std::string> together = {fmt::format(
        "{} ({} advisories, which the baseline lists)", ToString(group.first), ids.size())};
    for (const std::string& name : ids.size() > kMostAdvisories ? together : ids)
      text += Hanging("  - ", Inert(name) + ": " + group.second);
  }
  return text;
}

}  // namespace

Acceptance Accept(const std::vector<Report>& reports, Baseline baseline,
                  const AcceptRequest& request) {
  Date as_of;
  for (const Report& report : reports) as_of = std::max(as_of, report.as_of);
  EntryChanges accepted;
  EntryChanges tightened;
  const int edition = baseline.edition;
  std::int64_t passes = 0;
  for (auto& [id, entry] : WorstEntries(reports, baseline, request.globs)) {
    const auto listed = baseline.cases.find(id);
    const BaselineEntry* old = listed == baseline.cases.end() ? nullptr : &listed->second;
    if (old != nullptr && !IsJudged(entry.verdict) && !entry.members) entry.members = old->members;
    const bool allows_more = Justify(id, entry, old, request, as_of);
    if (old != nullptr && *old == entry) continue;
    if (old == nullptr && !allows_more) {
      ++passes;
    } else {
      (allows_more ? accepted : tightened).emplace_back(id, Describe(id, old, entry));
    }
    baseline.cases[id] = std::move(entry);
  }
  NoteCircumstances(reports, request.globs.empty(), baseline);
  std::string text = Listed("Newly accepted", accepted) + Listed("Tightened", tightened);
  if (passes > 0)
    text += fmt::format("Listed {} that must stay so.\n", Count(passes, "passing case"));
  if (baseline.edition > edition)
    text += fmt::format("The baseline now guards every check of edition {}.\n", baseline.edition);
  if (accepted.empty()) text += "Nothing new was accepted.\n";
  return {std::move(baseline), text};
}

std::optional<BaselineEntry> EntryFor(const Judgement& judgement) {
  if (judgement.verdict == Verdict::kSkipped || judgement.outcome == kCoincident)
    return std::nullopt;
  BaselineEntry entry{
      .verdict = judgement.cut_short.empty() ? judgement.verdict : Verdict::kInconclusive,
      .at_most = judgement.bound,
      .at_least = PinnedIn(judgement)};
  if (!judgement.members_vary && IsJudged(judgement.verdict)) entry.members = judgement.members;
  return entry;
}

}  // namespace sandgauge::reports
