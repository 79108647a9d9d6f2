#include "reports/formats/terms.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

#include "fixtures/io/text.h"

namespace sandgauge::reports {
namespace {

constexpr auto kTerms = std::to_array<Term>({
    {"guest", "The code that runs inside the sandbox."},
    {"host", "The machine that the sandbox runs on."},
    {"axis", "One question about a sandbox, answered by several checks."},
    {"finding", "A check that failed."},
    {"holds", "Every check that applies was measured, and passed."},
    {"caveats", "Nothing disqualifies it, but something holds only in part."},
    {"unmeasured", "Something could not be judged, so nothing is known to hold."},
    {"declared", "Stated by the product's file, and not measured."},
    {"baseline", "The file of findings that you have accepted."},
    {"engine", "The program that does the isolating, such as an OCI runtime or a VMM."},
    {"primitive", "A kernel feature that exploits often start from, such as bpf or io_uring."},
    {"seccomp", "The kernel's filter on which system calls a process may make."},
    {"identifier", "A value that tells which machine this is, such as its boot id or CPU model."},
    {"layer", "A protection that can be put on a sandbox, such as AppArmor or a limit on tasks."},
    {"advisory", "A published vulnerability of the engine."},
    {"escape", "A vulnerability that lets the guest take over the host, or write to it."},
    {"pin", "The version of the engine that a product runs."},
    {"frozen", "Said of a pin that has fallen far behind upstream, or lacks its fixes."},
    {"fuzzing", "Feeding a program random input to find its bugs before others do."},
    {"recon", "What the guest can learn about the host."},
    {"qualifies", "Meets the study's bar on that question."},
    {"model-labelled", "Classed by a language model, and not by the study's authors."},
    {"study", "The paper whose method this follows: arXiv:2606.08433."},
    {"extra", "Checks that sandgauge adds to the study's, and counts apart."},
    {"filtered", "How many of the sandbox's threads on the host have a seccomp filter."},
    {"ceiling", "How many of the host's system calls those filters can allow. Lower is tighter."},
    {"DoS", "Denial of service: the guest can crash or stall the host."},
    {"inconclusive", "The evidence cannot tell. It counts neither way."},
    {"members", "What a check found. A baseline lists them, so that a new one is a regression."},
});

// A word inside a name, such as "host_mounts" or "/run/host", is not a use of the term.
bool UsesWord(std::string_view text, std::string_view word) {
  const auto joins = [text](std::size_t at) {
    return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) != 0 ||
                                text[at] == '_' || text[at] == '/');
  };
  for (std::size_t at = text.find(word); at != std::string_view::npos;
       at = text.find(word, at + 1)) {
    if (!joins(at - 1) && !joins(at + word.size())) return true;
  }
  return false;
}

std::string PluralOf(std::string word) {
  if (word == "axis") return "axes";
  return word.ends_with('y') ? word.replace(word.size() - 1, 1, "ies") : word + 's';
}

}  // namespace

Glossary::Glossary() : unexplained_(kTerms.begin(), kTerms.end()) {}

std::vector<Term> Glossary::NewIn(std::string_view text) {
  const std::string lower = Lower(text);
  const auto used =
      std::stable_partition(unexplained_.begin(), unexplained_.end(), [&lower](const Term& term) {
        const std::string word = Lower(term.word);
        return !UsesWord(lower, word) && !UsesWord(lower, PluralOf(word));
      });
  std::vector<Term> terms(used, unexplained_.end());
  unexplained_.erase(used, unexplained_.end());
  return terms;
}

}  // namespace sandgauge::reports
