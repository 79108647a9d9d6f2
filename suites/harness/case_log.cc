#include "suites/harness/case_log.h"

#include <algorithm>
#include <set>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge::inline harness {
namespace {

constexpr std::size_t kMostNotes = 20;

bool IsFinding(const Judgement& judgement) {
  return IsJudged(judgement.verdict) && judgement.verdict != Verdict::kPass;
}

// Among those that are not judged, an error comes first, and a mere notice last.
auto Weight(const Judgement& judgement) {
  return std::tuple(Gravity(judgement.verdict), IsError(judgement),
                    judgement.obstacle == Obstacle::kFault,
                    judgement.obstacle != Obstacle::kEvidence);
}

}  // namespace

void CaseLog::NoteLook() {
  const std::lock_guard lock(mutex_);
  looked_ = true;
}

void CaseLog::NoteExpectation() {
  const std::lock_guard lock(mutex_);
  ++expectations_;
}

void CaseLog::NoteClaim(Judgement judgement) {
  const std::lock_guard lock(mutex_);
  entries_.push_back({expectations_, std::move(judgement), /*is_claim=*/true});
}

void CaseLog::NoteRemark(const std::string& remark) {
  const std::lock_guard lock(mutex_);
  if (!remark.empty() && !entries_.empty())
    entries_.back().judgement.notes.push_back({"remark", remark});
}

void CaseLog::NoteFailure(std::string message) {
  const std::lock_guard lock(mutex_);
  entries_.push_back({expectations_, {Verdict::kFail, "failed", std::move(message)}});
}

void CaseLog::NoteUnmeasured(const Judgement& judgement) {
  const std::lock_guard lock(mutex_);
  if (IsJudged(judgement.verdict) && judgement.cut_short.empty()) return;
  Judgement doubt = judgement;
  if (IsJudged(judgement.verdict)) doubt = {.outcome = "untried", .detail = judgement.cut_short};
  if (!unmeasured_ || Weight(doubt) > Weight(*unmeasured_)) unmeasured_ = std::move(doubt);
}

Judgement CaseLog::Merged() const {
  const Entry& gravest = *std::ranges::max_element(
      entries_, {}, [](const Entry& entry) { return Weight(entry.judgement); });
  Judgement merged = gravest.judgement;
  if (expectations_ <= 1 && entries_.size() == 1 && gravest.is_claim) return merged;

  std::set<std::string> members;
  for (const Entry& entry : entries_) {
    const Judgement& judgement = entry.judgement;
    merged.metrics.insert(judgement.metrics.begin(), judgement.metrics.end());
    if (judgement.verdict == Verdict::kInconclusive && merged.verdict == Verdict::kFail)
      merged.cut_short = judgement.detail;
    if (!IsFinding(judgement)) continue;
    if (!judgement.cut_short.empty()) merged.cut_short = judgement.cut_short;
    if (&entry != &gravest && merged.notes.size() < kMostNotes)
      merged.notes.push_back({"also", judgement.detail});
    const std::string name = fmt::format("expectation-{}", entry.expectation);
    members.insert(name);
    if (!judgement.members || judgement.members_vary) continue;
    for (const std::string& member : *judgement.members)
      members.insert(fmt::format("{}:{}", name, member));
  }
  if (IsFinding(merged)) {
    merged.members.emplace(members.begin(), members.end());
    merged.members_vary = false;
    merged.findings.clear();
  }
  return merged;
}

Judgement CaseLog::Conclude() const {
  const std::lock_guard lock(mutex_);
  Judgement judgement = {Verdict::kPass, "holds", Count(expectations_, "expectation") + " held"};
  if (!entries_.empty()) judgement = Merged();
  if (judgement.verdict == Verdict::kFail) {
    if (unmeasured_) judgement.cut_short = unmeasured_->detail;
    return judgement;
  }
  if (unmeasured_ && (Holds(judgement.verdict) || Weight(*unmeasured_) > Weight(judgement)))
    return *unmeasured_;
  if (expectations_ == 0)
    return CouldNotMeasure("the case checked nothing; give it an EXPECT_THAT that always runs");
  if (!looked_) return CouldNotMeasure("the case never looked at the sandbox, so it shows nothing");
  return judgement;
}

}  // namespace sandgauge::inline harness
