#include "reports/formats/sarif/log.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "reports/formats/sarif/alerts.h"
#include "reports/record/record_json.h"

namespace sandgauge::reports {
namespace {

using sarif::AlertRule;
using sarif::CodeAlert;
using sarif::Level;

// GitHub refuses a run with more.
constexpr std::size_t kMostResults = 25'000;

// In a message, braces are placeholders, and "[text](target)" is a link.
std::string SarifText(const std::string& text) {
  const std::string plain =
      ReplaceAll(ReplaceAll(ReplaceAll(text, "{", "{{"), "}", "}}"), "](", "] (");
  return fmt::format(R"({{"text":{}}})", JsonString(plain));
}

// A stored record may say anything.
bool IsInRepository(const SourceLine& source) {
  const Path path = source.file;
  return !path.empty() && path.is_relative() && std::ranges::count(path, "..") == 0;
}

std::string UriOfPath(std::string_view path) {
  std::string uri;
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain = std::isalnum(byte) != 0 || Contains("-._~/", {&c, 1});
    uri += is_plain ? std::string(1, c) : fmt::format("%{:02X}", byte);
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

std::string RuleJson(const std::string& id, const AlertRule& rule) {
  const std::string properties =
      rule.severity
          ? fmt::format(R"(,"properties":{{"tags":["security"],"security-severity":"{}"}})",
                        ScoreOf(*rule.severity))
          : "";
  return fmt::format(
      R"({{"id":{},"name":"{}","shortDescription":{},"fullDescription":{},"help":{}{}}})",
      JsonString(id), NameOfRule(id), SarifText(rule.title), SarifText(rule.description),
      SarifText(rule.help), properties);
}

// GitHub reads no other key of the fingerprints. Its own is a hash of the line's text, which many
// results share.
std::string ResultJson(const CodeAlert& alert, const SourceLine& source) {
  return fmt::format(
      R"({{"ruleId":{},"level":"{}","message":{},"locations":[{{"physicalLocation":{{)"
      R"("artifactLocation":{{"uri":"{}","uriBaseId":"%SRCROOT%"}},"region":{{"startLine":{}}}}}}}],)"
      R"("partialFingerprints":{{"primaryLocationLineHash":"{}:1"}}}})",
      JsonString(alert.rule), Name(alert.level), SarifText(alert.message), UriOfPath(source.file),
      std::max<std::int64_t>(source.line, 1), Fingerprint(alert.identity));
}

std::string NotificationJson(Level level, const std::string& text) {
  return fmt::format(R"({{"level":"{}","message":{}}})", Name(level), SarifText(text));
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

  // As text, one to a line: every run pays for this file.
  std::vector<std::string> rule_lines;
  std::vector<std::string> notices;
  std::vector<std::string> results;
  rule_lines.reserve(rules.size());
  notices.reserve(failures.size() + warnings.size());
  results.reserve(alerts.size());
  for (const auto& [id, rule] : rules) rule_lines.push_back(RuleJson(id, rule));
  for (const std::string& text : failures) notices.push_back(NotificationJson(Level::kError, text));
  for (const std::string& text : warnings)
    notices.push_back(NotificationJson(Level::kWarning, text));
  for (const CodeAlert& alert : alerts)
    results.push_back(ResultJson(alert, IsInRepository(alert.source) ? alert.source : last_resort));
  return fmt::format(
      R"({{"$schema":"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
"version":"2.1.0","runs":[{{
"tool":{{"driver":{{"name":"sandgauge","version":"{0}","semanticVersion":"{0}","rules":[
{1}
]}}}},
"invocations":[{{"executionSuccessful":{2},"toolExecutionNotifications":[
{3}
]}}],
"results":[
{4}
]}}]}}
)",
      SANDGAUGE_VERSION, Join(rule_lines, ",\n"), failures.empty(), Join(notices, ",\n"),
      Join(results, ",\n"));
}

}  // namespace sandgauge::reports
