#include "suites/harness/observation.h"

#include "suites/harness/serial.h"

namespace sandgauge {

SANDGAUGE_SERIAL(Reading, route, values, state)
SANDGAUGE_SERIAL(GuestSight, readings, kernel, has_proc, has_network)
SANDGAUGE_SERIAL(HostSight, unknown, before, after)
SANDGAUGE_SERIAL(IdentifierSights, guest, host)

SANDGAUGE_SERIAL(Attempt, form, end, code)
SANDGAUGE_SERIAL(Probe, attempts, kernel)
SANDGAUGE_SERIAL(Survey, found, caveat, failure)
SANDGAUGE_SERIAL(KernelSight, kernel, release, has_proc)
SANDGAUGE_SERIAL(PrimitiveSights, kernel, probes, surveys)

SANDGAUGE_SERIAL(Gap, why, obstacle)
SANDGAUGE_SERIAL(Threads, gap, process, total, filtered, inherits_filter)
SANDGAUGE_SERIAL(Ceiling, gap, filtered, allowed, conditional, table, allowed_32_bit)
SANDGAUGE_SERIAL(Trace, gap, process, calls)
SANDGAUGE_SERIAL(HostSide, threads, ceiling, light, heavy)

SANDGAUGE_SERIAL(LayerState, presence, evidence)
SANDGAUGE_SERIAL(Trial, effort, setting, refusal, state)
SANDGAUGE_SERIAL(LayerSight, gap, by_default, host_lacks, trial, privileged)

SANDGAUGE_SERIAL(PinChange, date, version, commit)
SANDGAUGE_SERIAL(Refusal, advisory, date, source)
SANDGAUGE_SERIAL(Pin, version, source, caveat, opaque, own_numbering, history, known_through,
                 refusal, backports)

SANDGAUGE_SERIAL(Observation, error, identifiers, primitives, host_side, layers, pin)

std::string Serialize(const Observation& observation) { return ToBytes(observation); }

Observation DeserializeObservation(std::string_view bytes) {
  return FromBytes(bytes).get<Observation>();
}

}  // namespace sandgauge
