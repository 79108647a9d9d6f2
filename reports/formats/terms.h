// The words of the method, for a reader who has not met them.

#pragma once

#include <string_view>
#include <vector>

namespace sandgauge::reports {

struct Term {
  std::string_view word;
  std::string_view meaning;
};

// Explains each term once in a document. Give it the document's parts in their order.
class Glossary {
 public:
  Glossary();

  // The terms that this part is the first to use, in the singular or the plural.
  std::vector<Term> NewIn(std::string_view text);

 private:
  std::vector<Term> unexplained_;
};

}  // namespace sandgauge::reports
