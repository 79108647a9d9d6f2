#include "suites/harness/expectations.h"

#include <gtest/gtest-spi.h>

#include <atomic>
#include <memory>

#include "fixtures/io/text.h"

namespace sandgauge {
namespace {

std::atomic<Docket*> open_docket = nullptr;

// Takes this thread's next failure, which is a claim's, and then makes way.
class ClaimCatcher : public testing::ScopedFakeTestPartResultReporter {
 public:
  static void Install(Docket& docket) { installed = std::make_unique<ClaimCatcher>(docket); }
  static void Remove() { installed.reset(); }

  explicit ClaimCatcher(Docket& docket)
      : ScopedFakeTestPartResultReporter(nullptr), docket_(docket) {}

  void ReportTestPartResult(const testing::TestPartResult& result) override {
    docket_.NoteRemark(std::string(Trim(result.message())));
    Remove();
  }

 private:
  static inline thread_local std::unique_ptr<ClaimCatcher> installed;
  Docket& docket_;
};

}  // namespace

OpenDocket::OpenDocket(Docket& docket)
    : hearing_([&docket](const Judgement& judgement) { docket.NoteDoubt(judgement); }) {
  open_docket = &docket;
}

OpenDocket::~OpenDocket() {
  ClaimCatcher::Remove();
  open_docket = nullptr;
}

int OpenDocket::NoteExpectation() {
  if (Docket* docket = open_docket) docket->NoteExpectation();
  return 0;
}

testing::AssertionResult OpenDocket::NoteClaim(const Judgement& judgement) {
  const bool passed = judgement.verdict == Verdict::kPass;
  Docket* docket = open_docket;
  if (docket == nullptr) return testing::AssertionResult(passed) << Explain(judgement);
  docket->NoteClaim(judgement);
  ClaimCatcher::Remove();
  if (!passed) ClaimCatcher::Install(*docket);
  return testing::AssertionResult(passed);
}

void EndCase() {
  throw testing::AssertionException({testing::TestPartResult::kSkip, nullptr, -1, ""});
}

}  // namespace sandgauge
