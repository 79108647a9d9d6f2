// The leak axis: is the host's value seen from inside? That a file opens proves nothing.

#pragma once

#include "fixtures/model/identifier.h"
#include "matchers/claim.h"

namespace sandgauge::inline matchers {

inline constexpr const char* kTakeSnapshot =
    "run `sandgauge snapshot` on the sandbox's host, and pass it as --host-snapshot";

Judgement JudgeLeak(const Identifier& identifier, const GuestSight& guest, const HostSight& host,
                    bool show_values = false);

inline Claim<GuestSight> Conceals(const Identifier& identifier, const HostSight& host,
                                  bool show_values = false) {
  return {std::string("conceals the host's ") + identifier.spec.what,
          [=](const GuestSight& guest) { return JudgeLeak(identifier, guest, host, show_values); }};
}

}  // namespace sandgauge::inline matchers
