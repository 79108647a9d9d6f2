// A policy beside a baseline, under CTest, and in a team's own program.

#include "fixtures/catalog/installation.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class WithPolicy : public EndToEnd {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    REQUIRE_PROGRAM("runc");
  }

  // One that stock runc meets, but for its user, and with these members.
  std::string PolicyWith(const std::string& members) const {
    return Write("p.json", R"({"capabilities": ["AUDIT_WRITE", "KILL", "NET_BIND_SERVICE"],
        "isolation": "namespaces", "limits": "any",
        )" + members + '}');
  }
  process::Output Gate(const std::string& members, const Argv& more = {}) const {
    return Sandgauge(Argv{"gate", "--product=runc", "--policy", PolicyWith(members)} + more);
  }
};

TEST_F(WithPolicy, ItAloneDecidesUnlessThereIsABaselineAndThenBothMustHold) {
  EXPECT_THAT(Gate(R"("user": "any")"), AllOf(ExitsWith(0), Says("Not judged: limits, user.")));
  EXPECT_THAT(Gate(R"("user": "root")", {"--axis=limits"}), ExitsWith(0));
  EXPECT_THAT(Gate(R"("user": "root")", {"--axis=limits", "--baseline",
                                         Write("b.json", R"({"edition": 3, "cases": {}})")}),
              AllOf(ExitsWith(1), Says("limits.runc.memory")));

  const Argv both = {"--axis=limits", "--baseline=b.json"};
  const Argv accept = {"accept", "sandgauge-report/report.json", "--baseline=b.json",
                       "--reason=all"};
  ASSERT_THAT(Gate(R"("user": "non-root")", both), ExitsWith(1));
  ASSERT_THAT(Sandgauge(accept), ExitsWith(0));
  EXPECT_THAT(ReadFile(folder() / "b.json"), Not(HasSubstr("policy")));
  EXPECT_THAT(Gate(R"("user": "non-root")", both), AllOf(ExitsWith(1), Says("policy.runc.user")));
  EXPECT_THAT(Gate(R"("user": "root")", both), ExitsWith(0));
}

TEST_F(WithPolicy, ARuleThatWasNotMeasuredIsNoPassUnderAnOldBaselineEither) {
  REQUIRE_PROGRAM("bwrap");
  Write("p.json", R"({"mounts": "any", "write": "any", "secrets": "any", "network": "any",
      "devices": "any", "user": "any", "capabilities": "any", "isolation": "any", "limits": "any"})");
  const Argv one_at_a_time = {"--policy=p.json", "--product",
                              Wrapping(R"("flock", "--nonblock", "lock")")};
  EXPECT_THAT(Sandgauge(Argv{"gate"} + one_at_a_time),
              AllOf(ExitsWith(3), Says("policy.mine.tenants could not be measured")));
  const Argv old = {"gate", "--axis=limits", "--baseline", Write("b.json", R"({"cases": {}})")};
  EXPECT_THAT(Sandgauge(old + one_at_a_time), ExitsWith(3));
  EXPECT_THAT(Sandgauge(Argv{"run"} + one_at_a_time), ExitsWith(3));
  const std::string broken = Variant("runc", R"("driver": {"flags": ["--no-such-flag"]})");
  EXPECT_THAT(Sandgauge({"gate", "--product", broken, "--policy=agent"}),
              AllOf(ExitsWith(3), Says("no-such-flag")));
  EXPECT_THAT(Sandgauge({"init", "--product", broken}), ExitsWith(3));
  EXPECT_FALSE(exists(folder() / "sandgauge-policy.json"));
  EXPECT_THAT(Sandgauge({"gate", "--product=runc", "--axis=policy"}),
              AllOf(ExitsWith(2), Says("give --policy")));
}

TEST_F(WithPolicy, AnExpiredOrUnusedExceptionIsReportedWithItsLine) {
  const std::string except =
      R"("except": [{"finding": "root", "reason": "for now", "until": "2027-03-01"}])";
  EXPECT_THAT(Gate(except, {"--as-of=2027-03-01"}),
              AllOf(ExitsWith(0), Says("root: for now (p.json:3")));
  EXPECT_THAT(
      Gate(except, {"--as-of=2027-03-02"}),
      AllOf(ExitsWith(1), Says(R"(p.json:3: the exception for "root" expired on 2027-03-01)")));
  const std::string unused =
      R"("user": "root", "except": [{"finding": "/gone", "reason": "once"}])";
  EXPECT_THAT(Gate(unused),
              AllOf(ExitsWith(0), Says(R"(p.json:3: the exception for "/gone" is unused)")));
  EXPECT_THAT(Gate(unused, {"--fail-on-unused"}), ExitsWith(1));
}

TEST_F(WithPolicy, EachRuleIsATestUnderCtestAndReachesEveryFormat) {
  const Environment settings = {{"SANDGAUGE_PRODUCT", "runc"},
                                {"SANDGAUGE_POLICY", PolicyWith(R"("user": "root")")}};
  EXPECT_THAT(Ctest({}, settings),
              AllOf(ExitsWith(0), Says("policy.runc.mounts"), Not(Says("leak.runc"))));
  PolicyWith(R"("user": "non-root")");
  EXPECT_THAT(Ctest({"--output-on-failure", "--output-junit", "r.xml"}, settings),
              AllOf(Not(ExitsWith(0)), Says("1 tests failed"), Says("policy.runc.user: root:")));
  ASSERT_THAT(Sandgauge({"report", "r.xml"}), ExitsWith(0));
  for (const char* file : {"report.json", "report.md", "report.html", "junit.xml"})
    EXPECT_THAT(ReadFile(folder() / "sandgauge-report" / file),
                HasSubstr("p.json:3 requires a user"))
        << file;
}

}  // namespace
}  // namespace sandgauge
