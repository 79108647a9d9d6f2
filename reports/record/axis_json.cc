#include "reports/record/axis_json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "fixtures/io/inert.h"
#include "fixtures/model/error.h"

namespace sandgauge::reports {
namespace {

int ReadSmall(const JsonNode& holder, std::string_view key, int fallback) {
  constexpr std::int64_t kLargest = 1'000'000;
  const std::optional<JsonNode> node = holder.Find(key);
  if (!node) return fallback;
  if (node->Integer() < 0 || node->Integer() > kLargest) node->Fail("not from 0 to 1000000");
  return static_cast<int>(node->Integer());
}

std::vector<std::string> ReadWords(const JsonNode& holder, std::string_view key) {
  std::vector<std::string> words = holder.Strings(key);
  for (std::string& word : words) word = Inert(word);
  return words;
}

}  // namespace

Json ToJson(const Axis& axis) {
  Json object = {{"question", axis.question},
                 {"groups", axis.groups},
                 {"edition", axis.edition},
                 {"revised", axis.revised},
                 {"place", axis.place}};
  if (!axis.ranked_by.empty()) object["ranked_by"] = axis.ranked_by;
  if (!axis.scale.empty()) object["scale"] = axis.scale;
  if (!axis.measures.empty()) object["measures"] = axis.measures;
  if (axis.out_of != 0) object["out_of"] = axis.out_of;
  if (!axis.legend.empty()) object["legend"] = axis.legend;
  for (const Figure& figure : axis.figures)
    object["figures"].push_back({{"heading", figure.heading}, {"metric", figure.metric}});
  return object;
}

Axis ReadAxis(const std::string& name, const JsonNode& node) {
  Axis axis = {.name = name,
               .question = Inert(node.String("question")),
               .groups = ReadWords(node, "groups"),
               .edition = ReadSmall(node, "edition", 1),
               .revised = ReadSmall(node, "revised", 1),
               .place = ReadSmall(node, "place", Axis().place),
               .ranked_by = ReadWords(node, "ranked_by"),
               .scale = ReadWords(node, "scale"),
               .measures = Inert(node.String("measures")),
               .out_of = ReadSmall(node, "out_of", 0),
               .legend = Inert(node.String("legend"))};
  for (const JsonNode& figure : node.Items("figures"))
    axis.figures.push_back({Inert(figure["heading"].String()), Inert(figure["metric"].String())});
  return axis;
}

int ReadEdition(const JsonNode& holder) {
  const int edition = ReadSmall(holder, "edition", 1);
  if (edition < 1) holder["edition"].Fail("the first edition is 1");
  if (edition > kEdition) {
    holder["edition"].Fail(
        fmt::format("edition {} is newer than this sandgauge's, {}, so some of its checks are "
                    "missing here; upgrade",
                    edition, kEdition));
  }
  return edition;
}

}  // namespace sandgauge::reports
