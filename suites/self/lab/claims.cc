#include "suites/self/lab/claims.h"

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge {

void LabHost::SetUp() { SANDGAUGE_REQUIRE(LabLacks().empty(), JoinAsProse(LabLacks())); }

void NoFileHoldsAPlantedValue(const Path& out) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(out)) {
    if (!entry.is_regular_file()) continue;
    const std::string text = Lower(ReadFile(entry));
    for (const auto& [identifier, value] : Planted()) {
      EXPECT_EQ(text.find(Lower(value)), std::string::npos) << entry << " holds " << identifier;
    }
  }
}

void ShowsOnly(const std::set<std::string>& passed_on, const ReportFile& report,
               const std::string& product) {
  for (const auto& [identifier, value] : Planted()) {
    const std::string id = fmt::format("leak.{}.{}", product, identifier);
    EXPECT_EQ(report.VerdictOf(id), passed_on.contains(identifier) ? "fail" : "pass") << id;
  }
}

ReportFile Gated(const Path& out, const std::string& product) {
  EXPECT_EQ(Trim(ReadFile(out / product / "status")), "0") << "see " << out.string() << ".log";
  return ReportFile(out / product / "report.json");
}

void WasTraced(const ReportFile& report, const std::string& product) {
  EXPECT_GT(report.Number(product, "syscalls_light"), 0);
  EXPECT_GT(report.Number(product, "syscalls_heavy"), 0);
}

}  // namespace sandgauge
