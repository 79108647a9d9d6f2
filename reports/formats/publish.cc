#include "reports/formats/publish.h"

#include <fstream>

#include "fixtures/catalog/repository.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/io/variable.h"
#include "fixtures/model/format.h"
#include "fixtures/process/turn.h"
#include "matchers/baseline.h"
#include "matchers/claim.h"
#include "reports/formats/html/page.h"
#include "reports/formats/junit.h"
#include "reports/formats/markdown.h"
#include "reports/formats/report_json.h"
#include "reports/formats/sarif/log.h"
#include "reports/formats/tables.h"

namespace sandgauge::reports {
namespace {

std::string CommandData(std::string_view text) {
  return ReplaceAll(ReplaceAll(std::string(text), "%", "%25"), "\n", "%0A");
}

std::string Annotation(std::string_view level, std::string_view title, std::string_view message) {
  const std::string property = ReplaceAll(ReplaceAll(CommandData(title), ":", "%3A"), ",", "%2C");
  return fmt::format("::{} title={}::{}\n", level, property, CommandData(message));
}

std::vector<std::string> ErrorAnnotations(const Report& report, bool with_rulings) {
  std::vector<std::string> errors;
  for (const std::string& line : ErrorLines(report)) {
    errors.push_back(Annotation("error", "sandgauge could not measure", line));
  }
  for (const ProductRow& row : report.rows) {
    if (!with_rulings) break;
    for (const CaseResult& result : row.cases) {
      if (!IsRed(result.ruling.standing) || result.judgement.obstacle == Obstacle::kError) continue;
      errors.push_back(Annotation("error", CaseKey(row, result.id),
                                  result.ruling.why + ": " + Explain(result.judgement)));
    }
  }
  // GitHub shows ten errors for a step, and drops the rest without a word.
  constexpr std::size_t kShown = 10;
  if (errors.size() > kShown) {
    errors[kShown - 1] =
        Annotation("error", "sandgauge",
                   fmt::format("{} more are in the job summary", errors.size() - kShown + 1));
    errors.resize(kShown);
  }
  return errors;
}

// GitHub refuses a step's whole summary past 1 MiB, and the step may write more than ours.
std::string JobSummary(const Report& report) {
  constexpr std::size_t kLongest = kMiB / 2;
  std::string summary = SummaryMarkdown(report);
  if (summary.size() <= kLongest) return summary;
  summary.resize(summary.rfind('\n', kLongest));
  return summary + "\n\nCut short here. The rest is in report.md.\n";
}

}  // namespace

void WriteReports(const Report& report, const Path& folder, const std::string& failure) {
  // Each text is freed once its draft is on disk, so only one is in memory at a time.
  PendingFile junit(folder / "junit.xml", ReportJunit(report));
  PendingFile json(folder / "report.json", ReportJson(report));
  PendingFile markdown(folder / "report.md", ReportMarkdown(report));
  PendingFile html(folder / "report.html", ReportHtml(report));
  PendingFile sarif(folder / "report.sarif",
                    ReportSarif(report, Repository::Around(".").LastResort(), failure));
  const Descriptor turn = process::AwaitTurn(folder);  // Or two runs could leave some files each.
  for (PendingFile* file : {&junit, &json, &markdown, &html, &sarif}) file->Commit();
}

void AnnounceToCi(const Report& report, std::ostream& out, bool with_rulings) {
  if (Variable("GITHUB_ACTIONS") != "true") return;
  for (const std::string& error : ErrorAnnotations(report, with_rulings)) out << error;
  for (const std::string& warning : report.warnings)
    out << Annotation("warning", "sandgauge", warning);

  const std::string path = Variable("GITHUB_STEP_SUMMARY");
  if (path.empty()) return;
  std::ofstream summary(path, std::ios::app);
  if (!(summary << JobSummary(report) << std::endl)) {
    out << Annotation("warning", "sandgauge", "cannot write the job summary to " + Inert(path));
  }
}

}  // namespace sandgauge::reports
