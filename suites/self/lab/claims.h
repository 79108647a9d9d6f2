// What more than one of the lab's tests claims.

#pragma once

#include <set>
#include <string>

#include "suites/self/cli.h"
#include "suites/self/lab/lab.h"

namespace sandgauge {

class LabHost : public EndToEnd {
 protected:
  void SetUp() override;
};

void NoFileHoldsAPlantedValue(const Path& out);

// The guest sees the planted values of `passed_on`, and each of the others was looked for in vain.
void ShowsOnly(const std::set<std::string>& passed_on, const ReportFile& report,
               const std::string& product);

// The report of the `gate` in kvm.sh, which must have passed.
ReportFile Gated(const Path& out, const std::string& product);

// Its host-side process was traced under both workloads.
void WasTraced(const ReportFile& report, const std::string& product);

}  // namespace sandgauge
