// A devcontainer.json with one container. The draft's product file lists the changes to it, and the
// driver makes them in its own copy.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "fixtures/drivers/dev_container/dev_config.h"
#include "fixtures/drivers/launch/launch.h"
#include "suites/harden/filter.h"
#include "suites/harden/line_options.h"
#include "suites/harden/writers.h"

namespace sandgauge::harden {
namespace {

Argv NotAmong(const Argv& others, Argv words) {
  std::erase_if(
      words, [&others](const std::string& word) { return std::ranges::count(others, word) > 0; });
  return words;
}

class DevContainerWriter : public ConfigWriter {
 public:
  explicit DevContainerWriter(const Product& product) : product_(StandingAlone(product)) {
    const drivers::DevLine line = drivers::ReadDevLine(drivers::LineOf(*product.driver));
    for (const drivers::LineOption& option :
         drivers::ReadDevConfig(line, {}, drivers::VariablesOf(line)).RunOptions().options)
      in_file_.push_back(drivers::AsOneWord(option));
    in_product_ = NotAmong(product.driver->Strings("without"), in_file_) +
                  product.driver->Strings("run_args");
  }

  Draft With(const std::vector<Edit>& edits, const FilterInForce& in_force) const override {
    Argv options = in_product_;
    for (const Edit& edit : edits) Make(edit, options);
    const std::vector<std::string> denied = DeniedBy(edits);
    if (denied.empty()) return DraftOf(options);

    // The engine fits its profile to the capabilities, so the other edits come first.
    const Json profile = Narrowed(in_force(DraftOf(options)).raw(), denied);
    Make({.args = {fmt::format("--security-opt=seccomp={{here}}/{}", kProfileFile)},
          .without = {"--security-opt=seccomp[=:]*"}},
         options);
    Draft draft = DraftOf(options);
    draft.files[kProfileFile] = Pretty(profile);
    return draft;
  }

 private:
  static void Make(const Edit& edit, Argv& options) {
    std::vector<remedies::Step> untold;
    for (const std::string& folder : edit.scratch) {
      if (!SizeTmpfs(folder, ConfigSyntax::kDocker, options, untold))
        Make(remedies::MountScratch(folder, ConfigSyntax::kDevContainer), options);
    }
    TakeOut(edit.without, options);
    // Docker refuses a second network.
    if (std::ranges::count(edit.args, "--network=none") > 0)
      TakeOut({"--network=*", "--net=*"}, options);
    options = options + NotAmong(options, edit.args);
  }

  Draft DraftOf(const Argv& options) const {
    const Argv added = NotAmong(in_file_, options);
    const Argv removed = NotAmong(options, in_file_);
    Json product = product_;
    product["driver"].update({{"run_args", added}, {"without", removed}});
    return {{{kProductFile, Pretty(product)}}, remedies::DevContainerSteps(added, removed)};
  }

  Json product_;
  Argv in_file_;
  Argv in_product_;
};

}  // namespace

std::unique_ptr<ConfigWriter> MakeDevContainerWriter(const Product& product) {
  return std::make_unique<DevContainerWriter>(product);
}

}  // namespace sandgauge::harden
