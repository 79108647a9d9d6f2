// How GoogleTest's own macros reach the log of the running case. They are handed nothing, report
// only failures, and know only two results, so this file leans on two of GoogleTest's internals.
// Should either change, cases come out as having checked nothing: never as passes.

#pragma once

#include <gmock/gmock.h>

#include "matchers/claim.h"
#include "suites/harness/case_log.h"

namespace sandgauge::inline harness {

// While one lives, expectations and claims on any thread are noted in its log.
class ActiveCaseLog {
 public:
  explicit ActiveCaseLog(CaseLog& log);
  ActiveCaseLog(const ActiveCaseLog&) = delete;
  ActiveCaseLog& operator=(const ActiveCaseLog&) = delete;
  ~ActiveCaseLog();

  // Returns 0.
  static int NoteExpectation();
  // Any verdict but a pass fails the expectation, so that an ASSERT_THAT stops. GoogleTest is not
  // told: whether the case is red is for the baseline to say.
  static testing::AssertionResult NoteClaim(const Judgement& judgement);

 private:
  JudgementListener listener_;
};

// Ends the body of the running case, with no further failure.
[[noreturn]] void EndCase();

}  // namespace sandgauge::inline harness

// Every EXPECT_* and ASSERT_* begins with this.
#undef GTEST_AMBIGUOUS_ELSE_BLOCKER_
// NOLINTNEXTLINE(readability-identifier-naming)
#define GTEST_AMBIGUOUS_ELSE_BLOCKER_                    \
  switch (::sandgauge::ActiveCaseLog::NoteExpectation()) \
  case 0:                                                \
  default:

// EXPECT_THAT(observed, claim) keeps the whole judgement, and does not print what was observed.
template <class Observed>
class testing::internal::PredicateFormatterFromMatcher<sandgauge::Claim<Observed>> {
 public:
  explicit PredicateFormatterFromMatcher(sandgauge::Claim<Observed> claim)
      : claim_(std::move(claim)) {}

  AssertionResult operator()(const char* /*text*/, const Observed& observed) const {
    return sandgauge::ActiveCaseLog::NoteClaim(claim_.Judge(observed));
  }

 private:
  sandgauge::Claim<Observed> claim_;
};
