#include "suites/harness/expectations.h"

#include <gtest/gtest-spi.h>

#include <atomic>
#include <memory>

#include "fixtures/io/text.h"

namespace sandgauge::inline harness {
namespace {

std::atomic<CaseLog*> active_log = nullptr;

// Takes this thread's next failure, which is a claim's, and then makes way.
class ClaimCatcher : public testing::ScopedFakeTestPartResultReporter {
 public:
  static void Install(CaseLog& log) { installed = std::make_unique<ClaimCatcher>(log); }
  static void Remove() { installed.reset(); }

  explicit ClaimCatcher(CaseLog& log) : ScopedFakeTestPartResultReporter(nullptr), log_(log) {}

  void ReportTestPartResult(const testing::TestPartResult& result) override {
    log_.NoteRemark(std::string(Trim(result.message())));
    Remove();
  }

 private:
  static inline thread_local std::unique_ptr<ClaimCatcher> installed;
  CaseLog& log_;
};

}  // namespace

ActiveCaseLog::ActiveCaseLog(CaseLog& log)
    : listener_([&log](const Judgement& judgement) { log.NoteUnmeasured(judgement); }) {
  active_log = &log;
}

ActiveCaseLog::~ActiveCaseLog() {
  ClaimCatcher::Remove();
  active_log = nullptr;
}

int ActiveCaseLog::NoteExpectation() {
  if (CaseLog* log = active_log) log->NoteExpectation();
  return 0;
}

testing::AssertionResult ActiveCaseLog::NoteClaim(const Judgement& judgement) {
  const bool passed = judgement.verdict == Verdict::kPass;
  CaseLog* log = active_log;
  if (log == nullptr) return testing::AssertionResult(passed) << Explain(judgement);
  log->NoteClaim(judgement);
  ClaimCatcher::Remove();
  if (!passed) ClaimCatcher::Install(*log);
  return testing::AssertionResult(passed);
}

void EndCase() {
  throw testing::AssertionException({testing::TestPartResult::kSkip, nullptr, -1, ""});
}

}  // namespace sandgauge::inline harness
