// What the runner supplies to the harness: observations, and live sandboxes.

#pragma once

#include "suites/harness/session.h"
#include "suites/runner/stage.h"

namespace sandgauge::runner {

// What could not be measured comes back as the observation's error. A part that is none of
// fixtures/model/sights.h is of cases with sandboxes of their own: it only shows that one starts.
// Throws Interrupted, or an InputError. Safe in threads.
Observation Observe(Stage& stage, const Subject& subject, const std::string& part);

// The identifiers and the primitives, in one sandbox if that works. Otherwise as Observe.
std::pair<Observation, Observation> ObserveIdentifiersAndPrimitives(Stage& stage,
                                                                    const Subject& subject);

// How long a part takes to observe, as a rank: the highest is the slowest.
int Slowness(const std::string& part);

// All but `observe`. The stage must outlive them.
Sources SourcesOn(Stage& stage);

}  // namespace sandgauge::runner
