// `sandgauge diff`, on the shipped evidence and with no sandbox.

#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class DiffCommand : public EndToEnd {
 protected:
  // Returns the report's path.
  std::string RuncAt(const std::string& version) const {
    EXPECT_THAT(Sandgauge({"run", "--product", "runc", "--engine-version", version, "--as-of",
                           "2025-11-20", "--out", version}),
                ExitsWith(0));
    return version + "/report.json";
  }
};

TEST_F(DiffCommand, ABumpClosesAdvisoriesAndTheWayBackIsARegression) {
  const std::string old_pin = RuncAt("1.2.7");
  const std::string new_pin = RuncAt("1.2.8");

  const process::Output up = Sandgauge({"diff", old_pin, new_pin});
  EXPECT_THAT(up, AllOf(ExitsWith(0), Not(Says("Advisories opened"))));
  EXPECT_THAT(up.out, AllOf(HasSubstr("# sandgauge diff\n\n- **runc**: runc 1.2.7 → 1.2.8\n"),
                            ContainsRegex("Advisories closed.*CVE-2025-31133")));

  const process::Output down = Sandgauge({"diff", new_pin, old_pin});
  EXPECT_THAT(down, ExitsWith(1));
  EXPECT_THAT(down.out, ContainsRegex("Regressions.*cve.runc.CVE-2025-31133` .was pass, is fail.*"
                                      "remedy.*Advisories opened.*CVE-2025-31133"));
  EXPECT_THAT(Sandgauge({"diff", old_pin, old_pin}), AllOf(ExitsWith(0), Says("0 regressions")));
}

TEST_F(DiffCommand, RefusesWhatIsNotAReportOfOurs) {
  const std::string report = RuncAt("1.2.8");
  Write("newer.json", R"({"schema": 2, "products": {}, "cases": {}})");
  Write("baseline.json", R"({"schema": 1, "cases": {}})");
  EXPECT_THAT(Sandgauge({"diff", report, "newer.json"}),
              AllOf(ExitsWith(2), Says("schema 2 is newer")));
  EXPECT_THAT(Sandgauge({"diff", "baseline.json", report}),
              AllOf(ExitsWith(2), Says("not a report")));
  EXPECT_THAT(Sandgauge({"diff", report}), ExitsWith(2));
}

}  // namespace
}  // namespace sandgauge
