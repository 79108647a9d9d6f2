// Where a report goes: a folder, and the CI job that made it.

#pragma once

#include <iosfwd>
#include <string>

#include "fixtures/io/file.h"
#include "reports/fold/report.h"

namespace sandgauge::reports {

// Writes report.json, report.md, report.html, report.sarif and junit.xml. If one cannot be written,
// none of the old ones is replaced, and it throws a MeasureError. `failure` is the verdict of a
// gate that could not compare all that it was to, which the cases alone may not show.
void WriteReports(const Report& report, const Path& folder, const std::string& failure = "");

// Under GitHub Actions, adds to the job's summary and prints annotations to `out`, which must reach
// the job's log. Elsewhere it does nothing. Without `with_rulings`, findings are not annotated.
void AnnounceToCi(const Report& report, std::ostream& out, bool with_rulings = true);

}  // namespace sandgauge::reports
