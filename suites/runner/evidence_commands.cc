#include "suites/runner/evidence_commands.h"

#include <algorithm>
#include <iostream>
#include <memory>

#include "fixtures/evidence/kernel_advisories.h"
#include "fixtures/evidence/store.h"
#include "fixtures/http/url.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/case_id.h"
#include "fixtures/process/turn.h"
#include "fixtures/upstream/osv.h"
#include "fixtures/upstream/scan.h"
#include "fixtures/upstream/tags.h"
#include "matchers/fuzz.h"

namespace sandgauge::runner {
namespace {

using Need = CommandLine::Need;

constexpr const char* kOsvAddress = "https://api.osv.dev";

struct Flags {
  std::string evidence;
  std::string engine;

  // import
  std::vector<std::string> files;
  std::optional<Date> through;

  // update
  std::vector<std::string> engines;
  std::string osv = kOsvAddress;
  std::string repository;
  std::string only;
  std::optional<int> timeout;
  std::optional<int> retries;

  // scan
  std::string checkout;
  std::string oss_fuzz;
};

void Tell(const std::string& engine, const upstream::Remarks& remarks) {
  for (const std::string& remark : remarks)
    std::cout << Inert(fmt::format("{}: {}", engine, remark)) << '\n';
}

void Save(const std::vector<Evidence>& engines, const Flags& flags) {
  const std::vector<Path> written = evidence::SaveEvidence(engines, flags.evidence);
  for (const Path& file : written) std::cout << "wrote " << Inert(file.string()) << '\n';
  if (written.empty()) std::cout << "nothing changed\n";
}

// Every known engine if none is named.
std::vector<Evidence> Load(std::vector<std::string> names, const Flags& flags) {
  if (names.empty()) names = evidence::KnownEngines(flags.evidence);
  std::vector<Evidence> engines;
  for (const std::string& name : names) {
    if (!IsProductName(Lower(name))) {
      throw InputError("--engine: \"{}\" is not a name; use a-z, 0-9, '_' and '-'", name);
    }
    if (std::ranges::count(engines, Lower(name), &Evidence::engine) > 0) continue;
    engines.push_back(evidence::LoadEvidence(Lower(name), flags.evidence));
  }
  return engines;
}

// What the files to import hold.
struct Imports {
  std::vector<upstream::FeedRecord> records;
  std::vector<JsonNode> of_kernel;
};

void ReadRecords(const Path& path, Imports& imports) {
  if (!std::filesystem::is_directory(path)) {
    const JsonNode file = JsonNode::Load(path);
    const std::vector<JsonNode> of_kernel = evidence::KernelAdvisoriesIn(file);
    imports.of_kernel.insert(imports.of_kernel.end(), of_kernel.begin(), of_kernel.end());
    if (!of_kernel.empty()) return;
    for (upstream::FeedRecord& record : upstream::ReadFeed(file))
      imports.records.push_back(std::move(record));
    return;
  }
  for (const Path& entry : ListFolder(path)) {
    const bool wanted = std::filesystem::is_directory(std::filesystem::symlink_status(entry)) ||
                        Lower(entry.extension().string()) == ".json";
    if (wanted && !entry.filename().string().starts_with('.')) ReadRecords(entry, imports);
  }
}

// Those that the record names. --engine also takes a record that names no other engine of ours.
std::vector<Evidence*> Takers(const upstream::FeedRecord& record, std::vector<Evidence>& engines,
                              Evidence* named) {
  std::vector<Evidence*> takers;
  for (Evidence& evidence : engines) {
    if (upstream::Concerns(record, evidence)) takers.push_back(&evidence);
  }
  if (named == nullptr) return takers;
  if (takers.empty() || upstream::Concerns(record, *named) || !upstream::IsIdentified(*named))
    return {named};
  return {};
}

void ImportForEngines(std::vector<upstream::FeedRecord> records, const Flags& flags) {
  upstream::KeepLatest(records);

  std::vector<Evidence> engines = Load({}, flags);
  std::vector<Evidence> named;
  if (!flags.engine.empty()) named = Load({flags.engine}, flags);
  bool any_placed = false;
  for (const upstream::FeedRecord& record : records) {
    const auto takers = Takers(record, engines, named.empty() ? nullptr : named.data());
    for (Evidence* evidence : takers) Tell(evidence->engine, upstream::Import(record, *evidence));
    any_placed |= !takers.empty() || record.revision.withdrawn;
    if (!takers.empty()) continue;
    Tell("skipped", {record.id + (record.revision.withdrawn ? " is withdrawn"
                                  : named.empty()           ? " names no engine that has evidence"
                                                            : " is about another engine")});
  }
  if (!any_placed)
    throw InputError(
        "no record was taken; say whose they are with --engine, or for a bug in the kernel see "
        "exposure.md in the manual");
  if (flags.through) named[0].advisories.through = flags.through;
  Save(named.empty() ? engines : named, flags);
}

ExitStatus RunImport(const Flags& flags) {
  if (flags.through && flags.engine.empty()) throw InputError("--through needs --engine");
  if (flags.through > Today()) throw InputError("--through: that day has not come yet");
  Imports imports;
  for (const std::string& file : flags.files) ReadRecords(file, imports);
  if (imports.records.empty() && imports.of_kernel.empty())
    throw InputError("{} holds no record", JoinAsProse(flags.files));
  if (!imports.records.empty()) ImportForEngines(std::move(imports.records), flags);
  if (imports.of_kernel.empty()) return ExitStatus::kFine;
  const Path file = evidence::SaveKernelAdvisories(imports.of_kernel, flags.evidence);
  for (const JsonNode& advisory : imports.of_kernel)
    Tell("kernel", {"took " + advisory["id"].String()});
  std::cout << "wrote " << Inert(file.string()) << '\n';
  return ExitStatus::kFine;
}

upstream::Remarks UpdateReleases(const std::string& address, Evidence& evidence) {
  const TempFolder folder;
  return upstream::AddTags(
      upstream::Repository::Clone(address, folder / "clone"), Today(),
      "the tags of " + (evidence.repository.empty() ? "its repository" : evidence.repository),
      evidence.releases);
}

ExitStatus RunUpdate(const Flags& flags) {
  if (!http::OriginOf(flags.osv))
    throw InputError("--osv: \"{}\" is not an http or https address", flags.osv);
  if (!flags.only.empty() && flags.only != "advisories" && flags.only != "releases") {
    throw InputError("--only: \"{}\" is neither advisories nor releases", flags.only);
  }
  if (flags.timeout == 0) throw InputError("--timeout: give at least 1 second");
  std::vector<Evidence> engines = Load(Split(Join(flags.engines, ","), ','), flags);
  if (!flags.repository.empty() && engines.size() != 1) {
    throw InputError("--repository needs exactly one --engine");
  }
  for (const Evidence& evidence : engines) {
    if (!flags.engines.empty() && !upstream::IsIdentified(evidence) && flags.repository.empty()) {
      throw InputError(
          "--engine: nothing says where {0} is published; give {1}/{0}.json a "
          "\"repository\" and \"osv\" packages",
          evidence.engine, flags.evidence);
    }
  }

  const upstream::OsvServer server = {flags.osv, std::chrono::seconds(flags.timeout.value_or(60)),
                                      flags.retries.value_or(3)};
  ExitStatus status = ExitStatus::kFine;
  for (Evidence& evidence : engines) {
    // One source that is down does not hold back the others.
    const auto refresh = [&](const char* kind, bool has_source, const auto& update) {
      if (!flags.only.empty() && flags.only != kind) return;
      try {
        Tell(evidence.engine,
             has_source ? update()
                        : upstream::Remarks{fmt::format("no source of {} is on record", kind)});
      } catch (const MeasureError& error) {
        std::cerr << Inert(fmt::format("sandgauge: {}: {} not updated: {}", evidence.engine, kind,
                                       error.what()))
                  << '\n';
        status = ExitStatus::kUnmeasured;
      }
    };
    const std::string address = flags.repository.empty() ? evidence.repository : flags.repository;
    refresh("releases", !address.empty(), [&] { return UpdateReleases(address, evidence); });
    refresh("advisories", !evidence.osv.empty(),
            [&] { return upstream::UpdateAdvisories(server, Today(), evidence); });
  }
  Save(engines, flags);
  return status;
}

upstream::Repository OpenWhole(const std::string& folder) {
  if (!std::filesystem::is_directory(folder)) throw InputError("{} is not a folder", folder);
  const std::optional<upstream::Repository> repository = upstream::Repository::Open(folder);
  if (!repository || !Trim(repository->Git({"rev-parse", "--show-prefix"})).empty()) {
    throw InputError("{} is not the top of a git repository with commits; name a clone", folder);
  }
  if (repository->IsShallow()) {
    throw InputError(
        "{} is a shallow clone, which lacks tags and history; run `git fetch "
        "--unshallow --tags` there",
        folder);
  }
  return *repository;
}

Evidence EngineOf(const upstream::Repository& repository, const Flags& flags) {
  if (!flags.engine.empty()) return Load({flags.engine}, flags)[0];
  const std::string origin =
      upstream::RepositoryName(repository.Git({"config", "remote.origin.url"}));
  const std::string folder =
      upstream::RepositoryName(std::filesystem::canonical(flags.checkout).filename());
  for (const Evidence& evidence : Load({}, flags)) {
    if (evidence.engine == folder ||
        (!origin.empty() && upstream::RepositoryName(evidence.repository) == origin)) {
      return evidence;
    }
  }
  throw InputError("neither its name nor its origin tells which engine {} is; give --engine",
                   flags.checkout);
}

ExitStatus RunScan(const Flags& flags) {
  const upstream::Repository repository = OpenWhole(flags.checkout);
  Evidence evidence = EngineOf(repository, flags);
  std::optional<Sighting> listing = evidence.fuzzing.oss_fuzz;
  if (!flags.oss_fuzz.empty())
    listing = upstream::FindInOssFuzz(OpenWhole(flags.oss_fuzz), evidence.engine);

  const upstream::Commit head = repository.Head();
  Tell(evidence.engine,
       upstream::AddTags(repository, head.date, "the repository's tags at " + head.Short(),
                         evidence.releases));
  evidence.fuzzing = upstream::ScanFuzzing(repository, evidence.engine);
  evidence.fuzzing.oss_fuzz = listing;

  const Dossier dossier = DossierOn(head.date, evidence);
  for (const Practice practice : All<Practice>()) {
    Tell(evidence.engine,
         {fmt::format("{}: {}", Name(practice), JudgePractice(dossier, practice).detail)});
  }
  const Judgement tier = JudgeTier(dossier);
  Tell(evidence.engine, {fmt::format("tier: {}: {}", tier.outcome, tier.detail)});
  Save({evidence}, flags);
  return ExitStatus::kFine;
}

}  // namespace

void AddEvidenceCommands(CommandLine& line) {
  const auto flags = std::make_shared<Flags>();
  CommandLine group =
      line.Subcommand("evidence", "Add to the advisories, releases and fuzzing on record");
  const auto add = [&](const char* name, const char* help, ExitStatus (*run)(const Flags&)) {
    CommandLine command = group.Subcommand(name, help, [flags, run] {
      if (flags->evidence.empty()) throw InputError("--evidence: name the folder to write to");
      const Descriptor turn = process::AwaitTurn(flags->evidence);
      return run(*flags);
    });
    command.Option("--evidence", "DIR", flags->evidence,
                   "The folder to write to; an engine that it lacks starts from the shipped file",
                   Need::kRequired);
    return command;
  };

  CommandLine imports =
      add("import", "Add advisories from CVE JSON 5 or OSV files, or the kernel's", RunImport);
  imports.Option("records", "FILE|DIR", flags->files, "Records, or folders of them",
                 Need::kRequired);
  imports.Option("--engine", "NAME", flags->engine,
                 "Whose they are (default: the engines that each names)");
  imports.Option("--through", flags->through,
                 "Vouch that the engine's list is now complete through this day");

  CommandLine update =
      add("update", "Refresh advisories from OSV, and releases from upstream's tags", RunUpdate);
  update.Option("--engine", "NAME", flags->engines, "Repeatable, or a comma list (default: all)");
  update.Option("--only", "KIND", flags->only, "advisories or releases");
  update.Option("--osv", "URL", flags->osv, fmt::format("The OSV API (default: {})", kOsvAddress));
  update.Option("--repository", "URL|DIR", flags->repository,
                "Where to read one engine's tags (default: upstream)");
  update.Option("--timeout", "SECONDS", flags->timeout, "For each request to OSV (default: 60)");
  update.Option("--retries", "N", flags->retries, "After a busy or broken answer (default: 3)");

  CommandLine scan =
      add("scan", "Read tags and signs of fuzzing from an engine's checkout", RunScan);
  scan.Option("checkout", "DIR", flags->checkout, "A full clone, which may be bare",
              Need::kRequired);
  scan.Option("--engine", "NAME", flags->engine,
              "Whose it is (default: by its name or its origin)");
  scan.Option("--oss-fuzz", "DIR", flags->oss_fuzz,
              "A clone of google/oss-fuzz (default: keep the listing on record)");
}

}  // namespace sandgauge::runner
