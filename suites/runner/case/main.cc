// sandgauge-case ID: judges one case from the observation that its CTest fixture has stored. CTest
// starts it once for each case, so it links no driver and does little else.

#include "fixtures/io/inert.h"
#include "fixtures/model/error.h"
#include "reports/record/record_text.h"
#include "suites/harness/run_folder.h"

namespace sandgauge {
namespace {

// CTest learns of a skip from this status alone, which no text from a guest can forge.
constexpr int kSkipped = 77;

int JudgeCase(std::string_view name) {
  const std::optional<CaseId> id = ParseCaseId(name);
  if (!id) throw MeasureError("\"{}\" is not the id of a case", name);
  const RunFolder folder = RunFolder::FromEnvironment();
  Session session(folder.PlanFor(id->product), id);
  const auto load = [&folder](const Subject& subject, Part part) {
    std::optional<Observation> stored = folder.Load(subject.product.name, part);
    return stored ? *std::move(stored)
                  : Observation{.error = "its fixture has stored no observation"};
  };
  const std::vector<Record> records = session.Run(load, /*explain=*/true);
  if (records.empty()) throw MeasureError("there is no case {}", name);

  const Record& record = records[0];
  fmt::print("{}\n", RecordLine(record));
  folder.Keep(record);
  switch (record.ruling.standing) {
    case Standing::kRegression:
      return static_cast<int>(ExitStatus::kRegression);
    case Standing::kUnmeasured:
      return static_cast<int>(ExitStatus::kUnmeasured);
    default:
      return IsJudged(record.judgement.verdict) ? 0 : kSkipped;
  }
}

}  // namespace
}  // namespace sandgauge

int main(int argc, char** argv) {
  try {
    return sandgauge::JudgeCase(argc == 2 ? argv[1] : "");
  } catch (const std::exception& error) {
    fmt::print(stderr, "sandgauge: {}\n", sandgauge::Inert(error.what()));
    return static_cast<int>(sandgauge::ExitStatus::kUnmeasured);
  }
}
