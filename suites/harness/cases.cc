#include "suites/harness/cases.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "fixtures/model/error.h"

namespace sandgauge::inline harness {
namespace {

bool IsDisabled(const RegisteredTest& test) {
  const std::string path = fmt::format("/{}/{}", test.suite, test.name);
  return path.find("/DISABLED_") != std::string::npos;
}

// An id is a file's name, a CTest name and a word of a command.
bool IsCheckName(std::string_view name) {
  return !name.empty() && std::ranges::none_of(name, [](unsigned char c) {
    return c <= ' ' ||
           std::string_view("/;[]\\").find(static_cast<char>(c)) != std::string_view::npos;
  });
}

[[noreturn]] void RefuseStranger(const RegisteredTest& test) {
  if (test.suite != "GoogleTestVerification") {
    throw InputError(
        "{}.{} is not a case: write it as a TEST_P of a sandgauge::SandboxTest, instantiated with "
        "its Cases()",
        test.suite, test.name);
  }
  const std::size_t open = test.name.find('<');
  const std::string suite = test.name.substr(open + 1, test.name.size() - open - 2);
  throw InputError(
      "the suite {0} would never run: it needs a TEST_P, and INSTANTIATE_TEST_SUITE_P(, {0}, "
      "{0}::Cases(axis))",
      suite);
}

[[noreturn]] void RefuseTwin(const PlannedCase& twin) {
  const Product& product = twin.subject->product;
  if (std::ranges::count(product.checks, twin.id.check, &UserCheck::name) > 0) {
    throw InputError("{}: checks: {} is one of sandgauge's own cases; rename the check",
                     product.document.origin(), ToString(twin.id));
  }
  throw InputError("{}: two tests are both the case {}; rename one, or give it a suite of its own",
                   twin.test, ToString(twin.id));
}

}  // namespace

std::string KeyOf(const PlannedCase& offer) {
  if (!offer.id.check.empty()) return ToString(offer.id);
  return fmt::format("{} of {} from {}", offer.id.axis, offer.id.product, offer.part);
}

std::vector<PlannedCase> CasesOf(const std::vector<RegisteredTest>& tests,
                                 const std::map<std::string, PlannedCase>& offers) {
  std::vector<PlannedCase> cases;
  std::set<CaseId> ids;
  for (const RegisteredTest& test : tests) {
    if (test.parameter == kVacant || IsDisabled(test)) continue;
    const auto offer = offers.find(test.parameter);
    if (offer == offers.end()) RefuseStranger(test);
    PlannedCase& planned = cases.emplace_back(offer->second);
    planned.test = test.suite + '.' + test.name;
    std::string& check = planned.id.check;
    if (check.empty()) check = CheckNameOf(test.name.substr(0, test.name.find('/')));
    if (!IsCheckName(check))
      throw InputError("{}: \"{}\" cannot name a check; use letters, digits, '_' and '-'",
                       planned.test, check);
    if (!ids.insert(planned.id).second) RefuseTwin(planned);
  }
  return cases;
}

std::string CheckNameOf(std::string_view test) {
  const auto at = [test](std::size_t i) {
    return i < test.size() ? static_cast<unsigned char>(test[i]) : 0;
  };
  std::string name;
  for (std::size_t i = 0; i < test.size(); ++i) {
    const bool begins_a_word = i > 0 && std::isupper(at(i)) != 0 && at(i - 1) != '_' &&
                               (std::isupper(at(i - 1)) == 0 || std::islower(at(i + 1)) != 0);
    if (begins_a_word) name += '_';
    name += static_cast<char>(std::tolower(at(i)));
  }
  return name;
}

}  // namespace sandgauge::inline harness
