#include "matchers/host_side.h"

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge::inline matchers {
namespace {

Judgement Measured(const Ceiling& ceiling) {
  const std::int64_t count = std::ssize(ceiling.allowed);
  Judgement judgement = {
      .verdict = Verdict::kPass,
      .outcome = "measured",
      .detail = fmt::format("the filters can allow {} of the {}", count, ceiling.table),
      .value = count,
      .members = ceiling.allowed,
      .metrics = {{metric::kSeccompCeiling, count}}};
  if (!ceiling.conditional.empty()) {
    judgement.notes.push_back({"for some arguments", Join(ceiling.conditional, " ")});
  }
  std::vector<std::string> threads;
  threads.reserve(ceiling.by_thread.size());
  for (const auto& [name, allowed] : ceiling.by_thread)
    threads.push_back(fmt::format("{}: {}", name, allowed));
  if (!threads.empty()) judgement.notes.push_back({"by thread", Join(threads, ", ")});
  if (ceiling.allowed_32_bit > 0) {
    judgement.notes.push_back(
        {"32-bit", Count(ceiling.allowed_32_bit, "more syscall") + " through that ABI"});
  }
  return judgement;
}

}  // namespace

Judgement JudgeThreads(const Threads& threads) {
  Judgement judgement = {Verdict::kPartial, "some-filtered"};
  if (threads.filtered == threads.total) judgement = {Verdict::kPass, "all-filtered"};
  if (threads.filtered == 0) judgement = {Verdict::kFail, "unfiltered"};
  judgement.detail = fmt::format("a seccomp filter covers {} of {} of the host-side process",
                                 threads.filtered, Count(threads.total, "thread"));
  judgement.notes = {{"process", threads.process}};
  if (threads.inherits_filter) {
    judgement.notes.push_back(
        {"note", "a filter that it inherited from its starter does not count"});
  }
  if (judgement.verdict != Verdict::kPass) judgement.remedy = checks::kSeccompThreads.remedy;
  judgement.value = threads.filtered;
  judgement.metrics = {{metric::kThreads, threads.total},
                       {metric::kThreadsFiltered, threads.filtered}};
  return judgement;
}

Judgement JudgeCeiling(const Look<Ceiling>& ceiling) {
  return JudgeLook(ceiling, Measured,
                   {Verdict::kSkipped, "no-filter", "there is no filter, so there is no ceiling"});
}

Judgement JudgeConditions(const Look<Ceiling>& look) {
  const auto measured = [](const Ceiling& ceiling) -> Judgement {
    return {.verdict = Verdict::kPass,
            .outcome = "measured",
            .detail = fmt::format("the filters allow {} for some arguments only",
                                  Count(std::ssize(ceiling.conditional), "syscall")),
            .value = std::ssize(ceiling.conditional),
            .members = MembersOf(ceiling.conditions),
            .findings = ceiling.conditions};
  };
  return JudgeLook(
      look, measured,
      {Verdict::kSkipped, "no-filter", "there is no filter, so there are no conditions"});
}

Judgement JudgeTrace(const Trace& trace, const char* metric) {
  std::vector<std::string> names;
  std::int64_t total = 0;
  for (const auto& [name, count] : trace.calls) {
    names.push_back(name);
    total += count;
  }
  const std::int64_t distinct = std::ssize(names);
  return {.verdict = Verdict::kPass,
          .outcome = "measured",
          .detail = fmt::format("the host-side process made {}, {} in all",
                                Count(distinct, "distinct syscall"), total),
          .notes = {{"process", trace.process}},
          .value = distinct,
          .members = names,
          .members_vary = true,
          .metrics = {{metric, distinct}, {std::string(metric) + "_total", total}}};
}

}  // namespace sandgauge::inline matchers
