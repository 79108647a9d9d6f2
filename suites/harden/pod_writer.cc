// A pod. The draft has a manifest of its own, with the measured container alone.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "fixtures/drivers/kubernetes/kubernetes.h"
#include "suites/harden/writers.h"

namespace sandgauge::harden {
namespace {

// A volume that is there already stays, and one in memory only gets its size.
void AddPodScratch(const std::string& folder, Json& parts) {
  for (const Json& mount : parts["container"].value("volumeMounts", Json::array())) {
    if (mount.value("mountPath", "") != folder) continue;
    for (Json& volume : parts["pod"]["volumes"]) {
      if (volume["name"] == mount["name"] && volume.contains("/emptyDir/medium"_json_pointer))
        volume["emptyDir"].emplace("sizeLimit",
                                   std::to_string(remedies::ScratchMiB(folder)) + "Mi");
    }
    return;
  }
  ApplyToJson(remedies::MountScratch(folder, ConfigSyntax::kPod), parts);
}

// Any other profile is a file on each node. One that the user has put there is not replaced.
void AskForRuntimeFilter(Json& parts) {
  const auto type = "/securityContext/seccompProfile/type"_json_pointer;
  const std::string in_force =
      parts["container"].value(type, parts["pod"].value(type, "Unconfined"));
  if (in_force == "Unconfined") parts["container"][type] = "RuntimeDefault";
}

class PodWriter : public ConfigWriter {
 public:
  explicit PodWriter(const Product& product) : product_(StandingAlone(product)) {
    const drivers::PodTemplate theirs = drivers::PodOf(product);
    parts_ = {{"pod", theirs.spec.raw()}, {"container", theirs.container.raw()}};
    for (const std::string& claim : theirs.claims)
      parts_["pod"]["volumes"].push_back({{"name", claim}, {"emptyDir", Json::object()}});
    metadata_ = theirs.metadata.raw();
    metadata_["name"] = "hardened";
    if (!theirs.kube_namespace.empty()) metadata_["namespace"] = theirs.kube_namespace;
    product_["driver"].update({{"manifest", "pod.json"},
                               {"workload", "hardened"},
                               {"container", theirs.container["name"].String()}});
  }

  Draft With(const std::vector<Edit>& edits, const FilterInForce& /*in_force*/) const override {
    Json parts = parts_;
    for (const Edit& edit : edits) {
      ApplyToJson(edit, parts);
      for (const std::string& folder : edit.scratch) AddPodScratch(folder, parts);
      if (!edit.denied.empty()) AskForRuntimeFilter(parts);
    }
    Draft draft;
    const Json patches = PatchBetween(parts_, parts);
    for (const auto& [part, patch] : patches.items())
      draft.steps.push_back({"merge into the " + part + "'s spec", Folded(patch)});

    Json spec = parts["pod"];
    spec["containers"] = Json::array({parts["container"]});
    draft.files["pod.json"] =
        Pretty({{"apiVersion", "v1"}, {"kind", "Pod"}, {"metadata", metadata_}, {"spec", spec}});
    draft.files[kProductFile] = Pretty(product_);
    return draft;
  }

 private:
  Json product_;
  Json parts_;
  Json metadata_;
};

}  // namespace

std::unique_ptr<ConfigWriter> MakePodWriter(const Product& product) {
  return std::make_unique<PodWriter>(product);
}

}  // namespace sandgauge::harden
