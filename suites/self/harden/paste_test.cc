// Each remedy that a shipped product prints is pasted into it, from its text alone.

#include <nlohmann/json.hpp>
#include <regex>

#include "fixtures/catalog/catalog.h"
#include "fixtures/model/format.h"
#include "suites/harden/config_writer.h"
#include "suites/self/harden/stock.h"

namespace sandgauge {
namespace {

using testing::StartsWith;

Argv AsAShellReads(const std::string& words) {
  return Lines(process::OutputOf({{"sh", "-c", "printf '%s\\n' " + words}}));
}

// None for a remedy that is not made of steps.
std::vector<Edit> EditsIn(const std::string& remedy) {
  const std::string verbs =
      "merge into config.json|add to config.json|add the arguments|remove any|put before the "
      "launcher";
  const std::regex step(fmt::format("({0}): (.*?)(?=; ({0}|note): |$)", verbs));
  std::vector<Edit> edits;
  for (std::sregex_iterator it(remedy.begin(), remedy.end(), step), end; it != end; ++it) {
    const std::string verb = Words((*it)[1].str())[0];
    const std::string code = (*it)[2];
    Edit& edit = edits.emplace_back();
    if (code.starts_with('{')) {
      (verb == "merge" ? edit.merge : edit.append) = code;
    } else {
      (verb == "add"   ? edit.args
       : verb == "put" ? edit.wrapper
                       : edit.without) = AsAShellReads(code);
    }
  }
  return edits;
}

class PastedRemedies : public Stock {
 protected:
  // The axes whose remedies are an engine's settings.
  process::Output RunAxes(const std::string& of, const std::string& out) const {
    return Do({"run", "--axis=surface,leak,stack,boundary,tenants,exposure", "--product", of,
               "--out", out});
  }

  // The ids of the cases that print each.
  std::map<std::string, Argv> Remedies() const {
    std::map<std::string, Argv> remedies;
    for (const auto& [id, result] : ReportIn("before").root()["cases"].Members()) {
      const std::string remedy = result["remedy"].String();
      if (!remedy.empty()) remedies[remedy].push_back(id);
    }
    return remedies;
  }

  void Paste(const std::vector<Edit>& edits) const {
    const Product shipped = LoadProduct(Path(PRODUCTS) / (product() + ".json"));
    const std::string type = (*shipped.driver)["type"].String();
    const ConfigSyntax syntax = type == "oci"       ? ConfigSyntax::kOci
                                : type == "command" ? ConfigSyntax::kBubblewrap
                                                    : ConfigSyntax::kDocker;
    Write("pasted/product.json",
          harden::WriterFor(shipped, syntax)->With(edits, {}).files.at(harden::kProductFile));
  }

  void ExpectClosedAndNothingWorse(const std::string& product_file, const Argv& ids) const {
    ASSERT_THAT(RunAxes(product_file, "after"), ExitsWith(0));
    EXPECT_THAT(Do({"diff", "before/report.json", "after/report.json"}), ExitsWith(0));
    for (const std::string& id : ids)
      EXPECT_PRED2(IsClosed, ReportIn("before").Case(id).raw(), ReportIn("after").Case(id).raw())
          << id;
  }

 private:
  // It passes, or it has really narrowed, to what no setting closes.
  static bool IsClosed(const Json& before, const Json& after) {
    if (after["verdict"] == "pass" || after["outcome"] == "coincident") return true;
    const auto members = [](const Json& result) { return result.value("members", Json()).size(); };
    const bool is_narrower = after["verdict"] == before["verdict"]
                                 ? members(after) < members(before)
                                 : after["verdict"] == "partial";
    const std::string remedy = after["remedy"];
    return is_narrower && (remedy.empty() || remedy.starts_with("no setting"));
  }
};

TEST_P(PastedRemedies, CloseTheirFindingsAndMakeNoCaseWorse) {
  ASSERT_THAT(RunAxes(product(), "before"), ExitsWith(0));
  create_directory(folder() / "pasted");
  int pasted = 0;
  Argv harden = {"harden", "--product", product(), "--out=filtered"};
  Argv by_harden;
  for (const auto& [remedy, ids] : Remedies()) {
    SCOPED_TRACE(remedy);
    if (const std::vector<Edit> edits = EditsIn(remedy); !edits.empty()) {
      Paste(edits);
      ExpectClosedAndNothingWorse("pasted/product.json", ids);
      ++pasted;
    } else if (remedy.starts_with("run `sandgauge harden ")) {
      harden = std::move(harden) +
               AsAShellReads(ReplaceAll(Split(remedy, '`')[1], "sandgauge harden", ""));
      by_harden = std::move(by_harden) + ids;
    } else {
      EXPECT_THAT(remedy, StartsWith("no setting of this engine closes it"));
    }
  }
  EXPECT_GE(pasted, 5);
  if (by_harden.empty()) return;
  ASSERT_THAT(Do(harden), ExitsWith(0));
  ExpectClosedAndNothingWorse("filtered/product.json", by_harden);
}

INSTANTIATE_TEST_SUITE_P(, PastedRemedies,
                         testing::Values("runc", "crun", "gvisor", "bubblewrap", "podman", "docker",
                                         "docker-gvisor"),
                         NameOfStock);

}  // namespace
}  // namespace sandgauge
