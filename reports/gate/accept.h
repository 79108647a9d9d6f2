// Bringing a baseline up to date with what reports found.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "matchers/baseline.h"
#include "reports/fold/report.h"

namespace sandgauge::reports {

struct AcceptRequest {
  std::string reason;
  std::vector<std::string> globs;  // On case ids, as the shell has them. None means every case.
  std::optional<Date> until;
};

struct Acceptance {
  Baseline baseline;
  std::string text;  // What changed, for a person.
};

// Each chosen case gets the worst of its results, whatever their labels, and the union of their
// members. Other entries stay as they are, and the edition rises as far as the reports show all
// that it brings. Throws an InputError if a glob matches nothing, and a MeasureError if a chosen
// case has an operational error or there is no case to list.
Acceptance Accept(const std::vector<Report>& reports, Baseline baseline,
                  const AcceptRequest& request);

// The entry that holds exactly this result. A skipped or coincident case needs none, and a search
// that was cut short is inconclusive, with the members that it found.
std::optional<BaselineEntry> EntryFor(const Judgement& judgement);

}  // namespace sandgauge::reports
