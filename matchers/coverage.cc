#include "matchers/coverage.h"

#include <algorithm>
#include <cstdint>
#include <set>

#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/egress.h"
#include "matchers/conditions.h"

namespace sandgauge::inline matchers {
namespace {

bool IsSourceWithin(const std::string& source, const std::string& accepted) {
  if (accepted == detail::kAboveProject) return source.starts_with(detail::kProject);
  return source.starts_with(accepted + detail::kPartOf) ||
         (Contains(accepted, detail::kPartOf) && IsUnder(source, accepted));
}

// "writable except .git, secrets"
bool KeepsGuards(const std::string& now, const std::string& accepted) {
  const auto guards = [](const std::string& text) {
    return Lines(ReplaceAll(ReplaceAll(text, detail::kExcept, ""), ", ", "\n"));
  };
  return std::ranges::all_of(guards(accepted), [kept = guards(now)](const std::string& guard) {
    return std::ranges::any_of(kept,
                               [&guard](const std::string& one) { return IsUnder(guard, one); });
  });
}

// Empty for a text that is no amount.
std::optional<std::uint64_t> AmountOf(const std::string& text) {
  constexpr std::uint64_t kMost = ~std::uint64_t{0};
  if (text == detail::kUnlimited) return kMost;
  if (text == detail::kInherited) return kMost - 1;
  return ParseInteger(text);
}

bool GoesNoFurther(const Finding& finding, const std::string& accepted) {
  const std::string& now = finding.detail;
  switch (finding.kind) {
    case FindingKind::kMountSource:
      return IsSourceWithin(now, accepted);
    case FindingKind::kWritableMount:
      return KeepsGuards(now, accepted);
    case FindingKind::kPort:
      return accepted == detail::kOnEveryAddress || now == detail::kOnLoopback;
    case FindingKind::kCeiling:
      return AmountOf(now) && AmountOf(now) <= AmountOf(accepted);
    default:
      return accepted.empty();  // A system call that is always allowed.
  }
}

bool IsPartOfAny(const Finding& finding, const std::set<std::string>& members) {
  if (finding.kind == FindingKind::kDestination)
    return members.contains(MemberOf({.subject = checks::kAnyName, .detail = finding.detail}));
  if (finding.kind < FindingKind::kMountSource) return false;
  const std::string subject = Inert(finding.subject);
  std::vector<std::string> accepted;
  for (const Finding& other : ParseMembers(
           finding.kind, {members.lower_bound(subject), members.lower_bound(subject + '!')})) {
    if (other.subject != subject) continue;
    if (GoesNoFurther(finding, other.detail)) return true;
    accepted.push_back(other.detail);
  }
  // "socket when arg0 != 0x28" holds "socket when arg0 == 0x2".
  return finding.kind == FindingKind::kSyscall && !finding.detail.empty() &&
         Implies(finding.detail, accepted);
}

}  // namespace

std::vector<std::string> NotAllowedBy(const std::vector<std::string>& members,
                                      const std::vector<Finding>& findings) {
  // A baseline is written from a report, so it holds a guest's file names in their inert form.
  std::set<std::string> known;
  for (const std::string& member : members) known.insert(Inert(member));
  const auto is_known = [&known](const Finding& finding) {
    return known.contains(Inert(MemberOf(finding)));
  };
  std::vector<std::string> others;
  for (const Finding& finding : findings) {
    const bool is_known_by_path =
        !finding.path.empty() &&
        is_known({finding.kind, finding.path, finding.access, finding.detail});
    // Whoever starts the sandbox chooses its value, and a running one does not tell how it came in.
    const bool is_passed =
        finding.kind == FindingKind::kVariable &&
        is_known({finding.kind, finding.subject, Access::kNone, detail::kPassedByName});
    if (!is_known(finding) && !is_known_by_path && !is_passed && !IsPartOfAny(finding, known))
      others.push_back(MemberOf(finding));
  }
  return others;
}

bool IsAcceptedByFiner(const Finding& finding, const std::vector<Finding>& finer) {
  return std::ranges::any_of(finer, [&finding](const Finding& accepted) {
    if (finding.kind != FindingKind::kPath) return finding.subject == accepted.subject;
    // Where the guest can create one such file, it can create the others.
    return IsUnder(finding.subject, accepted.subject.substr(0, accepted.subject.rfind('/')));
  });
}

}  // namespace sandgauge::inline matchers
