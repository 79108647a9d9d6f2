#include "suites/harness/session.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "fixtures/model/error.h"
#include "reports/record/record_text.h"

namespace sandgauge {
namespace {

Session* current = nullptr;

// Prints what a case says of itself, without GoogleTest's banners and private names.
class PlainPrinter : public testing::EmptyTestEventListener {
  void OnTestPartResult(const testing::TestPartResult& result) override {
    std::string_view message = result.message();
    if (message.starts_with("Failed\n")) message.remove_prefix(message.find('\n') + 1);
    fmt::print("{}\n", message);
  }
};

// Cases are selected by their parameter lists, so GoogleTest's own ways to leave some out are off.
void RunEveryCaseOnce() {
  unsetenv("GTEST_TOTAL_SHARDS");
  unsetenv("GTEST_SHARD_INDEX");
  testing::GTEST_FLAG(filter) = "-GoogleTestVerification.*";  // Those fail suites with no cases.
  testing::GTEST_FLAG(repeat) = 1;
  testing::GTEST_FLAG(fail_fast) = false;
  testing::GTEST_FLAG(stack_trace_depth) = 0;
}

}  // namespace

Session::Session(RunPlan plan, std::optional<CaseId> only)
    : plan_(std::move(plan)), only_(std::move(only)) {
  current = this;
  testing::InitGoogleTest();
}

Session::~Session() { current = nullptr; }

Session& Session::Current() { return *current; }

std::vector<Record> Session::Run(Observe observe, bool explain) {
  observe_ = std::move(observe);
  RunEveryCaseOnce();
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  if (explain) listeners.Append(new PlainPrinter);

  std::ignore = RUN_ALL_TESTS();  // The records say more.
  if (records_.size() != cases_.size()) {
    throw MeasureError("{} cases were planned and {} ran; each TEST_P needs a suite of its own",
                       cases_.size(), records_.size());
  }
  return std::move(records_);
}

std::vector<const Subject*> Session::SubjectsOf(Axis axis) const {
  std::vector<const Subject*> subjects;
  for (const Subject& subject : plan_.subjects) {
    if (std::ranges::count(subject.axes, axis) > 0 && (!only_ || only_->axis == axis))
      subjects.push_back(&subject);
  }
  return subjects;
}

const PlannedCase* Session::Plan(const Subject& subject, Axis axis, const std::string& check,
                                 Part part) {
  CaseId id = {axis, subject.product.name, check};
  if (!checks_[{&subject, axis}].insert(check).second) {
    throw InputError("{}: checks: {} is one of sandgauge's own cases; rename the check",
                     subject.product.document.origin(), ToString(id));
  }
  if (only_ && id != *only_) return nullptr;
  return &cases_.emplace_back(PlannedCase{&subject, std::move(id), part});
}

const Observation& Session::Observed(const PlannedCase& planned) {
  const std::pair key(planned.subject, planned.part);
  if (!observations_.contains(key)) observations_[key] = observe_(*planned.subject, planned.part);
  return observations_[key];
}

const Record& Session::Conclude(const PlannedCase& planned, ProductFacts facts,
                                Judgement judgement) {
  Record record = Cleaned({.run = plan_.id,
                           .label = options().label,
                           .as_of = options().as_of,
                           .id = planned.id,
                           .axis_cases = std::ssize(checks_.at({planned.subject, planned.id.axis})),
                           .facts = std::move(facts),
                           .judgement = std::move(judgement)});
  record.ruling = Rule(record.id, record.judgement, plan_.baseline,
                       {options().as_of, options().gate, plan_.desk_findings_are_notices});
  return records_.emplace_back(std::move(record));
}

}  // namespace sandgauge
