#include "suites/harden/search.h"

#include <algorithm>
#include <map>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/guest/files.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/error.h"
#include "reports/gate/accept.h"

namespace sandgauge::harden {
namespace {

const Judgement* FindCase(const reports::ProductRow& row, const CaseId& id) {
  const auto found = std::ranges::find(row.cases, id, &reports::CaseResult::id);
  return found == row.cases.end() ? nullptr : &found->judgement;
}

// With no pid namespace of its own, a jail has the host's /proc, though nobody mounted it.
std::vector<Finding> GivenMounts(const CaseId& id, const Judgement& host_mounts) {
  std::vector<Finding> mounts = FindingsOf(id, host_mounts);
  std::erase_if(mounts, [](const Finding& mount) { return IsUnder(mount.subject, "/proc"); });
  return mounts;
}

std::string Worsening(const reports::ProductRow& before, const reports::CaseResult& after) {
  const Judgement* was = FindCase(before, after.id);
  const Ruling ruling = Between(before, after);
  const std::string name = after.id.axis + '.' + after.id.check;
  if (FindCheck(after.id) == &checks::kHostMounts && was != nullptr &&
      GivenMounts(after.id, *was) != GivenMounts(after.id, after.judgement))
    return "it takes away a mount that you gave";
  // What could not be judged before is no worse for staying so.
  const bool is_same =
      was != nullptr && !IsJudged(was->verdict) && was->verdict == after.judgement.verdict;
  if (!IsRed(ruling.standing) || is_same) return "";
  return fmt::format("{} ({}): {}", name, ruling.why, after.judgement.detail);
}

std::string Harm(const reports::ProductRow& before, const reports::ProductRow& after) {
  std::vector<std::string> harms;
  for (const reports::CaseResult& result : AimsIn(after)) {
    // A change that mends a finding leaves its exception unused.
    if (result.id.axis != kPolicyAxis || result.id.check != kExceptionsCase)
      harms.push_back(Worsening(before, result));
  }
  std::erase(harms, "");
  return Join(Sorted(harms), "; ");
}

class Searcher {
 public:
  Searcher(ConfigSyntax syntax, const std::vector<std::string>& only, const TryEdits& try_edits,
           const MendPolicy& mend)
      : syntax_(syntax), only_(only), try_edits_(try_edits), mend_(mend) {}

  Hardening Run() {
    found_.after = found_.before = try_edits_({});
    for (std::vector<Proposal> open = Open(); !open.empty(); open = Open()) {
      // One that failed before would most likely spoil a batch.
      const auto again = std::stable_partition(
          open.begin(), open.end(),
          [this](const Proposal& one) { return !failures_.contains(one.change.title); });
      Try(again == open.begin() ? std::vector{open[0]} : std::vector(open.begin(), again));
    }
    for (Proposal& proposal : Proposals()) {
      std::string harm = failures_.at(proposal.change.title).harm;
      found_.rejected.push_back({std::move(proposal), std::move(harm)});
    }
    return std::move(found_);
  }

 private:
  struct Failure {
    std::string harm;
    std::size_t kept = 0;  // How many changes had been kept by then.
  };

  const reports::ProductRow& row() const { return found_.after.rows.at(0); }

  void Propose(const remedies::Change& change, const CaseId& aim,
               std::vector<Proposal>& proposals) const {
    const auto title_of = [](const Proposal& one) { return one.change.title; };
    if (std::ranges::count(found_.kept, change.title, title_of) > 0) return;
    auto same = std::ranges::find(proposals, change.title, title_of);
    if (same == proposals.end()) same = proposals.insert(same, {change});
    same->aims.push_back(aim);
    const auto failure = failures_.find(change.title);
    if (failure == failures_.end() || failure->second.harm.empty()) return;
    for (const remedies::Change& smaller : change.otherwise) Propose(smaller, aim, proposals);
  }

  // All that might better the sandbox as it now is.
  std::vector<Proposal> Proposals() const {
    std::vector<Proposal> proposals;
    for (const reports::CaseResult& result : AimsIn(row())) {
      const bool is_named = std::ranges::count(only_, result.id.check) > 0;
      if (!only_.empty() && !is_named) continue;
      if (mend_ && result.judgement.verdict != Verdict::kFail) continue;
      for (const remedies::Change& change : mend_ ? mend_(EditsOf(found_.kept), result.id)
                                                  : RemedyIn(row(), result, syntax_).changes) {
        // Such a script may call sudo, or write to the root, and nothing would show that it fails.
        const bool is_unproved = change.can_break_set_up && SkipsAScript(row());
        if (mend_ || is_named || !(change.is_users_call || is_unproved))
          Propose(change, result.id, proposals);
      }
    }
    return proposals;
  }

  // Those that have not been tried on it.
  std::vector<Proposal> Open() const {
    std::vector<Proposal> open = Proposals();
    std::erase_if(open, [this](const Proposal& one) {
      const auto failure = failures_.find(one.change.title);
      return failure != failures_.end() && failure->second.kept == found_.kept.size();
    });
    return open;
  }

  void Reject(const Proposal& proposal, std::string harm) {
    failures_[proposal.change.title] = {std::move(harm), found_.kept.size()};
  }

  void Try(std::vector<Proposal> batch) {
    reports::Report trial;
    std::string harm;
    try {
      std::vector<Edit> edits = EditsOf(found_.kept);
      for (const Proposal& one : batch) edits.push_back(one.change.edit);
      trial = try_edits_(edits);
      harm = Harm(row(), trial.rows.at(0));
      // Two steps that are each no worse can still add up to a loss.
      if (harm.empty()) harm = Harm(found_.before.rows.at(0), trial.rows.at(0));
    } catch (const MeasureError& error) {
      harm = error.what();
    }
    if (harm.empty()) return KeepIfAllHelp(std::move(batch), std::move(trial));
    if (batch.size() == 1) return Reject(batch[0], harm);
    const auto middle = batch.begin() + std::ssize(batch) / 2;
    Try({batch.begin(), middle});
    Try({middle, batch.end()});
  }

  void KeepIfAllHelp(std::vector<Proposal> batch, reports::Report trial) {
    const std::vector<reports::CaseResult>& cases = trial.rows.at(0).cases;
    const auto is_no_better = [&](const CaseId& aim) {
      const auto result = std::ranges::find(cases, aim, &reports::CaseResult::id);
      return result == cases.end() || Between(row(), *result).standing != Standing::kImproved;
    };
    std::vector<Proposal> helpful;
    for (Proposal& one : batch) {
      std::erase_if(one.aims, is_no_better);
      one.aims.empty() ? Reject(one, "") : helpful.push_back(one);
    }
    // What is handed over must be just what was measured.
    if (helpful.size() < batch.size()) return helpful.empty() ? void() : Try(std::move(helpful));
    found_.kept.insert(found_.kept.end(), helpful.begin(), helpful.end());
    found_.after = std::move(trial);
  }

  ConfigSyntax syntax_;
  const std::vector<std::string>& only_;
  const TryEdits& try_edits_;
  const MendPolicy& mend_;
  Hardening found_;
  std::map<std::string, Failure> failures_;  // By title.
};

}  // namespace

Hardening Harden(ConfigSyntax syntax, const std::vector<std::string>& only,
                 const TryEdits& try_edits, const MendPolicy& mend) {
  return Searcher(syntax, only, try_edits, mend).Run();
}

std::span<const reports::CaseResult> AimsIn(const reports::ProductRow& row) {
  return row.axes.contains(kPolicyAxis) ? reports::CasesOn(row, kPolicyAxis) : row.cases;
}

std::vector<Edit> EditsOf(const std::vector<Proposal>& proposals) {
  std::vector<Edit> edits;
  edits.reserve(proposals.size());
  for (const Proposal& proposal : proposals) edits.push_back(proposal.change.edit);
  return edits;
}

remedies::Remedy RemedyIn(const reports::ProductRow& row, const reports::CaseResult& result,
                          ConfigSyntax syntax) {
  const Judgement* memory = FindCase(row, {boundary::kLimits, row.product, checks::kMemory.name});
  return remedies::RemedyFor(
      result.id, result.judgement,
      {syntax, reports::ClassOf(row), memory == nullptr ? std::nullopt : memory->bound});
}

bool SkipsAScript(const reports::ProductRow& row) {
  const CaseId id = {checks::kNotRun.axis, row.product, checks::kNotRun.name};
  const Judgement* not_run = FindCase(row, id);
  return not_run != nullptr &&
         std::ranges::any_of(FindingsOf(id, *not_run),
                             [](const Finding& step) { return !step.detail.empty(); });
}

Ruling Between(const reports::ProductRow& before, const reports::CaseResult& after) {
  Baseline baseline;
  const Judgement* was = FindCase(before, after.id);
  if (const auto entry = was == nullptr ? std::nullopt : reports::EntryFor(*was))
    baseline.cases[after.id] = *entry;
  return Rule(after.id, after.judgement, baseline, {.as_of = after.as_of});
}

}  // namespace sandgauge::harden
