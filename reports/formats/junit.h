// JUnit XML, in and out. docs/reports.md says what is read from each dialect.

#pragma once

#include <string>
#include <vector>

#include "fixtures/io/file.h"
#include "reports/fold/report.h"

namespace sandgauge::reports {

// The records in XML from GoogleTest, from CTest or from ReportJunit(). A case that is named there
// and left no record of its own gives one that says "could not measure", dated like its neighbours
// or else `today`. Throws an InputError that begins with `origin`.
std::vector<Record> ParseJunit(std::string xml, const std::string& origin, Date today);

// ParseJunit for each file, and for each *.xml in or under each folder.
std::vector<Record> LoadJunit(const std::vector<Path>& paths, Date today);

// One suite for each product and axis. A case fails by its ruling, not by its verdict.
std::string ReportJunit(const Report& report);

}  // namespace sandgauge::reports
