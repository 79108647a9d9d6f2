#include "matchers/claim.h"

#include <fmt/core.h>

#include "fixtures/io/text.h"

namespace sandgauge {

std::string Explain(const Judgement& judgement) {
  std::string text = judgement.detail;
  const auto add = [&text](std::string_view label, std::string_view line) {
    if (!line.empty()) text += fmt::format("\n  {:<8} {}", label, line);
  };
  for (const Note& note : judgement.notes) add(note.label, note.text);
  if (judgement.members && judgement.verdict != Verdict::kPass) {
    add("members", Join(*judgement.members, " "));
  }
  add("remedy", judgement.remedy);
  return text;
}

void CountToward(Judgement& judgement, const char* metric, bool counts, bool unjudged) {
  judgement.metrics[metric] = std::int64_t{counts ? 1 : 0};
  if (unjudged) judgement.metrics[metric::Unjudged(metric)] = std::int64_t{1};
}

}  // namespace sandgauge
