#include "suites/runner/progress.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <iostream>

#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "suites/runner/command.h"

namespace sandgauge::runner {
namespace {

constexpr std::chrono::milliseconds kRedraw(200);
constexpr const char* kEraseLine = "\r\x1b[K";

std::size_t ColumnsOfTerminal() {
  winsize size = {};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
  return size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Progress::Progress(std::size_t steps)
    : Progress(steps, IsCapableTerminal(STDERR_FILENO) ? &std::cerr : nullptr,
               ColumnsOfTerminal()) {}

Progress::Progress(std::size_t steps, std::ostream* terminal, std::size_t columns) : steps_(steps) {
  if (terminal != nullptr) painter_ = std::thread([=, this] { KeepDrawing(*terminal, columns); });
}

Progress::~Progress() {
  if (!painter_.joinable()) return;
  {
    const std::lock_guard lock(mutex_);
    has_ended_ = true;
  }
  ending_.notify_one();
  painter_.join();
}

void Progress::KeepDrawing(std::ostream& terminal, std::size_t columns) {
  using std::chrono::steady_clock;
  const steady_clock::time_point start = steady_clock::now();
  bool has_drawn = false;
  std::unique_lock lock(mutex_);
  while (!ending_.wait_for(lock, kRedraw, [this] { return has_ended_; })) {
    const std::string line =
        fmt::format("{}{} s  {}", steps_ > 1 ? fmt::format("[{}/{}] ", done_, steps_) : "",
                    (steady_clock::now() - start) / std::chrono::seconds(1),
                    Join({running_.begin(), running_.end()}, ", "));
    // A line that wrapped could not be erased.
    terminal << kEraseLine + line.substr(0, columns - 1) << std::flush;
    has_drawn = true;
  }
  if (has_drawn) terminal << kEraseLine << std::flush;
}

Progress::Step::Step(Progress& progress, const std::string& name) : progress_(progress) {
  const std::lock_guard lock(progress_.mutex_);
  entry_ = progress_.running_.insert(progress_.running_.end(), Inert(name));
}

Progress::Step::~Step() {
  const std::lock_guard lock(progress_.mutex_);
  progress_.running_.erase(entry_);
  ++progress_.done_;
}

}  // namespace sandgauge::runner
