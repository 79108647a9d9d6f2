// One line on a terminal that says what long work is doing.

#pragma once

#include <chrono>
#include <condition_variable>
#include <iosfwd>
#include <list>
#include <mutex>
#include <string>
#include <thread>

namespace sandgauge::runner {

// The line is redrawn as time passes, and erased at the end. Work that is soon over shows nothing.
// Safe in threads.
class Progress {
 public:
  // On standard error, if that is a terminal. `steps` is how many there will be.
  explicit Progress(std::size_t steps = 1);
  // Null is for no terminal.
  Progress(std::size_t steps, std::ostream* terminal, std::size_t columns);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // Names the step for as long as `work` takes, and returns what that does.
  template <class Work>
  auto During(const std::string& step, Work work) {
    const Step running(*this, step);
    return work();
  }

 private:
  class Step {
   public:
    Step(Progress& progress, const std::string& name);
    Step(const Step&) = delete;
    Step& operator=(const Step&) = delete;
    ~Step();

   private:
    Progress& progress_;
    std::list<std::string>::iterator entry_;
  };

  void KeepDrawing(std::ostream& terminal, std::size_t columns);

  const std::size_t steps_;
  std::mutex mutex_;
  std::condition_variable ending_;
  std::list<std::string> running_;
  std::size_t done_ = 0;
  bool has_ended_ = false;
  std::thread painter_;
};

}  // namespace sandgauge::runner
