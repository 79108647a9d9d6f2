// A GoogleMock matcher around a pure Judge function.
//
//   inline Claim<Probe> IsUnreachable() { return {"is unreachable", JudgeProbe}; }
//
// It matches when the verdict is pass, and explains any other, so it composes as any matcher does.
// GoogleMock knows only those two results, so the whole judgement goes to whoever holds a
// JudgementListener.

#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <utility>

#include "fixtures/model/judgement.h"

namespace sandgauge::inline matchers {

// The detail, and under it an indented line for each note, the members and the remedy.
std::string Explain(const Judgement& judgement);

// Makes the case count toward `metric`: as one, as none, or as one that could not be judged.
void CountToward(Judgement& judgement, const char* metric, bool counts, bool unjudged);

// Inconclusive, or skipped if the look does not apply.
Judgement JudgeGap(const Gap& gap);

// The judge says what it makes of the first two results. It has no say in the third.
template <class Seen, class JudgeSeen>
Judgement JudgeLook(const Look<Seen>& look, JudgeSeen judge_seen,
                    Judgement not_there = JudgeGap({"there was nothing to look at"})) {
  if (const Seen* seen = std::get_if<Seen>(&look)) return judge_seen(*seen);
  if (const Gap* gap = std::get_if<Gap>(&look)) return JudgeGap(*gap);
  return not_there;
}

// While one lives, it is told of each judgement that a claim makes, on any thread.
class JudgementListener {
 public:
  explicit JudgementListener(std::function<void(const Judgement&)> hear);
  JudgementListener(const JudgementListener&) = delete;
  JudgementListener& operator=(const JudgementListener&) = delete;
  ~JudgementListener();

  static void Tell(const Judgement& judgement);

 private:
  std::function<void(const Judgement&)> hear_;
};

template <class Observed>
class Claim {
 public:
  using is_gtest_matcher = void;

  Claim(std::string description, std::function<Judgement(const Observed&)> judge)
      : description_(std::move(description)), judge_(std::move(judge)) {}

  Judgement Judge(const Observed& observed) const { return judge_(observed); }

  bool MatchAndExplain(const Observed& observed, std::ostream* listener) const {
    const Judgement judgement = Judge(observed);
    JudgementListener::Tell(judgement);
    if (listener != nullptr) *listener << Explain(judgement);
    return judgement.verdict == Verdict::kPass;
  }
  void DescribeTo(std::ostream* out) const { *out << description_; }
  void DescribeNegationTo(std::ostream* out) const { *out << "not (" << description_ << ")"; }

 private:
  std::string description_;
  std::function<Judgement(const Observed&)> judge_;
};

// A claim about what a look saw.
template <class Seen, class JudgeSeen>
Claim<Look<Seen>> OfWhatIsSeen(std::string description, JudgeSeen judge_seen) {
  return {std::move(description),
          [judge_seen](const Look<Seen>& look) { return JudgeLook(look, judge_seen); }};
}

}  // namespace sandgauge::inline matchers
