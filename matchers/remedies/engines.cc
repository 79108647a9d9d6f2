#include "matchers/remedies/engines.h"

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "matchers/remedies/some_of.h"

namespace sandgauge::remedies {
namespace {

struct Vocabulary {
  Edit (*edit)(const Setting&) = nullptr;
  Advice (*advice)() = nullptr;
};

// With no default, so that a new engine does not compile until it is given its own words.
Vocabulary VocabularyOf(ConfigSyntax syntax) {
  switch (syntax) {
    case ConfigSyntax::kOci:
      return {OciEdit, OciAdvice};
    case ConfigSyntax::kDocker:
      return {DockerEdit, ContainerAdvice};
    case ConfigSyntax::kPodman:
      return {PodmanEdit, ContainerAdvice};
    case ConfigSyntax::kBubblewrap:
      return {BubblewrapEdit, BubblewrapAdvice};
    case ConfigSyntax::kPod:
      return {PodEdit, PodAdvice};
    case ConfigSyntax::kCompose:
      return {ComposeEdit, ComposeAdvice};
    case ConfigSyntax::kDevContainer:  // Its runArgs are those of `docker run`.
      return {DockerEdit, DevContainerAdvice};
    case ConfigSyntax::kSrt:
      return {.advice = SrtAdvice};
    case ConfigSyntax::kCodex:
      return {.advice = CodexAdvice};
    case ConfigSyntax::kVmm:
    case ConfigSyntax::kNone:
      break;
  }
  return {};
}

}  // namespace

bool HasEdits(ConfigSyntax syntax) { return VocabularyOf(syntax).edit != nullptr; }

Edit EditIn(ConfigSyntax syntax, const Setting& setting) {
  return HasEdits(syntax) ? VocabularyOf(syntax).edit(setting) : Edit();
}

std::optional<std::string> AdviceIn(ConfigSyntax syntax, const CheckSpec* check,
                                    const Argv& subjects) {
  const auto advice = VocabularyOf(syntax).advice;
  for (const auto& [about, words, each] : advice == nullptr ? Advice() : advice()) {
    if (std::ranges::count(about, check) == 0) continue;
    if (*each == '\0') return ReplaceAll(words, "{}", NamesInProse(subjects));
    Argv pieces;
    for (const std::string& subject : subjects) {
      const bool is_plain = subject == "$PWD" || ShellLine({subject}) == subject;
      if (is_plain) pieces.push_back(ReplaceAll(each, "{}", subject));
    }
    if (!pieces.empty()) return ReplaceAll(words, "{}", Join(pieces, " "));
  }
  return std::nullopt;
}

Argv SubjectsOf(const std::vector<Finding>& findings) {
  Argv subjects(findings.size());
  std::ranges::transform(findings, subjects.begin(), &Finding::subject);
  return Sorted(subjects);
}

std::string NamesInProse(Argv names) { return names.empty() ? "it" : SomeOf(std::move(names), 4); }

std::string JsonAt(const std::string& path, const std::string& value) {
  const std::vector<std::string> keys = Split(path, '.');
  return fmt::format(R"({{"{}": {}{})", Join(keys, R"(": {")"), value,
                     std::string(keys.size(), '}'));
}

std::string JsonText(const std::string& text) {
  return '"' + ReplaceAll(ReplaceAll(text, "\\", "\\\\"), "\"", "\\\"") + '"';
}

std::string JsonList(Argv texts) {
  std::ranges::transform(texts, texts.begin(), JsonText);
  return '[' + Join(texts, ", ") + ']';
}

}  // namespace sandgauge::remedies
