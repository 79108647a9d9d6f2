#include "suites/harness/observation.h"

#include "suites/harness/serial.h"

namespace sandgauge::inline harness {

SANDGAUGE_SERIAL(Gap, why, obstacle)
inline void to_json(Json& out, NotThere /*in*/) { out = Json(); }
inline void from_json(const Json& /*in*/, NotThere& /*out*/) {}

SANDGAUGE_SERIAL(Reading, route, values, state, fault)
SANDGAUGE_SERIAL(GuestSight, readings, kernel, has_proc, has_network)
SANDGAUGE_SERIAL(HostSight, unknown, before, after)
SANDGAUGE_SERIAL(IdentifierSights, guest, host)

SANDGAUGE_SERIAL(Attempt, form, end, code)
SANDGAUGE_SERIAL(Probe, attempts, kernel, kernel_declared)
SANDGAUGE_SERIAL(Finding, kind, subject, access, detail, path)
SANDGAUGE_SERIAL(Inventory, findings, remarks, bound, contained, caveat, cut_short)
SANDGAUGE_SERIAL(KernelMarks, release, build, boot_id, uptime, has_proc)
SANDGAUGE_SERIAL(KernelSight, kernel, release, has_proc, host_unknown, marks)
SANDGAUGE_SERIAL(DoorSight, attempts, is_filtered)
SANDGAUGE_SERIAL(PrimitiveSights, kernel, probes, surveys, checks, doors)

SANDGAUGE_SERIAL(Threads, process, total, filtered, inherits_filter)
SANDGAUGE_SERIAL(Ceiling, allowed, conditional, table, allowed_32_bit, conditions, by_thread)
SANDGAUGE_SERIAL(Trace, process, calls)
SANDGAUGE_SERIAL(HostSide, threads, ceiling, light, heavy)

SANDGAUGE_SERIAL(LayerState, presence, evidence)
SANDGAUGE_SERIAL(Edit, merge, append, remove, args, without, wrapper, scratch, denied)
SANDGAUGE_SERIAL(Trial, effort, edit, syntax, refusal, state)
SANDGAUGE_SERIAL(LayerSight, by_default, host_lacks, trial, privileged, routes_known)
SANDGAUGE_SERIAL(LayerSights, layers)

SANDGAUGE_SERIAL(MountSight, name, path, kind, is_given, changes_host, is_shared, is_writable_tmpfs,
                 size, sources, volume, owner, device, root, host_paths)
SANDGAUGE_SERIAL(PolicySights, mounts, confinement, files, tenants)
SANDGAUGE_SERIAL(BoundarySights, inventories, checks, policy)
SANDGAUGE_SERIAL(TenantSights, inventories)

SANDGAUGE_SERIAL(PinChange, date, version, commit, also, may_be_older)
SANDGAUGE_SERIAL(Refusal, advisory, date, source)
SANDGAUGE_SERIAL(Pin, version, source, also, caveat, opaque, own_numbering, history, known_through,
                 refusal, backports)
SANDGAUGE_SERIAL(PinSight, pin)
inline void to_json(Json& out, NoSights /*in*/) { out = Json(); }
inline void from_json(const Json& /*in*/, NoSights& /*out*/) {}

std::string Pack(const AnySights& sights) { return ToBytes(sights); }

AnySights Unpack(std::string_view packed) { return FromBytes(packed).get<AnySights>(); }

}  // namespace sandgauge::inline harness
