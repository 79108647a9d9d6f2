#include <cstddef>
#include <cstdint>

#include "fixtures/model/error.h"
#include "reports/formats/markdown.h"
#include "reports/formats/report_json.h"
#include "reports/gate/diff.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  try {
    const sandgauge::reports::Report report =
        sandgauge::reports::ReadReport(sandgauge::JsonNode::Parse(text, "input"));
    ReportJson(report);
    ReportMarkdown(report);
    DiffReports(report, report);
  } catch (const sandgauge::InputError&) {
  }
  return 0;
}
