#include "suites/runner/plan.h"

#include <algorithm>

#include "fixtures/catalog/catalog.h"
#include "fixtures/catalog/installation.h"
#include "fixtures/drivers/launch/launch.h"
#include "fixtures/evidence/pin_settings.h"
#include "fixtures/host/confinement.h"
#include "fixtures/host/redaction.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/shipped_axes.h"
#include "reports/formats/terminal.h"
#include "reports/record/baseline_file.h"

namespace sandgauge::runner {
namespace {

bool IsLive(const std::string& axis) { return !IsDesk(*FindAxis(DefinedAxes(), axis)); }

bool Wants(const Options& options, const std::string& axis) {
  return options.axes.empty() ? FindAxis(DefinedAxes(), axis) != nullptr
                              : std::ranges::count(options.axes, axis) > 0;
}

// A file that gives no class has that of the shipped product named after its engine.
SandboxClass ClassFor(const Product& product) {
  const bool shipped = std::ranges::count(ShippedProductNames(), product.engine) > 0;
  if (product.sandbox_class != SandboxClass::kUnknown || !shipped) return product.sandbox_class;
  return LoadProduct(product.engine).sandbox_class;
}

// An allow list is proved by that axis, so its cases cost nothing more, and give the table of
// routes.
bool IsNeededByPolicy(const Axis& axis, const std::optional<Policy>& policy) {
  return axis.name == kEgressAxis && policy && policy->Network().reach == NetworkReach::kListed;
}

Subject ToSubject(Product product, const Options& options, const std::optional<Policy>& policy) {
  Subject subject = {.facts = {.engine = product.engine,
                               .engine_version = options.engine_version,
                               .sandbox_class = ClassFor(product),
                               .description = product.description}};
  for (const Axis& axis : DefinedAxes()) {
    const bool declared = axis.name == study::kStack && !product.declared.empty();
    const bool applies = axis.name == kPolicyAxis ? !options.policy.empty()
                                                  : IsDesk(axis) || product.driver || declared;
    if (options.axes.empty() ? applies
                             : Wants(options, axis.name) || IsNeededByPolicy(axis, policy))
      subject.axes.push_back(axis.name);
  }
  subject.product = std::move(product);
  return subject;
}

void Learn(const drivers::Engine& engine, Subject& subject) {
  ProductFacts& facts = subject.facts;
  if (!engine.name.empty()) facts.engine = engine.name;
  // A file's claim to a kernel of its own stands, so that guest_kernel can show it to be false.
  if (engine.sandbox_class != SandboxClass::kUnknown) facts.sandbox_class = engine.sandbox_class;
  facts.engine_version = engine.version;
  facts.entered_by = engine.entered_by;
  facts.rootless = engine.rootless;
  facts.image = engine.image;
  facts.image_digest = engine.image_digest;
  subject.engine_program = engine.program;
}

void Settle(Stage& stage, Subject& subject) {
  const Options& options = stage.options();
  const bool named = !options.products.empty();
  if (!named && drivers::IsLaunchLine(subject.product)) {
    subject.facts.not_started = "it would search your own home folder, so it runs only when named";
    return subject.axes.clear();
  }
  const bool live = std::ranges::any_of(subject.axes, IsLive);
  // Without full privilege, whether a container can start is not known until it is tried.
  const bool doubtful = live && !named && !host::HasCapability(host::Capability::kSysAdmin) &&
                        subject.facts.sandbox_class != SandboxClass::kMicroVm;
  const std::string why_not = Examine(stage, subject, doubtful);
  const bool only_declared = !subject.product.driver && !subject.product.declared.empty();
  if (!live || (named && only_declared && options.policy.empty())) return;

  if (why_not.empty()) {
    subject.facts.host = stage.HostTag();
    subject.facts.snapshot = Path(options.host_snapshot).filename();
    if (const image::Image* image = stage.image()) {
      subject.facts.image = options.image;
      subject.facts.image_digest = image->digest;
    }
  } else if (named) {
    subject.cannot_start = why_not;
  } else {
    subject.facts.not_started = why_not;
    std::erase_if(subject.axes, IsLive);
  }
}

void RefuseTwinChecks(const Product& product, const Policy& policy) {
  for (const PolicyFile& file : policy.files) {
    for (const auto& [check, line] : file.checks) {
      if (std::ranges::count(product.checks, check.name, &UserCheck::name) == 0) continue;
      throw InputError("{}: checks: {} has a check named \"{}\" too; rename one", file.At(line),
                       product.document.origin(), check.name);
    }
  }
}

// The shipped baseline is for any host, and none has every product.
void ExcuseWhatIsNotInstalled(RunPlan& plan) {
  for (const Subject& subject : plan.subjects) {
    if (subject.facts.not_started.empty()) continue;
    std::erase_if(plan.baseline.cases, [&subject](const auto& listed) {
      return listed.first.product == subject.product.name && Holds(listed.second.verdict);
    });
  }
}

}  // namespace

std::vector<Subject> LoadSubjects(Stage& stage) {
  const Options& options = stage.options();
  const bool named = !options.products.empty();
  std::vector<Subject> subjects;
  for (const std::string& source : named ? options.products : ShippedProductNames()) {
    Product product = drivers::WithLauncherDefaults(
        source == kLaunchLine ? drivers::ProductOfLine(options.line, options.line_name)
                              : LoadProduct(source));
    if (!named && product.sandbox_class == SandboxClass::kNone) continue;
    for (const Subject& other : subjects) {
      if (other.product.name != product.name) continue;
      throw InputError("{} and {} are both named \"{}\"; give one its own \"name\"",
                       other.product.document.origin(), product.document.origin(), product.name);
    }
    if (stage.policy()) RefuseTwinChecks(product, *stage.policy());
    if (product.driver) stage.DriverOf(product);
    evidence::CheckPinSettings(product);
    evidence::CheckDeskOptions(product, options);
    subjects.push_back(ToSubject(std::move(product), options, stage.policy()));
  }
  return subjects;
}

std::string Examine(Stage& stage, Subject& subject, bool by_starting) {
  const Options& options = stage.options();
  if (!subject.product.driver) return "its product file has no driver";
  const drivers::Driver& driver = stage.DriverOf(subject.product);
  const drivers::Traits traits = driver.traits();
  subject.syntax = traits.syntax;
  if (traits.only_when_named && options.products.empty()) {
    return "it is behind an API, so it is contacted only when named with --product";
  }
  if (traits.only_when_named && std::ranges::none_of(subject.axes, IsLive)) return "";
  try {
    Learn(driver.Inspect(), subject);
    if (!options.image.empty() && !traits.takes_image) return "it cannot take an image";
    if (by_starting && !traits.only_when_named) {
      observer::Visit visit;
      visit.Start(stage.TargetOf(subject));
      visit.Ask({});
    }
    return "";
  } catch (const MeasureError& error) {
    return Inert(host::Redacted(error.what()));
  }
}

RunPlan MakePlan(Stage& stage) {
  const Options& options = stage.options();
  RunPlan plan = {.id = RandomId(),
                  .options = options,
                  .subjects = LoadSubjects(stage),
                  .policy = stage.policy()};
  if (HasBaseline(options)) {
    plan.baseline = reports::LoadBaseline(options.baseline);
    std::error_code missing;
    plan.baseline_is_shipped =
        equivalent(ProductsFolder() / "baseline.json", options.baseline, missing);
  }
  if (!options.engine_version.empty() || !options.checkout.empty()) return plan;

  drivers::SweepDeadWorkspaces();
  stage.image();
  constexpr int kMostlyWaiting = 8;
  InParallel(plan.subjects.size(), kMostlyWaiting,
             [&](std::size_t i) { Settle(stage, plan.subjects[i]); });
  if (plan.baseline_is_shipped) ExcuseWhatIsNotInstalled(plan);
  return plan;
}

int JobsFor(const RunPlan& plan) {
  // An OCI runtime waits for the kernel through a sixth of a container's start. A sandbox with its
  // own kernel keeps its core busy, and one too many of those slows them all.
  const auto waits = [](const Subject& subject) {
    return subject.syntax == ConfigSyntax::kOci &&
           subject.facts.sandbox_class == SandboxClass::kContainer;
  };
  const bool one_more = plan.options.has_spare_job && std::ranges::all_of(plan.subjects, waits);
  return plan.options.jobs + (one_more ? 1 : 0);
}

bool IsInScope(const RunPlan& plan, const CaseId& id) {
  const auto is_its = [&id](const Subject& subject) { return subject.product.name == id.product; };
  return Wants(plan.options, id.axis) &&
         (plan.options.products.empty() || std::ranges::any_of(plan.subjects, is_its));
}

std::string NotStarted(const std::vector<Subject>& subjects) {
  std::map<std::string, std::vector<std::string>> by_cause;
  for (const Subject& subject : subjects) {
    if (!subject.facts.not_started.empty())
      by_cause[subject.facts.not_started].push_back(subject.product.name);
  }
  std::string text;
  for (const auto& [cause, products] : by_cause)
    text += reports::Hanging("not started  ", Join(products, ", ") + ": " + cause);
  return text;
}

}  // namespace sandgauge::runner
