#include "suites/harden/trials.h"

#include <csignal>

#include "fixtures/catalog/catalog.h"
#include "fixtures/drivers/launch/launch.h"
#include "fixtures/host/redaction.h"
#include "fixtures/io/inert.h"
#include "fixtures/observer/boundary.h"
#include "reports/formats/report_json.h"
#include "suites/harden/filter.h"

namespace sandgauge::harden {
namespace {

constexpr Duration kLongestRun = std::chrono::hours(1);

// A run that is interrupted removes its sandboxes, which one that is killed cannot.
process::Output RunToItsEnd(const Argv& argv) {
  process::Child run({argv});
  try {
    return run.Wait(kLongestRun);
  } catch (const process::Interrupted&) {
    const process::Uninterruptible finish;
    run.Signal(SIGTERM);
    run.Wait(process::kDefaultLimit);
    throw;
  }
}

void RunWorkloads(observer::Visit& visit, const std::string& users) {
  const guest::Answer built_in =
      visit.Ask({.last = users.empty(), .topic = guest::Topic::kHeavyWorkload});
  if (!built_in.workload_failure.empty())
    throw MeasureError("the built-in workload fails: {}", built_in.workload_failure);
  if (!users.empty()) visit.RunWorkload(guest::Topic::kHeavyWorkload);
}

}  // namespace

Draft Trials::DraftWith(const std::vector<Edit>& edits) {
  return writer_.With(edits, [this](const Draft& draft) { return FilterInForce(draft); });
}

reports::Report Trials::Measure(const std::vector<Edit>& edits) {
  const Draft draft = DraftWith(edits);
  const drivers::Workspace folder;  // Which a later run removes, if this one is killed.
  // A policy may change the user, who could not replace what the workload had made as root.
  const std::string workload = stage_.policy() && edits.empty() ? "" : stage_.options().workload;
  try {
    Enter(draft, folder.path(),
          [&workload](observer::Visit& visit) { RunWorkloads(visit, workload); });
  } catch (const InputError& refusal) {
    if (edits.empty()) throw;
    throw MeasureError("{}",
                       Inert(host::Redacted(refusal.what()), 1000));  // The edits are to blame.
  }
  return Run(folder.path());
}

void Trials::Rehearse(const std::vector<Edit>& edits) {
  const drivers::Workspace folder;
  Enter(DraftWith(edits), folder.path(),
        [this](observer::Visit& visit) { RunWorkloads(visit, stage_.options().workload); });
}

const BoundarySights& Trials::Observe(const std::vector<Edit>& edits, SandboxClass sandbox_class) {
  if (observed_ && observed_->first == edits) return observed_->second;
  const drivers::Workspace folder;
  Prepare(DraftWith(edits), folder.path(), [&](observer::Target target) {
    target.sandbox_class = sandbox_class;
    target.policy = &stage_.policy().value();
    observed_.emplace(edits, observer::ObserveBoundary(target));
  });
  return observed_->second;
}

void Trials::Prepare(const Draft& draft, const Path& folder,
                     const std::function<void(observer::Target)>& work) {
  Draft placed = draft;
  PlaceIn(folder, placed);
  for (const auto& [name, content] : placed.files)
    WriteFile(folder / name, content,
              name == kProductFile ? Visibility::kOwnerOnly : Visibility::kEveryone);
  const Product product = drivers::WithLauncherDefaults(LoadProduct(folder / kProductFile));
  const std::unique_ptr<drivers::Driver> driver = drivers::MakeDriver(product);
  try {
    work({product, *driver, stage_.options(), product.sandbox_class, stage_.image()});
  } catch (const MeasureError& error) {
    throw MeasureError("{}", Inert(host::Redacted(error.what()), 1000));
  }
}

void Trials::Enter(const Draft& draft, const Path& folder,
                   const std::function<void(observer::Visit&)>& work) {
  Prepare(draft, folder, [&work](const observer::Target& target) {
    observer::Visit visit;
    visit.Start(target);
    work(visit);
  });
}

JsonNode Trials::FilterInForce(const Draft& draft) {
  const auto& key = draft.files;
  if (filters_.contains(key)) return filters_.at(key);
  const drivers::Workspace folder;  // Which a later run removes, if this one is killed.
  Enter(draft, folder.path(), [&](observer::Visit& visit) {
    std::string why_not;
    const std::optional<pid_t> pid = visit.Hold(why_not);
    if (!pid) throw MeasureError("the filter in force cannot be read: {}", why_not);
    filters_[key] = ProfileOfContainer(*pid);
  });
  return filters_.at(key);
}

// In another process, because GoogleTest takes its cases only once.
reports::Report Trials::Run(const Path& folder) const {
  const Options& options = stage_.options();
  Argv run = {std::filesystem::read_symlink("/proc/self/exe"),
              "run",
              options.policy.empty() ? "--axis=live" : "--axis=boundary",
              "--product=" + (folder / kProductFile).string(),
              "--out=" + (folder / "report").string(),
              "--as-of=" + ToString(options.as_of),
              fmt::format("--jobs={}", options.jobs),
              fmt::format("--timeout={}", options.timeout.count())};
  for (const auto& [flag, value] : {std::pair("--image=", &options.image),
                                    {"--policy=", &options.policy},
                                    {"--host-snapshot=", &options.host_snapshot},
                                    {"--apparmor-profile=", &options.apparmor_profile},
                                    {"--selinux-label=", &options.selinux_label},
                                    {"--witness=", &options.witness}}) {
    if (!value->empty()) run.push_back(flag + *value);
  }
  if (options.load_modules) run.emplace_back("--load-modules");

  // A trial is no part of the CI job's summary.
  const process::Output output = RunToItsEnd(Argv{"env", "-u", "GITHUB_STEP_SUMMARY"} + run);
  if (!std::filesystem::exists(folder / "report" / "report.json"))
    throw MeasureError("its run {}", output.Describe());
  reports::Report report = reports::LoadReport(folder / "report");
  if (const auto errors = reports::ErrorsOf(report.rows.at(0)); !errors.empty())
    throw MeasureError("{}", errors.begin()->first);
  return report;
}

}  // namespace sandgauge::harden
