#include <algorithm>

#include "fixtures/catalog/policy/policy.h"
#include "reports/formats/egress_table.h"
#include "reports/formats/html/sections.h"

namespace sandgauge::reports {
namespace {

// Under a policy, a route is red only while it breaks that.
std::string_view ToneOfRoute(const ProductRow& row, const CaseResult& route) {
  const CaseResult* rule = CaseOf(row, kPolicyAxis, Name(PolicyKey::kNetwork));
  if (rule == nullptr || route.judgement.verdict != Verdict::kFail) return Tone(row, route);
  return rule->judgement.verdict == Verdict::kFail ? "fail" : "medium";
}

}  // namespace

Html EgressHtml(const ProductRow& row) {
  TextTable table = EgressTable(row);
  if (table.rows.empty()) return {};
  const auto route_of = [&row](const std::vector<std::string>& cells) -> const CaseResult& {
    return *CaseOf(row, kEgressAxis, cells[0]);
  };
  std::ranges::stable_sort(table.rows, std::greater(), [&](const std::vector<std::string>& cells) {
    return Gravity(route_of(cells).judgement.verdict);
  });
  Html rows{"<tr>"};
  for (const std::string& header : table.header)
    rows += Markup(R"(<th scope="col">{}</th>)", header);
  rows += {"</tr>\n"};
  for (const std::vector<std::string>& cells : table.rows) {
    const CaseResult& route = route_of(cells);
    const std::string_view tone = ToneOfRoute(row, route);
    rows +=
        Markup(R"(<tr class="{}"><td>{} <a href="#{}"><code>{}</code></a></td>)"
               "<td>{}</td><td>{}</td><td>{}</td></tr>\n",
               tone, Sign(tone), CaseKey(row, route.id), cells[0], cells[1], cells[2], cells[3]);
  }
  return Markup(R"(<div class="egress"><h4>Egress</h4><div class="scroll"><table class="plain">{})"
                "</table></div>{}</div>",
                rows, Footnotes(table.notes));
}

}  // namespace sandgauge::reports
