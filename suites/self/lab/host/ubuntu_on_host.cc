// An ordinary user on a host that restricts user namespaces, as Ubuntu 24.04 does.

#include "suites/self/lab/host/on_host.h"

namespace sandgauge {
namespace {

class AsOnUbuntu : public OnHost {
 protected:
  static constexpr const char* kScript = SELF_TESTS "/lab/host/as-ubuntu";

  void SetUp() override { ASSERT_THAT(Vm({"put", kScript}), ExitsWith(0)); }

  process::Output Restricted(const std::string& command) const {
    return As("root", fmt::format("chown -R user .; {} {}", kScript, command));
  }
};

TEST_F(AsOnUbuntu, AnEngineThatCannotStartIsUnmeasuredWithTheCauseAndTheNextStep) {
  const process::Output run = Restricted("sandgauge run --product=bubblewrap --axis=limits");
  EXPECT_THAT(run, testing::AllOf(ExitsWith(3), Says("apparmor_restrict_unprivileged_userns"),
                                  Says("a profile that allows userns")));
  EXPECT_THAT(ReportIn().Verdicts("limits.bubblewrap."),
              testing::AllOf(testing::Not(testing::IsEmpty()),
                             testing::Each(testing::Pair(testing::_, "inconclusive"))));
}

using WholeAsOnUbuntu = AsOnUbuntu;

TEST_F(WholeAsOnUbuntu, AnEngineWithAProfileGivesTheSameAnswerOrNone) {
  const std::string run = "sandgauge run --product=runc,crun --axis=boundary";
  ASSERT_THAT(Restricted(run), ExitsWith(0));
  const TempFolder unrestricted;
  ASSERT_THAT(RunOnHost("user", unrestricted.path(), run), ExitsWith(0));
  const ReportFile expected(unrestricted / "sandgauge-report/report.json");
  for (const auto& [id, verdict] : ReportIn().Verdicts())
    EXPECT_THAT(verdict, testing::AnyOf(expected.VerdictOf(id), "inconclusive")) << id;
  EXPECT_EQ(ReportIn().VerdictOf("processes.runc.host_process"), "pass");
}

}  // namespace
}  // namespace sandgauge
