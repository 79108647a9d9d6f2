// Trying a draft for real, as its user will: from its files, in a run of its own.

#pragma once

#include <map>

#include "fixtures/drivers/forms/form.h"
#include "reports/report.h"
#include "suites/runner/stage.h"

namespace sandgauge {

// All of it throws a MeasureError.
class Trials {
 public:
  Trials(Stage& stage, const SettingsForm& form) : stage_(stage), form_(form) {}

  Draft DraftWith(const std::vector<Edit>& edits);
  // Runs the built-in workload and the user's, and then measures the live axes.
  Report Measure(const std::vector<Edit>& edits);

 private:
  // Writes the draft into `folder`, and calls `work` with a sandbox of it.
  void Enter(const Draft& draft, const Path& folder, const std::function<void(Visit&)>& work);
  JsonNode FilterInForce(const Draft& draft);
  Report Run(const Path& folder) const;

  Stage& stage_;
  const SettingsForm& form_;
  std::map<std::string, JsonNode> filters_;  // By product file.
};

}  // namespace sandgauge
