// The same runs on two emulated hosts, which differ only in their architecture. docs/arm64.md
// explains each difference that is allowed here. `measure` leaves the reports in the current
// folder.

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "fixtures/io/text.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSubsetOf;
using testing::IsSupersetOf;
using testing::Not;
using Names = std::vector<std::string>;

struct BothHosts {
  explicit BothHosts(const std::string& run)
      : x86(Path("amd64/out") / run / "report.json"),
        arm(Path("arm64/out") / run / "report.json") {}

  ReportFile x86;
  ReportFile arm;
};

Names OnlyIn(const ReportFile& one, const ReportFile& other, const std::string& id) {
  Names only;
  std::ranges::set_difference(Sorted(one.Case(id).Strings("members")),
                              Sorted(other.Case(id).Strings("members")), std::back_inserter(only));
  return only;
}

// The ids of the cases that differ in their verdict, outcome, value or members.
Names Differing(const BothHosts& hosts) {
  Names ids;
  for (const auto& [id, on_x86] : hosts.x86.root()["cases"].Members()) {
    const JsonNode on_arm = hosts.arm.Case(id);
    for (const char* key : {"verdict", "outcome", "value", "members"}) {
      if (on_x86.raw().value(key, Json()) != on_arm.raw().value(key, Json())) ids.push_back(id);
    }
  }
  return Sorted(ids);
}

TEST(Arm64, DiffersFromX86OnlyWhereTheManualSays) {
  const BothHosts hosts("stock");
  ASSERT_GT(hosts.x86.Verdicts().size(), 400);
  ASSERT_EQ(hosts.arm.Verdicts().size(), hosts.x86.Verdicts().size());

  Names explained;
  for (const std::string product : {"bubblewrap", "runc"}) {
    for (const char* identifier : {"cpu_microcode", "cpuid_brand", "dmi_product_name"}) {
      explained.push_back("leak." + product + '.' + identifier);
      EXPECT_EQ(hosts.arm.OutcomeOf(explained.back()), "host-lacks");
    }
    for (const char* count : {"syscalls_heavy", "syscalls_light"}) {
      const std::string& id = explained.emplace_back("surface." + product + '.' + count);
      EXPECT_THAT(OnlyIn(hosts.x86, hosts.arm, id),
                  IsSubsetOf({"arch_prctl", "dup2", "poll", "readlink"}));
      EXPECT_THAT(
          OnlyIn(hosts.arm, hosts.x86, id),
          testing::AllOf(Not(IsEmpty()), IsSubsetOf({"dup3", "fcntl", "ppoll", "readlinkat"})));
    }
  }
  EXPECT_EQ(Differing(hosts), Sorted(explained));
}

TEST(Arm64, ReadsTheCpuModelByEachOfItsRoutes) {
  const JsonNode model = BothHosts("stock").arm.Case("leak.runc.cpuinfo_model");
  EXPECT_EQ(model["outcome"].String(), "leaked");
  EXPECT_THAT(model.Strings("routes"),
              ElementsAre("/proc/cpuinfo", HasSubstr("midr_el1"), "the MIDR_EL1 register"));
}

TEST(Arm64, HardensFilterClosesTheSameAndIsReadBackByArm64sTable) {
  const BothHosts hosts("filtered");
  const ReportFile stock = BothHosts("stock").arm;
  for (const std::string primitive :
       {"clone3", "kernel_tls", "netfilter_socket", "unprivileged_userns_clone"}) {
    EXPECT_EQ(stock.VerdictOf("surface.runc." + primitive), "fail") << primitive;
    EXPECT_EQ(hosts.arm.VerdictOf("surface.runc." + primitive), "pass") << primitive;
  }
  EXPECT_LT(hosts.arm.Number("runc", "advisories_in_reach"),
            stock.Number("runc", "advisories_in_reach"));

  const std::string ceiling = "surface.runc.seccomp_ceiling";
  const std::string conditions = "surface.runc.seccomp_conditions";
  EXPECT_THAT(Differing(hosts), ElementsAre(ceiling, conditions, "surface.runc.syscalls_heavy",
                                            "surface.runc.syscalls_light"));
  EXPECT_THAT(hosts.arm.Case(ceiling)["detail"].String(), HasSubstr("aarch64 syscalls"));
  EXPECT_THAT(OnlyIn(hosts.x86, hosts.arm, ceiling), IsSupersetOf({"fork", "iopl", "open"}));
  // So each test of an argument is the same on both.
  EXPECT_EQ(OnlyIn(hosts.x86, hosts.arm, conditions), OnlyIn(hosts.x86, hosts.arm, ceiling));
  EXPECT_THAT(OnlyIn(hosts.arm, hosts.x86, conditions), IsEmpty());
}

}  // namespace
}  // namespace sandgauge
