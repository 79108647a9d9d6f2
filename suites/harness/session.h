// One process's share of a run: its cases, what they are judged from, and the records so far. Each
// case is handed the session in its parameter.

#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fixtures/model/evidence.h"
#include "fixtures/model/guest_command.h"
#include "matchers/remedies/remedy.h"
#include "suites/harness/case_log.h"
#include "suites/harness/cases.h"
#include "suites/harness/locator.h"
#include "suites/harness/observation.h"

namespace sandgauge::inline harness {

// Has the guest of a live sandbox run a command. The sandbox ends with the function.
using AskGuest = std::function<Look<Reply>(const GuestCommand&)>;

// How cases get at the world. The harness itself starts nothing.
struct Sources {
  std::function<Observation(const Subject&, const std::string& part)>
      observe;  // Asked once for each.
  std::function<AskGuest(const Subject&)> enter;
  // Takes the host's identifiers out of what a failed expectation has printed.
  std::function<std::string(std::string)> blank = std::identity();
  // The files that define the sandbox.
  std::function<std::vector<SourceLine>(const Product&)> definitions = [](const Product&) {
    return std::vector<SourceLine>();
  };
};

class Session {
 public:
  using Choice = std::function<bool(const PlannedCase&)>;

  // Registers the suites with GoogleTest, which allows that once in a process. With a choice, has
  // the chosen cases alone. Throws an InputError.
  explicit Session(RunPlan plan, const Choice& is_chosen = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  const RunPlan& plan() const { return plan_; }
  const std::vector<PlannedCase>& cases() const { return cases_; }

  // Runs the cases, and returns a record for each. Prints nothing.
  std::vector<Record> Run(Sources sources);

  // As of the run's date. Throws an InputError.
  const Dossier& DossierOf(const Subject& subject);

  // For a suite's list of parameters, which GoogleTest calls with no argument: the session whose
  // constructor is running.
  static Session& BeingPlanned();
  std::vector<const Subject*> SubjectsOf(const Axis& axis) const;
  // Returns how the parameter must print.
  std::string Offer(PlannedCase offer);

  // For the body of the running case. If its observation failed, these end the case as an error.
  const PlannedCase& current() const { return *current_; }
  CaseLog& log() { return *log_; }
  AskGuest Enter();
  // What the running case's remedy depends on.
  remedies::SandboxConfig Sandbox();
  template <Observable Sights>
  const Sights& Observed() {
    return std::get<Sights>(Require().sights);
  }

 private:
  class CaseListener;

  const Observation& Hold();
  const Observation& Require();
  // Applies the baseline, and keeps the record.
  const Record& Conclude();
  Locator& LocatorOf(const Subject& subject);

  const std::vector<Axis>& axes_ = DefinedAxes();
  RunPlan plan_;
  std::map<std::string, PlannedCase> offers_;
  std::vector<PlannedCase> cases_;
  std::map<std::pair<const Subject*, const Axis*>, std::int64_t> axis_cases_;
  std::string filter_;  // That has GoogleTest run the cases, and no other test.

  Sources sources_;
  std::map<std::pair<const Subject*, std::string>, Observation> observations_;
  std::map<std::string, Dossier> dossiers_;
  std::map<const Subject*, Locator> locators_;
  const PlannedCase* current_ = nullptr;
  std::optional<CaseLog> log_;
  std::vector<Record> records_;
};

// "leak.runc.boot_id: the guest sees ...", with its notes and what the baseline makes of it.
std::string Describe(const Record& record);

}  // namespace sandgauge::inline harness
