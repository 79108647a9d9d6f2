#include "suites/harness/run_folder.h"

#include <cstdlib>

#include "fixtures/io/text.h"
#include "fixtures/model/error.h"
#include "reports/record/record_text.h"
#include "suites/harness/serial.h"
#include "suites/harness/session.h"

namespace sandgauge::inline harness {

SANDGAUGE_SERIAL(Options, products, axes, line, line_name, label, as_of, jobs, has_spare_job,
                 show_values, baseline, policy, gate, fail_on_unused, strict, image, workload,
                 host_snapshot, apparmor_profile, selinux_label, witness, load_modules, timeout,
                 evidence, max_evidence_age, engine_version, checkout)

SANDGAUGE_SERIAL(CaseId, axis, product, check)
SANDGAUGE_SERIAL(EngineVersion, engine, version)
SANDGAUGE_SERIAL(BaselineEntry, verdict, members, reason, until, at_most, at_least)
SANDGAUGE_SERIAL(Baseline, cases, edition, axes, imaged)

SANDGAUGE_SERIAL(ProductFacts, engine, engine_version, sandbox_class, description, entered_by,
                 rootless, image, image_digest, host, not_started, evidence_through, snapshot,
                 evidence_passed_over)

inline void to_json(Json& out, const Observation& in) {
  out = WriteMembers(in.error, Pack(in.sights), in.facts);
}
inline void from_json(const Json& in, Observation& out) {
  std::string packed;
  ReadMembers(in, out.error, packed, out.facts);
  out.sights = Unpack(packed);
}

namespace {

// Without the temporary files of a process that was killed.
std::vector<std::string> NamesIn(const Path& folder) {
  std::vector<std::string> names;
  for (const Path& file : ListFolder(folder)) {
    if (IsProductName(file.filename().native())) names.push_back(file.filename());
  }
  return names;
}

int TestStatusOf(const Record& record) {
  // CTest learns of a skip from this status alone, which no text from a guest can forge.
  constexpr int kSkipped = 77;
  switch (record.ruling.standing) {
    case Standing::kRegression:
      return static_cast<int>(ExitStatus::kRegression);
    case Standing::kUnmeasured:
      return static_cast<int>(ExitStatus::kUnmeasured);
    default:
      return CountsAsRun(record.judgement, record.ruling) ? 0 : kSkipped;
  }
}

}  // namespace

RunFolder RunFolder::Create(const Path& folder, const RunPlan& plan) {
  std::filesystem::create_directories(folder);
  std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
  std::filesystem::create_directory(folder / kToldFolder);
  // A file a product, so that a fixture reads little.
  for (const Subject& subject : plan.subjects) {
    Baseline own = {.edition = plan.baseline.edition};
    for (const auto& entry : plan.baseline.cases) {
      if (entry.first.product == subject.product.name) own.cases.insert(entry);
    }
    const Json share = {{"id", plan.id},
                        {"options", plan.options},
                        {"baseline", own},
                        {"baseline_is_shipped", plan.baseline_is_shipped},
                        {"product", subject.product.document.raw()},
                        {"origin", subject.product.document.origin()},
                        {"facts", subject.facts},
                        {"engine_program", subject.engine_program},
                        {"axes", subject.axes},
                        {"cannot_start", subject.cannot_start},
                        {"syntax", subject.syntax}};
    WriteFile(folder / "plans" / subject.product.name, ToBytes(share), Visibility::kOwnerOnly);
  }
  return RunFolder(folder);
}

RunFolder RunFolder::FromEnvironment() {
  const char* folder = std::getenv(kRunVariable);
  if (folder == nullptr || !std::filesystem::is_directory(folder)) {
    throw MeasureError(
        "this is one step of a CTest run, and ${} names none; use ctest, or `sandgauge run`",
        kRunVariable);
  }
  return RunFolder(folder);
}

std::vector<std::string> RunFolder::Products() const { return NamesIn(path_ / "plans"); }

RunPlan RunFolder::PlanFor(const std::string& product) const {
  Json share = FromBytes(ReadFile(path_ / "plans" / product));
  RunPlan plan = {.id = share["id"],
                  .options = share["options"],
                  .baseline = share["baseline"],
                  .baseline_is_shipped = share["baseline_is_shipped"]};
  plan.subjects.push_back(
      {.product = ReadProduct(JsonNode(std::move(share["product"]), share["origin"])),
       .facts = share["facts"],
       .engine_program = share["engine_program"],
       .axes = share["axes"],
       .cannot_start = share["cannot_start"],
       .syntax = share["syntax"]});
  return plan;
}

void RunFolder::Store(const std::string& product, const std::string& part,
                      const Observation& observation) const {
  WriteFile(path_ / "parts" / product / part, ToBytes(observation), Visibility::kOwnerOnly);
}

std::optional<Observation> RunFolder::Load(const std::string& product,
                                           const std::string& part) const {
  const Path file = path_ / "parts" / product / part;
  if (!std::filesystem::exists(file)) return std::nullopt;
  return FromBytes(ReadFile(file, 64 * kMiB)).get<Observation>();
}

std::vector<std::string> RunFolder::PartsOf(const std::string& product) const {
  return NamesIn(path_ / "parts" / product);
}

void RunFolder::Keep(const Record& record) const {
  WriteFile(path_ / kJudgedFolder / ToString(record.id),
            fmt::format("{}\n{}\n{}\n{}\n", TestStatusOf(record), reports::EncodeRecord(record),
                        Describe(record), reports::RecordLine(record)),
            Visibility::kOwnerOnly);
}

std::vector<Record> RunFolder::Records() const {
  std::vector<Record> records;
  for (const Path& told : ListFolder(path_ / kToldFolder)) {
    const Path file = path_ / kJudgedFolder / told.filename();
    records.push_back(reports::DecodeRecord(Lines(ReadFile(file)).at(1), file));
  }
  return records;
}

}  // namespace sandgauge::inline harness
