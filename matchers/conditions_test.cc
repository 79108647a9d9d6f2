#include "matchers/conditions.h"

#include <gtest/gtest.h>

namespace sandgauge {
namespace {

TEST(Conditions, MoreTestsAreNarrower) {
  EXPECT_TRUE(Implies("arg0 == 0x10 and arg2 == 0x0", "arg0 == 0x10"));
  EXPECT_FALSE(Implies("arg0 == 0x10", "arg0 == 0x10 and arg2 == 0x0"));
}

TEST(Conditions, AValueMeetsTheTestsThatItPasses) {
  EXPECT_TRUE(Implies("arg0 == 0x2", "arg0 != 0x28 and arg0 < 0x26"));
  EXPECT_FALSE(Implies("arg0 == 0x28", "arg0 != 0x28"));
  EXPECT_FALSE(Implies("arg0 != 0x28", "arg0 == 0x2"));
  EXPECT_FALSE(Implies("arg1 == 0x2", "arg0 != 0x28"));
  EXPECT_FALSE(Implies("arg0 & 0xf == 0x2", "arg0 != 0x12"));
}

TEST(Conditions, WhatIsNotUnderstoodIsNotImplied) {
  EXPECT_FALSE(Implies("arg0 == 0x2", "a supervisor agrees"));
  EXPECT_FALSE(Implies("arg0 == 0x2", "arg0 has some of 0x1"));
}

}  // namespace
}  // namespace sandgauge
