// The mutation corpus under a short policy, with no baseline.

#include "suites/self/boundary/corpus.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ContainsRegex;

class PolicyOnCorpus : public Mutation, public testing::WithParamInterface<Corpus> {
 protected:
  // The rules that the change breaks. Each must name a line of the policy, and a fix.
  std::string RulesBrokenBy(const Change& change) const {
    const Corpus& corpus = GetParam();
    const process::Output gate =
        Furnish(Argv{"gate", "--policy=policy.json"} + Stage(corpus, change));
    const std::vector<std::string> broken = ReportIn().WithOutcome("policy.mine.", "violated");
    EXPECT_THAT(gate, ExitsWith(broken.empty() ? 0 : 1));
    for (const std::string& rule : broken) {
      const JsonNode result = ReportIn().Case("policy.mine." + rule);
      EXPECT_THAT(result["detail"].String(), ContainsRegex("; policy.json:[1-9] "));
      EXPECT_NE(result.String("remedy"), "");
      EXPECT_THAT(gate, AllOf(Says(result["detail"].String()), Says("policy.mine." + rule)));
    }
    return Join(broken, " ");
  }
};

TEST_P(PolicyOnCorpus, EachChangeBreaksJustItsRules) {
  REQUIRE_PROGRAM(GetParam().program);
  const std::string policy = Text(GetParam().name + ".policy.json");
  ASSERT_LE(Lines(policy).size(), 15);
  Write("policy.json", policy);
  ASSERT_EQ(RulesBrokenBy({}), "") << ReportIn().root()["cases"].Text();
  for (const Change& change : ChangesOf(GetParam())) {
    SCOPED_TRACE(change.line);
    EXPECT_EQ(RulesBrokenBy(change), change.rule);
  }
}
INSTANTIATE_TEST_SUITE_P(, PolicyOnCorpus, testing::ValuesIn(kCorpora),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace sandgauge
