// Trying a draft for real, as its user will: from its files, in a run of its own.

#pragma once

#include <map>

#include "reports/fold/report.h"
#include "suites/harden/config_writer.h"
#include "suites/runner/stage.h"

namespace sandgauge::harden {

// All of it throws a MeasureError.
class Trials {
 public:
  Trials(runner::Stage& stage, const ConfigWriter& writer) : stage_(stage), writer_(writer) {}

  Draft DraftWith(const std::vector<Edit>& edits);
  // Runs the built-in workload and the user's, and then measures the live axes.
  reports::Report Measure(const std::vector<Edit>& edits);

 private:
  // Writes the draft into `folder`, and calls `work` with a sandbox of it.
  void Enter(const Draft& draft, const Path& folder,
             const std::function<void(observer::Visit&)>& work);
  JsonNode FilterInForce(const Draft& draft);
  reports::Report Run(const Path& folder) const;

  runner::Stage& stage_;
  const ConfigWriter& writer_;
  std::map<std::string, JsonNode> filters_;  // By product file.
};

}  // namespace sandgauge::harden
