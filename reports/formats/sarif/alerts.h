// What a code scanner is to show of a report: all that needs someone's attention, and no more.

#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fixtures/model/checks/spec.h"
#include "reports/fold/report.h"

namespace sandgauge::reports::sarif {

enum class Level { kNote, kWarning, kError };
constexpr auto NamesOf(Level /*tag*/) { return Names("note", "warning", "error"); }

struct AlertRule {
  // GitHub shows the rule's severity on each of its alerts, so it is that of the worst.
  void RaiseTo(Severity found) { severity = std::max(severity.value_or(found), found); }

  std::string title;
  std::string description;
  std::string help;
  std::optional<Severity> severity;  // None if it is not about the sandbox.
};

struct CodeAlert {
  std::string rule;
  std::string identity;  // The same on every run and host for as long as the cause lasts.
  Level level = Level::kError;
  std::string message;
  SourceLine source;  // Empty if its record has none.
};

struct CodeAlerts {
  std::map<std::string, AlertRule> rules;  // By id. Only those of these alerts.
  std::vector<CodeAlert> alerts;
  std::vector<std::string> failures;  // Why the run proves less than it was to prove.
};

// `failure` is a cause that no case shows, or empty.
CodeAlerts AlertsOf(const Report& report, const std::string& failure);

}  // namespace sandgauge::reports::sarif
