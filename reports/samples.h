// Made-up records, for the tests of the reports.

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "fixtures/model/record.h"

namespace sandgauge::reports::sample {

inline constexpr Date kToday = std::chrono::year(2026) / 6 / 1;

// Cases by id, as the records of one run in which each axis is complete.
inline std::vector<Record> RunOf(const std::vector<std::pair<std::string, Judgement>>& cases,
                                 const std::string& run = "first", const std::string& label = "") {
  std::vector<Record> records;
  records.reserve(cases.size());
  for (const auto& [id, judgement] : cases) {
    records.push_back({.run = run,
                       .label = label,
                       .as_of = kToday,
                       .id = ParseCaseId(id).value(),
                       .facts = {.engine = "engine",
                                 .engine_version = "1.0",
                                 .sandbox_class = SandboxClass::kContainer},
                       .judgement = judgement});
  }
  for (Record& record : records) {
    for (const Record& other : records) {
      if (other.id.axis == record.id.axis && other.id.product == record.id.product)
        ++record.axis_cases;
    }
  }
  return records;
}

inline Judgement Leaked() {
  return {.verdict = Verdict::kFail,
          .outcome = "leaked",
          .detail = "the guest sees it",
          .notes = {{"read by", "/proc/it"}},
          .remedy = "mask it",
          .metrics = {{metric::kLeaks, 1}},
          .routes = {"/proc/it"}};
}

inline Judgement Hidden() {
  return {.verdict = Verdict::kPass, .outcome = "unreadable", .metrics = {{metric::kLeaks, 0}}};
}

inline Judgement HostUnknown() {
  return {.outcome = "host-unknown",
          .obstacle = Obstacle::kPrivilege,
          .metrics = {{metric::kLeaks, 0}, {metric::Unjudged(metric::kLeaks), 1}}};
}

inline Judgement Giving(Metrics metrics) {
  return {.verdict = Verdict::kPass, .outcome = "measured", .metrics = std::move(metrics)};
}

inline Judgement SetOf(Verdict verdict, std::vector<std::string> members) {
  return {.verdict = verdict, .remedy = "remove them", .members = std::move(members)};
}

inline Judgement Exposed(bool affected, const std::string& disclosed = "2026-02-20") {
  return {.verdict = affected ? Verdict::kFail : Verdict::kPass,
          .outcome = affected ? "affected" : "unaffected",
          .advisory = AdvisoryFacts{ParseDate(disclosed), "Escape"}};
}

// Every kind of text that some reader of a report would act on.
inline std::string Hostile() {
  return "::error::x \x1b[2J \xff\xfe <script>alert(1)</script> \"'><img src=x> ]]> &amp; | `` "
         "[a](https://example.org) @someone ##[error] \n::stop-commands::y\r\n[  SKIPPED ] {}";
}

// A product with that text in each place where a guest, an image or a file could put it.
inline std::vector<Record> HostileRun() {
  const std::string text = Hostile();
  Judgement finding{Verdict::kFail, text, text, {{text, text}}, text};
  finding.routes = {text};
  finding.members = {text};
  Judgement layer = finding;
  layer.verdict = Verdict::kPartial;
  layer.setting = text;
  Judgement rule = finding;
  rule.allows = {text};
  rule.breaches = {{text, {text}, text, text, text, {text}}};
  Judgement advisory = Exposed(true);
  advisory.advisory = {kToday, text, text};
  Judgement pin = Giving({{metric::kPin, text}});
  pin.pinned = {{kToday, text}};
  std::vector<Record> records = RunOf({{"leak.jail." + text, finding},
                                       {"stack.jail.x", layer},
                                       {"team.jail.x", finding},
                                       {"policy.jail.mounts", rule},
                                       {"cve.jail." + text, advisory},
                                       {"cadence.jail.pin", pin},
                                       {"surface.jail.x", CouldNotMeasure(text)}},
                                      text, text);
  for (Record& record : records) {
    record.facts = {text, text, SandboxClass::kContainer, text, text, false, text, text, text};
    record.facts.snapshot = record.facts.evidence_passed_over = text;
    record.ruling = {Standing::kRegression, text};
    if (record.id.axis == "team") {
      record.axis = std::make_shared<const Axis>(Axis{.name = "team",
                                                      .question = text,
                                                      .measures = text,
                                                      .legend = text,
                                                      .figures = {{text, text}}});
    }
  }
  return records;
}

}  // namespace sandgauge::reports::sample
