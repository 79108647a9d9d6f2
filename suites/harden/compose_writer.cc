// A Compose service, also one that is a dev container. The draft has an override file.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "fixtures/drivers/dev_container/dev_config.h"
#include "fixtures/drivers/launch/launch.h"
#include "fixtures/drivers/launch/run_options.h"
#include "fixtures/io/text.h"
#include "suites/harden/filter.h"
#include "suites/harden/line_options.h"
#include "suites/harden/writers.h"

namespace sandgauge::harden {
namespace {

// As the edits expect them.
Json WithListsAndMaps(Json service) {
  if (service.contains("tmpfs") && service["tmpfs"].is_string())
    service["tmpfs"] = Json::array({service["tmpfs"]});
  if (!service.contains("sysctls") || !service["sysctls"].is_array()) return service;
  for (const std::string setting : std::exchange(service["sysctls"], Json::object()))
    service["sysctls"][setting.substr(0, setting.find('='))] =
        setting.substr(setting.find('=') + 1);
  return service;
}

// A mount that is there already stays, and a tmpfs only gets its size.
void AddServiceScratch(const std::string& folder, Json& service) {
  const JsonNode written(service, "the service");
  for (const JsonNode& entry : written.Items("volumes")) {
    if (drivers::ReadServiceMount(entry).target == folder) return;
  }
  Argv options;
  for (const std::string& entry : written.Strings("tmpfs")) options.push_back("--tmpfs=" + entry);
  std::vector<remedies::Step> untold;
  if (!SizeTmpfs(folder, ConfigSyntax::kDocker, options, untold))
    return ApplyToJson(remedies::MountScratch(folder, ConfigSyntax::kCompose), service);
  for (std::size_t i = 0; i < options.size(); ++i)
    service["tmpfs"][i] = options[i].substr(sizeof "--tmpfs");
}

// What an entry of one of these lists is in the guest.
std::string InGuest(const std::string& list, const JsonNode& entry) {
  if (list == "ports") return drivers::PublishedPort(drivers::PortOfService(entry)).subject;
  const drivers::ServiceMount mount = drivers::ReadServiceMount(entry);
  return mount.target.starts_with("/var/run/") ? mount.target.substr(sizeof "var") : mount.target;
}

void ApplyToService(const Edit& edit, Json& service) {
  const JsonNode removed =
      edit.remove.empty() ? JsonNode() : JsonNode::Parse(edit.remove, "an edit");
  for (const std::string list : {"devices", "ports", "volumes"}) {
    if (!service.contains(list) || !service[list].is_array()) continue;
    std::erase_if(service[list].get_ref<Json::array_t&>(), [&](const Json& entry) {
      return std::ranges::count(removed.Strings(list), InGuest(list, {entry, list})) > 0;
    });
  }
  ApplyToJson(edit, service);
  for (const std::string& folder : edit.scratch) AddServiceScratch(folder, service);
}

Argv OverridesOf(const Json& before, const Json& after);

// Compose joins an override's lists to the service's, and merges its maps, unless a tag says not
// to.
std::string OverrideOf(const Json& before, const Json& after) {
  if (after.is_null()) return "!reset null";
  if (before.is_null() || !after.is_structured()) return Compact(after);
  if (before.type() != after.type()) return "!override " + Compact(after);
  if (after.is_object()) return '{' + Join(OverridesOf(before, after), ", ") + '}';
  const auto [old, more] = std::mismatch(before.begin(), before.end(), after.begin(), after.end());
  return old == before.end() ? Compact(Json(more, after.end())) : "!override " + Compact(after);
}

// Compose refuses a limit at the top of a service that has others under `deploy`.
void MoveLimitsToDeploy(const Json& before, Json& after) {
  const auto limits = "/deploy/resources/limits"_json_pointer;
  if (!before.contains(limits)) return;
  for (const auto& [key, inner] :
       {std::pair("cpus", "cpus"), {"mem_limit", "memory"}, {"pids_limit", "pids"}}) {
    if (after.value(key, Json()) == before.value(key, Json())) continue;
    after[limits][inner] = after[key];
    if (!before.contains(key)) after.erase(key);
  }
}

// podman-compose takes no tag on security_opt. Podman goes by the last profile, and by its own if
// that is empty.
void OnlyAddSecurityOptions(const Json& before, Json& after) {
  const Argv wanted = after.value("security_opt", Argv());
  Argv options = before.value("security_opt", Argv());
  const auto is_profile = [](const std::string& option) { return option.starts_with("seccomp"); };
  for (const std::string& option : options) {
    if (std::ranges::count(wanted, option) == 0 && !is_profile(option))
      throw MeasureError("podman-compose lets no override file take {} out of security_opt",
                         option);
  }
  if (std::ranges::any_of(options, is_profile) && std::ranges::none_of(wanted, is_profile))
    options.emplace_back("seccomp=");
  for (const std::string& option : wanted) {
    if (std::ranges::count(options, option) == 0) options.push_back(option);
  }
  if (!options.empty()) after["security_opt"] = options;
}

// "key: value" for each key that differs.
Argv OverridesOf(const Json& before, const Json& after) {
  Json keys = before;
  keys.update(after);
  Argv overrides;
  for (const auto& member : keys.items()) {
    const std::string& key = member.key();
    if (before.contains(key) && after.contains(key) && before[key] == after[key]) continue;
    const bool is_plain = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == key.npos;
    overrides.push_back((is_plain ? key : Compact(key)) + ": " +
                        OverrideOf(before.value(key, Json()), after.value(key, Json())));
  }
  return overrides;
}

std::string OverrideFile(const std::string& name, const Json& before, Json after) {
  const Json spelt = WithListsAndMaps(before);
  for (const auto& [key, value] : spelt.items()) {
    if (after.contains(key) && after[key] == value) after[key] = before[key];
  }
  const Argv lines = OverridesOf(before, after);
  return ReplaceAll(fmt::format("services:\n  {}:{}\n", Compact(name),
                                lines.empty() ? " {}" : "\n    " + Join(lines, "\n    ")),
                    "$", "$$");
}

class ComposeWriter : public ConfigWriter {
 public:
  explicit ComposeWriter(const Product& product) : product_(StandingAlone(product)) {
    const drivers::LaunchLine typed = drivers::LineOf(*product.driver);
    if (drivers::KindOf(typed) == drivers::LineKind::kCompose) {
      TakeLine(drivers::ReadComposeLine(typed));
    } else {
      TakeDevContainer(drivers::ReadDevLine(typed), *product.driver);
    }
  }

  Draft With(const std::vector<Edit>& edits, const FilterInForce& in_force) const override {
    Json service = WithListsAndMaps(service_);
    for (const Edit& edit : edits) ApplyToService(edit, service);
    const std::vector<std::string> denied = DeniedBy(edits);
    if (denied.empty()) return DraftOf(service);

    // The engine fits its profile to the capabilities, so the other edits come first.
    const Json profile = Narrowed(in_force(DraftOf(service)).raw(), denied);
    Argv options = service.value("security_opt", Argv());
    std::erase_if(options, [](const std::string& option) { return option.starts_with("seccomp"); });
    service["security_opt"] = options + Argv{fmt::format("seccomp={{here}}/{}", kProfileFile)};
    Draft draft = DraftOf(service);
    draft.files[kProfileFile] = Pretty(profile);
    return draft;
  }

 private:
  static std::string OurFile() { return fmt::format("{{here}}/{}", kOverrideFile); }

  // Once one file is named, Compose looks for no other.
  void TakeLine(const drivers::ComposeLine& line) {
    name_ = line.service;
    TakeService(drivers::ResolveProject(line.tool, {name_}, drivers::VariablesOf(line.tool, {})));
    Argv files;
    for (const Path& file : line.tool.Files()) files = std::move(files) + Argv{"-f", file};
    files = std::move(files) + Argv{"-f", OurFile()};
    product_["driver"]["line"] =
        line.tool.command + line.tool.options.Without("-f --file") + files + line.tool.options.rest;
    use_ = {"give Compose that file after your own", ShellLine(line.tool.command + files)};
  }

  void TakeDevContainer(const drivers::DevLine& line, const JsonNode& driver) {
    const drivers::PassedVariables variables = drivers::VariablesOf(line);
    const drivers::DevConfig config = drivers::ReadDevConfig(line, driver, variables);
    name_ = config.keys["service"].String();
    TakeService(drivers::ResolveProject(line, config, variables));
    product_["driver"]["compose_files"].push_back(OurFile());
    use_ = {R"(add that file to the end of "dockerComposeFile" in devcontainer.json)",
            Compact(OurFile())};
  }

  void TakeService(const drivers::ComposeProject& project) {
    service_ = project.as_written[name_].raw();
    is_podman_compose_ = project.is_podman_compose;
  }

  Draft DraftOf(Json service) const {
    MoveLimitsToDeploy(service_, service);
    if (is_podman_compose_) OnlyAddSecurityOptions(service_, service);
    const std::string file = OverrideFile(name_, service_, service);
    Draft draft = {{{kOverrideFile, file}, {kProductFile, Pretty(product_)}}};
    if (service != WithListsAndMaps(service_))
      draft.steps = {{fmt::format("the override file, {}", kOverrideFile), file}, use_};
    return draft;
  }

  Json product_;
  std::string name_;
  Json service_;
  bool is_podman_compose_ = false;
  remedies::Step use_;
};

}  // namespace

std::unique_ptr<ConfigWriter> MakeComposeWriter(const Product& product) {
  return std::make_unique<ComposeWriter>(product);
}

}  // namespace sandgauge::harden
