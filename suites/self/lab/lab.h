// The lab host: a virtual machine with DMI, AppArmor, SELinux, cgroup v2 and real kernel modules.
// It is the one place where the right answers are known, because we planted them.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "fixtures/io/file.h"

namespace sandgauge {

// What the lab host says of itself, by the name of the identifier that reads it.
const std::map<std::string, std::string>& Planted();

// The programs and files that it needs and this machine lacks.
std::vector<std::string> LabLacks();

class Lab {
 public:
  // Installs sandgauge and the engines into its root file system.
  Lab();

  // Copies a file to /lab/`name`.
  void Give(const Path& file, const std::string& name);

  // Boots it under a security module, "apparmor" or "selinux", and runs the script of that name in
  // this folder. Returns a folder with what the script wrote. Throws a MeasureError with the end of
  // the console's text if any command of the script fails.
  Path Boot(const std::string& security_module);

 private:
  TempFolder folder_;
  Path root_ = folder_ / "root";
};

}  // namespace sandgauge
