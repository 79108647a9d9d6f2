// What every format opens with: how each sandbox stands on each axis, in one line of plain words.
// Nothing is added up across axes.

#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reports/fold/report.h"

namespace sandgauge::reports {

// An axis holds only if it is complete, and every check that applies was measured and passed.
enum class Stance { kHolds, kCaveats, kOpen, kUnmeasured };
constexpr auto NamesOf(Stance /*tag*/) { return Names("holds", "caveats", "open", "unmeasured"); }

// The verdict whose colour and sign it takes.
Verdict VerdictLike(Stance stance);
// "✓", "~", "✕" or "?".
std::string_view SignOf(Stance stance);

// It points into the report.
struct AxisSummary {
  const Axis* axis = nullptr;
  Stance stance = Stance::kUnmeasured;
  std::string gist;                         // May be long.
  std::string rider;                        // Short: "+2 more; 1 not judged".
  const CaseResult* named = nullptr;        // If the gist is this one case in words.
  std::vector<const CaseResult*> findings;  // The most urgent first.
  std::vector<const CaseResult*> caveats;   // Likewise.
  bool on_boundary = false;  // It asks what the guest reaches, rather than what the engine is like.

  // The gist, and the rider in brackets.
  std::string Text() const;
  // "✕4" for four findings, or the stance's sign.
  std::string Mark() const;
};

struct SandboxSummary {
  const ProductRow* row = nullptr;
  std::vector<AxisSummary> axes;     // Those that were run; the boundary's first.
  std::vector<std::string> not_run;  // The others that we ship or the report has.

  // Those that were run, and had nothing to try: by name, with why.
  std::map<std::string, std::string> not_applicable;

  // Null if it was not run, or does not apply.
  const AxisSummary* On(std::string_view axis) const;
};

// The rows that were measured here, less those whose sandbox was not started.
std::vector<const ProductRow*> RowsThatRan(const Report& report);
// The keys of the latter.
std::vector<std::string> RowsNotStarted(const Report& report);

SandboxSummary Summarize(const Report& report, const ProductRow& row);
// Of the first `most` rows that ran.
std::vector<SandboxSummary> SummarizeSome(const Report& report, std::size_t most);

// Each axis that any of them was run on, in a summary's order.
std::vector<const Axis*> AxesAmong(const Report& report, std::span<const SandboxSummary> all);

// Those that were run, and on which a finding could have gone unseen.
std::vector<std::string> UnmeasuredAxes(const SandboxSummary& sandbox);

// The sentences that a sandbox's report opens with.
struct Answer {
  Stance stance = Stance::kUnmeasured;  // Open only for a finding that is critical or high.
  std::string text;                     // "Code in it can control the host and read credentials."
};
Answer AnswerFor(const SandboxSummary& sandbox);

// "runc 1.1.5 · container · runc run, as root".
std::string Byline(const ProductRow& row);
// Without the image's digest, which would take a line of a screen.
std::string ShortByline(const ProductRow& row);

}  // namespace sandgauge::reports
