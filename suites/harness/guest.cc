#include "suites/harness/guest.h"

namespace sandgauge {

Reply Guest::Ask(const Errand& errand) const {
  Look<Reply> look;
  try {
    look = attend_(errand);
  } catch (const std::exception& error) {
    look = Gap{error.what(), Obstacle::kError};  // Noted here, since the case may catch it.
  }
  if (Reply* reply = std::get_if<Reply>(&look)) return std::move(*reply);
  docket_.NoteDoubt(JudgeLook(look, [](const Reply&) { return Judgement(); }));
  EndCase();
}

}  // namespace sandgauge
