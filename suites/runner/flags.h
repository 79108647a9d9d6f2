// The flags that say what a run is to do.

#pragma once

#include <optional>

#include "fixtures/catalog/options.h"
#include "fixtures/io/file.h"
#include "suites/runner/command.h"

namespace sandgauge::runner {

// Of a flag that may be repeated, or list several with commas. A path with a comma is still one
// path.
std::vector<std::string> Items(const char* flag, const std::vector<std::string>& values);

class RunFlags {
 public:
  // --product and --axis.
  void AddSelection(CommandLine& command);
  // A launch line and its --name.
  void AddLine(CommandLine& command);
  // The selection, and the rest that CTest takes too.
  void AddMeasuring(CommandLine& command);
  // Those and the ones of `run` and `gate` alone.
  void AddAll(CommandLine& command);
  void AddPolicy(CommandLine& command);
  // One product or a launch line, and what bears on starting it.
  void AddLive(CommandLine& command);

  // Checks them against each other, and makes their paths absolute: from the current folder, or if
  // nothing is there, from `elsewhere`. Throws an InputError.
  Options Read(const Path& elsewhere = {}) const;

 private:
  void AddStarting(CommandLine& command);
  void AddJobs(CommandLine& command);

  Options given_;
  std::vector<std::string> axes_;
  std::optional<Date> as_of_;
  std::optional<int> jobs_;
  std::optional<int> timeout_;
};

// Where a command's report goes, and how much of it the terminal shows.
struct ReportOutlet {
  // --out and --verbose.
  void AddFlags(CommandLine& command);
  // A blank line, and where to read on.
  std::string Directions() const;

  static constexpr const char* kDefaultFolder = "sandgauge-report";

  std::string folder = kDefaultFolder;
  bool verbose = false;
};

}  // namespace sandgauge::runner
