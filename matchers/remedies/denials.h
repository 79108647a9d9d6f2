// What a seccomp filter has to refuse in order to close each primitive.

#pragma once

#include <cerrno>
#include <cstdint>
#include <string>
#include <vector>

namespace sandgauge::remedies {

// Holds if (argument & mask) == value.
struct ArgumentTest {
  static constexpr std::uint64_t kWhole = ~std::uint64_t{0};

  int index = 0;
  std::uint64_t value = 0;
  std::uint64_t mask = kWhole;
};
using ArgumentTests = std::vector<ArgumentTest>;

struct Denial {
  std::string calls;   // Parted by spaces.
  ArgumentTests when;  // None means always.
  // What a filter that lists what it allows may go on allowing: all that meets any of these.
  std::vector<ArgumentTests> but;
  int error = EPERM;
};

// None for what is no primitive, or is not closed by a filter.
std::vector<Denial> DenialsOf(const std::string& primitive);

}  // namespace sandgauge::remedies
