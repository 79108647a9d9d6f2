#include "matchers/conditions.h"

#include <gtest/gtest.h>

#include <array>
#include <random>
#include <set>

namespace sandgauge::inline matchers {
namespace {

TEST(Conditions, MoreTestsAreNarrower) {
  EXPECT_TRUE(Implies("arg0 == 0x10 and arg2 == 0x0", {"arg0 == 0x10"}));
  EXPECT_FALSE(Implies("arg0 == 0x10", {"arg0 == 0x10 and arg2 == 0x0"}));
}

TEST(Conditions, AValueMeetsTheTestsThatItPasses) {
  EXPECT_TRUE(Implies("arg0 == 0x2", {"arg0 != 0x28 and arg0 < 0x26"}));
  EXPECT_FALSE(Implies("arg0 == 0x28", {"arg0 != 0x28"}));
  EXPECT_FALSE(Implies("arg0 != 0x28", {"arg0 == 0x2"}));
  EXPECT_FALSE(Implies("arg1 == 0x2", {"arg0 != 0x28"}));
  EXPECT_FALSE(Implies("arg0 & 0xf == 0x2", {"arg0 != 0x12"}));
}

TEST(Conditions, WhatIsNotUnderstoodIsNotImplied) {
  EXPECT_FALSE(Implies("arg0 == 0x2", {"a supervisor agrees"}));
  EXPECT_FALSE(Implies("arg0 == 0x2", {"arg0 has some of 0x1"}));
}

// What libseccomp makes of Podman's rules for socket(2), which refuse only audit sockets.
TEST(Conditions, SeveralMayHoldOneTogether) {
  const std::vector<std::string> all_but_audit = {
      "arg0 != 0x10 and arg0.high == 0x0 and arg2 == 0x9 and arg2.high == 0x0",
      "arg0.high != 0x0 and arg2 == 0x9 and arg2.high == 0x0", "arg2 != 0x9 and arg2.high == 0x0",
      "arg2.high != 0x0"};
  EXPECT_TRUE(Implies("arg0 == 0x1 and arg0.high == 0x0", all_but_audit));
  EXPECT_TRUE(Implies("arg0 == 0x10 and arg2 == 0x0", all_but_audit));
  EXPECT_FALSE(Implies("arg0 == 0x10 and arg0.high == 0x0", all_but_audit));
  EXPECT_FALSE(Implies("arg1 == 0x1", all_but_audit));
  EXPECT_FALSE(Implies("arg0 == 0x1", {}));
  // Two values of no name need not be the same one.
  EXPECT_FALSE(Implies("arg0 == 0x1", {"a value == 0x1", "a value != 0x1"}));
}

TEST(Conditions, NeverImplyWhatSomeArgumentsDisprove) {
  using Arguments = std::array<unsigned, 2>;
  struct Condition {
    std::string text;
    std::set<Arguments> met_by;
  };
  std::mt19937 random(1);
  const auto make = [&random] {
    Condition made;
    for (unsigned both = 0; both < 25; ++both) made.met_by.insert({both / 5, both % 5});
    for (unsigned count = 1 + random() % 2; count > 0; --count) {
      const std::size_t index = random() % 2;
      const std::size_t sign = random() % 4;
      const unsigned number = random() % 4;
      made.text += (made.text.empty() ? "arg" : " and arg") + std::to_string(index) +
                   std::array{" == 0x", " != 0x", " > 0x", " <= 0x"}.at(sign) +
                   std::to_string(number);
      std::erase_if(made.met_by, [=](const Arguments& arguments) {
        const unsigned value = arguments.at(index);
        return !std::array{value == number, value != number, value > number, value <= number}.at(
            sign);
      });
    }
    return made;
  };
  int implied = 0;
  for (int round = 0; round < 3000; ++round) {
    Condition narrow = make();
    const std::array wide = {make(), make(), make()};
    if (!Implies(narrow.text, {wide[0].text, wide[1].text, wide[2].text})) continue;
    ++implied;
    for (const Condition& one : wide) {
      for (const Arguments& arguments : one.met_by) narrow.met_by.erase(arguments);
    }
    EXPECT_TRUE(narrow.met_by.empty()) << narrow.text << " in round " << round;
  }
  EXPECT_GT(implied, 300);
}

}  // namespace
}  // namespace sandgauge::inline matchers
