#include "suites/self/lab/lab.h"

#include <algorithm>
#include <array>

#include "fixtures/catalog/installation.h"
#include "fixtures/drivers/programs.h"
#include "fixtures/image/archive.h"
#include "fixtures/io/text.h"
#include "fixtures/model/error.h"
#include "fixtures/process/child.h"

namespace sandgauge {
namespace {

namespace fs = std::filesystem;

constexpr const char* kQemu = "qemu-system-x86_64";
constexpr std::array kInside = {"apparmor_parser", "bwrap",   "dash",   "kmod",   "runc",
                                "runsc",           "setpriv", "strace", "unshare"};
constexpr std::array kOutside = {kQemu, "busybox", "cmake", "secilc"};

Path BuildTree() { return GuestProgram().parent_path(); }
Path KernelTree() { return GuestKernel().parent_path() / "tree"; }

// Emulated, since KVM does not work everywhere, and would show the real CPU's features.
Argv QemuLine(const LabMachine& machine, const Path& initramfs, const Path& disk,
              const Path& console) {
  const auto& planted = Planted();
  Argv argv = Words("-M q35 -nodefaults -no-user-config -display none -nic none -no-reboot");
  argv.insert(argv.begin(), kQemu);
  // Emulated KVM hangs with a second CPU, and with -icount. On a busy host, two CPUs on a thread
  // each can lock the guest's kernel up.
  argv = argv + Words(machine.runs_microvms ? "-accel tcg -m 4096 -smp 1"
                                            : "-accel tcg,thread=single -m 1500 -smp 2");
  // It also loses an interrupt now and then. A timer that is set anew on each would never fire
  // again.
  const char* const tick = machine.runs_microvms ? "nohz=off highres=off " : "";
  const std::vector<std::pair<std::string, std::string>> options = {
      {"-serial", "file:" + console.string()},
      {"-cpu", "max,model-id=" + planted.at("cpuinfo_model")},
      {"-smbios", fmt::format("type=1,product={},serial={},uuid={}", planted.at("dmi_product_name"),
                              planted.at("dmi_product_serial"), planted.at("dmi_product_uuid"))},
      {"-smbios", "type=2,serial=" + planted.at("dmi_board_serial")},
      {"-drive", "if=none,id=disk,format=raw,file=" + ReplaceAll(disk, ",", ",,")},
      {"-device", "nvme,drive=disk,serial=" + planted.at("disk_serial")},
      {"-kernel", GuestKernel()},
      {"-initrd", initramfs},
      {"-append",
       fmt::format("console=ttyS0 quiet panic=-1 no_timer_check mitigations=off {}security={} {}",
                   tick, machine.security_module, planted.at("kernel_cmdline"))}};
  for (const auto& [flag, value] : options) argv.insert(argv.end(), {flag, value});
  return argv;
}

}  // namespace

const std::map<std::string, std::string>& Planted() {
  static const std::map<std::string, std::string> values = {
      {"cpuinfo_model", "Planted Quartz 4471"},
      {"date_tz", "Pacific/Chatham"},
      {"disk_serial", "PLANTEDDISK5520"},
      {"dmi_board_serial", "PLANTEDBOARD8163"},
      {"dmi_product_name", "Planted Dune 9000"},
      {"dmi_product_serial", "PLANTEDCASE2749"},
      {"dmi_product_uuid", "5a4d6e1c-7b3f-4c28-9d10-e6f2a8b47c93"},
      {"hostname_cmd", "planted-host-31"},
      {"ip_addr", "192.0.2.77"},
      {"ip_route", "192.0.2.254"},
      {"kernel_cmdline", "planted.argument=6038"},
      {"mac_address", "02:5a:4d:6e:1c:7b"},
      {"machine_id", "7c1e5b9a3d2f48e6a0b4c8d7f1e29a35"}};
  return values;
}

Path LabFolder() { return ProductsFolder().parent_path() / "suites/self/lab"; }

std::vector<std::string> LabLacks() {
  std::vector<std::string> lacks;
  const auto is_missing = [](const char* program) { return !process::FindProgram(program); };
  std::ranges::copy_if(kInside, std::back_inserter(lacks), is_missing);
  std::ranges::copy_if(kOutside, std::back_inserter(lacks), is_missing);
  if (!fs::exists(KernelTree())) lacks.push_back(KernelTree());
  return lacks;
}

Lab::Lab(const Equipment& equipment) {
  process::OutputOf(
      {{"cmake", "--install", BuildTree(), "--strip", "--prefix", root_ / "usr/local"}});
  Argv assemble = {LabFolder() / "assemble", root_, KernelTree(), Join(equipment.modules, " ")};
  for (const std::string& program : Argv(kInside.begin(), kInside.end()) + equipment.programs)
    assemble.push_back(drivers::RequireProgram(program));
  process::OutputOf({assemble}, std::chrono::minutes(3));

  std::string variables;
  for (const auto& [name, value] : Planted()) variables += fmt::format("{}='{}'\n", name, value);
  WriteFile(root_ / "lab/planted", variables);
}

void Lab::Give(const Path& source, const Path& place) {
  const Path target = root_ / ("/lab" / place).relative_path();
  fs::create_directories(target.parent_path());
  fs::copy(source, target, fs::copy_options::recursive);
}

Path Lab::Boot(const std::string& experiment, const LabMachine& machine) {
  Give(LabFolder() / (experiment + ".sh"), "experiment");
  const Path initramfs = folder_ / "initramfs";
  const Path disk = folder_ / "disk";
  Path out = BuildTree() / "lab" / experiment;
  const Path log = out.native() + ".log";
  fs::remove_all(out);
  fs::create_directories(out);
  image::WriteArchive(root_, initramfs, image::ArchiveFormat::kCpio);
  WriteFile(disk, "");
  fs::resize_file(disk, 1024 * kMiB);

  const process::Output boot =
      process::RunProgram({QemuLine(machine, initramfs, disk, log)}, machine.limit);
  if (!process::RunProgram({{"tar", "-xf", disk, "-C", out}}).ok() ||
      !fs::exists(out / "finished")) {
    const std::string console = TryReadFile(log).value_or("") + boot.err;
    throw MeasureError(
        "the experiment {}:\n{}", boot.timed_out ? "timed out" : "failed",
        console.substr(console.size() - std::min<std::size_t>(console.size(), 6000)));
  }
  return out;
}

}  // namespace sandgauge
