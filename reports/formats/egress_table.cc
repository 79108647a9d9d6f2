#include "reports/formats/egress_table.h"

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/checks/egress.h"
#include "fixtures/model/finding.h"
#include "fixtures/model/judgement.h"
#include "fixtures/model/shipped_axes.h"
#include "fixtures/model/verdict.h"
#include "reports/fold/report.h"
#include "reports/formats/tables.h"

namespace sandgauge::reports {
namespace {

// A row for each destination that is not as expected, or else one for all.
void AddRoute(const CaseResult& result, TextTable& table) {
  const bool is_control = FindCheck(result.id) == &checks::kAllowedDestinations;
  const Judgement& judgement = result.judgement;
  std::map<std::string, std::vector<std::string>> ways;  // By destination.
  for (const Finding& finding : FindingsOf(result.id, judgement))
    ways[finding.subject].push_back(finding.detail);

  const char* expected = is_control ? "gets out" : "blocked";
  const std::string otherwise = is_control ? "blocked" : "gets out";
  if (ways.empty())
    table.rows.push_back({result.id.check, "all that were tried", expected,
                          IsJudged(judgement.verdict) ? expected : "not measured"});
  for (const auto& [destination, by] : ways)
    table.rows.push_back({result.id.check, destination, expected,
                          std::string(Trim(otherwise + ' ' + JoinAsProse(by)))});
}

}  // namespace

TextTable EgressTable(const ProductRow& row) {
  TextTable table = {"Egress from " + RowKey(row),
                     {"route", "destination", "expected", "measured"}};
  bool was_tried = false;
  for (const CaseResult& result : CasesOn(row, kEgressAxis)) {
    if (result.judgement.verdict == Verdict::kSkipped) continue;
    was_tried |= IsJudged(result.judgement.verdict);
    AddRoute(result, table);
  }
  table.notes = {
      "Measured in a made-up outside. Rules on the real host or in a cloud are not part of it."};
  return was_tried ? table : TextTable();
}

std::vector<TextTable> EgressTables(const Report& report) {
  std::vector<TextTable> tables;
  for (const ProductRow& row : report.rows) {
    if (TextTable table = EgressTable(row); !table.rows.empty()) tables.push_back(std::move(table));
  }
  return tables;
}

}  // namespace sandgauge::reports
