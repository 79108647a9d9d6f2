// synthetic-junit N: prints a JUnit file of N made-up cases, a hundred to a product, as from a
// fleet. It is for timing `sandgauge report`, and says nothing about any sandbox.

#include <algorithm>
#include <iostream>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "reports/fold/fold.h"
#include "reports/formats/junit.h"

namespace sandgauge::reports {
namespace {

constexpr std::int64_t kCasesPerAxis = 25;
constexpr std::array kAxes = {study::kSurface, study::kLeak, study::kStack, study::kCve};

Record MadeUp(std::int64_t number, std::int64_t total) {
  const std::int64_t suite = number / kCasesPerAxis;
  const std::int64_t machine = suite / std::ssize(kAxes);
  const char* axis = kAxes.at(suite % kAxes.size());
  const bool fails = (number + machine) % 4 == 0;
  Record record{
      .run = Fingerprint(fmt::format("run {}", machine)),
      .label = fmt::format("machine-{}", machine),
      .as_of = std::chrono::year(2026) / 5 / 21,
      .id = {axis, "synthetic", fmt::format("made_up_check_{}", number % kCasesPerAxis)},
      .axis_cases = std::min(kCasesPerAxis, total - suite * kCasesPerAxis),
      .facts = {.engine = "synthetic",
                .engine_version = "1.2.3",
                .sandbox_class = SandboxClass::kContainer,
                .description = "A product that does not exist, with text of the usual length.",
                .entered_by = "synthetic run",
                .rootless = false,
                .host = Fingerprint(fmt::format("host {}", machine))},
      .judgement = {.verdict = fails ? Verdict::kFail : Verdict::kPass,
                    .outcome = "made-up",
                    .detail = "what a matcher would say about what the guest saw",
                    .notes = {{"read by", "/proc/made/up and a system call"}},
                    .remedy = fails ? "change the setting that a matcher would name here" : "",
                    .metrics = {{KeyMetrics(ShippedAxis(axis)).front(), fails ? 1 : 0}}}};
  if (fails) record.ruling = {Standing::kAccepted, "the reason that a baseline would give"};
  return record;
}

}  // namespace
}  // namespace sandgauge::reports

int main(int argc, char** argv) {
  const std::int64_t total = argc == 2 ? sandgauge::ParseInteger(argv[1]).value_or(0) : 0;
  if (total < 1 || total > 1'000'000) {
    std::cerr << "usage: synthetic-junit N, with N from 1 to 1000000\n";
    return 2;
  }
  std::vector<sandgauge::Record> records;
  records.reserve(total);
  for (std::int64_t i = 0; i < total; ++i) records.push_back(sandgauge::reports::MadeUp(i, total));
  return std::cout << sandgauge::reports::ReportJunit(sandgauge::reports::Fold(std::move(records)))
                   << std::flush
             ? 0
             : 3;
}
