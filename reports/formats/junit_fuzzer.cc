#include <cstddef>
#include <cstdint>

#include "fixtures/model/error.h"
#include "reports/fold/fold.h"
#include "reports/formats/html/page.h"
#include "reports/formats/junit.h"
#include "reports/formats/markdown.h"
#include "reports/formats/sarif/log.h"
#include "reports/formats/terminal.h"
#include "reports/formats/terminal_summary.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  try {
    const sandgauge::reports::Report report =
        sandgauge::reports::Fold(sandgauge::reports::ParseJunit(text, "input", {}));
    TerminalTables(report, /*colour=*/false);
    TerminalSummary(report, {});
    ReportMarkdown(report);
    ReportHtml(report);
    ReportSarif(report, {"README.md"});
    ReportJunit(report);
  } catch (const sandgauge::InputError&) {
  }
  return 0;
}
