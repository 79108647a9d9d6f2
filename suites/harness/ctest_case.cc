#include "suites/harness/ctest_case.h"

#include "fixtures/model/error.h"
#include "reports/record/record_text.h"
#include "suites/harness/run_folder.h"

namespace sandgauge {
namespace {

// CTest learns of a skip from this status alone, which no text from a guest can forge.
constexpr int kSkipped = 77;

}  // namespace

int JudgeCaseForCtest(std::string_view id,
                      const std::function<Sources(const Options&)>& sources_for) {
  const std::optional<CaseId> only = ParseCaseId(id);
  if (!only) throw MeasureError("\"{}\" is not the id of a case", id);
  const RunFolder folder = RunFolder::FromEnvironment();
  Session session(folder.PlanFor(only->product), only);
  if (session.cases().empty()) throw MeasureError("there is no case {}", id);

  Sources sources = sources_for(session.plan().options);
  sources.observe = [&folder](const Subject& subject, const std::string& part) {
    return folder.Load(subject.product.name, part)
        .value_or(Observation{"its fixture has stored no observation"});
  };
  const Record record = session.Run(std::move(sources)).at(0);
  fmt::print("{}\n{}\n", Describe(record), RecordLine(record));
  folder.Keep(record);
  switch (record.ruling.standing) {
    case Standing::kRegression:
      return static_cast<int>(ExitStatus::kRegression);
    case Standing::kUnmeasured:
      return static_cast<int>(ExitStatus::kUnmeasured);
    default:
      return CountsAsRun(record.judgement, record.ruling) ? 0 : kSkipped;
  }
}

}  // namespace sandgauge
