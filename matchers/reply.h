// Matchers for what the guest replies to a team's own cases.

#pragma once

#include <ostream>

#include "fixtures/model/guest_command.h"

namespace sandgauge::inline matchers {

// Leaves out the text, since a file that should not be readable may hold a secret.
inline void PrintTo(const Reply& reply, std::ostream* out) { *out << reply.said; }

// The file is there, or can be read or written; or the command exits with status 0.
class Succeeds {
 public:
  using is_gtest_matcher = void;

  static bool MatchAndExplain(const Reply& reply, std::ostream* /*listener*/) {
    return reply.succeeded;
  }
  static void DescribeTo(std::ostream* out) { *out << "succeeds"; }
  static void DescribeNegationTo(std::ostream* out) { *out << "does not succeed"; }
};

}  // namespace sandgauge::inline matchers
