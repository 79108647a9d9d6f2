// Changes that cover the kernel's files, or make them read-only.

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fixtures/io/argv.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/spec.h"
#include "fixtures/model/config_syntax.h"
#include "fixtures/model/finding.h"
#include "fixtures/model/record.h"
#include "matchers/remedies/change.h"
#include "matchers/remedies/remedy.h"

namespace sandgauge::remedies {
namespace {

struct Cover {
  std::string_view route;  // The start of one.
  const char* paths;
  const char* caution = "";
  bool is_users_call = false;
};

constexpr const char* kNoProcessors = "programs that count or inspect CPUs may fail";

// The links to a disk lead into the tree of its bus, whose name differs from host to host.
constexpr const char* kDisks = "/sys/block /sys/devices";

// A route that is not here is a system call, or a file that no engine can cover.
constexpr auto kCovers = std::to_array<Cover>({
    {"/proc/cmdline", "/proc/cmdline"},
    {"/proc/cpuinfo", "/proc/cpuinfo", kNoProcessors, true},
    {"/proc/diskstats", "/proc/diskstats"},
    {"/proc/interrupts", "/proc/interrupts"},
    {"/proc/iomem", "/proc/iomem"},
    {"/proc/modules", "/proc/modules"},
    {"/proc/partitions", "/proc/partitions"},
    {"/proc/stat", "/proc/stat", "ps and top stop working", true},
    {"/proc/sys/kernel/random/boot_id", "/proc/sys/kernel/random/boot_id"},
    {"/sys/block/", kDisks, kNoProcessors, true},
    {"/sys/class/block/", kDisks, kNoProcessors, true},
    {"/sys/class/dmi/", "/sys/devices/virtual/dmi"},
    {"/sys/class/nvme", kDisks, kNoProcessors, true},
    {"/sys/dev/block/", kDisks, kNoProcessors, true},
    {"/sys/devices/**", kDisks, kNoProcessors, true},
    {"/sys/devices/system/cpu/cpu0/microcode", "/sys/devices/system/cpu/cpu0/microcode"},
    {"/sys/devices/virtual/dmi/", "/sys/devices/virtual/dmi"},
    {"/sys/module", "/sys/module"},
});

// What OCI runtimes mask by default.
constexpr const char* kUsualMasks =
    "/proc/acpi /proc/kcore /proc/keys /proc/latency_stats /proc/sched_debug /proc/scsi "
    "/proc/timer_list /proc/timer_stats";
constexpr const char* kMaskedInSys = "/sys/firmware /sys/kernel/debug /sys/kernel/tracing";

Change Mask(const Argv& paths, const OpenCase& open) {
  if (paths.empty()) return {};
  return {"Mask " + JoinAsProse(paths), open.EditFor({Fix::kMask, 0, paths})};
}

}  // namespace

Change MaskRoutes(const OpenCase& open) {
  std::vector<std::string> paths;
  const Cover* worst = kCovers.data();
  for (const std::string& route : open.judgement.routes) {
    const auto* cover = std::ranges::find_if(
        kCovers, [&route](const Cover& one) { return route.starts_with(one.route); });
    if (cover == kCovers.end()) return {};
    paths = std::move(paths) + Words(cover->paths);
    if (cover->is_users_call) worst = cover;
  }
  Change change = Mask(Sorted(paths), open);
  change.caution = worst->caution;
  change.is_users_call = worst->is_users_call;
  return change;
}

Change ReadOnlyProc(const OpenCase& open) {
  const bool is_jail = open.syntax == ConfigSyntax::kBubblewrap;
  return {"Make the kernel's settings read-only", open.EditFor({Fix::kReadOnlyProc}),
          is_jail ? "the guest cannot set up a sandbox of its own" : ""};
}

std::vector<Change> CoverKernelFiles(const OpenCase& open) {
  const Argv known = Words(kUsualMasks) + Words(kMaskedInSys);
  Argv paths;
  bool can_write_proc = false;
  for (const auto& [kind, path, access, detail, in_guest] : open.findings) {
    can_write_proc |= access == Access::kWritable && path.starts_with("/proc/");
    if (access != Access::kNone || !detail.empty()) continue;
    if (path == "/proc") paths = std::move(paths) + Words(kUsualMasks);
    if (std::ranges::count(known, path) > 0) paths.push_back(path);
  }
  if (!HasOwnKernel(open.sandbox_class))
    return {Mask(paths, open), can_write_proc ? ReadOnlyProc(open) : Change()};
  // gVisor ignores maskedPaths and readonlyPaths, but not the options of a mount.
  if (!can_write_proc) return {};
  return {{"Mount /proc read-only", open.EditFor({Fix::kRemountProc}),
           "a program can no longer map the ids of a user namespace"}};
}

}  // namespace sandgauge::remedies
