#include "matchers/cve.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "fixtures/model/thresholds.h"
#include "matchers/fuzz.h"
#include "matchers/pin_metrics.h"

namespace sandgauge::inline matchers {
namespace {

Date WindowStart(const Dossier& dossier) {
  return MonthsBefore(dossier.as_of, threshold::kHistoryMonths);
}

bool MayBeEscape(const Advisory& advisory) {
  return advisory.impact == Impact::kEscape || advisory.impact == Impact::kUnclassified;
}

// How much higher the count of `impact` might be. A gap in the list may hide any number: say one.
std::int64_t Uncounted(const Dossier& dossier, Impact impact) {
  const auto may_count = [&](const Advisory& advisory) {
    if (advisory.provisional) return false;
    if (advisory.impact != Impact::kUnclassified) {
      return advisory.impact == impact && !advisory.disclosed;
    }
    return !advisory.disclosed || *advisory.disclosed >= WindowStart(dossier);
  };
  const bool gap = dossier.advisories.since && *dossier.advisories.since > WindowStart(dossier);
  return std::ranges::count_if(dossier.advisories.list, may_count) + (gap ? 1 : 0);
}

std::vector<Note> HistoryNotes(const Dossier& dossier) {
  const AdvisoryList& advisories = dossier.advisories;
  std::vector<Note> notes = {
      {"window", fmt::format("{} to {}", ToString(WindowStart(dossier)), ToString(dossier.as_of))},
      {"evidence", fmt::format("complete through {}{}{}", ToString(*advisories.through),
                               advisories.note.empty() ? "" : "; ", advisories.note)}};
  if (advisories.since && *advisories.since > WindowStart(dossier)) {
    notes.push_back({"caveat", fmt::format("the list begins on {}, so the counts may be higher",
                                           ToString(*advisories.since))});
  }
  std::vector<std::string> left_out;
  for (const Advisory& advisory : advisories.list) {
    if (advisory.provisional || !advisory.disclosed) {
      left_out.push_back(advisory.id + (advisory.provisional ? " (provisional)" : " (undated)"));
    }
  }
  if (!left_out.empty()) notes.push_back({"left out", Join(left_out, ", ")});
  return notes;
}

const std::string* BackportOf(const Pin& pin, const Advisory& advisory) {
  for (const std::string& id : IdsOf(advisory)) {
    const auto found = pin.backports.find(Lower(id));
    if (found != pin.backports.end()) return &found->second;
  }
  return nullptr;
}

std::vector<Note> AdvisoryNotes(const Advisory& advisory) {
  std::vector<Note> notes;
  const auto add = [&notes](const char* label, const std::string& text) {
    if (!text.empty()) notes.push_back({label, text});
  };
  add("summary", advisory.summary);
  add("disclosed", advisory.disclosed ? ToString(*advisory.disclosed) : "");
  add("class", std::string(Name(advisory.impact)));
  add("extent", advisory.qualifier);
  add("class by", advisory.class_by);
  add("status",
      advisory.provisional ? "provisional: no record was read, so it is not counted" : "");
  std::vector<std::string> sources;
  if (!advisory.source.empty()) sources.push_back(advisory.source);
  for (const auto& [record, affected] : advisory.reported) sources.push_back(record);
  add("source", Join(sources, "; "));
  return notes;
}

std::string WhyUnknown(const Pin& pin, const Advisory& advisory, const Dossier& dossier) {
  const std::optional<Version> version = UpstreamVersion(pin);
  if (!version) return WhyIncomparable(pin);
  if (IsImplausible(pin, dossier)) {
    return fmt::format("{} is far past {}, the highest release on record, so it clears nothing",
                       pin.version, dossier.releases.list.back().version.text);
  }
  std::vector<std::string> answers;
  bool has_ranges = !advisory.curated.ranges.empty();
  for (const auto& [record, affected] : advisory.reported) {
    has_ranges |= !affected.ranges.empty();
    const Exposure exposure = ExposureOf(*version, affected);
    if (exposure != Exposure::kUnknown) {
      answers.push_back(fmt::format("{} says {}", record, Name(exposure)));
    }
  }
  if (answers.size() > 1) {
    return fmt::format("the records disagree on {}: {}", pin.version, Join(answers, ", "));
  }
  return has_ranges ? fmt::format("the advisory neither names nor clears {}", pin.version)
                    : "the advisory names no affected version";
}

std::string Upgrade(const Version& pinned, const Advisory& advisory, const Dossier& dossier) {
  const bool list_lags = !dossier.releases.through || *dossier.releases.through < dossier.as_of;
  std::vector<std::string> fixes;
  for (const Version& fix : Fixes(advisory)) {
    if (fix > pinned && (list_lags || FindRelease(dossier.releases, fix) != nullptr)) {
      fixes.push_back(fix.text);
    }
  }
  if (fixes.empty()) return "no fixed release is on record; see the advisory for a mitigation";
  return fmt::format("upgrade {} to a release with the fix: {}", dossier.engine, Join(fixes, ", "));
}

Metrics AdvisoryMetrics(const Advisory& advisory, Exposure exposure, Date as_of) {
  const bool counts = !advisory.provisional && exposure != Exposure::kUnaffected;
  const bool open = counts && exposure == Exposure::kAffected && advisory.disclosed;
  const bool may_be_overdue = counts && MayBeEscape(advisory) &&
                              (!advisory.disclosed || DaysBetween(*advisory.disclosed, as_of) >
                                                          threshold::kOverdueDaysOpen);
  const bool overdue = may_be_overdue && open && advisory.impact == Impact::kEscape;

  Metrics metrics = {{metric::kAdvisoriesOpen, std::int64_t{open}},
                     {metric::kEscapesOverdue, std::int64_t{overdue}},
                     {metric::kEscapesOverdueModelLabelled,
                      std::int64_t{overdue && advisory.class_by == kModelLabelled}}};
  if (counts && !open) metrics[metric::Unjudged(metric::kAdvisoriesOpen)] = 1;
  if (may_be_overdue && !overdue) metrics[metric::Unjudged(metric::kEscapesOverdue)] = 1;
  return metrics;
}

// gVisor numbers a release by its day. Other engines get room for a list that is years old.
bool IsFarPast(const Version& version, const Version& highest, Date as_of) {
  constexpr std::int64_t kFirstDay = 1970'01'01;
  constexpr std::int64_t kMinorSlack = 5;
  if (version <= highest) return false;
  const std::int64_t major = highest.numbers[0];
  if (major >= kFirstDay) {
    const std::string a_year_on = ToString(MonthsBefore(as_of, -12));
    return version.numbers[0] > ParseInteger(ReplaceAll(a_year_on, "-", ""));
  }
  if (version.numbers[0] != major) return version.numbers[0] > major + major / 2 + 1;
  const auto minor = [](const Version& of) { return of.numbers.size() > 1 ? of.numbers[1] : 0; };
  return minor(version) > 2 * minor(highest) + kMinorSlack;
}

Judgement JudgeOnePin(const Pin& pin, const Advisory& advisory, const Dossier& dossier) {
  const Exposure exposure = ExposureOf(pin, advisory, dossier);
  Judgement judgement = {
      .outcome = std::string(Name(exposure)),
      .notes = AdvisoryNotes(advisory),
      .obstacle = Obstacle::kEvidence,
      .aliases = advisory.aliases,
      .metrics = AdvisoryMetrics(advisory, exposure, dossier.as_of),
      .advisory =
          AdvisoryFacts{advisory.disclosed, std::string(Name(advisory.impact)), advisory.summary}};
  if (!advisory.disclosed) {
    judgement.outcome = Name(Exposure::kUnknown);
    judgement.detail = "the advisory has no date, so it is listed and not judged";
    judgement.remedy = "import its CVE record, or give it a \"disclosed\" date in the evidence";
    return judgement;
  }
  if (exposure == Exposure::kUnknown) {
    judgement.detail = WhyUnknown(pin, advisory, dossier);
    if (IsImplausible(pin, dossier)) {
      judgement.remedy = "correct the version, or run `sandgauge evidence update`";
    } else if (UpstreamVersion(pin)) {
      judgement.remedy = "give it \"affected\" ranges in the evidence";
    }
    return judgement;
  }

  const std::string pinned = fmt::format("{} {}", dossier.engine, pin.version);
  const std::optional<Version> version = UpstreamVersion(pin);
  if (exposure == Exposure::kUnaffected) {
    const bool by_range = version && ExposureOf(*version, advisory) == Exposure::kUnaffected;
    judgement.verdict = Verdict::kPass;
    judgement.detail = by_range ? pinned + " is outside the affected versions"
                                : fmt::format("{} is fixed by a backport in package {}", pinned,
                                              *BackportOf(pin, advisory));
    return judgement;
  }

  const bool fails = ReachesHost(advisory.impact) && !advisory.provisional;
  judgement.verdict = fails ? Verdict::kFail : Verdict::kPartial;
  judgement.value = DaysBetween(*advisory.disclosed, dossier.as_of);
  judgement.detail = fmt::format("{} is affected ({}{}), open for {}", pinned,
                                 advisory.provisional ? "provisional " : "", Name(advisory.impact),
                                 Count(*judgement.value, "day"));
  if (version->rebuilt && pin.backports.empty()) {
    judgement.notes.push_back({"caveat", "this build may hold a backport that we cannot see"});
  }
  judgement.remedy = Upgrade(*version, advisory, dossier);
  return judgement;
}

}  // namespace

std::vector<Advisory> CountedAdvisories(const Dossier& dossier) {
  std::vector<Advisory> counted;
  std::ranges::copy_if(dossier.advisories.list, std::back_inserter(counted),
                       [&](const Advisory& advisory) {
                         return !advisory.provisional && advisory.disclosed &&
                                *advisory.disclosed >= WindowStart(dossier);
                       });
  return counted;
}

bool IsImplausible(const Pin& pin, const Dossier& dossier) {
  const std::optional<Version> version = UpstreamVersion(pin);
  const std::vector<Release>& releases = dossier.releases.list;
  return version && !releases.empty() &&
         IsFarPast(*version, releases.back().version, dossier.as_of);
}

Exposure ExposureOf(const Pin& pin, const Advisory& advisory, const Dossier& dossier) {
  if (BackportOf(pin, advisory) != nullptr) return Exposure::kUnaffected;
  const std::optional<Version> version = UpstreamVersion(pin);
  const Exposure exposure = version ? ExposureOf(*version, advisory) : Exposure::kUnknown;
  return exposure == Exposure::kUnaffected && IsImplausible(pin, dossier) ? Exposure::kUnknown
                                                                          : exposure;
}

std::optional<Version> NearestFix(const Pin& pin, const Dossier& dossier) {
  const std::vector<Pin> pins = EachOf(pin);
  const bool list_lags = dossier.releases.through < dossier.as_of;
  std::set<const Advisory*> open;
  std::set<Version> candidates;
  for (const Release& release : dossier.releases.list) candidates.insert(release.version);
  for (const Advisory& advisory : dossier.advisories.list) {
    const auto is_affected = [&](const Pin& one) {
      return ExposureOf(one, advisory, dossier) == Exposure::kAffected;
    };
    if (advisory.disclosed && std::ranges::any_of(pins, is_affected)) open.insert(&advisory);
    if (!list_lags) continue;
    for (const Version& fix : Fixes(advisory)) candidates.insert(fix);
  }
  const std::optional<Version> pinned = UpstreamVersion(pin);
  if (!pinned || open.empty()) return std::nullopt;

  const auto will_do = [&](const Version& version) {
    return version > *pinned && IsRelease(version) && version.stage == Version::Stage::kStable &&
           std::ranges::all_of(dossier.advisories.list, [&](const Advisory& advisory) {
             const Exposure exposure = ExposureOf(version, advisory);
             return open.contains(&advisory) ? exposure == Exposure::kUnaffected
                                             : exposure != Exposure::kAffected;
           });
  };
  const auto nearest = std::ranges::find_if(candidates, will_do);
  return nearest == candidates.end() ? std::nullopt : std::optional(*nearest);
}

std::string WhyIncomparable(const Pin& pin) {
  if (pin.version.empty()) return "the pin is not known: " + pin.source;
  if (pin.own_numbering) return fmt::format("{} is a fork's own numbering", pin.version);
  return fmt::format("the pin \"{}\" names no upstream release", pin.version);
}

Judgement NotCollected(const Dossier& dossier, std::string_view kind, std::string_view command) {
  if (dossier.engine.empty()) {
    return {.outcome = "unmeasured",
            .detail = "the product names no engine",
            .remedy = "give its product file an \"engine\"",
            .obstacle = Obstacle::kEvidence};
  }
  return {.outcome = "unmeasured",
          .detail = fmt::format("the {} of {} were not collected", kind, dossier.engine),
          .remedy = fmt::format("collect them with `sandgauge evidence {}`", command),
          .obstacle = Obstacle::kEvidence};
}

Judgement JudgeHistory(const Dossier& dossier) {
  if (!dossier.advisories.through) {
    Judgement judgement = NotCollected(dossier, "advisories", "update");
    if (const std::int64_t listed = std::ssize(dossier.advisories.list)) {
      judgement.detail = fmt::format("{} has {} on record, in a list that is not known to be whole",
                                     dossier.engine, Count(listed, "advisory", "advisories"));
      judgement.remedy = "complete it, and say so with `sandgauge evidence import --through`";
    }
    if (!dossier.advisories.note.empty())
      judgement.notes.push_back({"evidence", dossier.advisories.note});
    judgement.metrics = {{metric::kHistory, "not-collected"}};
    return judgement;
  }

  const std::vector<Advisory> counted = CountedAdvisories(dossier);
  const auto count = [&counted](Impact impact) -> std::int64_t {
    return std::ranges::count(counted, impact, &Advisory::impact);
  };
  // The zeros stand for an engine that has no advisory to contribute them.
  Judgement judgement = {.notes = HistoryNotes(dossier),
                         .obstacle = Obstacle::kEvidence,
                         .metrics = {{metric::kAdvisoriesOpen, 0},
                                     {metric::kEscapesOverdue, 0},
                                     {metric::kEscapesOverdueModelLabelled, 0}}};
  if (counted.empty() && !IsContinuouslyFuzzed(dossier)) {
    judgement.outcome = "unmeasured";
    judgement.detail = fmt::format(
        "{} has no advisory in {} months and no continuous fuzzer, so its risk is unmeasured",
        dossier.engine, threshold::kHistoryMonths);
    judgement.metrics[metric::kHistory] = "no-advisories";
    return judgement;
  }

  std::vector<std::string> classes;
  for (const Impact impact : All<Impact>()) {
    if (count(impact) > 0) classes.push_back(fmt::format("{} {}", count(impact), Name(impact)));
  }
  judgement.verdict = Verdict::kPass;
  judgement.outcome = "measured";
  judgement.value = std::ssize(counted);
  judgement.detail =
      fmt::format("{} has {} in {} months{}{}", dossier.engine,
                  Count(*judgement.value, "advisory", "advisories"), threshold::kHistoryMonths,
                  classes.empty() ? "" : ": ", Join(classes, ", "));
  judgement.metrics[metric::kHistory] = "measured";
  for (const auto& [name, impact] : {std::pair(metric::kEscapes, Impact::kEscape),
                                     std::pair(metric::kHostLeaks, Impact::kHostLeak),
                                     std::pair(metric::kHostDos, Impact::kHostDos)}) {
    judgement.metrics[name] = count(impact);
    if (const std::int64_t more = Uncounted(dossier, impact)) {
      judgement.metrics[metric::Unjudged(name)] = more;
    }
  }
  judgement.metrics[metric::kEscapesModelLabelled] =
      std::ranges::count_if(counted, [](const Advisory& advisory) {
        return advisory.impact == Impact::kEscape && advisory.class_by == kModelLabelled;
      });
  return judgement;
}

Judgement JudgeAdvisory(const Pin& pin, const Advisory& advisory, const Dossier& dossier) {
  return WorstOf(pin, [&](const Pin& one) { return JudgeOnePin(one, advisory, dossier); });
}

Claim<Dossier> HasAdvisoryHistory(const Pin& pin) {
  return {"has a history to count", [&pin](const Dossier& dossier) {
            Judgement judgement = JudgeHistory(dossier);
            if (const std::optional<Version> fix = NearestFix(pin, dossier))
              judgement.metrics[metric::kNearestFix] = fix->text;
            return judgement;
          }};
}

Judgement WorstOf(const Pin& pin, const std::function<Judgement(const Pin&)>& judge) {
  std::vector<Judgement> judgements;
  for (const Pin& one : EachOf(pin)) judgements.push_back(judge(one));
  return std::ranges::max(judgements, {}, [](const Judgement& of) { return Gravity(of.verdict); });
}

}  // namespace sandgauge::inline matchers
