#include "reports/tables.h"

#include <fmt/core.h>

#include <functional>

#include "fixtures/io/text.h"
#include "reports/ordering.h"

namespace sandgauge {
namespace {

struct Column {
  const char* header;
  std::function<std::string(const ProductRow&)> text;
};

std::string OrNoValue(const std::string& text) { return text.empty() ? kNoValue : text; }

Column Counted(const char* header, const char* name) {
  return {header, [name](const ProductRow& row) { return MetricText(row, name); }};
}

std::string Exact(const ProductRow& row, const char* name) {
  const std::optional<std::int64_t> number = NumberOf(row, name);
  return number ? std::to_string(*number) : kNoValue;
}

Column Measured(const char* header, const char* name) {
  return {header, [name](const ProductRow& row) { return Exact(row, name); }};
}

Column Pair(const char* header, const char* first, const char* between, const char* second) {
  return {header, [=](const ProductRow& row) {
            if (!NumberOf(row, first) && !NumberOf(row, second)) return std::string(kNoValue);
            return Exact(row, first) + between + Exact(row, second);
          }};
}

Column Failing(const char* header, Axis axis) {
  return {header, [axis](const ProductRow& row) {
            return Join(ChecksWith(row, axis, Verdict::kFail), ", ");
          }};
}

std::string Ceiling(const ProductRow& row) {
  return NumberOf(row, metric::kThreadsFiltered) == 0 ? "no filter"
                                                      : Exact(row, metric::kSeccompCeiling);
}

std::string EvidenceDate(const ProductRow& row) {
  return row.facts.evidence_through ? ToString(*row.facts.evidence_through) : kNoValue;
}

std::vector<Column> ColumnsOf(Axis axis) {
  switch (axis) {
    case Axis::kSurface:
      return {Counted("of 14", metric::kPrimitivesReachable),
              Counted("on host kernel", metric::kPrimitivesOnHostKernel),
              Counted("extra", metric::kExtraPrimitivesReachable),
              Pair("syscalls", metric::kSyscallsLight, " / ", metric::kSyscallsHeavy),
              Pair("filtered", metric::kThreadsFiltered, " of ", metric::kThreads),
              {"ceiling", Ceiling},
              Measured("devices", metric::kDevices)};
    case Axis::kLeak:
      return {Counted("of 28", metric::kLeaks), Counted("extra", metric::kExtraLeaks),
              Failing("what leaks", axis)};
    case Axis::kStack:
      return {Counted("blocked", metric::kLayersBlocked),
              Counted("applied", metric::kLayersApplied), Failing("what is blocked", axis)};
    case Axis::kCve:
      return {Counted("escapes", metric::kEscapes),
              Counted("host leaks", metric::kHostLeaks),
              Counted("host DoS", metric::kHostDos),
              Counted("open on pin", metric::kAdvisoriesOpen),
              {"evidence through", EvidenceDate}};
    case Axis::kCadence:
      return {Counted("pin", metric::kPin), Measured("days behind", metric::kDaysBehind),
              Measured("releases behind", metric::kReleasesBehind),
              Measured("pin age in days", metric::kPinAgeDays)};
    case Axis::kFuzz:
      return {Counted("tier", metric::kFuzzTier),
              {"engine", [](const ProductRow& row) { return OrNoValue(row.facts.engine); }}};
  }
  return {};
}

}  // namespace

std::string MetricText(const ProductRow& row, std::string_view name) {
  if (std::string word = WordOf(row, name); !word.empty()) return word;
  const std::optional<CountRange> range = RangeOf(row, name);
  if (!range) return kNoValue;
  if (range->at_least == range->at_most) return std::to_string(range->at_least);
  return fmt::format("{} to {}", range->at_least, range->at_most);
}

std::string EngineText(const ProductFacts& facts) {
  return OrNoValue(std::string(Trim(facts.engine + ' ' + facts.engine_version)));
}

std::string EntryText(const ProductRow& row) {
  const ProductFacts& facts = row.facts;
  if (row.IsPublished()) return "published, not measured here";
  if (!facts.not_started.empty()) return "not started: " + facts.not_started;
  std::vector<std::string> parts;
  if (!facts.entered_by.empty()) parts.push_back(facts.entered_by);
  if (facts.rootless) parts.emplace_back(*facts.rootless ? "rootless" : "as root");
  if (!facts.image.empty())
    parts.emplace_back(Trim("image " + facts.image + ' ' + facts.image_digest));
  return OrNoValue(Join(parts, ", "));
}

std::string_view AxisTitle(Axis axis) {
  constexpr auto kTitles = Names(
      "kernel primitives that the guest can reach", "host identifiers that the guest can read",
      "hardening layers that cannot be added", "the engine's advisories in 24 months",
      "how closely the pin follows upstream", "public evidence that the engine is fuzzed");
  return kTitles.at(static_cast<std::size_t>(axis));
}

TextTable ProductsTable(const Report& report) {
  TextTable table{"Products", {"product", "class", "engine", "entered by"}};
  for (const ProductRow& row : report.rows) {
    table.rows.push_back(
        {RowKey(row), std::string(Name(ClassOf(row))), EngineText(row.facts), EntryText(row)});
    if (row.IsPublished()) table.notes = {"The published rows are from " + row.citation + "."};
  }
  return table;
}

TextTable MatrixTable(const Report& report) {
  TextTable table{"Qualification matrix", {"product"}};
  for (const Question question : All<Question>()) table.header.emplace_back(Name(question));
  for (const ProductRow& row : report.rows) {
    std::vector<std::string>& line = table.rows.emplace_back(1, RowKey(row));
    for (const auto& [question, cell] : row.matrix) line.emplace_back(Name(cell.grade));
  }
  return table;
}

TextTable ReasonsTable(const Report& report) {
  TextTable table{"Reasons", {"product", "question", "cell", "why"}};
  for (const ProductRow& row : report.rows) {
    std::string key = RowKey(row);
    for (const auto& [question, cell] : row.matrix) {
      if (!row.axes.contains(MainAxis(question))) continue;
      table.rows.push_back({std::exchange(key, ""), std::string(Name(question)),
                            std::string(Name(cell.grade)), cell.why});
    }
  }
  return table;
}

TextTable AxisTable(const Report& report, Axis axis) {
  const Ordering& ordering = report.orderings.at(axis);
  const std::vector<Column> columns = ColumnsOf(axis);
  TextTable table{fmt::format("{}: {}, best first", Name(axis), AxisTitle(axis)),
                  {"#", "product"},
                  {},
                  ordering.notes};
  for (const Column& column : columns) table.header.emplace_back(column.header);
  const auto add = [&](const std::string& rank, const ProductRow& row) {
    std::vector<std::string> line = {rank, RowKey(row)};
    for (const Column& column : columns) line.push_back(column.text(row));
    table.rows.push_back(std::move(line));
  };

  for (const std::vector<std::size_t>& tied : ordering.ranks) {
    const std::string rank = std::to_string(table.rows.size() + 1);
    for (const std::size_t index : tied) add(rank, report.rows[index]);
  }
  std::map<std::string, std::vector<std::string>> by_reason;
  for (const auto& [index, why] : ordering.unranked) {
    const ProductRow& row = report.rows[index];
    if (row.axes.contains(axis)) add(kNoValue, row);
    by_reason[why].push_back(RowKey(row));
  }
  for (const auto& [why, keys] : by_reason) {
    table.notes.push_back(fmt::format("Unranked ({}): {}.", why, Join(keys, ", ")));
  }
  return table;
}

TextTable FuzzCrossTable(const Report& report) {
  std::map<SandboxClass, std::map<std::string, std::vector<std::string>, std::less<>>> cross;
  for (const ProductRow& row : report.rows) {
    const std::string tier = WordOf(row, metric::kFuzzTier);
    if (!tier.empty() && ClassOf(row) != SandboxClass::kNone) {
      cross[ClassOf(row)][tier].push_back(RowKey(row));
    }
  }
  TextTable table{"Fuzzing by class", {"class"}};
  table.header.insert(table.header.end(), kFuzzTiers.begin(), kFuzzTiers.end());
  for (auto& [kind, tiers] : cross) {
    if (kind == SandboxClass::kMicroVm && !tiers.contains("continuous")) {
      table.notes.emplace_back("No microVM here has public evidence of continuous fuzzing.");
    }
    std::vector<std::string>& line = table.rows.emplace_back(1, std::string(Name(kind)));
    for (const std::string_view tier : kFuzzTiers) {
      line.push_back(OrNoValue(Join(tiers[std::string(tier)], ", ")));
    }
  }
  return table;
}

TextTable SettingsTable(const Report& report) {
  TextTable table{"Layers that you can add", {"product", "layer", "setting"}};
  for (const ProductRow& row : report.rows) {
    for (const CaseResult& result : row.cases) {
      if (result.id.axis != Axis::kStack || result.judgement.verdict != Verdict::kPartial) continue;
      const std::string setting = NoteText(result.judgement, "setting");
      if (!setting.empty()) table.rows.push_back({RowKey(row), result.id.check, setting});
    }
  }
  return table;
}

std::vector<std::string> ErrorLines(const ProductRow& row) {
  std::vector<std::string> lines;
  for (const auto& [cause, ids] : ErrorsOf(row)) {
    const std::string more =
        ids.size() == 1 ? "" : " and " + Count(std::ssize(ids) - 1, "more case");
    lines.push_back(fmt::format("{}{}: {}", CaseKey(row, ids.front()), more, cause));
  }
  return lines;
}

std::vector<std::string> ErrorLines(const Report& report) {
  std::vector<std::string> lines;
  for (const ProductRow& row : report.rows) {
    for (std::string& line : ErrorLines(row)) lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace sandgauge
