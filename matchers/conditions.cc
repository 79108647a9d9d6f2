#include "matchers/conditions.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "fixtures/io/text.h"

namespace sandgauge::inline matchers {
namespace {

// "arg0 & 0xff", "!=", 9
struct Clause {
  std::string text;
  std::string word;
  std::string sign;
  std::optional<std::int64_t> number;
};

using Clauses = std::vector<Clause>;

Clauses ClausesOf(const std::string& condition) {
  Clauses clauses;
  for (const std::string& text : Lines(ReplaceAll(condition, " and ", "\n"))) {
    Clause& clause = clauses.emplace_back(Clause{text});
    const std::vector<std::string> words = Words(text);
    if (words.size() < 3 || !words.back().starts_with("0x")) continue;
    clause.word = Join({words.begin(), words.end() - 2}, " ");
    clause.sign = words[words.size() - 2];
    clause.number = ParseInteger(words.back().substr(2), 16);
  }
  return clauses;
}

bool Meets(std::int64_t value, const std::string& sign, std::int64_t number) {
  return (sign == "!=" && value != number) || (sign == "<" && value < number) ||
         (sign == "<=" && value <= number) || (sign == ">" && value > number) ||
         (sign == ">=" && value >= number);
}

bool Settles(const Clause& known, const Clause& asked) {
  if (known.text == asked.text) return true;
  return known.sign == "==" && known.word == asked.word && known.number && asked.number &&
         Meets(*known.number, asked.sign, *asked.number);
}

bool IsSettled(const Clauses& known, const Clause& asked) {
  return std::ranges::any_of(known, [&asked](const Clause& one) { return Settles(one, asked); });
}

// Only a test of an argument against a number has one.
std::optional<Clause> OppositeOf(const Clause& clause) {
  if (!clause.number || !clause.word.starts_with("arg")) return std::nullopt;
  for (const auto& [yes, no] : {std::pair(" == ", " != "),
                                {" > ", " <= "},
                                {" >= ", " < "},
                                {" has some of ", " has none of "}}) {
    if (Contains(clause.text, yes)) return ClausesOf(ReplaceAll(clause.text, yes, no)).at(0);
    if (Contains(clause.text, no)) return ClausesOf(ReplaceAll(clause.text, no, yes)).at(0);
  }
  return std::nullopt;
}

// A clause that `known` leaves open, and on which it depends whether it meets `wide`.
const Clause* OpenQuestion(const Clauses& known, const Clauses& wide) {
  const Clause* question = nullptr;
  for (const Clause& asked : wide) {
    if (IsSettled(known, asked)) continue;
    const std::optional<Clause> opposite = OppositeOf(asked);
    if (!opposite || IsSettled(known, *opposite)) return nullptr;
    if (question == nullptr) question = &asked;
  }
  return question;
}

// A compiled filter cuts its rules into pieces, so it may take several to hold one condition. This
// tries both answers to each open question, for as long as `patience` lasts.
bool IsCovered(Clauses known, const std::vector<Clauses>& wide, int& patience) {
  const auto is_settled = [&known](const Clause& asked) { return IsSettled(known, asked); };
  for (const Clauses& one : wide) {
    if (std::ranges::all_of(one, is_settled)) return true;
  }
  for (const Clauses& one : wide) {
    const Clause* question = OpenQuestion(known, one);
    if (question == nullptr) continue;
    known.push_back(*question);
    if (--patience < 0 || !IsCovered(known, wide, patience)) return false;
    known.back() = OppositeOf(*question).value();
    return IsCovered(known, wide, patience);
  }
  return false;
}

}  // namespace

bool Implies(const std::string& narrow, const std::vector<std::string>& wide) {
  std::vector<Clauses> alternatives(wide.size());
  std::ranges::transform(wide, alternatives.begin(), ClausesOf);
  int patience = 64;
  return IsCovered(ClausesOf(narrow), alternatives, patience);
}

}  // namespace sandgauge::inline matchers
