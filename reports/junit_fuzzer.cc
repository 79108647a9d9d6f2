#include <cstddef>
#include <cstdint>

#include "fixtures/model/error.h"
#include "reports/fold.h"
#include "reports/html/page.h"
#include "reports/junit.h"
#include "reports/markdown.h"
#include "reports/terminal.h"
#include "reports/terminal_summary.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  try {
    const sandgauge::Report report = Fold(sandgauge::ParseJunit(text, "input", {}));
    TerminalTables(report, /*colour=*/false);
    TerminalSummary(report, {});
    ReportMarkdown(report);
    ReportHtml(report);
    ReportJunit(report);
  } catch (const sandgauge::InputError&) {
  }
  return 0;
}
