// The lab host: a virtual machine with DMI, AppArmor, SELinux, cgroup v2 and real kernel modules.
// It is the one place where the right answers are known, because we planted them.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "fixtures/io/file.h"
#include "fixtures/process/child.h"

namespace sandgauge {

// What the lab host says of itself, by the name of the identifier that reads it.
const std::map<std::string, std::string>& Planted();

// The programs and files that it needs and this machine lacks.
std::vector<std::string> LabLacks();

// This folder, in the source tree.
Path LabFolder();

// What an experiment needs, beyond sandgauge and the engines that every lab host has.
struct Equipment {
  Argv programs;  // Names or paths. They go to /usr/bin, with their libraries.
  Argv modules;
};

struct LabMachine {
  std::string security_module = "apparmor";
  bool runs_microvms = false;  // For an experiment that sources /lab/kvm.sh.
  Duration limit = std::chrono::minutes(35);
};

class Lab {
 public:
  explicit Lab(const Equipment& equipment = {});

  // Copies a file or a folder to `place`, which is under /lab unless it is absolute.
  void Give(const Path& source, const Path& place);

  // Boots it and runs the script `experiment`.sh of this folder. Returns build/lab/`experiment`,
  // which then holds what the script wrote; the console's text is beside it. Throws a MeasureError
  // with the end of that text if any command of the script fails.
  Path Boot(const std::string& experiment, const LabMachine& machine = {});

 private:
  TempFolder folder_;
  Path root_ = folder_ / "root";
};

}  // namespace sandgauge
