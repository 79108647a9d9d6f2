// The flags that say what a run is to do.

#pragma once

#include <optional>

#include "fixtures/catalog/options.h"
#include "fixtures/io/file.h"
#include "suites/runner/command.h"

namespace sandgauge {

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

  // Checks them against each other, and makes their paths absolute: from the current folder, or if
  // nothing is there, from `elsewhere`. Throws an InputError.
  Options Read(const Path& elsewhere = {}) const;

 private:
  Options given_;
  std::vector<std::string> axes_;
  std::optional<Date> as_of_;
  std::optional<int> jobs_;
  std::optional<int> timeout_;
};

}  // namespace sandgauge
