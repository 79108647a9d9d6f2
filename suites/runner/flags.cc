#include "suites/runner/flags.h"

#include <algorithm>
#include <cctype>
#include <thread>

#include "fixtures/catalog/catalog.h"
#include "fixtures/catalog/policy/load.h"
#include "fixtures/io/argv.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/json.h"
#include "fixtures/io/text.h"
#include "fixtures/plants/listener.h"
#include "reports/fold/report.h"
#include "reports/formats/screen.h"
#include "suites/harness/run_plan.h"

namespace sandgauge::runner {
namespace {

namespace fs = std::filesystem;

bool Exists(const Path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

// Every axis, and then every group.
std::vector<std::string> Selectors() {
  std::vector<std::string> names;
  for (const Axis& axis : DefinedAxes()) names.push_back(axis.name);
  for (const Axis& axis : DefinedAxes()) {
    for (const std::string& group : axis.groups) {
      if (std::ranges::count(names, group) == 0) names.push_back(group);
    }
  }
  return names;
}

// In the order of reports.
std::vector<std::string> AxesSelectedBy(const std::vector<std::string>& selectors) {
  const std::vector<std::string> known = Selectors();
  for (const std::string& name : selectors) {
    if (std::ranges::count(known, name) == 0)
      throw InputError("--axis: no axis is named \"{}\"{}", name,
                       Suggestion(name, {known.begin(), known.end()}));
  }
  std::vector<std::string> axes;
  for (const Axis& axis : DefinedAxes()) {
    const auto selects = [&axis](const std::string& name) {
      return name == axis.name || IsIn(axis, name);
    };
    if (std::ranges::any_of(selectors, selects)) axes.push_back(axis.name);
  }
  return axes;
}

void CheckLabel(const std::string& label) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.';
  };
  if (label == reports::kStudyLabel)
    throw InputError("--label: \"{}\" is reserved for the published rows", label);
  if (label.size() > 64 || !std::ranges::all_of(label, is_plain)) {
    throw InputError(
        "--label: \"{}\" is not a label; use up to 64 letters, digits, '.', '_' and '-'", label);
  }
}

void SelectLine(Options& options) {
  if (options.line.empty()) {
    if (options.line_name.empty()) return;
    throw InputError("--name names a launch line; give one after --");
  }
  if (!options.image.empty())
    throw InputError("--image does not go with a launch line, which names its own files");
  if (!options.line_name.empty() && !IsProductName(options.line_name))
    throw InputError("--name: \"{}\" is not a name; use a-z, 0-9, '_' and '-'", options.line_name);
  options.products.emplace_back(kLaunchLine);
}

// A policy is always judged, and with no baseline it is all that is: no axis of ours has to run.
void SelectPolicy(const std::vector<std::string>& selectors, Options& options) {
  if (options.policy.empty()) {
    std::erase(options.axes, kPolicyAxis);
    if (std::ranges::count(selectors, kPolicyAxis) > 0 ||
        (options.axes.empty() && !selectors.empty()))
      throw InputError("--axis: there is no policy to judge; give --policy");
    return;
  }
  if (!options.engine_version.empty() || !options.checkout.empty())
    throw InputError(
        "--engine-version and --checkout start no sandbox, so they cannot judge --policy");
  if (selectors.empty() && HasBaseline(options)) return;
  for (const Axis& axis : DefinedAxes()) {
    const bool is_teams = FindAxis(ShippedAxes(), axis.name) == nullptr;
    const bool is_wanted = axis.name == kPolicyAxis || (selectors.empty() && is_teams);
    if (is_wanted && std::ranges::count(options.axes, axis.name) == 0)
      options.axes.push_back(axis.name);
  }
}

// These give the pin, so nothing needs to be started or contacted.
void NarrowToDesk(Options& options) {
  if (!options.engine_version.empty() && !options.checkout.empty()) {
    throw InputError("--engine-version and --checkout each give the pin; use one");
  }
  if (options.products.size() != 1)
    throw InputError("--engine-version and --checkout need exactly one --product");
  const std::vector<std::string> desk = AxesSelectedBy({kDesk});
  const auto is_desk = [&desk](const std::string& axis) {
    return std::ranges::count(desk, axis) > 0;
  };
  if (!std::ranges::all_of(options.axes, is_desk) || !options.image.empty()) {
    throw InputError(
        "--engine-version and --checkout start no sandbox, so they go with the axes {} alone",
        JoinAsProse(desk));
  }
  if (options.axes.empty()) options.axes = desk;
}

}  // namespace

std::vector<std::string> Items(const char* flag, const std::vector<std::string>& values) {
  std::vector<std::string> items;
  for (const std::string& value : values) {
    const bool whole = value.empty() || Exists(value);
    for (const std::string& item : whole ? std::vector{value} : Split(value, ',')) {
      if (Trim(item).empty()) throw InputError("{}: \"{}\" has an empty name in it", flag, value);
      if (std::ranges::count(items, Trim(item)) == 0) items.emplace_back(Trim(item));
    }
  }
  return items;
}

void RunFlags::AddSelection(CommandLine& command) {
  command.Suggest("--product", ShippedProductNames);
  command.Suggest("--axis", Selectors);
  command.Option(
      "--product", "NAME|FILE", given_.products,
      "A shipped product or a product file; repeat it, or use commas. Default: all shipped");
  command.Option(
      "--axis", "NAME", axes_,
      fmt::format("An axis or a group: {}; likewise. Default: all", Join(Selectors(), ", ")));
}

void RunFlags::AddLine(CommandLine& command) {
  command.Option("--name", "N", given_.line_name,
                 "The launch line's product name. Default: the launcher's");
  command.Rest(given_.line,
               "After --, the line that starts your sandbox, up to where your command would go:\n"
               "  -- docker run --rm -v \"$PWD:/src\" --memory 2g agent:latest");
}

void RunFlags::AddStarting(CommandLine& command) {
  command.Option("--image", "REF|TAR|DIR", given_.image, "The image that sandboxes start from");
  command.Option("--workload", "CMD", given_.workload,
                 "Run this in the sandbox as the heavy workload");
  command.Option("--host-snapshot", "FILE", given_.host_snapshot,
                 "From `sandgauge snapshot` on the sandbox's host");
  command.Option("--apparmor-profile", "NAME", given_.apparmor_profile,
                 "The loaded profile to try as a layer");
  command.Option("--selinux-label", "LABEL", given_.selinux_label,
                 "The process label to try as a layer");
  command.Option("--witness", "HOST:PORT", given_.witness,
                 "Where your `sandgauge witness` listens, for the guest to try");
  command.Option("--timeout", "SECONDS", timeout_,
                 "For each answer from a sandbox. Default: 30 to 120, by driver");
  command.Flag("--load-modules", given_.load_modules,
               "Also try primitives that would load a module into the host's kernel");
}

void RunFlags::AddJobs(CommandLine& command) {
  command.Option("--jobs", "N", jobs_, "Sandboxes at a time. Default: about one a core, up to 4");
}

void RunFlags::AddPolicy(CommandLine& command) {
  command.Suggest("--policy", PresetNames);
  command.Option("--policy", "FILE|PRESET", given_.policy,
                 "What the sandbox may do: a file from `sandgauge init`, or agent, pss-baseline, "
                 "pss-restricted or cis-docker");
}

void RunFlags::AddLive(CommandLine& command) {
  command.Option("--product", "NAME|FILE", given_.products, "A shipped product or a product file");
  AddStarting(command);
  AddLine(command);
  AddJobs(command);
}

void RunFlags::AddMeasuring(CommandLine& command) {
  AddSelection(command);
  AddPolicy(command);
  command.Option("--baseline", "FILE", given_.baseline, "The findings that are accepted");
  command.Option("--label", "L", given_.label,
                 "Keeps this run's rows apart when reports are merged");
  command.Option("--as-of", as_of_,
                 "The day to judge pins, advisories and expiry on. Default: today");
  command.Option("--evidence", "DIR", given_.evidence, "Evidence to use in place of the shipped");
  command.Option("--max-evidence-age", "DAYS", given_.max_evidence_age,
                 "Exit 3 if the evidence is older");
  command.Option("--engine-version", "V", given_.engine_version,
                 "Judge this pin, on the desk axes alone");
  command.Option("--checkout", "DIR", given_.checkout,
                 "Read the pin from the product's source, likewise");
  AddStarting(command);
  command.Flag("--show-values", given_.show_values, "Put raw host identifiers in the reports");
}

void RunFlags::AddAll(CommandLine& command) {
  AddMeasuring(command);
  AddLine(command);
  AddJobs(command);
  command.Flag(
      "--strict", given_.strict,
      "Under gate, exit 3 unless all of the baseline was compared and every case is guarded");
  command.Flag("--fail-on-unused", given_.fail_on_unused,
               "Under gate, exit 1 on an improvement, or an unused baseline entry or exception");
}

Options RunFlags::Read(const Path& elsewhere) const {
  Options options = given_;
  options.products = Items("--product", given_.products);
  SelectLine(options);
  options.axes = AxesSelectedBy(Items("--axis", axes_));
  SelectPolicy(Items("--axis", axes_), options);
  options.as_of = as_of_.value_or(Today());
  options.timeout = std::chrono::seconds(timeout_.value_or(0));
  constexpr int kMostJobs = 4;
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  options.jobs = jobs_.value_or(std::clamp(cores, 1, kMostJobs));
  options.has_spare_job = !jobs_ && options.jobs < kMostJobs;
  if (options.jobs == 0) throw InputError("--jobs: give at least 1");
  CheckLabel(options.label);
  if (!options.witness.empty() && plants::ParseEndpoint(options.witness, "--witness").port == 0)
    throw InputError("--witness: give the port that `sandgauge witness` printed, which is not 0");
  if (!options.engine_version.empty() || !options.checkout.empty()) NarrowToDesk(options);

  // What is nowhere stays as it was typed: it is a name, or whoever opens it will say so.
  const auto anchor = [&elsewhere](std::string& path) {
    if (path.empty()) return;
    const Path found = Exists(path) ? Path(path) : elsewhere / path;
    if (Exists(found)) path = fs::absolute(found).lexically_normal();
  };
  if (options.baseline != "none") anchor(options.baseline);
  if (!options.policy.empty() && std::ranges::count(PresetNames(), options.policy) == 0)
    anchor(options.policy);
  for (std::string* path :
       {&options.image, &options.evidence, &options.checkout, &options.host_snapshot})
    anchor(*path);
  for (std::string& product : options.products) {
    if (!IsProductName(product) && !Exists(product)) anchor(product);
  }
  return options;
}

void ReportOutlet::AddFlags(CommandLine& command) {
  command.Option("--out", "DIR", folder, "Where the reports go. Default: sandgauge-report");
  command.Flag("--verbose", verbose, "Print every table, in place of the summary");
}

std::string ReportOutlet::Directions() const {
  const std::string line = "The report is in " + Inert((Path(folder) / "report.html").native());
  const std::string hint = "  (--verbose prints every table)";
  const bool has_room = reports::screen::Width(line + hint) <= reports::screen::kColumns;
  const Argv explain =
      Argv{"sandgauge", "explain"} + (folder == kDefaultFolder ? Argv() : Argv{"--report", folder});
  return fmt::format("\nEvery finding in full: {}\n{}{}\n", Inert(ShellLine(explain)), line,
                     verbose || !has_room ? "" : hint);
}

}  // namespace sandgauge::runner
