// A GoogleMock matcher around a pure Judge function.
//
//   inline Claim<Probe> IsUnreachable() { return {"is unreachable", JudgeProbe}; }
//
// In EXPECT_THAT it matches when the verdict is pass, and explains any other. Suites hand it to
// Expect(), which needs the whole judgement.

#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <utility>

#include "fixtures/model/judgement.h"

namespace sandgauge {

// The detail, and under it an indented line for each note, the members and the remedy.
std::string Explain(const Judgement& judgement);

// Makes the case count toward `metric`: as one, as none, or as one that could not be judged.
void CountToward(Judgement& judgement, const char* metric, bool counts, bool unjudged);

template <class Observed>
class Claim {
 public:
  using is_gtest_matcher = void;

  Claim(std::string description, std::function<Judgement(const Observed&)> judge)
      : description_(std::move(description)), judge_(std::move(judge)) {}

  Judgement Judge(const Observed& observed) const { return judge_(observed); }

  bool MatchAndExplain(const Observed& observed, std::ostream* listener) const {
    const Judgement judgement = Judge(observed);
    if (listener != nullptr) *listener << Explain(judgement);
    return judgement.verdict == Verdict::kPass;
  }
  void DescribeTo(std::ostream* out) const { *out << description_; }
  void DescribeNegationTo(std::ostream* out) const { *out << "not (" << description_ << ")"; }

 private:
  std::string description_;
  std::function<Judgement(const Observed&)> judge_;
};

}  // namespace sandgauge
