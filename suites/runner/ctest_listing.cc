#include "suites/runner/ctest_listing.h"

#include <map>
#include <set>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "suites/runner/plan.h"

namespace sandgauge::runner {
namespace {

std::string LabelsOf(const Axis& axis) {
  return fmt::format("\"{};{}\"", axis.name, Join(axis.groups, ";"));
}

// A bracket argument that nothing in `text` can close.
std::string Argument(const std::string& text) {
  std::string fence = "=";
  while (Contains(text, ']' + fence)) fence += '=';
  return fmt::format("[{0}[{1}]{0}]", fence, text);
}

// An advisory may be listed under another of its ids, which only its judgement tells.
std::string Misses(const RunPlan& plan, const std::set<CaseId>& planned) {
  std::string listing;
  for (const auto& [id, entry] : plan.baseline.cases) {
    if (!Holds(entry.verdict) || planned.contains(id) || !IsInScope(plan, id)) continue;
    const Axis& axis = *FindAxis(DefinedAxes(), id.axis);
    if (!IsDesk(axis))
      listing += fmt::format("sandgauge_miss({} {})\n", LabelsOf(axis), Argument(ToString(id)));
  }
  return listing;
}

}  // namespace

std::string FixtureName(const std::string& product, const std::string& part) {
  return fmt::format("observe.{}.{}", product, part);
}

std::string CtestListing(const RunPlan& plan, const std::vector<PlannedCase>& cases) {
  using Fixture = std::pair<std::string, std::string>;  // A product and a part.
  std::map<std::pair<const Axis*, Fixture>, std::string> groups;
  std::map<Fixture, std::set<std::string>> axes;
  std::set<Fixture> guarded;
  std::set<CaseId> ids;
  for (const PlannedCase& planned : cases) {
    const Fixture fixture(planned.id.product, planned.part);
    groups[{planned.axis, fixture}] += ' ' + Argument(ToString(planned.id));
    axes[fixture].insert(planned.id.axis);
    ids.insert(planned.id);
    if (planned.edition <= plan.baseline.edition || plan.baseline.cases.contains(planned.id) ||
        planned.id.axis == kPolicyAxis)
      guarded.insert(fixture);
  }
  std::set<Fixture> added;
  std::string listing;
  for (const auto& [key, members] : groups) {
    const auto& [axis, fixture] = key;
    const std::string name = FixtureName(fixture.first, fixture.second);
    if (added.insert(fixture).second) {
      listing += fmt::format("sandgauge_fixture({} \"{}\" {} {}{})\n", name,
                             Join({axes[fixture].begin(), axes[fixture].end()}, ";"), fixture.first,
                             fixture.second, guarded.contains(fixture) ? "" : " --unguarded");
    }
    listing += fmt::format("sandgauge_cases({} {}{})\n", name, LabelsOf(*axis), members);
  }
  return listing + Misses(plan, ids);
}

}  // namespace sandgauge::runner
