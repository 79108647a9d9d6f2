#include "matchers/remedies/some_of.h"

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge::inline matchers {

std::string SomeOf(std::vector<std::string> names, std::size_t most) {
  if (names.size() > most + 1) {
    const std::string rest = fmt::format("{} more", names.size() - most);
    names.resize(most);
    names.push_back(rest);
  }
  return JoinAsProse(names);
}

}  // namespace sandgauge::inline matchers
