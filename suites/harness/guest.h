// A suite whose cases each have a live sandbox of their own, and ask its guest what they like.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "matchers/reply.h"
#include "suites/harness/suite.h"

namespace sandgauge {

// A reply is the sandbox's yes or no. If the guest could not find out (it ran out of descriptors, a
// command timed out), there is no reply for Not() to pass on: the case ends there, unmeasured.
class Guest {
 public:
  Guest(Attend attend, Docket& docket) : attend_(std::move(attend)), docket_(docket) {}

  // Succeeds if the path is there. It follows links.
  Reply Stat(const std::string& path) const { return Ask({Errand::Kind::kStat, {path}}); }
  Reply Read(const std::string& path) const { return Ask({Errand::Kind::kRead, {path}}); }
  // Succeeds if the guest could write to the path, or create it. Nothing is written.
  Reply WriteTest(const std::string& path) const { return Ask({Errand::Kind::kWrite, {path}}); }
  // With no shell, and with the program looked up in the guest's $PATH.
  Reply Run(std::vector<std::string> command) const {
    return Ask({Errand::Kind::kRun, std::move(command)});
  }

 private:
  Reply Ask(const Errand& errand) const;

  Attend attend_;
  Docket& docket_;
};

// With checks of your own type, each is a case: see Suite.
template <class Check>
class SandboxTestWith : public SuiteOn<Guest, Check> {
 protected:
  // The sandbox starts on first use, and ends with the case.
  const Guest& guest() {
    if (!guest_) guest_.emplace(this->session().Enter(), this->session().docket());
    return *guest_;
  }

 private:
  std::optional<Guest> guest_;
};

using SandboxTest = SandboxTestWith<NamedCheck>;

}  // namespace sandgauge
