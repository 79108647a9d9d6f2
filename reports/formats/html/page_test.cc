// What the page opens on. suites/self/html_test.cc looks at real ones in a browser.

#include "reports/formats/html/page.h"

#include <gmock/gmock.h>

#include "fixtures/model/format.h"
#include "reports/fold/fold.h"
#include "reports/samples.h"

namespace sandgauge::reports::sample {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

using NamedCases = std::vector<std::pair<std::string, Judgement>>;

auto OpensOn(const char* tone, const char* headline) {
  return ContainsRegex(fmt::format("class=\"verdict {}\">[^\n]*<h2>{}</h2>", tone, headline));
}

std::string PageOf(const NamedCases& cases) { return ReportHtml(Fold(RunOf(cases))); }

NamedCases TightWith(const std::string& id, const Judgement& judgement) {
  NamedCases cases = {{id, judgement}};
  for (const char* axis : {"filesystem", "secrets", "network", "processes", "limits"})
    cases.emplace_back(fmt::format("{}.a.x", axis), Judgement{Verdict::kPass});
  return cases;
}

TEST(Opening, APolicyHoldsOnlyIfEveryRuleWasMeasured) {
  const Judgement holds = {Verdict::kPass};
  EXPECT_THAT(PageOf({{"policy.a.user", holds}, {"policy.a.limits", {Verdict::kSkipped}}}),
              AllOf(OpensOn("pass", "The policy holds"), HasSubstr("Not judged: limits.")));
  std::vector<Record> partly_run = RunOf({{"policy.a.user", holds}, {"policy.a.limits", holds}});
  partly_run.pop_back();
  for (const std::string& page :
       {PageOf({{"policy.a.user", holds}, {"policy.a.limits", HostUnknown()}}),
        PageOf({{"policy.a.user", {Verdict::kSkipped}}}), ReportHtml(Fold(partly_run))})
    EXPECT_THAT(page, OpensOn("error", "It is not known whether the policy holds"));
}

TEST(Opening, WithoutAPolicyGreenTakesEveryBoundaryAxisAndRedARealGain) {
  EXPECT_THAT(PageOf(TightWith("leak.a.uptime", Leaked())),
              OpensOn("pass", "No serious finding in a"));
  EXPECT_THAT(
      PageOf(TightWith("cve.a.CVE-1", Exposed(true))),
      AllOf(OpensOn("partial", "No serious finding in a"), HasSubstr("1 published escape")));
  EXPECT_THAT(PageOf(TightWith("secrets.a.credential_files", Leaked())),
              OpensOn("fail", "Code in a can read credentials"));
  for (const std::string& page :
       {PageOf(TightWith("secrets.a.credential_files", HostUnknown())),
        PageOf(TightWith("stack.a.seccomp", CouldNotMeasure("timed out"))),
        PageOf({{"leak.a.uptime", Leaked()}})})
    EXPECT_THAT(page, OpensOn("inconclusive", "No serious finding in what was measured of a"));
}

TEST(Opening, ListsRegressionsOnlyFromABaseline) {
  std::vector<Record> records = RunOf({{"leak.a.uptime", Leaked()}});
  records[0].ruling = {Standing::kRegression, "not in the baseline, is fail"};
  EXPECT_THAT(ReportHtml(Fold(records)), Not(HasSubstr("class=\"alert")));
  records[0].ruling.why = "was pass, is fail";
  EXPECT_THAT(ReportHtml(Fold(records)), HasSubstr("1 regression</summary>"));
}

TEST(Opening, TheRoutesThatGetOutComeFirstUnderThePolicy) {
  EXPECT_THAT(PageOf({{"policy.a.network", {Verdict::kFail}},
                      {"egress.a.datagrams", {Verdict::kPass}},
                      {"egress.a.other_ports", SetOf(Verdict::kFail, {"port 22 (over TCP)"})}}),
              ContainsRegex("id=\"policy\".*<tr class=\"fail\">[^\n]+port 22[^\n]+gets out over TCP"
                            "[^\n]+\n<tr class=\"pass\">[^\n]+datagrams"));
}

}  // namespace
}  // namespace sandgauge::reports::sample
