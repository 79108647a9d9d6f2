#include "reports/formats/tables.h"

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge::reports {
namespace {

std::string OrNoValue(const std::string& text) { return text.empty() ? kNoValue : text; }

std::string Exact(const ProductRow& row, const char* name) {
  const std::optional<std::int64_t> number = NumberOf(row, name);
  return number ? std::to_string(*number) : kNoValue;
}

std::string Pair(const ProductRow& row, const char* first, const char* between,
                 const char* second) {
  if (!NumberOf(row, first) && !NumberOf(row, second)) return kNoValue;
  return Exact(row, first) + between + Exact(row, second);
}

std::string FigureText(const ProductRow& row, const Axis& axis, std::string_view name) {
  const ProductFacts& facts = row.facts;
  if (name == figure::kFailing) return Join(ChecksWith(row, axis.name, Verdict::kFail), ", ");
  if (name == figure::kCell) return std::string(Name(CellOf(row, axis).state));
  if (name == figure::kSyscalls)
    return Pair(row, metric::kSyscallsLight, " / ", metric::kSyscallsHeavy);
  if (name == figure::kFiltered)
    return Pair(row, metric::kThreadsFiltered, " of ", metric::kThreads);
  if (name == figure::kCeiling)
    return NumberOf(row, metric::kThreadsFiltered) == 0 ? "no filter"
                                                        : Exact(row, metric::kSeccompCeiling);
  if (name == figure::kEvidenceThrough)
    return facts.evidence_through ? ToString(*facts.evidence_through) : kNoValue;
  if (name == figure::kEngine) return OrNoValue(facts.engine);
  return MetricText(row, name);
}

std::vector<Figure> FiguresOf(const Axis& axis) {
  if (!axis.figures.empty()) return axis.figures;
  std::vector<Figure> figures = {{"cell", figure::kCell}};
  for (const std::string& name : KeyMetrics(axis))
    figures.push_back({CountsFailures(axis) ? "failed" : name, name});
  figures.push_back({"what fails", figure::kFailing});
  return figures;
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
  if (!facts.snapshot.empty()) parts.push_back("its host from the snapshot " + facts.snapshot);
  return OrNoValue(Join(parts, ", "));
}

const std::string& AxisTitle(const Axis& axis) {
  return axis.measures.empty() ? axis.question : axis.measures;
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
      if (!row.axes.contains(MainAxis(question).name)) continue;
      table.rows.push_back({std::exchange(key, ""), std::string(Name(question)),
                            std::string(Name(cell.grade)), cell.why});
    }
  }
  return table;
}

TextTable AxisTable(const Report& report, const Ranking& ranking) {
  const Axis& axis = ranking.axis;
  const Ordering& ordering = ranking.ordering;
  const std::vector<Figure> figures = FiguresOf(axis);
  TextTable table{fmt::format("{}: {}{}", axis.name, AxisTitle(axis),
                              axis.measures.empty() ? "" : ", best first"),
                  {"#", "product"},
                  {},
                  ordering.notes};
  for (const Figure& figure : figures) table.header.push_back(figure.heading);
  const auto add = [&](const std::string& rank, const ProductRow& row) {
    std::vector<std::string> line = {rank, RowKey(row)};
    for (const Figure& figure : figures) line.push_back(FigureText(row, axis, figure.metric));
    table.rows.push_back(std::move(line));
  };

  for (const std::vector<std::size_t>& tied : ordering.ranks) {
    const std::string rank = std::to_string(table.rows.size() + 1);
    for (const std::size_t index : tied) add(rank, report.rows[index]);
  }
  std::map<std::string, std::vector<std::string>> by_reason;
  for (const auto& [index, why] : ordering.unranked) {
    const ProductRow& row = report.rows[index];
    if (row.axes.contains(axis.name)) add(kNoValue, row);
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
  const std::vector<std::string>& scale = ShippedAxis(study::kFuzz).scale;
  TextTable table{"Fuzzing by class", {"class"}};
  table.header.insert(table.header.end(), scale.begin(), scale.end());
  for (auto& [kind, tiers] : cross) {
    if (kind == SandboxClass::kMicroVm && !tiers.contains("continuous")) {
      table.notes.emplace_back("No microVM here has public evidence of continuous fuzzing.");
    }
    std::vector<std::string>& line = table.rows.emplace_back(1, std::string(Name(kind)));
    for (const std::string& tier : scale) {
      line.push_back(OrNoValue(Join(tiers[tier], ", ")));
    }
  }
  return table;
}

TextTable SettingsTable(const Report& report) {
  TextTable table{"Layers that you can add", {"product", "layer", "setting"}};
  for (const ProductRow& row : report.rows) {
    for (const CaseResult& result : row.cases) {
      const std::string& setting = result.judgement.setting;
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

}  // namespace sandgauge::reports
