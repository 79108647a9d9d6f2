#include "suites/runner/init_command.h"

#include <iostream>

#include "fixtures/host/caller.h"
#include "fixtures/host/redaction.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/observer/boundary.h"
#include "fixtures/process/child.h"
#include "matchers/policy/tightest.h"
#include "reports/formats/terminal.h"
#include "suites/runner/flags.h"
#include "suites/runner/plan.h"
#include "suites/runner/progress.h"

namespace sandgauge::runner {
namespace {

struct InitFlags {
  RunFlags run;
  std::string out = "sandgauge-policy.json";
};

void RefuseToReplace(const Path& file) {
  if (std::error_code missing; exists(symlink_status(file, missing)))
    throw InputError("{}: init would replace it; remove it, or give another --out", file.native());
}

std::string ListUnder(const char* heading, const std::vector<std::string>& items) {
  std::string text = items.empty() ? "" : fmt::format("\n{}\n", heading);
  for (const std::string& item : items) text += reports::Hanging("  - ", Inert(item));
  return text;
}

ExitStatus Init(const InitFlags& flags) {
  Stage stage(flags.run.Read());
  const Options& options = stage.options();
  if (options.products.size() != 1)
    throw InputError("init: give a launch line after --, or one --product");
  const Path out = flags.out;
  RefuseToReplace(out);
  Subject subject = LoadSubjects(stage).at(0);
  if (const std::string why = Examine(stage, subject, /*by_starting=*/false); !why.empty())
    throw MeasureError("{} cannot start: {}", subject.product.name, why);

  const CallersPlaces places = {host::ProjectDirectory(), host::CallersHome()};
  const Policy strictest = ReadPolicy(JsonNode::Parse("{}", out), places);
  observer::Target target = stage.TargetOf(subject);
  target.policy = &strictest;
  const BoundarySights sights = Progress().During("measuring " + subject.product.name, [&target] {
    try {
      return observer::ObserveBoundary(target);
    } catch (const MeasureError& error) {
      throw MeasureError("{}", host::Redacted(error.what()));
    }
  });
  const PolicyDraft draft = DraftPolicy(
      {strictest, subject.product, {subject.syntax, subject.facts.sandbox_class}, options.as_of},
      sights, out, places);
  process::ThrowIfInterrupted();
  RefuseToReplace(out);
  WriteFile(out, draft.text);

  const Argv sandbox =
      options.line.empty() ? Argv{"--product", options.products[0]} : Argv{"--"} + options.line;
  std::cout
      << fmt::format("Wrote {} ({}).\n", Inert(out.native()),
                     Count(std::ssize(Lines(draft.text)), "line"))
      << ListUnder(
             "You probably do not mean these, so they are under \"except\" for you to review:",
             draft.excepted)
      << ListUnder("These rules could not be measured, so they are \"any\":", draft.unmeasured)
      << "\nReview it and commit it. Then gate each change:\n  "
      << Inert(host::Redacted(ShellLine(Argv{"sandgauge", "gate", "--policy", out} + sandbox)),
               kMiB)
      << '\n';
  return ExitStatus::kFine;
}

}  // namespace

void AddInitCommand(CommandLine& line) {
  const auto flags = std::make_shared<InitFlags>();
  CommandLine command =
      line.Subcommand("init", "Write the tightest policy that a sandbox meets today",
                      [flags] { return Init(*flags); });
  command.Option("--out", "FILE", flags->out,
                 "Where the policy goes. Default: sandgauge-policy.json");
  flags->run.AddLive(command);
}

}  // namespace sandgauge::runner
