// The exposure axis under real engines, and advisories that a user imports.

#include <sched.h>
#include <sys/socket.h>

#include <nlohmann/json.hpp>

#include "fixtures/catalog/installation.h"
#include "fixtures/io/text.h"
#include "suites/self/daemons.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Exposure : public EndToEnd {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    REQUIRE_PROGRAM("runc");
  }

  static Json Deny(const std::string& calls, const Json& args = Json::array()) {
    return {{"names", Words(calls)}, {"action", "SCMP_ACT_ERRNO"}, {"args", args}};
  }
  static Json DenyNewUsers(const std::string& calls) {
    return Deny(calls, {{{"index", 0},
                         {"value", CLONE_NEWUSER},
                         {"valueTwo", CLONE_NEWUSER},
                         {"op", "SCMP_CMP_MASKED_EQ"}}});
  }
  // The product "mine".
  std::string RuncThatDenies(const Json::array_t& rules, Json config = Json::object()) const {
    config["linux"]["seccomp"] = {{"defaultAction", "SCMP_ACT_ALLOW"}, {"syscalls", rules}};
    return Variant("runc", R"("driver": {"config": )" + config.dump() + "}");
  }
  ReportFile Reach(const std::string& product, const Environment& environment = {}) const {
    return Measure({"--product", product, "--axis", "exposure"}, environment);
  }
};

TEST_F(Exposure, FallsFromStockRuncToAKernelOfItsOwn) {
  REQUIRE_PROGRAM("dockerd");
  REQUIRE_PROGRAM("runsc");
  REQUIRE_PROGRAM("qemu-system-x86_64");
  const PrivateDocker docker;
  const auto count = [&](const std::string& product, const std::string& name) {
    const std::int64_t reached =
        Reach(product, docker.environment()).Number(name, "advisories_in_reach");
    RecordProperty(name, std::to_string(reached));
    return reached;
  };
  const std::int64_t defaults = count("docker", "docker");
  const std::int64_t hardened = count(
      Variant("docker",
              R"("driver": {"args": ["--cap-drop=ALL", "--security-opt=no-new-privileges"]})"),
      "mine");
  EXPECT_GT(count("runc", "runc"), defaults);
  EXPECT_GT(defaults, hardened);
  EXPECT_GT(hardened, 0);
  EXPECT_EQ(ReportIn().OutcomeOf("exposure.runc.CVE-2022-0847"), "any-shared-kernel");
  EXPECT_EQ(count("gvisor", "gvisor"), 0);
  EXPECT_EQ(count("qemu", "qemu"), 0);
}

TEST_F(Exposure, ACapabilityComesFromTheEngineOrFromAnyWayIntoAUserNamespace) {
  const auto outcome = [this](const std::string& product) {
    return Reach(product).OutcomeOf("exposure.mine.CVE-2025-38001");  // The packet scheduler.
  };
  const Json::array_t no_way = {DenyNewUsers("unshare clone"), Deny("clone3")};
  EXPECT_EQ(outcome(RuncThatDenies(no_way)), "out-of-reach");
  EXPECT_EQ(outcome(RuncThatDenies({DenyNewUsers("unshare"), Deny("clone3")})), "in-reach");
  EXPECT_EQ(outcome(RuncThatDenies({DenyNewUsers("unshare clone")})), "in-reach");
  const Json admin = Json::array({"CAP_NET_ADMIN"});
  const Json given = {
      {"process",
       {{"capabilities", {{"bounding", admin}, {"effective", admin}, {"permitted", admin}}}}}};
  EXPECT_EQ(outcome(RuncThatDenies(no_way, given)), "in-reach");
}

TEST_F(Exposure, AFilterOnSocketsIsNotEnoughBesideAnIoUring) {
  const Json packets =
      Deny("socket", {{{"index", 0}, {"value", AF_PACKET}, {"op", "SCMP_CMP_EQ"}}});
  const std::string id = "exposure.mine.CVE-2021-22600";
  EXPECT_EQ(Reach(RuncThatDenies({packets})).OutcomeOf(id), "filter-can-be-bypassed");
  EXPECT_THAT(Reach(RuncThatDenies({packets, Deny("io_uring_setup")})).Case(id).Text(),
              AllOf(HasSubstr("out-of-reach"), HasSubstr("the filter")));
}

TEST_F(Exposure, AnImportedAdvisoryTurnsRedOnlyTheGateThatReachesIt) {
  const std::string advisory = Write("today.json", R"({
  "id": "CVE-2099-0001",
  "source": "https://example.com/advisory",
  "feature": "io_uring"
})");
  ASSERT_THAT(Sandgauge({"evidence", "import", advisory, "--evidence", "evidence"}), ExitsWith(0));
  const Argv gate = {"gate", "--axis=exposure,leak", "--evidence=evidence"};
  const std::string tight = RuncThatDenies({Deny("io_uring_setup")});
  Measure({"--product", "runc," + tight, "--axis", "leak"});
  Write("old.json",
        R"({"schema": 1, "edition": 2, "cases": {"cve.runc.history": {"verdict": "pass"}}})");
  ASSERT_THAT(Sandgauge({"accept", "sandgauge-report/report.json", "--baseline=old.json",
                         "--reason=known"}),
              ExitsWith(0));
  for (const std::string& baseline :
       {std::string("old.json"), (ProductsFolder() / "baseline.json").string()}) {
    const Argv stock = {"--product=runc", "--baseline", baseline};
    EXPECT_THAT(Sandgauge(Argv{"gate", "--axis=exposure,leak"} + stock), ExitsWith(0));
    EXPECT_THAT(Sandgauge(gate + stock),
                AllOf(ExitsWith(1), Says("exposure.runc.CVE-2099-0001"), Says("1 regression")));
  }
  EXPECT_THAT(Sandgauge(gate + Argv{"--product", tight, "--baseline=old.json"}), ExitsWith(0));
  EXPECT_EQ(ReportIn().VerdictOf("exposure.mine.CVE-2099-0001"), "pass");
}

TEST_F(Exposure, ABadAdvisoryIsRefusedAndNothingIsWritten) {
  for (const auto& [members, message] : std::map<std::string, std::string>{
           {R"("id": "a.b", "feature": "bpf")", "expected an id"},
           {R"("id": "A", "feature": "nftables")", "did you mean \"nf_tables\""},
           {R"("id": "A", "feature": "bpf", "capability": "NETADMIN")", "no such capability"},
           {R"("id": "A", "feature": "bpf", "fixed": ["6.1.0-18-amd64"])", "kernel.org's"},
           {R"("id": "A", "needs": "bpf")", "unknown key"}}) {
    const std::string file = Write("bad.json", R"({"source": "s", )" + members + "}");
    EXPECT_THAT(Sandgauge({"evidence", "import", file, "--evidence", "evidence"}),
                AllOf(ExitsWith(2), Says("bad.json"), Says(message)));
  }
  EXPECT_FALSE(exists(folder() / "evidence/kernel"));
}

}  // namespace
}  // namespace sandgauge
