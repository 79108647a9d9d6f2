#include "suites/runner/progress.h"

#include <gmock/gmock.h>

#include <future>
#include <sstream>

namespace sandgauge::runner {
namespace {

// A terminal that can be waited on.
class WatchedTerminal : public std::stringbuf {
 public:
  explicit WatchedTerminal(std::string awaited) : awaited_(std::move(awaited)) {}

  bool Shows() { return shown_.get_future().wait_for(kPatience) == std::future_status::ready; }

 private:
  static constexpr std::chrono::seconds kPatience{30};

  int sync() override {
    if (str().ends_with(awaited_) && !std::exchange(was_shown_, true)) shown_.set_value();
    return 0;
  }

  std::string awaited_;
  std::promise<void> shown_;
  bool was_shown_ = false;
};

TEST(Progress, CountsWhatIsDoneNamesWhatIsRunningAndErasesItself) {
  WatchedTerminal screen(" s  second, third");
  std::ostream terminal(&screen);
  {
    Progress progress(3, &terminal, 80);
    progress.During("first", [] {});
    const auto third = [&] { return progress.During("third", [&] { return screen.Shows(); }); };
    EXPECT_TRUE(progress.During("second", third));
  }
  EXPECT_THAT(screen.str(), testing::HasSubstr("\r\x1b[K[1/3] "));
  EXPECT_THAT(screen.str(), testing::EndsWith("\r\x1b[K"));
}

TEST(Progress, StaysOnOneLineOfANarrowTerminal) {
  WatchedTerminal screen(std::string(30, 'x'));
  std::ostream terminal(&screen);
  Progress progress(1, &terminal, 40);
  EXPECT_TRUE(progress.During(std::string(60, 'x'), [&] { return screen.Shows(); }));
  EXPECT_THAT(screen.str(), testing::Not(testing::HasSubstr(std::string(35, 'x'))));
}

}  // namespace
}  // namespace sandgauge::runner
