// From options to a plan: which products are taken, on which axes, against which baseline.

#pragma once

#include "suites/harness/run_plan.h"
#include "suites/runner/stage.h"

namespace sandgauge::runner {

// The products that the options name, or every shipped one but the control, as their files describe
// them and on all the axes asked for. Runs nothing. Throws an InputError.
std::vector<Subject> LoadSubjects(Stage& stage);

// Also asks each driver what is installed, and leaves a product that was not named and cannot
// start here with its desk axes alone.
RunPlan MakePlan(Stage& stage);

// Fills in what the driver knows. Returns why the product cannot start here, or nothing. With
// `by_starting`, a sandbox of a local product is really started.
std::string Examine(Stage& stage, Subject& subject, bool by_starting);

// How many sandboxes to run at a time.
int JobsFor(const RunPlan& plan);

// Whether the options select a case, so that its absence from a run means something.
bool IsInScope(const RunPlan& plan, const CaseId& id);

// For each product whose live axes were left out, a line that says why.
std::string NotStarted(const std::vector<Subject>& subjects);

}  // namespace sandgauge::runner
