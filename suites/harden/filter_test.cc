#include "suites/harden/filter.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

namespace sandgauge::harden {
namespace {

Json Listing(const std::string& rules) {
  return Json::parse(R"({"defaultAction": "SCMP_ACT_ERRNO", "syscalls": [)" + rules + "]}");
}

TEST(Narrowed, RefusesByARuleWhereThereWasNoProfile) {
  EXPECT_EQ(Narrowed(Json(), {"bpf"}), Json::parse(R"({"defaultAction": "SCMP_ACT_ALLOW",
      "syscalls": [{"names": ["bpf"], "action": "SCMP_ACT_ERRNO"}]})"));
}

TEST(Narrowed, TakesTheCallOutOfAnAllowList) {
  EXPECT_EQ(Narrowed(Listing(R"({"names": ["read", "ptrace"], "action": "SCMP_ACT_ALLOW"})"),
                     {"ptrace_traceme", "bpf"}),
            Listing(R"({"names": ["read"], "action": "SCMP_ACT_ALLOW"})"));
}

TEST(Narrowed, KeepsTheTestsThatARuleHad) {
  const auto sockets = [](const std::string& test) {
    return Listing(R"({"names": ["socket"], "action": "SCMP_ACT_ALLOW", "args": [{"index": 0, )" +
                   test + "}]}");
  };
  const Json only_local = sockets(R"("op": "SCMP_CMP_EQ", "value": 1)");
  EXPECT_EQ(Narrowed(only_local, {"packet_socket"}), only_local);
  EXPECT_EQ(Narrowed(sockets(R"("op": "SCMP_CMP_LT", "value": 2)"), {"packet_socket"}), only_local);
  EXPECT_EQ(Narrowed(sockets(R"("op": "SCMP_CMP_EQ", "value": 17)"), {"packet_socket"}),
            Listing(""));
}

TEST(Narrowed, LeavesNoForeignAbiToMakeTheCallThrough) {
  Json profile = Listing("");
  profile["architectures"] = {"SCMP_ARCH_X86_64", "SCMP_ARCH_X86"};
  EXPECT_EQ(Narrowed(profile, {"bpf"})["architectures"], Json::array());
}

TEST(Narrowed, IsDoneAfterOneTime) {
  const std::vector<std::string> denied = {"unprivileged_userns_clone", "kernel_tls",
                                           "xfrm_socket"};
  const Json once = Narrowed(
      Listing(R"({"names": ["clone", "clone3", "socket"], "action": "SCMP_ACT_ALLOW"})"), denied);
  EXPECT_EQ(Narrowed(once, denied), once);
}

}  // namespace
}  // namespace sandgauge::harden
