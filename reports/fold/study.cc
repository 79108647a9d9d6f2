#include "reports/fold/study.h"

#include "fixtures/io/inert.h"
#include "reports/record/record_json.h"
#include "reports/record/record_text.h"

namespace sandgauge::reports {

std::vector<ProductRow> ReadStudy(const JsonNode& document) {
  document.AllowSchema(1);
  document.Allow({"schema", "citation", "evidence_through", "products"});
  std::vector<ProductRow> rows;
  for (const auto& [name, product] : document["products"].Members()) {
    product.Allow({"engine", "engine_version", "class", "description", "metrics"});
    if (!IsProductName(name))
      product.Fail("a product's name is in lower case, without dots or spaces");
    ProductRow row{.label = std::string(kStudyLabel),
                   .product = name,
                   .facts = Cleaned(ReadFacts(product)),
                   .citation = Inert(document["citation"].String()),
                   .metrics = Cleaned(ReadMetrics(product["metrics"]))};
    row.facts.host = kStudyLabel;
    row.facts.evidence_through = document["evidence_through"].Day();
    for (const Axis& axis : StudyAxes()) row.axes[axis.name] = {};
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace sandgauge::reports
