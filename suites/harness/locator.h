// Finds the line of the user's repository at which a result is to be mended. It goes into the
// record, since the report may be made on another machine.

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fixtures/catalog/repository.h"
#include "fixtures/model/record.h"
#include "suites/harness/run_plan.h"

namespace sandgauge::inline harness {

// Whether a report could have something to say at its line.
bool NeedsMending(const Record& record);

// For the cases of one sandbox.
class Locator {
 public:
  // `definitions` are the sandbox's, the closest first.
  Locator(const RunPlan& plan, const std::vector<SourceLine>& definitions);

  // Sets the source of the case and of each breach. No path of the host's is left in it.
  void Place(const CaseId& id, Judgement& judgement);

 private:
  struct JsonFile {
    std::string path;  // From the root.
    JsonLines lines;
  };

  std::optional<SourceLine> InJson(const std::string& file, const std::vector<std::string>& places);

  std::string policy_;
  std::string baseline_;
  Repository repository_;
  std::optional<SourceLine> definition_;
  std::map<std::string, std::optional<JsonFile>> files_;  // Nothing for one that is elsewhere.
};

}  // namespace sandgauge::inline harness
