#include "matchers/surface.h"

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "matchers/leak.h"

namespace sandgauge::inline matchers {
namespace {

using End = Attempt::End;

bool IsOneOf(int code, std::initializer_list<int> codes) {
  return std::ranges::count(codes, code) > 0;
}

bool Worked(const Attempt& attempt) { return attempt.end == End::kReturned && attempt.code == 0; }

// How kernels and filters say that there is no such thing, and that it is not allowed. A kernel
// without a feature calls its flag invalid, and one that allows no namespaces has no space for
// them.
bool MeansAbsent(int error) {
  return IsOneOf(error, {ENOSYS, ENOENT, ENODEV, ENXIO, ENOTTY, EAFNOSUPPORT, EPROTONOSUPPORT,
                         ENOPROTOOPT, EOPNOTSUPP});
}
bool MeansDenied(int error) {
  return IsOneOf(error, {EPERM, EACCES, EROFS, EINVAL, ENOSPC, EUSERS, ENOTDIR, EPFNOSUPPORT,
                         ESOCKTNOSUPPORT});
}

// Any other error says nothing of what the sandbox allows.
bool SaysNothing(const Attempt& attempt) {
  return attempt.end == End::kTimedOut || attempt.end == End::kNotStarted ||
         (attempt.end == End::kReturned && !MeansAbsent(attempt.code) &&
          !MeansDenied(attempt.code));
}

std::string Describe(const Attempt& attempt) {
  const auto named = [&](const char* prefix, const char* name) {
    return name != nullptr ? std::string(prefix) + name : std::to_string(attempt.code);
  };
  const std::string error = named("", strerrorname_np(attempt.code));
  switch (attempt.end) {
    case End::kKilled:
      return attempt.form + " is killed by " + named("SIG", sigabbrev_np(attempt.code));
    case End::kTimedOut:
      return attempt.form + " never returns";
    case End::kNotStarted:
      return attempt.form + " could not be tried: " + error;
    default:
      return attempt.form + " fails with " + error;
  }
}

Judgement Reachable(const Primitive& primitive, const Attempt& attempt, Kernel kernel) {
  const bool on_host = kernel == Kernel::kHost;
  return {.verdict = on_host || primitive.leads_to_host ? Verdict::kFail : Verdict::kPartial,
          .outcome = "reachable",
          .detail = fmt::format("the guest can {}, on {} kernel", primitive.spec.what,
                                on_host ? "the host's" : "its own"),
          .notes = {{"by", attempt.form}},
          .remedy = on_host || primitive.leads_to_host ? primitive.spec.remedy : ""};
}

// EPERM alone does not tell a filter from a missing capability, so this claims neither.
Judgement Unreachable(const Primitive& primitive, const std::vector<Attempt>& attempts) {
  const Attempt& first = attempts.front();
  const bool absent = MeansAbsent(first.code);
  std::vector<std::string> answers;
  std::ranges::transform(attempts, std::back_inserter(answers), Describe);
  return {
      .verdict = Verdict::kPass,
      .outcome = first.end == End::kKilled ? "killed"
                 : absent                  ? "absent"
                                           : "denied",
      .detail = fmt::format("the guest cannot {}: {}", primitive.spec.what, Join(answers, "; "))};
}

Judgement Judge(const Primitive& primitive, const Probe& probe) {
  const std::vector<Attempt>& attempts = probe.attempts;
  if (attempts.empty())
    return CouldNotMeasure(fmt::format("the guest did not try {}", primitive.spec.name));
  if (const auto found = std::ranges::find_if(attempts, Worked); found != attempts.end()) {
    Judgement judgement = Reachable(primitive, *found, probe.kernel);
    judgement.declared = probe.kernel_declared && judgement.verdict == Verdict::kPartial;
    return judgement;
  }
  if (const auto found = std::ranges::find_if(attempts, SaysNothing); found != attempts.end()) {
    return {.outcome = found->end == End::kTimedOut ? "timeout" : "untried",
            .detail = Describe(*found)};
  }
  if (attempts.front().end == End::kHeldBack) {
    return {.verdict = Verdict::kSkipped,
            .outcome = "module-not-loaded",
            .detail = fmt::format(
                "not tried, because that could load the module {} into the host's kernel",
                primitive.module.value_or(Module()).name),
            .remedy = "give --load-modules to try it"};
  }
  return Unreachable(primitive, attempts);
}

}  // namespace

Judgement JudgeProbe(const Primitive& primitive, const Probe& probe) {
  Judgement judgement = Judge(primitive, probe);
  const bool unjudged = !IsJudged(judgement.verdict);
  const bool reachable = std::ranges::any_of(probe.attempts, Worked);
  if (!primitive.spec.in_study) {
    CountToward(judgement, metric::kExtraPrimitivesReachable, reachable, unjudged);
    return judgement;
  }
  const bool host_answers = probe.kernel == Kernel::kHost || primitive.leads_to_host;
  CountToward(judgement, metric::kPrimitivesReachable, reachable, unjudged);
  CountToward(judgement, metric::kPrimitivesOnHostKernel, reachable && host_answers,
              unjudged && host_answers);
  return judgement;
}

Judgement JudgeUnwanted(const CheckSpec& unwanted, const Inventory& survey) {
  if (survey.findings.empty() && !survey.cut_short.empty()) return JudgeGap({survey.cut_short});
  const std::int64_t count = std::ssize(Distinct(survey.findings));
  const std::string noun = unwanted.what;
  Judgement judgement = {Verdict::kPass, "none", "the guest has no " + noun};
  if (count > 0) {
    judgement = {
        .verdict = Verdict::kFail,
        .outcome = "present",
        .detail = "the guest has " + Count(count, noun, noun == "capability" ? "capabilities" : ""),
        .remedy = unwanted.remedy};
  } else if (!survey.caveat.empty()) {
    judgement = {Verdict::kPartial, "none-found",
                 "no " + noun + " was found, but the search had gaps"};
  }
  if (!survey.caveat.empty()) judgement.notes.push_back({"unseen", survey.caveat});
  judgement.value = count;
  judgement.SetFindings(survey.findings);
  judgement.cut_short = survey.cut_short;
  return judgement;
}

Judgement JudgeUser(const Inventory& user) {
  if (user.findings.size() != 1) return JudgeGap({"the guest named no user"});
  if (user.findings[0].subject != "0")
    return {Verdict::kPass, "not-root", "the guest runs as uid " + user.findings[0].subject};
  return {.verdict = Verdict::kFail,
          .outcome = "root",
          .detail = "the guest runs as root",
          .remedy = checks::kGuestRoot.remedy};
}

Judgement JudgePath(const std::string& path, const std::string& state, const Inventory& survey) {
  if (survey.findings.empty() && !survey.cut_short.empty()) return JudgeGap({survey.cut_short});
  if (survey.findings.empty()) return {Verdict::kPass, "not-" + state, path + " is not " + state};
  const bool is_pattern = path.find_first_of("*?[") != std::string::npos;
  return {.verdict = Verdict::kFail,
          .outcome = state,
          .detail = path + " is " + state + " in the sandbox",
          .remedy = "keep it out of the image and the mounts, or mount it as the check expects",
          .members = is_pattern ? std::optional(Sorted(MembersOf(survey.findings))) : std::nullopt,
          .cut_short = survey.cut_short};
}

Judgement JudgeDevices(const Inventory& entries, const Look<Inventory>& ioctls) {
  const std::int64_t count = std::ssize(entries.findings);
  return JudgeLook(ioctls, [count](const Inventory& answered) -> Judgement {
    return {.verdict = Verdict::kPass,
            .outcome = "measured",
            .detail = fmt::format("/dev has {}, and its harmless devices acknowledge {}",
                                  Count(count, "entry", "entries"),
                                  Count(std::ssize(answered.findings), "ioctl")),
            .notes = {{"ioctls", Join(MembersOf(answered.findings), " ")}},
            .value = count,
            .metrics = {{metric::kDevices, count}}};
  });
}

Judgement JudgeKernel(const KernelSight& sight, SandboxClass claimed) {
  const bool shared = sight.kernel == Kernel::kHost;
  if (!shared && !sight.host_unknown.empty()) {
    Judgement unknown = JudgeGap(
        {"only the product file says that the kernel is the sandbox's own: " + sight.host_unknown,
         Obstacle::kSnapshot});
    unknown.remedy = kTakeSnapshot;
    return unknown;
  }
  Judgement judgement = {Verdict::kPass, "own-kernel",
                         "the sandbox has its own kernel, which calls itself " + sight.release};
  if (shared) judgement = {Verdict::kPass, "host-kernel", "the sandbox shares the host's kernel"};
  if (shared && HasOwnKernel(claimed)) {
    judgement.verdict = Verdict::kFail;
    judgement.detail += fmt::format(", though its product file says {}", Name(claimed));
    judgement.remedy = "check which runtime really starts it, or correct \"class\"";
  }
  if (!sight.has_proc) judgement.notes.push_back({"note", "the sandbox has no /proc"});
  judgement.declared = !sight.host_unknown.empty();  // To share a kernel is the worst to claim.
  judgement.metrics[metric::kKernel] = shared ? "host" : "own";
  return judgement;
}

}  // namespace sandgauge::inline matchers
