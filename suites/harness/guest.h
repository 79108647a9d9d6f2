// A suite whose cases each have a live sandbox of their own, and ask its guest what they like.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "matchers/reply.h"
#include "suites/harness/suite.h"

namespace sandgauge::inline harness {

// A reply is the sandbox's yes or no. If the guest could not find out (it ran out of descriptors, a
// command timed out), there is no reply for Not() to pass on: the case ends there, unmeasured.
class Guest {
 public:
  Guest(AskGuest ask, CaseLog& log) : ask_(std::move(ask)), log_(log) {}

  // Succeeds if the path is there. It follows links.
  Reply Stat(const std::string& path) const { return Ask({GuestCommand::Kind::kStat, {path}}); }
  Reply Read(const std::string& path) const { return Ask({GuestCommand::Kind::kRead, {path}}); }
  // Succeeds if the guest could write to the path, or create it. Nothing is written.
  Reply WriteTest(const std::string& path) const {
    return Ask({GuestCommand::Kind::kWrite, {path}});
  }
  // With no shell, and with the program looked up in the guest's $PATH.
  Reply Run(std::vector<std::string> command) const {
    return Ask({GuestCommand::Kind::kRun, std::move(command)});
  }

 private:
  Reply Ask(const GuestCommand& command) const;

  AskGuest ask_;
  CaseLog& log_;
};

// With checks of your own type, each is a case: see Suite.
template <class Check>
class SandboxTestWith : public SuiteOn<Guest, Check> {
 protected:
  // The sandbox starts on first use, and ends with the case.
  const Guest& guest() {
    if (!guest_) guest_.emplace(this->session().Enter(), this->session().log());
    return *guest_;
  }

 private:
  std::optional<Guest> guest_;
};

using SandboxTest = SandboxTestWith<NamedCheck>;

}  // namespace sandgauge::inline harness
