// The commands that tell about this machine, and measure nothing.

#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <tuple>

#include "fixtures/catalog/catalog.h"
#include "fixtures/host/dormant.h"
#include "fixtures/host/policies.h"
#include "fixtures/host/snapshot_file.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/observer/inside.h"
#include "fixtures/observer/layer_resources.h"
#include "reports/formats/check_table.h"
#include "reports/formats/terminal.h"
#include "suites/harness/session.h"
#include "suites/runner/flags.h"
#include "suites/runner/plan.h"
#include "suites/runner/run_commands.h"

namespace sandgauge::runner {
namespace {

void PrintRow(std::string_view name, std::string_view state, std::string_view text) {
  const std::string lead = fmt::format("{:<17} {:<17} ", name, state);
  std::cout << (text.empty() ? std::string(Trim(lead)) + '\n'
                             : reports::Hanging(lead, Inert(text)));
}

ExitStatus List(Options options) {
  if (options.products.empty()) {
    PrintRow("-- LAUNCHER...", "yours",
             "The line that you run: docker run, podman run, bwrap or any other.");
    options.products = ShippedProductNames();
  }
  Stage stage(options);
  const Session session({.options = options, .subjects = LoadSubjects(stage)});
  for (const Subject& subject : session.plan().subjects) {
    PrintRow(subject.product.name, Name(subject.facts.sandbox_class), subject.product.description);
  }
  std::vector<PlannedCase> cases = session.cases();
  std::ranges::sort(cases, {}, [](const PlannedCase& planned) {
    return std::tie(planned.axis->place, planned.id);
  });
  std::cout << '\n';
  for (const PlannedCase& planned : cases) std::cout << ToString(planned.id) << '\n';
  return ExitStatus::kFine;
}

void PrintHost(const Options& options) {
  const auto print = [](std::string_view name, const std::string& lacking) {
    PrintRow(name, lacking.empty() ? "ok" : "missing", lacking);
  };
  print("root",
        geteuid() == 0 ? "" : "reading live filters, some identifiers and some layers need it");
  print("strace", process::FindProgram("strace")
                      ? ""
                      : "the syscall counts need it; install the package strace");
  const observer::LayerResources resources(options);
  for (const Layer layer : {Layer::kAppArmor, Layer::kSeLinux, Layer::kUserNs, Layer::kPidsMax}) {
    const std::string lacking = resources.Lacking(layer);
    const std::string restricted =
        layer == Layer::kUserNs ? host::WhyUserNamespacesAreRestricted() : "";
    if (lacking.empty() && !restricted.empty()) {
      PrintRow(Name(layer), "restricted", restricted);
    } else {
      print(Name(layer), lacking);
    }
  }
  const std::vector<std::string> dormant = host::DormantPrimitives();
  print("modules",
        dormant.empty() ? "" : "without --load-modules, containers skip " + JoinAsProse(dormant));
}

ExitStatus Doctor(const Options& options) {
  Stage stage(options);
  std::vector<Subject> subjects = LoadSubjects(stage);
  std::vector<std::string> obstacles(subjects.size());
  InParallel(subjects.size(), options.jobs, [&](std::size_t i) {
    obstacles[i] = Examine(stage, subjects[i], /*by_starting=*/true);
  });

  if (options.products.empty())
    PrintRow("-- LAUNCHER...", "yours",
             "try the line that you run: sandgauge doctor -- docker run IMAGE");
  bool all_ready = true;
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    const ProductFacts& facts = subjects[i].facts;
    const bool ready = obstacles[i].empty();
    PrintRow(subjects[i].product.name, ready ? "ok" : "cannot start",
             ready ? fmt::format("{} {} ({})", facts.engine, facts.engine_version, facts.entered_by)
                   : obstacles[i]);
    all_ready &= ready;
  }
  std::cout << '\n';
  PrintHost(options);
  return all_ready || options.products.empty() ? ExitStatus::kFine : ExitStatus::kUnmeasured;
}

ExitStatus WriteSnapshot(const std::vector<std::string>& products, const std::string& out) {
  std::vector<std::string> files;
  for (const std::string& product : products) {
    for (std::string& path :
         observer::PathsOf(LoadProduct(product), UserCheck::Kind::kDiffersFromHost))
      files.push_back(std::move(path));
  }
  const std::string text = host::SnapshotText(host::TakeSnapshot(files));
  if (!out.empty()) {
    WriteFile(out, text, Visibility::kOwnerOnly);
  } else if (!WriteAll(STDOUT_FILENO, text)) {
    throw MeasureError("cannot write the snapshot: {}", ErrnoText());
  }
  return ExitStatus::kFine;
}

}  // namespace

void AddHostCommands(CommandLine& line) {
  const auto flags = std::make_shared<RunFlags>();
  CommandLine list =
      line.Subcommand("list", "The products and their cases", [=] { return List(flags->Read()); });
  flags->AddSelection(list);
  flags->AddLine(list);
  line.Subcommand("checks", "What each check looks for, in Markdown", [] {
    std::cout << reports::CheckTable();
    return ExitStatus::kFine;
  });

  CommandLine doctor =
      line.Subcommand("doctor", "What can run here, and what to install or permit for the rest",
                      [=] { return Doctor(flags->Read()); });
  flags->AddSelection(doctor);
  flags->AddLine(doctor);

  const auto products = std::make_shared<std::vector<std::string>>();
  const auto out = std::make_shared<std::string>();
  CommandLine snapshot =
      line.Subcommand("snapshot", "This machine's raw identifiers, for --host-snapshot on another",
                      [=] { return WriteSnapshot(*products, *out); });
  snapshot.Option("--out", "FILE", *out, "Written for its owner alone. Default: standard output");
  snapshot.Option("--product", "FILE", *products,
                  "Also read the paths of this product's own checks");

  CommandLine filter = line.Subcommand(
      "seccomp-filter", "Compile the shipped seccomp profile, for bubblewrap's --seccomp", [=] {
        WriteFile(*out, host::CompileSeccompProfile(JsonNode::Load(observer::SeccompProfile())));
        return ExitStatus::kFine;
      });
  filter.Option("--out", "FILE", *out, "The compiled program", CommandLine::Need::kRequired);
}

}  // namespace sandgauge::runner
