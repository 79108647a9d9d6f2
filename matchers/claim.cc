#include "matchers/claim.h"

#include <algorithm>
#include <mutex>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge::inline matchers {
namespace {

// GoogleMock hands a matcher nothing but its operand.
JudgementListener* active_listener = nullptr;
std::mutex one_at_a_time;

const char* OutcomeOf(Obstacle obstacle) {
  switch (obstacle) {
    case Obstacle::kFault:
      return "untried";
    case Obstacle::kError:
      return "error";
    case Obstacle::kPrivilege:
      return "needs-privilege";
    case Obstacle::kSnapshot:
      return "host-unknown";
    case Obstacle::kReach:
      return "out-of-reach";
    case Obstacle::kHost:
      return "host-blocks";
    case Obstacle::kNotApplicable:
      return "not-applicable";
    case Obstacle::kEvidence:
      break;
  }
  return "unmeasured";
}

}  // namespace

std::string Explain(const Judgement& judgement) {
  std::string text = judgement.detail;
  const auto add = [&text](std::string_view label, std::string_view line) {
    if (!line.empty()) text += fmt::format("\n  {:<8} {}", label, line);
  };
  for (const Note& note : judgement.notes) add(note.label, note.text);
  if (judgement.members && judgement.verdict != Verdict::kPass) {
    constexpr std::int64_t kMostShown = 40;  // The report has them all.
    const std::vector<std::string>& all = *judgement.members;
    const std::int64_t rest = std::max<std::int64_t>(std::ssize(all) - kMostShown, 0);
    add("members", Join({all.begin(), all.end() - rest}, " ") +
                       (rest > 0 ? fmt::format(" and {} more", rest) : ""));
  }
  add("unseen", judgement.cut_short);
  add("remedy", judgement.remedy);
  return text;
}

void CountToward(Judgement& judgement, const char* metric, bool counts, bool unjudged) {
  judgement.metrics[metric] = std::int64_t{counts ? 1 : 0};
  if (unjudged) judgement.metrics[metric::Unjudged(metric)] = std::int64_t{1};
}

Judgement JudgeGap(const Gap& gap) {
  if (gap.obstacle == Obstacle::kNotApplicable)
    return {Verdict::kSkipped, OutcomeOf(gap.obstacle), "not applicable: " + gap.why};
  const std::string lead = gap.obstacle == Obstacle::kFault ? "could not look: " : "";
  return {.outcome = OutcomeOf(gap.obstacle), .detail = lead + gap.why, .obstacle = gap.obstacle};
}

JudgementListener::JudgementListener(std::function<void(const Judgement&)> hear)
    : hear_(std::move(hear)) {
  active_listener = this;
}

JudgementListener::~JudgementListener() { active_listener = nullptr; }

void JudgementListener::Tell(const Judgement& judgement) {
  const std::lock_guard lock(one_at_a_time);
  if (active_listener != nullptr) active_listener->hear_(judgement);
}

}  // namespace sandgauge::inline matchers
