#include <cstddef>
#include <cstdint>

#include "fixtures/model/error.h"
#include "reports/diff.h"
#include "reports/markdown.h"
#include "reports/report_json.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  try {
    const sandgauge::Report report = ReadReport(sandgauge::JsonNode::Parse(text, "input"));
    ReportJson(report);
    ReportMarkdown(report);
    DiffReports(report, report);
  } catch (const sandgauge::InputError&) {
  }
  return 0;
}
