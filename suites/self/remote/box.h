// The real sandbox behind a stand-in server: bubblewrap, whose first process runs shell commands
// as a product's agent does.

#pragma once

#include <mutex>
#include <string>

#include "fixtures/process/child.h"

namespace sandgauge {

// How the first process looks from the host.
struct Marks {
  std::string program = "agent";
  Argv arguments;
  Argv environment;  // NAME=value
};

// The bubblewrap command line, up to what it binds at /tmp and runs.
Argv BoxCommand();

class Box {
 public:
  explicit Box(const Marks& marks);

  // Makes a file that is not executable. False unless `path` is directly in /tmp.
  bool Write(const Path& path, std::string_view content) const;
  void Chmod(const Path& path, int mode) const;

  // How the shell gets the command: as an argument, or on its standard input.
  enum class Feed { kArgument, kInput };
  process::Output Run(const std::string& command, Feed feed = Feed::kArgument);

 private:
  TempFolder folder_;
  std::mutex mutex_;
  process::Child agent_;
};

}  // namespace sandgauge
