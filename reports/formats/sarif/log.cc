#include "reports/formats/sarif/log.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <nlohmann/json.hpp>

#include "fixtures/io/json.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "reports/formats/sarif/alerts.h"

namespace sandgauge::reports {
namespace {

using sarif::AlertRule;
using sarif::CodeAlert;
using sarif::Level;

// GitHub refuses a run with more.
constexpr std::size_t kMostResults = 25'000;

// In a message, braces are placeholders, and "[text](target)" is a link.
Json SarifText(const std::string& text) {
  return {{"text", ReplaceAll(ReplaceAll(ReplaceAll(text, "{", "{{"), "}", "}}"), "](", "] (")}};
}

// A stored record may say anything.
bool IsInRepository(const SourceLine& source) {
  const Path path = source.file;
  return !path.empty() && path.is_relative() && std::ranges::count(path, "..") == 0;
}

std::string UriOfPath(std::string_view path) {
  std::string uri;
  for (const unsigned char c : path) {
    const bool is_plain =
        std::isalnum(c) != 0 || Contains("-._~/", std::string(1, static_cast<char>(c)));
    uri += is_plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return uri;
}

// The middle of each of GitHub's four bands.
const char* ScoreOf(Severity severity) {
  constexpr std::array kScores = {"2.0", "5.5", "8.0", "9.5"};
  return kScores.at(static_cast<std::size_t>(severity));
}

// "filesystem.host_mounts" is FilesystemHostMounts.
std::string NameOfRule(std::string_view id) {
  std::string name;
  bool starts_word = true;
  for (const unsigned char c : id) {
    if (std::isalnum(c) != 0) name += static_cast<char>(starts_word ? std::toupper(c) : c);
    starts_word = std::isalnum(c) == 0;
  }
  return name;
}

Json RuleJson(const std::string& id, const AlertRule& rule) {
  Json json = {{"id", id},
               {"name", NameOfRule(id)},
               {"shortDescription", SarifText(rule.title)},
               {"fullDescription", SarifText(rule.description)},
               {"help", SarifText(rule.help)}};
  if (rule.severity) {
    json["properties"]["tags"] = Json::array({"security"});
    json["properties"]["security-severity"] = ScoreOf(*rule.severity);
  }
  return json;
}

Json ResultJson(const CodeAlert& alert, const SourceLine& source) {
  Json json = {{"ruleId", alert.rule}, {"level", Name(alert.level)}};
  json["message"] = SarifText(alert.message);
  Json& place = json["locations"][0]["physicalLocation"];
  place["artifactLocation"] = {{"uri", UriOfPath(source.file)}, {"uriBaseId", "%SRCROOT%"}};
  place["region"]["startLine"] = std::max<std::int64_t>(source.line, 1);
  // The only key that GitHub reads. Its own hash is of the line's text, which many results share.
  json["partialFingerprints"]["primaryLocationLineHash"] = Fingerprint(alert.identity) + ":1";
  return json;
}

Json InvocationJson(const std::vector<std::string>& failures,
                    const std::vector<std::string>& warnings) {
  Json invocation = {{"executionSuccessful", failures.empty()}};
  for (const auto& [level, texts] :
       {std::pair(Level::kError, &failures), std::pair(Level::kWarning, &warnings)}) {
    for (const std::string& text : *texts) {
      invocation["toolExecutionNotifications"].push_back(
          {{"level", Name(level)}, {"message", SarifText(text)}});
    }
  }
  return invocation;
}

// What changes no exit status, and still leaves alerts out.
std::vector<std::string> OmissionsOf(const Report& report) {
  std::vector<std::string> warnings = report.warnings;
  for (const ProductRow& row : report.rows) {
    if (!row.facts.not_started.empty())
      warnings.push_back(fmt::format("{} was not started: {}", RowKey(row), row.facts.not_started));
    for (const auto& [axis, coverage] : row.axes) {
      if (coverage.present < coverage.expected) {
        warnings.push_back(fmt::format("{}.{} has results for {} of its {} cases", axis,
                                       RowKey(row), coverage.present, coverage.expected));
      }
    }
  }
  return warnings;
}

}  // namespace

std::string ReportSarif(const Report& report, const SourceLine& last_resort,
                        const std::string& failure) {
  auto [rules, alerts, failures] = sarif::AlertsOf(report, failure);
  std::vector<std::string> warnings = OmissionsOf(report);
  std::ranges::stable_sort(alerts, std::greater(), &CodeAlert::level);
  if (alerts.size() > kMostResults) {
    warnings.push_back(
        fmt::format("{} more results are only in report.json", alerts.size() - kMostResults));
    alerts.resize(kMostResults);
  }

  // A rule or a result to a line, so that no tree of the whole is ever built.
  std::vector<std::string> rule_lines;
  std::vector<std::string> result_lines;
  rule_lines.reserve(rules.size());
  result_lines.reserve(alerts.size());
  for (const auto& [id, rule] : rules) rule_lines.push_back(Compact(RuleJson(id, rule)));
  for (const CodeAlert& alert : alerts) {
    result_lines.push_back(
        Compact(ResultJson(alert, IsInRepository(alert.source) ? alert.source : last_resort)));
  }
  return fmt::format(
      R"({{"$schema":"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
"version":"2.1.0","runs":[{{
"tool":{{"driver":{{"name":"sandgauge","version":"{0}","semanticVersion":"{0}","rules":[
{1}
]}}}},
"invocations":[{2}],
"results":[
{3}
]}}]}}
)",
      SANDGAUGE_VERSION, Join(rule_lines, ",\n"), Compact(InvocationJson(failures, warnings)),
      Join(result_lines, ",\n"));
}

}  // namespace sandgauge::reports
