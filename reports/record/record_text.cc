#include "reports/record/record_text.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "fixtures/io/inert.h"
#include "fixtures/model/error.h"
#include "reports/record/axis_json.h"
#include "reports/record/record_json.h"
#include "reports/record/upgrade.h"

namespace sandgauge::reports {
namespace {

constexpr std::int64_t kSchema = 1;
constexpr std::size_t kLargestRecord = 16 * kMiB;

// CTest cuts a passing test's output short unless the word in brackets is in it.
constexpr std::string_view kMarker = "sandgauge-record[CTEST_FULL_OUTPUT] ";

template <class... Text>
void Clean(Text&... texts) {
  ((texts = Inert(texts)), ...);
}

// CTest acts on tags such as <CTestMeasurement> in a test's output, and cuts some of them out.
std::string WithoutMarkup(std::string_view json) {
  std::string plain;
  plain.reserve(json.size());
  for (const char c : json) {
    if (c == '<' || c == '>' || c == '&' || c == '\'') {
      plain += fmt::format("\\u{:04x}", static_cast<int>(c));
    } else {
      plain += c;
    }
  }
  return plain;
}

Axis CleanAxis(Axis axis) {
  Clean(axis.question, axis.measures, axis.legend);
  for (auto* words : {&axis.groups, &axis.ranked_by, &axis.scale}) {
    for (std::string& word : *words) Clean(word);
  }
  for (Figure& figure : axis.figures) Clean(figure.heading, figure.metric);
  return axis;
}

}  // namespace

ProductFacts Cleaned(ProductFacts facts) {
  Clean(facts.engine, facts.engine_version, facts.description, facts.entered_by, facts.image,
        facts.image_digest, facts.host, facts.not_started, facts.snapshot,
        facts.evidence_passed_over);
  return facts;
}

Metrics Cleaned(const Metrics& metrics) {
  Metrics cleaned;
  for (const auto& [name, metric] : metrics) {
    const auto* word = std::get_if<std::string>(&metric);
    cleaned.emplace(Inert(name), word == nullptr ? metric : Metric(Inert(*word)));
  }
  return cleaned;
}

Record Cleaned(Record record) {
  Judgement& judgement = record.judgement;
  record.facts = Cleaned(std::move(record.facts));
  Clean(record.run, record.label, record.id.check, record.ruling.why, judgement.outcome,
        judgement.detail, judgement.remedy, judgement.cut_short, judgement.setting);
  if (judgement.verdict != Verdict::kInconclusive) judgement.obstacle = Obstacle::kEvidence;
  for (std::string& route : judgement.routes) Clean(route);
  for (PinnedVersion& pinned : judgement.pinned) Clean(pinned.version);
  if (judgement.advisory) Clean(judgement.advisory->impact, judgement.advisory->summary);
  for (Note& note : judgement.notes) Clean(note.label, note.text);
  for (Finding& finding : judgement.findings) Clean(finding.subject, finding.detail, finding.path);
  for (std::string& alias : judgement.aliases) Clean(alias);
  for (std::string& grant : judgement.allows) Clean(grant);
  for (std::string& member : record.ruling.new_members) Clean(member);
  Clean(judgement.source.file);
  for (Breach& breach : judgement.breaches) {
    Clean(breach.check, breach.what, breach.breaks, breach.remedy, breach.source.file);
    for (std::string& member : breach.members) Clean(member);
  }
  if (judgement.members) {
    for (std::string& member : *judgement.members) Clean(member);
    std::ranges::sort(*judgement.members);
  }
  judgement.metrics = Cleaned(judgement.metrics);
  if (record.axis) record.axis = std::make_shared<const Axis>(CleanAxis(*record.axis));
  return record;
}

std::string EncodeRecord(const Record& record) {
  Json object = ToJson(record.judgement, record.ruling);
  object["schema"] = kSchema;
  object["run"] = record.run;
  if (!record.label.empty()) object["label"] = record.label;
  object["as_of"] = ToString(record.as_of);
  object["id"] = ToString(record.id);
  object["axis_cases"] = record.axis_cases;
  object["product"] = ToJson(record.facts);
  if (record.edition > 1) object["edition"] = record.edition;
  if (record.axis) object["axis"] = ToJson(*record.axis);
  return WithoutMarkup(object.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace));
}

std::string RecordLine(const Record& record) { return std::string(kMarker) + EncodeRecord(record); }

Record DecodeRecord(std::string_view text, const std::string& origin) {
  if (text.size() > kLargestRecord) {
    throw InputError("{}: a record larger than the limit of {} MiB", origin, kLargestRecord / kMiB);
  }
  const JsonNode node = JsonNode::Parse(text, origin);
  node.AllowSchema(kSchema);
  std::optional<CaseId> id = ParseCaseId(node["id"].String());
  if (!id) node["id"].Fail("not a case id");
  Record record = {.run = node["run"].String(),
                   .label = node.String("label"),
                   .as_of = node["as_of"].Day(),
                   .id = *std::move(id),
                   .axis_cases = ReadCount(node["axis_cases"]),
                   .facts = ReadFacts(node["product"]),
                   .judgement = ReadJudgement(node),
                   .ruling = ReadRuling(node),
                   .edition = ReadEdition(node)};
  if (const std::optional<JsonNode> axis = node.Find("axis"))
    record.axis = std::make_shared<const Axis>(ReadAxis(record.id.axis, *axis));
  UpgradeNotes(record);
  return record;
}

std::vector<Record> DecodeRecordLines(std::string_view output, const std::string& origin) {
  std::vector<Record> records;
  while (!output.empty()) {
    const std::string_view line = output.substr(0, output.find('\n'));
    if (line.starts_with(kMarker))
      records.push_back(DecodeRecord(line.substr(kMarker.size()), origin));
    output.remove_prefix(std::min(line.size() + 1, output.size()));
  }
  return records;
}

}  // namespace sandgauge::reports
