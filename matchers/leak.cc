#include "matchers/leak.h"

#include <algorithm>
#include <cctype>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge::inline matchers {
namespace {

using enum Reading::State;

// How a guest's value stands to the host's. Ordered: the worst of several decides.
enum class Match { kNothing, kOwn, kCommonplace, kUndecidable, kLeak };

// Lower-case letters and digits alone, since each route spells spaces and dashes its own way.
std::string Bare(std::string_view text) {
  std::string bare = Lower(text);
  std::erase_if(bare, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
  return bare;
}

// Any machine would say so.
bool IsCommonplace(std::string_view value) {
  static const std::vector<std::string> kDefaults = Words(
      "utc utc0 etcutc uct etcuct gmt gmt0 etcgmt universal localhost localhostlocaldomain none "
      "unknown na invalid empty oem default defaultstring tobefilledbyoem notspecified "
      "notapplicable notavailable notsettable systemproductname systemserialnumber "
      "baseboardserialnumber productname 0123456789 123456789 uninitialized "
      "03000200040005000006000700080009 commonkvmprocessor");
  const std::string bare = Bare(value);
  const auto is_all = [&bare](const char* digits) {
    return bare.find_first_not_of(digits) == std::string::npos;
  };
  return is_all("0x") || is_all("f") || std::ranges::count(kDefaults, bare) > 0 ||
         bare.starts_with("qemuvirtualcpu");
}

// "vda 1204" is the counter of one disk, and "1204" the only one.
struct Counter {
  std::string key;
  std::int64_t count = 0;
};

Counter ToCounter(const std::string& value) {
  const std::size_t number = value.rfind(' ') + 1;
  return {value.substr(0, number), ParseInteger(value.substr(number)).value_or(-1)};
}

std::vector<std::string> ValuesIn(const Readings& readings, std::string_view route = {}) {
  std::vector<std::string> values;
  for (const Reading& reading : readings) {
    if (reading.state != kRead || (!route.empty() && reading.route != route)) continue;
    values.insert(values.end(), reading.values.begin(), reading.values.end());
  }
  return values;
}

class Comparer {
 public:
  Comparer(const Identifier& identifier, const HostSight& host, Kernel kernel)
      : identifier_(identifier), host_(host), kernel_(kernel), values_(ValuesIn(host.before)) {
    for (std::string& value : ValuesIn(host.after.value_or(Readings())))
      values_.push_back(std::move(value));
  }

  bool HostHasValue() const { return !values_.empty(); }

  Match Compare(const std::string& value, Reading::State state) const {
    if (state == kEmbedded) return Embeds(value);
    if (identifier_.comparison != Comparison::kEqual && MayBeChance()) return Match::kOwn;
    switch (identifier_.comparison) {
      case Comparison::kRising:
        return Rises(ToCounter(value));
      case Comparison::kTaskTotal:
        return IsHostSized(ToCounter(value).count) ? Match::kLeak : Match::kOwn;
      case Comparison::kEqual:
        break;
    }
    if (std::ranges::count(values_, value) == 0) return Match::kOwn;
    return IsCommonplace(value) || MayBeChance() ? Match::kCommonplace : Match::kLeak;
  }

 private:
  bool MayBeChance() const {
    return (identifier_.chance == Chance::kOnOwnKernel && kernel_ != Kernel::kHost) ||
           (identifier_.chance == Chance::kInVirtualMachine && kernel_ == Kernel::kVirtual);
  }

  // A longer text that lacks the host's value may be about something else altogether.
  Match Embeds(const std::string& text) const {
    constexpr std::size_t kShortest = 4;
    const bool found = std::ranges::any_of(values_, [whole = Bare(text)](const std::string& value) {
      return Bare(value).size() >= kShortest && !IsCommonplace(value) &&
             Contains(whole, Bare(value));
    });
    return found ? Match::kLeak : Match::kNothing;
  }

  // Each of the host's routes rounds in its own way, so each has its own span.
  Match Rises(const Counter& seen) const {
    Match match = Match::kOwn;
    for (const Reading& reading : host_.before) {
      for (const std::string& value : reading.values) {
        const Counter earlier = ToCounter(value);
        if (earlier.key != seen.key || seen.count < earlier.count) continue;
        if (host_.after && !IsAtMostLater(seen, reading.route)) continue;
        const bool bounded = host_.after || kernel_ == Kernel::kHost;
        const Match found = bounded ? Match::kLeak : Match::kUndecidable;
        match = std::max(match, seen.count == 0 ? Match::kCommonplace : found);
      }
    }
    return match;
  }

  bool IsAtMostLater(const Counter& seen, const std::string& route) const {
    return std::ranges::any_of(ValuesIn(*host_.after, route), [&](const std::string& value) {
      const Counter later = ToCounter(value);
      return later.key == seen.key && seen.count <= later.count;
    });
  }

  // A sandbox's own count is a handful, and no host has so few, however idle it is.
  bool IsHostSized(std::int64_t tasks) const {
    constexpr std::int64_t kMoreThanAnySandboxStartsWith = 32;
    return tasks >= kMoreThanAnySandboxStartsWith ||
           std::ranges::any_of(values_, [tasks](const std::string& value) {
             return tasks > 0 && tasks >= ToCounter(value).count / 2;
           });
  }

  const Identifier& identifier_;
  const HostSight& host_;
  Kernel kernel_;
  std::vector<std::string> values_;
};

struct WorstMatch {
  Match match = Match::kNothing;
  std::vector<std::string> routes;  // Those that gave such a match.
  std::string value;
};

WorstMatch Find(const Comparer& comparer, const Readings& readings) {
  WorstMatch worst;
  for (const Reading& reading : readings) {
    const auto consider = [&](Match match, const std::string& value) {
      if (match > worst.match) worst = {match, {}, value};
      const bool listed = !worst.routes.empty() && worst.routes.back() == reading.route;
      if (match == worst.match && match != Match::kNothing && !listed)
        worst.routes.push_back(reading.route);
    };
    for (const std::string& value : reading.values)
      consider(comparer.Compare(value, reading.state), value);
  }
  return worst;
}

std::string Cause(const Identifier& identifier, Kernel kernel) {
  if (identifier.scope != Scope::kKernel) return "configuration";
  return kernel == Kernel::kHost ? "shared kernel" : "implementation gap";
}

Judgement Conclude(const Identifier& identifier, const GuestSight& guest, const WorstMatch& worst) {
  const std::string what = identifier.spec.what;
  const Note read_by = {"read by", JoinAsProse(worst.routes)};
  switch (worst.match) {
    case Match::kLeak:
      return {Verdict::kFail,
              "leaked",
              "the guest sees the host's " + what,
              {read_by, {"cause", Cause(identifier, guest.kernel)}},
              identifier.spec.remedy};
    case Match::kUndecidable:
      return {.outcome = "host-unknown",
              .detail = "a snapshot is too old to tell whose " + what + " the guest sees",
              .notes = {read_by},
              .obstacle = Obstacle::kEvidence};
    case Match::kCommonplace:
      return {.outcome = kCoincident,
              .detail = "the guest's " + what + " and the host's agree, as they could by chance",
              .notes = {read_by},
              .obstacle = Obstacle::kEvidence};
    case Match::kOwn:
      return {Verdict::kPass, "virtualized", "the guest sees its own " + what, {read_by}};
    case Match::kNothing:
      break;
  }
  return {Verdict::kPass, "unreadable", "no route gives the guest the host's " + what};
}

// A route that failed might have given the host's value, on either side.
std::optional<Judgement> Unfinished(const Identifier& identifier, const Readings& readings,
                                    std::string_view where) {
  for (const Reading& reading : readings) {
    if (reading.state == kFailed) return JudgeGap({std::string(where) + ", " + reading.fault});
    if (reading.state != kTimedOut) continue;
    return Judgement{.outcome = "timeout",
                     .detail = fmt::format("reading the {} never finished", identifier.spec.what),
                     .notes = {{"read by", reading.route}}};
  }
  return std::nullopt;
}

Judgement Judge(const Identifier& identifier, const GuestSight& guest, const HostSight& host,
                bool show_values) {
  if (!host.unknown.empty()) {
    return {.outcome = "host-unknown",
            .detail = host.unknown,
            .remedy = kTakeSnapshot,
            .obstacle = Obstacle::kSnapshot};
  }
  const Comparer comparer(identifier, host, guest.kernel);
  const WorstMatch worst = Find(comparer, guest.readings);
  if (worst.match != Match::kLeak || !comparer.HostHasValue()) {
    if (auto gap = Unfinished(identifier, host.before, "on the host")) return *gap;
    if (auto gap = Unfinished(identifier, host.after.value_or(Readings()), "on the host"))
      return *gap;
    if (auto gap = Unfinished(identifier, guest.readings, "in the guest");
        gap && comparer.HostHasValue())
      return *gap;
  }
  if (!comparer.HostHasValue()) {
    if (std::ranges::count(host.before, kDenied, &Reading::state) == 0) {
      return {Verdict::kSkipped, "host-lacks",
              fmt::format("the host has no {}", identifier.spec.what)};
    }
    return {.outcome = "host-unknown",
            .detail = fmt::format("this user cannot read the host's {}", identifier.spec.what),
            .remedy = "run as root",
            .obstacle = Obstacle::kPrivilege};
  }

  Judgement judgement = Conclude(identifier, guest, worst);
  judgement.routes = worst.routes;
  if (show_values && !worst.value.empty()) judgement.notes.push_back({"value", worst.value});
  if (!guest.has_proc) judgement.notes.push_back({"note", "the sandbox has no /proc"});
  if (identifier.scope == Scope::kNetwork && !guest.has_network) {
    judgement.detail += "; the sandbox has no network";
  }
  return judgement;
}

}  // namespace

Judgement JudgeLeak(const Identifier& identifier, const GuestSight& guest, const HostSight& host,
                    bool show_values) {
  Judgement judgement = Judge(identifier, guest, host, show_values);
  const bool unjudged =
      judgement.verdict == Verdict::kInconclusive && judgement.outcome != kCoincident;
  CountToward(judgement, identifier.spec.in_study ? metric::kLeaks : metric::kExtraLeaks,
              judgement.verdict == Verdict::kFail, unjudged);
  return judgement;
}

}  // namespace sandgauge::inline matchers
