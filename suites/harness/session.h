// One process's share of a run: what is to be judged, from which observations, and the records so
// far. GoogleTest gives parameter lists and tests no context, so there is one current session.

#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "fixtures/catalog/options.h"
#include "matchers/baseline.h"
#include "suites/harness/observation.h"
#include "suites/harness/subject.h"

namespace sandgauge {

// What is settled before anything is observed.
struct RunPlan {
  std::string id;
  Options options;
  std::vector<Subject> subjects;
  Baseline baseline;
  bool desk_findings_are_notices = false;
};

struct PlannedCase {
  const Subject* subject;
  CaseId id;
  Part part;
};

class Session {
 public:
  using Observe = std::function<Observation(const Subject&, Part)>;

  // Registers the suites' cases with GoogleTest, which allows that once in a process. With `only`,
  // registers that case alone. Throws an InputError if two cases have one id.
  explicit Session(RunPlan plan, std::optional<CaseId> only = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  static Session& Current();

  const RunPlan& plan() const { return plan_; }
  const Options& options() const { return plan_.options; }
  const std::deque<PlannedCase>& cases() const { return cases_; }

  // Runs the cases, and returns a record for each. `observe` is asked once for each product and
  // part. Failures are printed only if `explain` is set.
  std::vector<Record> Run(Observe observe, bool explain);

  // For suite.h.
  std::vector<const Subject*> SubjectsOf(Axis axis) const;
  // Counts the case toward its axis. Null if this process does not run it.
  const PlannedCase* Plan(const Subject& subject, Axis axis, const std::string& check, Part part);
  const Observation& Observed(const PlannedCase& planned);
  // Applies the baseline, and keeps the record.
  const Record& Conclude(const PlannedCase& planned, ProductFacts facts, Judgement judgement);

 private:
  RunPlan plan_;
  std::optional<CaseId> only_;
  std::deque<PlannedCase> cases_;
  std::map<std::pair<const Subject*, Axis>, std::set<std::string>> checks_;
  Observe observe_;
  std::map<std::pair<const Subject*, Part>, Observation> observations_;
  std::vector<Record> records_;
};

}  // namespace sandgauge
