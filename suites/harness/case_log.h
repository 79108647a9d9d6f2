// All that happens in the body of one case, and the one judgement that it comes to.

#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "fixtures/model/judgement.h"

namespace sandgauge::inline harness {

// Safe in threads.
class CaseLog {
 public:
  // The case has looked at its sandbox, or at the evidence.
  void NoteLook();
  // An EXPECT_* or an ASSERT_* begins.
  void NoteExpectation();

  // That expectation's whole matcher was a claim, which judged so.
  void NoteClaim(Judgement judgement);
  // What the case's author streamed after that claim.
  void NoteRemark(const std::string& remark);
  // That expectation failed, and was no claim.
  void NoteFailure(std::string message);
  // Something was not judged: a look, the rest of the body, or a claim inside a larger matcher,
  // where Not() would otherwise turn it into a pass. A judged one is passed over.
  void NoteUnmeasured(const Judgement& judgement);

  // A case of one claim has that claim's judgement. Any failure makes it a fail, whose members are
  // the expectations that failed, so that accepting one accepts no other. Else a doubt prevails. A
  // case that expected nothing, or looked at nothing, is an error.
  Judgement Conclude() const;

 private:
  struct Entry {
    int expectation = 0;
    Judgement judgement;
    bool is_claim = false;
  };

  Judgement Merged() const;

  mutable std::mutex mutex_;
  bool looked_ = false;
  int expectations_ = 0;
  std::vector<Entry> entries_;
  std::optional<Judgement> unmeasured_;
};

}  // namespace sandgauge::inline harness
