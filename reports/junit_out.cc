#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "matchers/claim.h"
#include "reports/fold.h"
#include "reports/junit.h"
#include "reports/markup.h"
#include "reports/record/record_text.h"

namespace sandgauge {
namespace {

// The element that marks how a case ended. Empty for a green one.
std::string_view Ending(const CaseResult& result) {
  if (result.ruling.standing == Standing::kRegression) return "failure";
  if (result.ruling.standing == Standing::kUnmeasured) return "error";
  return IsJudged(result.judgement.verdict) ? "" : "skipped";
}

struct Tally {
  void Add(std::span<const CaseResult> results) {
    for (const CaseResult& result : results) ++endings[Ending(result)];
    tests += results.size();
  }
  std::string Attributes() {
    return fmt::format(R"(tests="{}" failures="{}" errors="{}" skipped="{}")", tests,
                       endings["failure"], endings["error"], endings["skipped"]);
  }

  std::size_t tests = 0;
  std::map<std::string_view, std::size_t> endings;
};

void AppendTestcase(std::string& xml, const ProductRow& row, const CaseResult& result,
                    std::string_view suite) {
  // A record holds no apostrophe and no markup, so it stands between apostrophes as it is.
  xml += fmt::format(
      "    <testcase name=\"{}\" classname=\"{}\">\n"
      "      <properties><property name=\"{}\" value='{}'/></properties>\n",
      XmlText(CaseKey(row, result.id)), suite, kRecordProperty, EncodeRecord(Unfold(row, result)));
  const std::string_view ending = Ending(result);
  if (ending == "skipped") {
    xml += fmt::format("      <skipped message=\"{}\"/>\n", XmlText(result.judgement.detail));
  } else if (!ending.empty()) {
    xml += fmt::format("      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n", ending,
                       Name(result.ruling.standing), XmlText(result.ruling.why),
                       XmlText(Explain(result.judgement)));
  }
  xml += "    </testcase>\n";
}

}  // namespace

std::string ReportJunit(const Report& report) {
  Tally whole;
  for (const ProductRow& row : report.rows) whole.Add(row.cases);
  std::string xml = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"sandgauge\" {}>\n",
      whole.Attributes());
  for (const ProductRow& row : report.rows) {
    std::span<const CaseResult> rest = row.cases;
    for (const auto& [axis, coverage] : row.axes) {
      const std::span<const CaseResult> results = rest.first(coverage.present);
      rest = rest.subspan(results.size());
      if (results.empty()) continue;
      Tally tally;
      tally.Add(results);
      const std::string suite = XmlText(fmt::format("{}.{}", Name(axis), RowKey(row)));
      xml += fmt::format("  <testsuite name=\"{}\" {}>\n", suite, tally.Attributes());
      for (const CaseResult& result : results) AppendTestcase(xml, row, result, suite);
      xml += "  </testsuite>\n";
    }
  }
  xml += "</testsuites>\n";
  return xml;
}

}  // namespace sandgauge
