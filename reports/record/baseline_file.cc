#include "reports/record/baseline_file.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/io/argv.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/format.h"
#include "fixtures/model/shipped_axes.h"
#include "fixtures/model/version.h"
#include "reports/record/axis_json.h"
#include "reports/record/record_json.h"

namespace sandgauge::reports {
namespace {

constexpr std::int64_t kBaselineSchema = 1;
constexpr const char* kCallsOf = "and_calls_of";

BaselineEntry ReadEntry(const JsonNode& node) {
  node.Allow({"verdict", "members", "at_most", "at_least", "reason", "until", kCallsOf});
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

// Several to a line. Where a line ends goes by the names' hashes and not by their places, so that
// one more name changes one line, and does not move all that follow it.
std::vector<std::string> Packed(std::span<const std::string> names) {
  constexpr std::size_t kColumns = 112;
  std::string line = Join({names.begin(), names.end()}, ", ");
  if (line.size() <= kColumns || names.size() == 1) return {line};
  const auto hash = [](const std::string& name) { return Fingerprint(name).substr(10); };
  const auto cut = std::ranges::min_element(names.subspan(1), {}, hash);
  return Packed({names.begin(), cut}) + Packed({cut, names.end()});
}

std::string MembersText(const std::vector<std::string>& members, bool are_packed = false) {
  constexpr std::size_t kMostOnOneLine = 3;
  std::vector<std::string> quoted;
  quoted.reserve(members.size());
  for (const std::string& member : members) quoted.push_back(JsonString(member));
  if (quoted.size() <= kMostOnOneLine) return "[" + Join(quoted, ", ") + "]";
  return "[\n      " + Join(are_packed ? Packed(quoted) : quoted, ",\n      ") + "\n    ]";
}

// `own`, and each of `calls` that it puts no condition on.
std::vector<std::string> WithCalls(const std::vector<std::string>& own,
                                   const std::vector<std::string>& calls) {
  std::set<std::string> all(calls.begin(), calls.end());
  for (const Finding& call : ParseMembers(FindingKind::kSyscall, own)) all.erase(call.subject);
  all.insert(own.begin(), own.end());
  return {all.begin(), all.end()};
}

// The case whose list of system calls this one would repeat. Empty if there is none.
std::optional<CaseId> ListerOfCalls(const CaseId& id, const Baseline& baseline) {
  const CaseId ceiling = {id.axis, id.product, checks::kSeccompCeiling.name};
  const bool has_calls = baseline.cases.contains(ceiling) && baseline.cases.at(ceiling).members;
  return has_calls && FindCheck(id) == &checks::kSeccompConditions ? std::optional(ceiling)
                                                                   : std::nullopt;
}

void ReadCallsOf(const CaseId& id, const JsonNode& node, Baseline& baseline) {
  const std::optional<CaseId> lister = ListerOfCalls(id, baseline);
  if (!lister || ToString(*lister) != node.String()) {
    node.Fail(fmt::format(
        "only {} takes this key, to name the same product's {}, which must have members",
        checks::kSeccompConditions.name, checks::kSeccompCeiling.name));
  }
  std::optional<std::vector<std::string>>& members = baseline.cases.at(id).members;
  members =
      WithCalls(members.value_or(std::vector<std::string>()), *baseline.cases.at(*lister).members);
}

// With a reference in place of the calls that another entry lists, if that reads back the same.
std::string MembersOfEntry(const CaseId& id, const Baseline& baseline) {
  const std::vector<std::string>& members = *baseline.cases.at(id).members;
  if (const std::optional<CaseId> lister = ListerOfCalls(id, baseline)) {
    const std::vector<std::string>& calls = *baseline.cases.at(*lister).members;
    std::vector<std::string> own;
    std::ranges::set_difference(members, calls, std::back_inserter(own));
    if (own.size() < members.size() && WithCalls(own, calls) == members)
      return fmt::format("{}, \"{}\": {}", MembersText(own), kCallsOf,
                         JsonString(ToString(*lister)));
  }
  return MembersText(members, /*are_packed=*/FindCheck(id) == &checks::kSeccompCeiling);
}

std::set<std::string> ReadNames(const JsonNode& document, std::string_view key) {
  const std::vector<std::string> names = document.Strings(key);
  return {names.begin(), names.end()};
}

std::string NamesLine(std::string_view key, const std::set<std::string>& names) {
  if (names.empty()) return "";
  return fmt::format("  \"{}\": {},\n", key, MembersText({names.begin(), names.end()}));
}

std::string EntryJson(const CaseId& id, const Baseline& baseline) {
  const BaselineEntry& entry = baseline.cases.at(id);
  std::string text = "{ \"verdict\": " + JsonString(Name(entry.verdict));
  if (entry.members) text += ", \"members\": " + MembersOfEntry(id, baseline);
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
    if (id->axis == kPolicyAxis)
      node.Fail(
          "a baseline cannot accept a policy's violation; put it under \"except\" in the policy");
    if (std::ranges::count(axes, id->axis) == 0) {
      node.Fail(fmt::format(
          "not a case id: no axis is named \"{}\" (list a suite's own under \"axes\"){}", id->axis,
          Suggestion(id->axis, axes)));
    }
    baseline.cases.emplace(*id, ReadEntry(node));
  }
  for (const auto& [key, node] : document["cases"].Members()) {
    if (const std::optional<JsonNode> calls = node.Find(kCallsOf))
      ReadCallsOf(*ParseCaseId(key), *calls, baseline);
  }
  return baseline;
}

std::string BaselineText(const Baseline& baseline) {
  std::map<std::string, CaseId> sorted;  // As text, which is how people search it.
  for (const auto& [id, entry] : baseline.cases) sorted.emplace(ToString(id), id);
  std::string cases;
  for (const auto& [key, id] : sorted)
    cases += fmt::format("{}\n    {}: {}", cases.empty() ? "" : ",", JsonString(key),
                         EntryJson(id, baseline));
  return fmt::format("{{\n  \"schema\": {},\n  \"edition\": {},\n{}{}  \"cases\": {{{}\n  }}\n}}\n",
                     kBaselineSchema, baseline.edition, NamesLine("axes", baseline.axes),
                     NamesLine("with_image", baseline.imaged), cases);
}

void SaveBaseline(const Baseline& baseline, const Path& path) {
  WriteFile(path, BaselineText(baseline));
}

}  // namespace sandgauge::reports
