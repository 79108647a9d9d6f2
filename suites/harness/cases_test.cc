#include "suites/harness/cases.h"

#include <gmock/gmock.h>

#include "fixtures/model/error.h"

namespace sandgauge::inline harness {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Offered : public testing::Test {
 protected:
  std::string Offer(const char* check) {
    const PlannedCase offer = {.subject = &subject_, .id = {"team", "jail", check}, .part = "team"};
    return offers_.emplace(KeyOf(offer), offer).first->first;
  }
  std::vector<std::string> Ids(const std::vector<RegisteredTest>& tests) const {
    std::vector<std::string> ids;
    for (const PlannedCase& planned : CasesOf(tests, offers_)) ids.push_back(ToString(planned.id));
    return ids;
  }
  void ExpectRefusal(const std::vector<RegisteredTest>& tests, const char* words) const {
    EXPECT_THAT([&] { Ids(tests); }, ThrowsMessage<InputError>(HasSubstr(words)));
  }

 private:
  Subject subject_;
  std::map<std::string, PlannedCase> offers_;
};

TEST_F(Offered, ACaseIsNamedByItsCheckOrElseByItsTest) {
  EXPECT_THAT(Ids({{"A", "Holds/0", Offer("uptime")},
                   {"B", "KeepsSSHKeysOut/0", Offer("")},
                   {"B", "Has2Cores_Or_More/0", Offer("")},
                   {"B", "DISABLED_Later/0", Offer("")},
                   {"C", "Idle/0", kVacant}}),
              ElementsAre("team.jail.uptime", "team.jail.keeps_ssh_keys_out",
                          "team.jail.has2_cores_or_more"));
}

TEST_F(Offered, ATestThatWouldNeverRunIsRefused) {
  ExpectRefusal({{"Plain", "Test", ""}}, "Plain.Test is not a case");
  ExpectRefusal({{"GoogleTestVerification", "UninstantiatedParameterizedTestSuite<Agent>", ""}},
                "INSTANTIATE_TEST_SUITE_P(, Agent, Agent::Cases(axis))");
}

TEST_F(Offered, AnIdIsOneWordAndOneTests) {
  ExpectRefusal({{"A", "One/0", Offer("x")}, {"A", "Two/0", Offer("x")}},
                "both the case team.jail.x");
  ExpectRefusal({{"A", "One/0", Offer("../x")}}, "cannot name a check");
}

}  // namespace
}  // namespace sandgauge::inline harness
