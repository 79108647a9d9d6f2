#include "reports/formats/report_json.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "fixtures/model/error.h"
#include "reports/fold/fold.h"
#include "reports/fold/ordering.h"
#include "reports/record/axis_json.h"
#include "reports/record/record_json.h"
#include "reports/record/upgrade.h"

namespace sandgauge::reports {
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

Json ProductJson(const Report& report, const ProductRow& row) {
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
  for (const auto& [name, coverage] : row.axes) {
    Json& about = product["axes"][name] = {
        {"cases", coverage.expected},    {"present", coverage.present},
        {"errors", coverage.errors},     {"complete", coverage.IsComplete()},
        {"declared", coverage.declared}, {"edition", coverage.edition}};
    if (const Axis& axis = *FindAxis(report.axes, name); CountsFailures(axis)) {
      const AxisCell cell = CellOf(row, axis);
      about.update({{"cell", Name(cell.state)}, {"why", cell.why}});
    }
  }
  return product;
}

Json CaseJson(const Report& report, const ProductRow& row, const CaseResult& result) {
  Json object = ToJson(result.judgement, result.ruling);
  object["accepted"] = result.ruling.standing == Standing::kAccepted;
  object["remedy"] = result.judgement.remedy;
  object["product"] = RowKey(row);
  object["run"] = result.run;
  if (result.edition > 1) object["edition"] = result.edition;
  if (result.as_of != report.as_of) object["as_of"] = ToString(result.as_of);
  return object;
}

Json OrderingJson(const Report& report, const Axis& axis, const Ordering& ordering) {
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

// As it was when the row was measured.
std::shared_ptr<const Axis> DescriptorOf(const JsonNode& document, const JsonNode& product,
                                         const std::string& name) {
  const std::optional<JsonNode> stated = document.Section("axes").Find(name);
  if (!stated) return nullptr;
  Axis axis = ReadAxis(name, *stated);
  axis.revised = std::min(ReadEdition(product["axes"][name]), ReadEdition(document));
  return std::make_shared<const Axis>(std::move(axis));
}

// `described` has the axes of each row whose descriptor a record already carries.
Record ReadCase(const JsonNode& document, const std::string& key, const JsonNode& node,
                std::set<std::string>& described) {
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
                .ruling = ReadRuling(node),
                .edition = ReadEdition(node)};
  if (described.insert(prefix).second) record.axis = DescriptorOf(document, product, axis);
  UpgradeNotes(record);
  if (const std::optional<JsonNode> claimed = product.Find("claimed_class")) {
    record.facts.sandbox_class = claimed->As<SandboxClass>();
  }
  return record;
}

}  // namespace

std::string ReportJson(const Report& report) {
  std::string text = fmt::format(
      "{{\n  \"schema\": {},\n  \"edition\": {},\n  \"as_of\": \"{}\",\n  \"warnings\": {}",
      kSchema, EditionOf(report), ToString(report.as_of), Compact(report.warnings));
  {
    Section products(text, "products");
    for (const ProductRow& row : report.rows) products.Add(RowKey(row), ProductJson(report, row));
  }
  {
    Section matrix(text, "matrix");
    for (const ProductRow& row : report.rows) matrix.Add(RowKey(row), MatrixJson(row));
  }
  {
    Section orderings(text, "orderings");
    for (const Axis& axis : report.axes) {
      Json ordering = OrderingJson(report, axis, report.orderings.at(axis.name));
      if (axis.name == study::kSurface) {
        const Ranking by_host = HostKernelRanking(report);
        ordering["on_host_kernel"] = OrderingJson(report, by_host.axis, by_host.ordering);
      }
      orderings.Add(axis.name, ordering);
    }
  }
  {
    Section axes(text, "axes");
    for (const Axis& axis : report.axes) axes.Add(axis.name, ToJson(axis));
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
  ReadEdition(document);
  std::vector<Record> records;
  std::set<std::string> described;
  for (const auto& [key, node] : document["cases"].Members()) {
    records.push_back(ReadCase(document, key, node, described));
  }
  return Fold(std::move(records));
}

}  // namespace sandgauge::reports
