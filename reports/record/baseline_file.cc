#include "reports/record/baseline_file.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "fixtures/io/text.h"
#include "reports/record/record_json.h"

namespace sandgauge {
namespace {

constexpr std::int64_t kSchema = 1;

BaselineEntry ReadEntry(const JsonNode& node) {
  node.Allow({"verdict", "members", "reason", "until"});
  BaselineEntry entry{.verdict = node["verdict"].As<Verdict>(),
                      .reason = std::string(Trim(node.String("reason")))};
  if (const std::optional<JsonNode> until = node.Find("until")) entry.until = until->Day();
  if (const std::optional<JsonNode> members = node.Find("members")) {
    const std::vector<std::string> written = members->Strings();
    const std::set<std::string> sorted(written.begin(), written.end());
    entry.members.emplace(sorted.begin(), sorted.end());
  }
  return entry;
}

std::string MembersText(const std::vector<std::string>& members) {
  constexpr std::size_t kMostOnOneLine = 3;
  std::vector<std::string> quoted;
  quoted.reserve(members.size());
  for (const std::string& member : members) quoted.push_back(JsonString(member));
  if (quoted.size() <= kMostOnOneLine) return "[" + Join(quoted, ", ") + "]";
  return "[\n      " + Join(quoted, ",\n      ") + "\n    ]";
}

std::string EntryText(const BaselineEntry& entry) {
  std::string text = "{ \"verdict\": " + JsonString(Name(entry.verdict));
  if (entry.members) text += ", \"members\": " + MembersText(*entry.members);
  if (!entry.reason.empty()) text += ", \"reason\": " + JsonString(entry.reason);
  if (entry.until) text += ", \"until\": " + JsonString(ToString(*entry.until));
  return text + " }";
}

}  // namespace

Baseline LoadBaseline(const Path& path) { return ReadBaseline(JsonNode::Load(path)); }

Baseline ReadBaseline(const JsonNode& document) {
  document.AllowSchema(kSchema);
  if (document.Find("matrix")) {
    document.Fail("this is a report, not a baseline; make one from it with `sandgauge accept`");
  }
  document.Allow({"schema", "cases"});
  Baseline baseline;
  for (const auto& [key, node] : document["cases"].Members()) {
    const std::optional<CaseId> id = ParseCaseId(key);
    if (!id || Trim(key) != key || Contains(key, "*")) {
      node.Fail(
          "not a case id; write <axis>.<product>.<check> as `sandgauge list` prints it, with no "
          "label and no wildcard");
    }
    baseline.cases.emplace(*id, ReadEntry(node));
  }
  return baseline;
}

std::string BaselineText(const Baseline& baseline) {
  std::map<std::string, const BaselineEntry*> sorted;  // As text, which is how people search it.
  for (const auto& [id, entry] : baseline.cases) sorted.emplace(ToString(id), &entry);
  std::string cases;
  for (const auto& [id, entry] : sorted) {
    cases +=
        fmt::format("{}\n    {}: {}", cases.empty() ? "" : ",", JsonString(id), EntryText(*entry));
  }
  return fmt::format("{{\n  \"schema\": {},\n  \"cases\": {{{}\n  }}\n}}\n", kSchema, cases);
}

void SaveBaseline(const Baseline& baseline, const Path& path) {
  WriteFile(path, BaselineText(baseline));
}

}  // namespace sandgauge
