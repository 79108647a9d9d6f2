#include "matchers/patch_state.h"

#include <algorithm>
#include <ctime>
#include <optional>
#include <vector>

#include "fixtures/io/text.h"

namespace sandgauge::inline matchers {
namespace {

// "6.1.76" with a build of "#1 SMP PREEMPT_DYNAMIC Thu Feb 1 ...". Distributions add to one or
// both.
std::optional<Version> UpstreamVersionOf(const KernelMarks& kernel) {
  const std::vector<std::string> build = Words(kernel.build);
  const auto is_plain = [](const std::string& word) {
    return IsAmong(word, "SMP PREEMPT PREEMPT_DYNAMIC PREEMPT_RT");
  };
  if (kernel.release.find_first_not_of("0123456789.") != std::string::npos || build.empty() ||
      !ParseInteger(build[0].substr(1)))
    return std::nullopt;
  const auto day = std::find_if_not(build.begin() + 1, build.end(), is_plain);
  if (day == build.end() || !IsAmong(*day, "Mon Tue Wed Thu Fri Sat Sun")) return std::nullopt;
  const std::optional<Version> version = ParseVersion(kernel.release);
  return version && version->numbers.size() >= 2 ? version : std::nullopt;
}

// The build ends with "Thu Feb 1 10:00:00 UTC 2024". Debian's date is that of its changelog, and a
// reproducible build's is made up, so neither is taken.
std::optional<Date> BuildDayOf(const KernelMarks& kernel) {
  constexpr int kFirstCredibleYear = 2010;
  const std::vector<std::string> words = Words(kernel.build);
  if (words.size() < 5) return std::nullopt;
  const auto month = words.end() - 5;
  const std::string text = Join({month[0], month[1], month[4]}, " ");
  std::tm parts = {};
  if (strptime(text.c_str(), "%b %d %Y", &parts) == nullptr ||
      parts.tm_year + 1900 < kFirstCredibleYear)
    return std::nullopt;
  return std::chrono::floor<std::chrono::days>(
      std::chrono::system_clock::from_time_t(timegm(&parts)));
}

bool AreOfOneBranch(const Version& a, const Version& b) {
  return a.numbers[0] == b.numbers[0] && a.numbers[1] == b.numbers[1];
}

PatchEvidence ByVersion(const KernelAdvisory& advisory, const Version& running) {
  bool is_before_a_fix = false;
  for (const Version& fix : advisory.fixed) {
    const bool is_mainline = fix.numbers.size() == 2 || fix.numbers[2] == 0;
    if (running >= fix && (is_mainline || AreOfOneBranch(running, fix)))
      return {PatchState::kFixed, "it is an upstream kernel, at or after a fixed version"};
    is_before_a_fix |= AreOfOneBranch(running, fix) ||
                       (is_mainline && advisory.introduced && running >= *advisory.introduced);
  }
  if (is_before_a_fix)
    return {PatchState::kUnfixed, "it is an upstream kernel, before the fixed version"};
  return {PatchState::kUnknown, "the advisory names no fix for this kernel's branch"};
}

}  // namespace

PatchEvidence PatchStateOf(const KernelAdvisory& advisory, const KernelMarks& kernel) {
  const std::optional<Version> upstream = UpstreamVersionOf(kernel);
  PatchEvidence evidence = {
      PatchState::kUnknown,
      "it is no upstream kernel, so its version does not tell; see its vendor's advisory"};
  if (upstream) evidence = ByVersion(advisory, *upstream);
  const std::optional<Date> built = BuildDayOf(kernel);
  // A day of slack, for the time zone.
  if (evidence.state == PatchState::kUnknown && built && advisory.fix_written &&
      DaysBetween(*built, *advisory.fix_written) > 1)
    return {PatchState::kUnfixed, "it was built before the fix was written"};
  return evidence;
}

}  // namespace sandgauge::inline matchers
