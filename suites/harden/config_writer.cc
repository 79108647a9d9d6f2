#include <algorithm>
#include <nlohmann/json.hpp>

#include "fixtures/drivers/driver.h"
#include "fixtures/io/argv.h"
#include "fixtures/io/text.h"
#include "fixtures/model/error.h"
#include "fixtures/model/format.h"
#include "suites/harden/writers.h"

namespace sandgauge::harden {
namespace {

// What tells an item of a list from the others.
Json IdentityOf(const Json& item) {
  for (const char* key : {"destination", "mountPath", "name", "type"}) {
    if (item.contains(key)) return item[key];
  }
  return item;
}

Json::iterator FindLike(const Json& item, Json& list) {
  return std::find_if(list.begin(), list.end(),
                      [&item](const Json& other) { return IdentityOf(other) == IdentityOf(item); });
}

void Append(const Json& more, Json& place) {
  if (more.is_object()) {
    for (const auto& [key, inner] : more.items()) Append(inner, place[key]);
  } else if (place.is_null()) {
    place = more;
  } else if (more.is_array()) {
    for (const Json& item : more) {
      const auto same = FindLike(item, place);
      (same == place.end() ? place.emplace_back() : *same) = item;
    }
  }
}

void Remove(const Json& less, Json& place) {
  for (const auto& [key, inner] : less.items()) {
    if (less.is_object() && place.contains(key)) Remove(inner, place[key]);
    if (!less.is_array() || !place.is_array()) continue;
    if (const auto same = FindLike(inner, place); same != place.end()) place.erase(same);
  }
}

}  // namespace

void ApplyToJson(const Edit& edit, Json& document) {
  if (!edit.merge.empty()) document.merge_patch(Json::parse(edit.merge));
  if (!edit.append.empty()) Append(Json::parse(edit.append), document);
  if (!edit.remove.empty()) Remove(Json::parse(edit.remove), document);
}

Json PatchBetween(const Json& before, const Json& after) {
  if (!before.is_object() || !after.is_object()) return after;
  Json patch = Json::object();
  for (const auto& [key, value] : after.items()) {
    const Json old = before.value(key, Json());
    if (old != value) patch[key] = PatchBetween(old, value);
  }
  return patch;
}

std::string Folded(const Json& value, const std::string& indent) {
  std::string whole = Compact(value);
  if (!value.is_structured() || indent.size() + whole.size() <= 90) return whole;
  const std::string deeper = indent + "  ";
  std::vector<std::string> lines;
  for (const auto& [key, inner] : value.items())
    lines.push_back(deeper + (value.is_object() ? Compact(key) + ": " : "") +
                    Folded(inner, deeper));
  return fmt::format("{}\n{}\n{}{}", whole.front(), Join(lines, ",\n"), indent, whole.back());
}

Json StandingAlone(const Product& product) {
  Json document = product.document.raw();
  document.erase("extends");
  document["description"] = product.name + ", hardened.";
  return document;
}

std::vector<std::string> DeniedBy(const std::vector<Edit>& edits) {
  std::vector<std::string> denied;
  for (const Edit& edit : edits) denied = std::move(denied) + edit.denied;
  return Sorted(denied);
}

void PlaceIn(const Path& folder, Draft& draft) {
  const auto file = draft.files.find(kOverrideFile);
  if (file == draft.files.end()) return;
  const std::string quoted = Compact(absolute(folder / "").lexically_normal().native());
  file->second = ReplaceAll(file->second, "{here}/",
                            ReplaceAll(quoted.substr(1, quoted.size() - 2), "$", "$$"));
}

std::unique_ptr<ConfigWriter> WriterFor(const Product& product, ConfigSyntax syntax) {
  if (product.driver && drivers::MakeDriver(product)->traits().is_running) {
    throw InputError(
        "{}: harden starts a sandbox again for each change, and this one is already running; give "
        "the line or the manifest that starts it",
        product.document.origin());
  }
  if (syntax == ConfigSyntax::kCompose) return MakeComposeWriter(product);
  if (syntax == ConfigSyntax::kDevContainer) return MakeDevContainerWriter(product);
  if (syntax == ConfigSyntax::kOci) return MakeOciWriter(product);
  if (syntax == ConfigSyntax::kPod) return MakePodWriter(product);
  const bool is_line = syntax == ConfigSyntax::kDocker || syntax == ConfigSyntax::kPodman ||
                       syntax == ConfigSyntax::kBubblewrap;
  if (std::unique_ptr<ConfigWriter> writer = is_line ? MakeLineWriter(product, syntax) : nullptr)
    return writer;
  throw InputError(
      "{}: sandgauge cannot write the settings of {}; harden takes an OCI runtime, a pod, or a "
      "line for docker, podman, Compose, devcontainer or bwrap",
      product.document.origin(), product.name);
}

}  // namespace sandgauge::harden
