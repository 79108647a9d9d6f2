#include "matchers/conditions.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "fixtures/io/text.h"

namespace sandgauge {
namespace {

// "arg0 & 0xff", "!=", 9
struct Clause {
  std::string text;
  std::string word;
  std::string sign;
  std::optional<std::int64_t> number;
};

std::vector<Clause> ClausesOf(const std::string& condition) {
  std::vector<Clause> clauses;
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

}  // namespace

bool Implies(const std::string& narrow, const std::string& wide) {
  const std::vector<Clause> known = ClausesOf(narrow);
  return std::ranges::all_of(ClausesOf(wide), [&known](const Clause& asked) {
    return std::ranges::any_of(known, [&asked](const Clause& one) { return Settles(one, asked); });
  });
}

}  // namespace sandgauge
