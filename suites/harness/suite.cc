#include "suites/harness/suite.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "reports/record/record_text.h"
#include "suites/harness/desk.h"

namespace sandgauge {

std::string CaseName::PrivateName(const CaseId& id, std::size_t index) {
  std::string name = fmt::format("{}_{}_{}", id.product, id.check, index);
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

void SuiteBase::SetUp() {
  if (!observed().error.empty()) Conclude(CouldNotMeasure(observed().error));
}

void SuiteBase::TearDown() {
  if (!concluded_) Conclude(CouldNotMeasure("the case ended without judging anything"));
}

void SuiteBase::Conclude(Judgement judgement) {
  concluded_ = true;
  ProductFacts facts = subject().facts;
  if (planned().part == Part::kPin) {
    if (!observed().pin.version.empty()) facts.engine_version = observed().pin.version;
    facts.evidence_through = DossierOf(subject()).advisories.through;
  }
  const Record& record = Session::Current().Conclude(planned(), facts, std::move(judgement));
  RecordProperty(kRecordProperty, EncodeRecord(record));

  std::string message = fmt::format("{}: {}", ToString(record.id), Explain(record.judgement));
  if (!record.ruling.why.empty()) message += "\n  baseline " + record.ruling.why;
  if (IsRed(record.ruling.standing)) GTEST_FAIL() << message;
  if (!IsJudged(record.judgement.verdict)) GTEST_SKIP() << message;
  GTEST_SUCCEED() << message;
}

}  // namespace sandgauge
