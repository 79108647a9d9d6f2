// Trying a draft for real, as its user will: from its files, in a run of its own.

#pragma once

#include <map>

#include "fixtures/model/sights.h"
#include "reports/fold/report.h"
#include "suites/harden/config_writer.h"
#include "suites/runner/stage.h"

namespace sandgauge::harden {

// All of it throws a MeasureError.
class Trials {
 public:
  Trials(runner::Stage& stage, const ConfigWriter& writer) : stage_(stage), writer_(writer) {}

  Draft DraftWith(const std::vector<Edit>& edits);
  // Runs the built-in workload and the user's, and then measures the live axes, or the policy and
  // the boundary.
  reports::Report Measure(const std::vector<Edit>& edits);
  // Runs the workloads alone.
  void Rehearse(const std::vector<Edit>& edits);

  // All that the policy is judged from. It lasts until the next call.
  const BoundarySights& Observe(const std::vector<Edit>& edits, SandboxClass sandbox_class);

 private:
  // Writes the draft into `folder`, and calls `work` with what it takes to start it.
  void Prepare(const Draft& draft, const Path& folder,
               const std::function<void(observer::Target)>& work);
  // The same, with a sandbox of it.
  void Enter(const Draft& draft, const Path& folder,
             const std::function<void(observer::Visit&)>& work);
  JsonNode FilterInForce(const Draft& draft);
  reports::Report Run(const Path& folder) const;

  runner::Stage& stage_;
  const ConfigWriter& writer_;
  std::optional<std::pair<std::vector<Edit>, BoundarySights>> observed_;
  std::map<decltype(Draft::files), JsonNode> filters_;
};

}  // namespace sandgauge::harden
