#include "suites/harness/guest.h"

namespace sandgauge::inline harness {

Reply Guest::Ask(const GuestCommand& command) const {
  Look<Reply> look;
  try {
    look = ask_(command);
  } catch (const std::exception& error) {
    look = Gap{error.what(), Obstacle::kError};  // Noted here, since the case may catch it.
  }
  if (Reply* reply = std::get_if<Reply>(&look)) return std::move(*reply);
  log_.NoteUnmeasured(JudgeLook(look, [](const Reply&) { return Judgement(); }));
  EndCase();
}

}  // namespace sandgauge::inline harness
