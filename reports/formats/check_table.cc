#include "reports/formats/check_table.h"

#include <vector>

#include "fixtures/io/text.h"
#include "fixtures/model/axis.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/checks/spec.h"
#include "fixtures/model/format.h"
#include "fixtures/model/names.h"
#include "fixtures/model/shipped_axes.h"
#include "fixtures/model/verdict.h"

namespace sandgauge::reports {
namespace {

std::string TableRow(const CheckSpec& check) {
  std::string looks_for = LooksFor(check);
  if (check.worst == Verdict::kPartial) looks_for += " At worst `partial`.";
  if (check.worst == Verdict::kSkipped) looks_for += " It is skipped until one is set.";
  std::vector<std::string> needs;
  for (const Need need : check.needs) {
    if (need != Need::kNothing) needs.emplace_back(Name(need));
  }
  return fmt::format("| `{}`{} | {} | {} | {} | {} |\n", check.name, check.in_study ? " †" : "",
                     looks_for, Join(needs, "; "), Name(check.severity), check.edition);
}

}  // namespace

std::string LooksFor(const CheckSpec& check) {
  if (*check.manual != '\0') return check.manual;
  const bool is_value = check.needs[0] == Need::kHostValues;
  return fmt::format("Whether it can {}{}.", is_value ? "read the host's " : "", check.what);
}

std::string CheckTable() {
  std::string text =
      "# Checks\n\nThe case of a check is `<axis>.<product>.<check>`. If the sandbox does not give "
      "a check what it "
      "needs,\nand nothing is found, the case is unmeasured. Severity orders findings of the same "
      "[rank](running.md#what-a-run-prints). † marks "
      "the\nstudy's primitives and identifiers. `sandgauge checks` prints this page.\n";
  for (const Axis& axis : ShippedAxes()) {
    if (axis.name == kExposureAxis) {
      text += fmt::format("\n## {}\n\n{} Each [advisory](exposure.md) is a case.\n", axis.name,
                          axis.question);
      continue;
    }
    text += fmt::format(
        "\n## {}\n\n{}\n\n| Check | Looks for | Needs | Severity | Edition "
        "|\n|---|---|---|---|---|\n",
        axis.name, axis.question);
    for (const CheckSpec* check : AllChecks())
      text += axis.name == check->axis ? TableRow(*check) : "";
  }
  return text;
}

}  // namespace sandgauge::reports
