#include "reports/record/baseline_file.h"

#include <algorithm>
#include <map>
#include <set>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "fixtures/model/shipped_axes.h"
#include "fixtures/model/version.h"
#include "reports/record/axis_json.h"
#include "reports/record/record_json.h"

namespace sandgauge::reports {
namespace {

constexpr std::int64_t kBaselineSchema = 1;

BaselineEntry ReadEntry(const JsonNode& node) {
  node.Allow({"verdict", "members", "at_most", "at_least", "reason", "until"});
  BaselineEntry entry{.verdict = node["verdict"].As<Verdict>(),
                      .reason = std::string(Trim(node.String("reason")))};
  if (const std::optional<JsonNode> until = node.Find("until")) entry.until = until->Day();
  if (const std::optional<JsonNode> most = node.Find("at_most")) entry.at_most = most->Integer();
  if (const std::optional<JsonNode> least = node.Find("at_least")) {
    least->Allow({"engine", "version"});
    entry.at_least = {(*least)["engine"].String(), (*least)["version"].String()};
    if (!ParseVersion(entry.at_least->version))
      (*least)["version"].Fail("not a version like v1.2.8");
  }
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

std::set<std::string> ReadNames(const JsonNode& document, std::string_view key) {
  const std::vector<std::string> names = document.Strings(key);
  return {names.begin(), names.end()};
}

std::string NamesLine(std::string_view key, const std::set<std::string>& names) {
  if (names.empty()) return "";
  return fmt::format("  \"{}\": {},\n", key, MembersText({names.begin(), names.end()}));
}

std::string EntryText(const BaselineEntry& entry) {
  std::string text = "{ \"verdict\": " + JsonString(Name(entry.verdict));
  if (entry.members) text += ", \"members\": " + MembersText(*entry.members);
  if (entry.at_most) text += fmt::format(", \"at_most\": {}", *entry.at_most);
  if (entry.at_least) {
    text += fmt::format(R"(, "at_least": {{ "engine": {}, "version": {} }})",
                        JsonString(entry.at_least->engine), JsonString(entry.at_least->version));
  }
  if (!entry.reason.empty()) text += ", \"reason\": " + JsonString(entry.reason);
  if (entry.until) text += ", \"until\": " + JsonString(ToString(*entry.until));
  return text + " }";
}

}  // namespace

Baseline LoadBaseline(const Path& path, const std::vector<Axis>& more_axes) {
  return ReadBaseline(JsonNode::Load(path), more_axes);
}

Baseline ReadBaseline(const JsonNode& document, const std::vector<Axis>& more_axes) {
  document.AllowSchema(kBaselineSchema);
  if (document.Find("matrix")) {
    document.Fail("this is a report, not a baseline; make one from it with `sandgauge accept`");
  }
  document.Allow({"schema", "edition", "axes", "with_image", "cases"});
  Baseline baseline = {.edition = ReadEdition(document),
                       .axes = ReadNames(document, "axes"),
                       .imaged = ReadNames(document, "with_image")};
  std::vector<std::string_view> axes(baseline.axes.begin(), baseline.axes.end());
  for (const std::vector<Axis>* known : {&ShippedAxes(), &DefinedAxes(), &more_axes}) {
    for (const Axis& axis : *known) {
      if (std::ranges::count(axes, axis.name) == 0) axes.push_back(axis.name);
    }
  }
  for (const auto& [key, node] : document["cases"].Members()) {
    const std::optional<CaseId> id = ParseCaseId(key);
    if (!id || Trim(key) != key || Contains(key, "*")) {
      node.Fail(
          "not a case id; write <axis>.<product>.<check> as `sandgauge list` prints it, with no "
          "label and no wildcard");
    }
    if (std::ranges::count(axes, id->axis) == 0) {
      node.Fail(fmt::format(
          "not a case id: no axis is named \"{}\" (list a suite's own under \"axes\"){}", id->axis,
          Suggestion(id->axis, axes)));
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
  return fmt::format("{{\n  \"schema\": {},\n  \"edition\": {},\n{}{}  \"cases\": {{{}\n  }}\n}}\n",
                     kBaselineSchema, baseline.edition, NamesLine("axes", baseline.axes),
                     NamesLine("with_image", baseline.imaged), cases);
}

void SaveBaseline(const Baseline& baseline, const Path& path) {
  WriteFile(path, BaselineText(baseline));
}

}  // namespace sandgauge::reports
