// An OCI config: a patch on the runtime's default spec, or a whole config.json.

#include <unistd.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "fixtures/drivers/oci/oci_config.h"
#include "fixtures/drivers/oci/runtimes.h"
#include "fixtures/drivers/programs.h"
#include "suites/harden/filter.h"
#include "suites/harden/writers.h"

namespace sandgauge::harden {
namespace {

// A mount that is there already stays, and a tmpfs only gets its size.
void AddOciScratch(const std::string& folder, Json& config) {
  for (Json& mount : config["mounts"]) {
    if (mount.value("destination", "") != folder) continue;
    const auto is_size = [](const std::string& option) { return option.starts_with("size="); };
    if (mount.value("type", "") != "tmpfs") return;
    if (Json& options = mount["options"]; std::none_of(options.begin(), options.end(), is_size))
      options.push_back(fmt::format("size={}m", remedies::ScratchMiB(folder)));
    return;
  }
  ApplyToJson(remedies::MountScratch(folder, ConfigSyntax::kOci), config);
}

class OciWriter : public ConfigWriter {
 public:
  explicit OciWriter(const Product& product) : product_(StandingAlone(product)) {
    const Json own = product_["driver"].value("config", Json::object());
    is_whole_ = own.is_string();
    if (is_whole_) {
      config_ = JsonNode::Load(own.get<std::string>()).raw();
      return;
    }
    const Path runtime = drivers::RequireProgram((*product.driver)["runtime"].String());
    config_ = drivers::DefaultSpec(
        runtime, geteuid() != 0 && drivers::IdentifyRuntime(runtime).name != "gvisor");
    config_.merge_patch(own);
  }

  Draft With(const std::vector<Edit>& edits, const FilterInForce& /*in_force*/) const override {
    Json config = config_;
    for (const Edit& edit : edits) {
      ApplyToJson(edit, config);
      for (const std::string& folder : edit.scratch) AddOciScratch(folder, config);
    }
    if (const std::vector<std::string> denied = DeniedBy(edits); !denied.empty())
      config["linux"]["seccomp"] = Narrowed(config["linux"]["seccomp"], denied);

    Draft draft;
    Json product = product_;
    const Json patch = PatchBetween(config_, config);
    if (!patch.empty()) draft.steps = {{"merge into config.json", Folded(patch)}};
    if (is_whole_) {
      draft.files["config.json"] = Pretty(config);
      product["driver"]["config"] = "config.json";
    } else if (!patch.empty()) {
      product["driver"]["config"].update(patch, /*merge_objects=*/true);
    }
    draft.files[kProductFile] = Pretty(product);
    return draft;
  }

 private:
  Json product_;
  Json config_;
  bool is_whole_ = false;
};

}  // namespace

std::unique_ptr<ConfigWriter> MakeOciWriter(const Product& product) {
  return std::make_unique<OciWriter>(product);
}

}  // namespace sandgauge::harden
