// The rule `limits`.

#include "fixtures/model/checks/limits.h"

#include <array>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "matchers/policy/inquiry.h"

namespace sandgauge::inline matchers {
namespace {

constexpr const char* kNoBound = "the sandbox sets no limit";

bool HasBound(const Inventory& limit) { return limit.bound || limit.contained; }

// An unread limit must not also be reported as a missing one.
bool WasRead(const CheckSpec& check, const Inquiry& inquiry) {
  const auto look = inquiry.sights().inventories.find(check.name);
  return look != inquiry.sights().inventories.end() &&
         std::holds_alternative<Inventory>(look->second);
}

std::string DemandOf(LimitKind resource, const LimitRule& rule) {
  return rule.at_most ? "allows " + AmountText(resource, *rule.at_most) : "requires a limit";
}

void HoldLimit(LimitKind resource, const LimitRule& rule, Inquiry& inquiry) {
  const CheckSpec& check = CheckOf(resource);
  const Inventory& limit = inquiry.Read(check);
  const bool is_within = HasBound(limit) && (!rule.at_most || limit.bound <= rule.at_most);
  if (is_within || !WasRead(check, inquiry)) return;
  Violation violation = {
      .check = &check,
      .finding = {FindingKind::kOther, std::string(Name(resource))},
      .what = limit.bound ? "it may reach " + AmountText(resource, *limit.bound) : kNoBound,
      .demand = DemandOf(resource, rule),
      .line = rule.line};
  if (rule.at_most) violation.settings = {{check.fix, *rule.at_most}};
  inquiry.Forbid(std::move(violation));
}

void HoldScratch(const LimitRule& rule, Inquiry& inquiry) {
  const Inventory& unsized = inquiry.Read(checks::kScratchSpace);
  const std::string demand = DemandOf(LimitKind::kScratch, rule);
  for (const Finding& place : unsized.findings) {
    if (unsized.contained && place.subject == "/dev") continue;  // It is its kernel's own.
    inquiry.Forbid({.check = &checks::kScratchSpace,
                    .finding = place,
                    .name = "scratch in " + place.subject,
                    .what = "it has no size",
                    .demand = demand,
                    .line = rule.line,
                    .advice = "mount a tmpfs with a size there",
                    .settings = {{}}});
  }
  if (const std::int64_t sum = ScratchOf(inquiry.Mounts()); sum > rule.at_most) {
    inquiry.Forbid({.check = &checks::kScratchSpace,
                    .finding = {FindingKind::kOther, std::string(Name(LimitKind::kScratch))},
                    .what = "its tmpfs mounts may hold " + AmountText(LimitKind::kScratch, sum),
                    .demand = demand,
                    .line = rule.line,
                    .advice = "give them smaller sizes",
                    .settings = {{}}});
  }
}

}  // namespace

const CheckSpec& CheckOf(LimitKind resource) {
  constexpr std::array kChecks = {&checks::kMemory, &checks::kPids, &checks::kCpu,
                                  &checks::kScratchSpace};
  return *kChecks.at(static_cast<std::size_t>(resource));
}

std::int64_t ScratchOf(const std::vector<MountSight>& mounts) {
  constexpr std::int64_t kUsualSize = 64 << 20;
  std::int64_t sum = 0;
  for (const MountSight& mount : mounts) {
    const bool is_usual = IsAmong(mount.path, "/dev /dev/shm") && mount.size <= kUsualSize;
    if (mount.is_writable_tmpfs && !is_usual) sum += mount.size.value_or(0);
  }
  return sum;
}

void HoldToLimits(Inquiry& inquiry) {
  for (const auto& [resource, rule] : inquiry.file().limits)
    resource == LimitKind::kScratch ? HoldScratch(rule, inquiry)
                                    : HoldLimit(resource, rule, inquiry);
  const bool is_asked = !inquiry.file().standard.empty() && inquiry.Concerns(checks::kCpu);
  if (is_asked) HoldLimit(LimitKind::kCpus, {}, inquiry);
}

}  // namespace sandgauge::inline matchers
