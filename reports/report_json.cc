#include "reports/report_json.h"

#include <nlohmann/json.hpp>

#include "fixtures/model/error.h"
#include "reports/fold.h"
#include "reports/ordering.h"
#include "reports/record/record_json.h"

namespace sandgauge {
namespace {

constexpr std::int64_t kSchema = 1;
constexpr std::size_t kLargestReport = 64 * kMiB;

// Appends one top-level key, whose value is an object with one member to a line.
class Section {
 public:
  Section(std::string& text, std::string_view key) : text_(text) {
    text_ += fmt::format(",\n  \"{}\": {{", key);
  }
  Section(const Section&) = delete;
  Section& operator=(const Section&) = delete;
  ~Section() { text_ += "\n  }"; }

  void Add(std::string_view key, const Json& value) {
    text_.append(std::exchange(separator_, ",\n    ")).append(JsonString(key)).append(": ");
    text_ += Compact(value);
  }

 private:
  std::string& text_;
  const char* separator_ = "\n    ";
};

Json ProductJson(const ProductRow& row) {
  Json product = ToJson(row.facts);
  product["name"] = row.product;
  product["engine"] = row.facts.engine;
  product["engine_version"] = row.facts.engine_version;
  product["source"] = row.IsPublished() ? "published" : "measured";
  product["metrics"] = ToJson(row.metrics);
  if (!row.label.empty()) product["label"] = row.label;
  if (ClassOf(row) != row.facts.sandbox_class) {
    product["class"] = Name(ClassOf(row));
    product["claimed_class"] = Name(row.facts.sandbox_class);
  }
  if (row.IsPublished()) {
    product["citation"] = row.citation;
    return product;
  }
  for (const auto& [axis, coverage] : row.axes) {
    product["axes"][std::string(Name(axis))] = {{"cases", coverage.expected},
                                                {"present", coverage.present},
                                                {"errors", coverage.errors},
                                                {"complete", coverage.IsComplete()},
                                                {"declared", coverage.declared}};
  }
  return product;
}

Json CaseJson(const Report& report, const ProductRow& row, const CaseResult& result) {
  Json object = ToJson(result.judgement, result.ruling);
  object["accepted"] = result.ruling.standing == Standing::kAccepted;
  object["remedy"] = result.judgement.remedy;
  object["product"] = RowKey(row);
  object["run"] = result.run;
  if (result.as_of != report.as_of) object["as_of"] = ToString(result.as_of);
  return object;
}

Json OrderingJson(const Report& report, Axis axis) {
  const Ordering& ordering = report.orderings.at(axis);
  Json ranks = Json::array();
  for (const std::vector<std::size_t>& tied : ordering.ranks) {
    Json& keys = ranks.emplace_back();
    for (const std::size_t index : tied) keys.push_back(RowKey(report.rows[index]));
  }
  Json unranked = Json::array();
  Json reasons = Json::object();
  for (const auto& [index, why] : ordering.unranked) {
    unranked.push_back(RowKey(report.rows[index]));
    reasons[RowKey(report.rows[index])] = why;
  }
  return {{"by", KeyMetrics(axis)},
          {"ranks", ranks},
          {"unranked", unranked},
          {"reasons", reasons},
          {"notes", ordering.notes}};
}

Json MatrixJson(const ProductRow& row) {
  Json cells;
  for (const auto& [question, cell] : row.matrix) {
    cells[std::string(Name(question))] = {{"cell", Name(cell.grade)}, {"why", cell.why}};
  }
  return cells;
}

Record ReadCase(const JsonNode& document, const std::string& key, const JsonNode& node) {
  const std::string row = node["product"].String();
  const JsonNode product = document["products"][row];
  const std::string name = product["name"].String();
  const std::string axis = key.substr(0, key.find('.'));
  const std::string prefix = axis + '.' + row + '.';
  std::optional<CaseId> id;
  if (key.starts_with(prefix))
    id = ParseCaseId(axis + '.' + name + '.' + key.substr(prefix.size()));
  if (!id || id->product != name) node.Fail("not the id of a case of " + row);

  Record record{.run = node.String("run"),
                .label = product.String("label"),
                .as_of = node.Find("as_of").value_or(document["as_of"]).Day(),
                .id = *std::move(id),
                .axis_cases = ReadCount(product["axes"][axis]["cases"]),
                .facts = ReadFacts(product),
                .judgement = ReadJudgement(node),
                .ruling = ReadRuling(node)};
  if (const std::optional<JsonNode> claimed = product.Find("claimed_class")) {
    record.facts.sandbox_class = claimed->As<SandboxClass>();
  }
  return record;
}

}  // namespace

std::string ReportJson(const Report& report) {
  std::string text = fmt::format("{{\n  \"schema\": {},\n  \"as_of\": \"{}\",\n  \"warnings\": {}",
                                 kSchema, ToString(report.as_of), Compact(report.warnings));
  {
    Section products(text, "products");
    for (const ProductRow& row : report.rows) products.Add(RowKey(row), ProductJson(row));
  }
  {
    Section matrix(text, "matrix");
    for (const ProductRow& row : report.rows) matrix.Add(RowKey(row), MatrixJson(row));
  }
  {
    Section orderings(text, "orderings");
    for (const Axis axis : All<Axis>()) orderings.Add(Name(axis), OrderingJson(report, axis));
  }
  {
    Section cases(text, "cases");
    for (const ProductRow& row : report.rows) {
      for (const CaseResult& result : row.cases) {
        cases.Add(CaseKey(row, result.id), CaseJson(report, row, result));
      }
    }
  }
  text += "\n}\n";
  return text;
}

Report LoadReport(const Path& path) {
  std::error_code unknown;
  const bool is_folder = std::filesystem::is_directory(path, unknown);
  return ReadReport(JsonNode::Load(is_folder ? path / "report.json" : path, kLargestReport));
}

Report ReadReport(const JsonNode& document) {
  document.AllowSchema(kSchema);
  if (!document.Find("products")) {
    document.Fail("not a report; name the report.json that `run`, `gate` or `report` wrote");
  }
  std::vector<Record> records;
  for (const auto& [key, node] : document["cases"].Members()) {
    records.push_back(ReadCase(document, key, node));
  }
  return Fold(std::move(records));
}

}  // namespace sandgauge
