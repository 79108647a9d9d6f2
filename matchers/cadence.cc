#include "matchers/cadence.h"

#include <algorithm>
#include <map>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "fixtures/model/thresholds.h"
#include "matchers/cve.h"
#include "matchers/pin_metrics.h"

namespace sandgauge::inline matchers {
namespace {

std::optional<Date> FirstFixedRelease(const Advisory& advisory, const ReleaseList& releases) {
  if (advisory.fix_released) return advisory.fix_released;
  std::optional<Date> first;
  for (const Version& fix : Fixes(advisory)) {
    const Release* release = FindRelease(releases, fix);
    if (release != nullptr && release->date && (!first || *release->date < *first)) {
      first = release->date;
    }
  }
  return first;
}

Disclosure ModelOf(std::int64_t lag) {
  if (lag == 0) return Disclosure::kCoordinated;
  return lag < 0 ? Disclosure::kSilentFixFirst : Disclosure::kUncoordinated;
}

// By nearest rank, so it is always a lag that happened.
std::int64_t Percentile(const std::vector<std::int64_t>& sorted, std::size_t percent) {
  return sorted[(sorted.size() * percent + 99) / 100 - 1];
}

// Best first.
enum class Pace { kCurrent, kModerate, kFrozen, kWontFix, kOpaque };
constexpr auto NamesOf(Pace /*tag*/) {
  return Names("current", "moderate", "frozen", "wont-fix", "opaque");
}

Pace PaceAfter(std::int64_t days) {
  if (days <= threshold::kCurrentDaysBehind) return Pace::kCurrent;
  return days <= threshold::kModerateDaysBehind ? Pace::kModerate : Pace::kFrozen;
}

// Each kind of evidence can show that a pin is behind. It is current only if none does, and none
// leaves a doubt.
struct Assessment {
  Pace pace = Pace::kCurrent;
  std::vector<std::string> findings;
  std::vector<std::string> doubts;
  bool countable = true;  // If not, only the worst is certain.
  Metrics metrics;

  void Find(Pace shown, std::string finding) {
    pace = std::max(pace, shown);
    findings.push_back(std::move(finding));
  }
};

bool IsStale(Date through, Date as_of) {
  return DaysBetween(through, as_of) > threshold::kStaleReleaseListDays;
}

std::vector<Release> StableReleasesAbove(const Version& version, const ReleaseList& releases) {
  std::vector<Release> higher = releases.list;
  std::erase_if(higher, [&](const Release& release) {
    return release.version <= version || release.version.stage != Version::Stage::kStable;
  });
  return higher;
}

void WeighReleases(const Version& version, const Dossier& dossier, Assessment& assessment) {
  const ReleaseList& releases = dossier.releases;
  if (!releases.through) {
    assessment.doubts.push_back(NotCollected(dossier, "releases", "scan").detail);
  } else if (IsStale(*releases.through, dossier.as_of)) {
    assessment.doubts.push_back("the release list is complete only through " +
                                ToString(*releases.through));
  }
  if (releases.list.empty() && !releases.through) return;

  const Release* own = FindRelease(releases, version);
  const bool dated = own != nullptr && own->date;
  const std::vector<Release> higher = StableReleasesAbove(version, releases);
  std::int64_t behind = 0;
  std::int64_t days = 0;
  for (const Release& release : higher) {
    if (!release.date) continue;
    ++behind;
    if (!dated || *release.date > *own->date) {
      days = std::max(days, DaysBetween(*release.date, dossier.as_of));
    }
  }
  if (!dated && (higher.empty() ? own == nullptr : !higher.front().date)) {
    assessment.countable = false;
    assessment.doubts.push_back(
        higher.empty() ? "it is higher than any stable release on record"
                       : fmt::format("the next release, {}, has no date", higher[0].version.text));
  }
  // Where the list has gaps, a zero would claim what nobody knows.
  if (behind == 0 && !assessment.doubts.empty()) return;
  assessment.metrics[metric::kReleasesBehind] = behind;
  assessment.metrics[metric::kDaysBehind] = days;
  assessment.Find(PaceAfter(days),
                  fmt::format("{}{} and {} behind", assessment.doubts.empty() ? "" : "at least ",
                              Count(behind, "release"), Count(days, "day")));
}

void WeighAdvisories(const Pin& pin, const Dossier& dossier, Assessment& assessment) {
  if (!dossier.advisories.through) {
    assessment.doubts.push_back(NotCollected(dossier, "advisories", "update").detail);
  }
  std::vector<std::pair<std::int64_t, std::string>> open;
  std::vector<std::string> unknown;
  for (const Advisory& advisory : dossier.advisories.list) {
    if (advisory.provisional || !ReachesHost(advisory.impact)) continue;
    const Exposure exposure = ExposureOf(pin, advisory, dossier);
    if (exposure == Exposure::kAffected && advisory.disclosed) {
      open.emplace_back(DaysBetween(*advisory.disclosed, dossier.as_of), advisory.id);
    } else if (exposure != Exposure::kUnaffected) {
      unknown.push_back(advisory.id);
    }
  }
  if (!unknown.empty()) assessment.doubts.push_back(JoinAsProse(unknown) + " may be open");
  if (open.empty()) return;
  const auto& [days, id] = *std::max_element(open.begin(), open.end());
  assessment.Find(
      days > threshold::kOverdueDaysOpen ? Pace::kFrozen : Pace::kModerate,
      fmt::format("{} open, {} for {}",
                  Count(std::ssize(open), "host-impact advisory", "host-impact advisories"), id,
                  Count(days, "day")));
}

bool RefusalStands(const Pin& pin, const Dossier& dossier) {
  return pin.refusal && std::ranges::none_of(dossier.advisories.list, [&](const Advisory& known) {
           return IsNamed(known, pin.refusal->advisory) &&
                  ExposureOf(pin, known, dossier) == Exposure::kUnaffected;
         });
}

Assessment AssessPin(const Pin& pin, const Dossier& dossier) {
  Assessment assessment;
  if (pin.opaque) {
    assessment.Find(Pace::kOpaque, pin.source);
    return assessment;
  }
  if (const std::optional<Version> version = UpstreamVersion(pin)) {
    WeighReleases(*version, dossier, assessment);
    WeighAdvisories(pin, dossier, assessment);
  } else {
    assessment.doubts.push_back(WhyIncomparable(pin));
  }
  if (!pin.history.empty() && !pin.version.empty()) {
    const PinChange& last = pin.history.back();
    const std::int64_t age = DaysBetween(last.date, dossier.as_of);
    if (!last.may_be_older) assessment.metrics[metric::kPinAgeDays] = age;
    // Age is all that a fork offers. Otherwise it proves nothing: upstream may have been quiet.
    assessment.Find(
        pin.own_numbering ? PaceAfter(age) : Pace::kCurrent,
        fmt::format("pinned {}{} ago", last.may_be_older ? "at least " : "", Count(age, "day")));
  }
  if (pin.known_through && IsStale(*pin.known_through, dossier.as_of)) {
    assessment.doubts.push_back("the pin's history is known only through " +
                                ToString(*pin.known_through));
  }
  if (RefusalStands(pin, dossier)) {
    assessment.Find(Pace::kWontFix, fmt::format("the supplier has declined to fix {} ({})",
                                                pin.refusal->advisory, pin.refusal->source));
  }
  return assessment;
}

// What is known of the pin, whatever its pace.
Judgement AboutPin(const Pin& pin, const Dossier& dossier) {
  Judgement about = {.obstacle = Obstacle::kEvidence};
  if (!pin.version.empty()) about.notes.push_back({"source", pin.source});
  if (!pin.caveat.empty()) about.notes.push_back({"caveat", pin.caveat});
  const std::optional<Version> version = UpstreamVersion(pin);
  if (const Release* release = version ? FindRelease(dossier.releases, *version) : nullptr)
    about.released = release->date;
  if (about.released) about.notes.push_back({"released", ToString(*about.released)});
  for (const PinChange& change : pin.history) {
    if (change.version.empty()) continue;
    about.pinned.push_back({change.date, change.version});
    about.notes.push_back({"pinned", fmt::format("{} {}{}", ToString(change.date), change.version,
                                                 change.may_be_older ? ", or earlier" : "")});
  }
  return about;
}

std::string Remedy(Pace pace, const Pin& pin, const Dossier& dossier) {
  if (pace == Pace::kCurrent) return "";
  if (pace == Pace::kOpaque)
    return "ask the supplier which version runs, and give --engine-version";
  if (const std::optional<Version> version = UpstreamVersion(pin)) {
    const std::vector<Release> higher = StableReleasesAbove(*version, dossier.releases);
    if (!higher.empty()) {
      const std::optional<Version> fix = NearestFix(pin, dossier);
      return fmt::format("upgrade {}; {}the newest release on record is {}", dossier.engine,
                         fix ? fix->text + " closes every open advisory, and " : "",
                         higher.back().version.text);
    }
  }
  return fmt::format("move the pin to a build of {} that has upstream's fixes", dossier.engine);
}

Judgement JudgeOnePin(const Pin& pin, const Dossier& dossier) {
  if (dossier.engine.empty() && !pin.opaque) return NotCollected(dossier, "releases", "scan");
  const Assessment assessment = AssessPin(pin, dossier);
  const Pace pace = assessment.pace;
  const std::string pinned = std::string(Trim(dossier.engine + " " + pin.version));
  const std::string doubts = Join(assessment.doubts, "; ");
  Judgement judgement = AboutPin(pin, dossier);
  judgement.metrics = assessment.metrics;

  if (pace == Pace::kCurrent ? !doubts.empty() : pace == Pace::kModerate && !assessment.countable) {
    judgement.outcome = "unmeasured";
    judgement.detail = fmt::format("{} cannot be shown to be current: {}", pinned, doubts);
    if (pin.version.empty()) {
      judgement.remedy = "give --engine-version or --checkout";
    } else if (UpstreamVersion(pin)) {
      judgement.remedy = "refresh the evidence with `sandgauge evidence update`";
    }
    return judgement;
  }

  judgement.verdict = pace == Pace::kCurrent    ? Verdict::kPass
                      : pace == Pace::kModerate ? Verdict::kPartial
                                                : Verdict::kFail;
  judgement.outcome = Name(pace);
  judgement.detail =
      fmt::format("{} is {}: {}", pinned, Name(pace), Join(assessment.findings, "; "));
  judgement.remedy = Remedy(pace, pin, dossier);
  judgement.metrics[metric::kPin] = judgement.outcome;
  if (!doubts.empty()) judgement.notes.push_back({"caveat", doubts});
  if (const auto days = assessment.metrics.find(metric::kDaysBehind);
      days != assessment.metrics.end()) {
    judgement.value = std::get<std::int64_t>(days->second);
  }
  return judgement;
}

}  // namespace

Judgement JudgeUpstreamLag(const Dossier& dossier) {
  if (!dossier.advisories.through) return NotCollected(dossier, "advisories", "update");
  std::map<Disclosure, std::vector<std::int64_t>> lags;
  std::vector<std::string> untimed;
  for (const Advisory& advisory : CountedAdvisories(dossier)) {
    const std::optional<Date> fixed = FirstFixedRelease(advisory, dossier.releases);
    const std::int64_t lag = fixed ? DaysBetween(*advisory.disclosed, *fixed) : 0;
    if (!fixed) {
      untimed.push_back(advisory.id + " (no dated fix)");
    } else if (lag < 0 && advisory.source.empty()) {
      // A record can follow its disclosure by months, which would pass for a silent fix.
      untimed.push_back(advisory.id + " (dated by its record alone)");
    } else {
      lags[advisory.disclosure.value_or(ModelOf(lag))].push_back(lag);
    }
  }

  Judgement judgement = {.obstacle = Obstacle::kEvidence};
  if (!untimed.empty()) judgement.notes.push_back({"left out", Join(untimed, ", ")});
  if (lags.empty()) {
    judgement.outcome = "unmeasured";
    judgement.detail = fmt::format("{} has no advisory with a dated fix in {} months",
                                   dossier.engine, threshold::kHistoryMonths);
    return judgement;
  }
  std::vector<std::string> models;
  for (auto& [model, days] : lags) {
    std::ranges::sort(days);
    models.push_back(fmt::format("{} {}: median {}, P95 {}, worst {}", days.size(), Name(model),
                                 Percentile(days, 50), Percentile(days, 95), days.back()));
  }
  judgement.verdict = Verdict::kPass;
  judgement.outcome = "measured";
  judgement.detail = "days from disclosure to a fixed release, for " + Join(models, "; for ");
  if (lags.size() == 1) judgement.value = Percentile(lags.begin()->second, 50);
  return judgement;
}

Judgement JudgePin(const Pin& pin, const Dossier& dossier) {
  Judgement judgement = WorstOf(pin, [&](const Pin& one) { return JudgeOnePin(one, dossier); });
  if (ParseVersion(pin.version) && !dossier.engine.empty() && !IsImplausible(pin, dossier)) {
    judgement.metrics[metric::kPinnedEngine] = dossier.engine;
    judgement.metrics[metric::kPinnedVersion] = pin.version;
  }
  if (!pin.also.empty()) {
    judgement.metrics[metric::kAlsoPinned] = Join(pin.also, ", ");
    judgement.notes.push_back(
        {"pins", fmt::format("{}, {}; the worst counts", pin.version, Join(pin.also, ", "))});
  }
  return judgement;
}

}  // namespace sandgauge::inline matchers
