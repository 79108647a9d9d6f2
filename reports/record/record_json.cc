#include "reports/record/record_json.h"

#include <nlohmann/json.hpp>

namespace sandgauge::reports {
namespace {

void PutUnlessEmpty(Json& object, const char* key, const std::string& text) {
  if (!text.empty()) object[key] = text;
}

template <NamedEnum Enum>
Enum ReadOr(const JsonNode& node, std::string_view key, Enum fallback) {
  const std::optional<JsonNode> found = node.Find(key);
  return found ? found->As<Enum>() : fallback;
}

void PutSource(Json& object, const SourceLine& source) {
  if (!source.file.empty()) object["source"] = {{"file", source.file}, {"line", source.line}};
}

SourceLine ReadSource(const JsonNode& node) {
  const std::optional<JsonNode> source = node.Find("source");
  if (!source) return {};
  return {(*source)["file"].String(), ReadCount((*source)["line"])};
}

Json BreachJson(const Breach& breach) {
  Json object = {{"members", breach.members}, {"what", breach.what}, {"breaks", breach.breaks}};
  PutUnlessEmpty(object, "check", breach.check);
  PutUnlessEmpty(object, "remedy", breach.remedy);
  PutSource(object, breach.source);
  return object;
}

Breach ReadBreach(const JsonNode& node) {
  return {node.String("check"),  node.Strings("members"), node.String("what"),
          node.String("breaks"), node.String("remedy"),   ReadSource(node)};
}

void PutWhatIsDrawn(Json& object, const Judgement& judgement) {
  if (!judgement.routes.empty()) object["routes"] = judgement.routes;
  PutUnlessEmpty(object, "setting", judgement.setting);
  if (const auto& advisory = judgement.advisory) {
    Json& about = object["advisory"] = {{"class", advisory->impact}};
    PutUnlessEmpty(about, "summary", advisory->summary);
    if (advisory->disclosed) about["disclosed"] = ToString(*advisory->disclosed);
  }
  for (const PinnedVersion& pinned : judgement.pinned)
    object["pinned"].push_back({{"from", ToString(pinned.from)}, {"version", pinned.version}});
  if (judgement.released) object["released"] = ToString(*judgement.released);
  if (!judgement.allows.empty()) object["allows"] = judgement.allows;
  for (const Breach& breach : judgement.breaches) object["breaches"].push_back(BreachJson(breach));
  PutSource(object, judgement.source);
}

void ReadWhatIsDrawn(const JsonNode& node, Judgement& judgement) {
  judgement.routes = node.Strings("routes");
  judgement.setting = node.String("setting");
  if (const auto about = node.Find("advisory")) {
    judgement.advisory = {.impact = about->String("class"), .summary = about->String("summary")};
    if (const auto day = about->Find("disclosed")) judgement.advisory->disclosed = day->Day();
  }
  for (const JsonNode& pinned : node.Items("pinned"))
    judgement.pinned.push_back({pinned["from"].Day(), pinned["version"].String()});
  if (const auto day = node.Find("released")) judgement.released = day->Day();
  judgement.allows = node.Strings("allows");
  for (const JsonNode& breach : node.Items("breaches"))
    judgement.breaches.push_back(ReadBreach(breach));
  judgement.source = ReadSource(node);
}

}  // namespace

Json ToJson(const Metrics& metrics) {
  Json object = Json::object();
  for (const auto& [name, metric] : metrics) {
    object[name] = std::visit([](const auto& value) { return Json(value); }, metric);
  }
  return object;
}

Json ToJson(const ProductFacts& facts) {
  Json object = Json::object();
  object["class"] = Name(facts.sandbox_class);
  PutUnlessEmpty(object, "engine", facts.engine);
  PutUnlessEmpty(object, "engine_version", facts.engine_version);
  PutUnlessEmpty(object, "description", facts.description);
  PutUnlessEmpty(object, "entered_by", facts.entered_by);
  PutUnlessEmpty(object, "image", facts.image);
  PutUnlessEmpty(object, "image_digest", facts.image_digest);
  PutUnlessEmpty(object, "host", facts.host);
  PutUnlessEmpty(object, "not_started", facts.not_started);
  PutUnlessEmpty(object, "snapshot", facts.snapshot);
  PutUnlessEmpty(object, "evidence_passed_over", facts.evidence_passed_over);
  if (facts.rootless) object["rootless"] = *facts.rootless;
  if (facts.evidence_through) object["evidence_through"] = ToString(*facts.evidence_through);
  return object;
}

Json ToJson(const Judgement& judgement, const Ruling& ruling) {
  Json object = Json::object();
  object["verdict"] = Name(judgement.verdict);
  object["outcome"] = judgement.outcome;
  object["detail"] = judgement.detail;
  PutUnlessEmpty(object, "remedy", judgement.remedy);
  for (const Note& note : judgement.notes) {
    Json& item = object["notes"].emplace_back();
    item["label"] = note.label;
    item["text"] = note.text;
  }
  if (judgement.verdict == Verdict::kInconclusive && judgement.obstacle != Obstacle::kEvidence)
    object["obstacle"] = Name(judgement.obstacle);
  if (judgement.value) object["value"] = *judgement.value;
  if (judgement.members) object["members"] = *judgement.members;
  if (judgement.members_vary) object["members_vary"] = true;
  if (judgement.declared) object["declared"] = true;
  if (!judgement.aliases.empty()) object["aliases"] = judgement.aliases;
  if (!judgement.metrics.empty()) object["metrics"] = ToJson(judgement.metrics);
  if (judgement.bound) object["bound"] = *judgement.bound;
  PutUnlessEmpty(object, "cut_short", judgement.cut_short);
  if (judgement.falls_short) object["falls_short"] = true;
  PutWhatIsDrawn(object, judgement);
  object["standing"] = Name(ruling.standing);
  PutUnlessEmpty(object, "why", ruling.why);
  if (!ruling.new_members.empty()) object["new_members"] = ruling.new_members;
  return object;
}

Metrics ReadMetrics(const JsonNode& node) {
  Metrics metrics;
  for (const auto& [name, value] : node.Members()) {
    metrics[name] = value.IsString() ? Metric(value.String()) : Metric(ReadCount(value));
  }
  return metrics;
}

ProductFacts ReadFacts(const JsonNode& node) {
  ProductFacts facts{.engine = node.String("engine"),
                     .engine_version = node.String("engine_version"),
                     .sandbox_class = ReadOr(node, "class", SandboxClass::kUnknown),
                     .description = node.String("description"),
                     .entered_by = node.String("entered_by"),
                     .image = node.String("image"),
                     .image_digest = node.String("image_digest"),
                     .host = node.String("host"),
                     .not_started = node.String("not_started"),
                     .snapshot = node.String("snapshot"),
                     .evidence_passed_over = node.String("evidence_passed_over")};
  if (const auto rootless = node.Find("rootless")) facts.rootless = rootless->Boolean();
  if (const auto through = node.Find("evidence_through")) facts.evidence_through = through->Day();
  return facts;
}

Judgement ReadJudgement(const JsonNode& node) {
  Judgement judgement{.verdict = node["verdict"].As<Verdict>(),
                      .outcome = node.String("outcome"),
                      .detail = node.String("detail"),
                      .remedy = node.String("remedy"),
                      .obstacle = ReadOr(node, "obstacle", Obstacle::kEvidence),
                      .members_vary = node.Flag("members_vary"),
                      .declared = node.Flag("declared"),
                      .aliases = node.Strings("aliases")};
  for (const JsonNode& note : node.Items("notes")) {
    judgement.notes.push_back({note["label"].String(), note["text"].String()});
  }
  if (const auto value = node.Find("value")) judgement.value = value->Integer();
  if (const auto members = node.Find("members")) judgement.members = members->Strings();
  if (const auto metrics = node.Find("metrics")) judgement.metrics = ReadMetrics(*metrics);
  if (const auto bound = node.Find("bound")) judgement.bound = bound->Integer();
  judgement.cut_short = node.String("cut_short");
  judgement.falls_short = node.Flag("falls_short");
  ReadWhatIsDrawn(node, judgement);
  return judgement;
}

Ruling ReadRuling(const JsonNode& node) {
  return {ReadOr(node, "standing", Standing::kFine), node.String("why"),
          node.Strings("new_members")};
}

std::int64_t ReadCount(const JsonNode& node) {
  constexpr std::int64_t kLargest = 1'000'000'000'000;
  const std::int64_t count = node.Integer();
  if (count > kLargest || count < -kLargest) node.Fail("past the limit of 10^12 for a count");
  return count;
}

std::string JsonString(std::string_view text) { return Compact(Json(text)); }

bool HasComments(std::string_view json) { return !Json::accept(json); }

}  // namespace sandgauge::reports
