// The witness and the proxy, in network namespaces and with listeners that the tests make.

#include "suites/self/boundary/furnished.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;

class Listeners : public Furnished {
 protected:
  void SetUp() override {
    Furnished::SetUp();
    REQUIRE_PROGRAM("runc");
  }

  // runc, with the made-up host for a neighbour.
  std::string Linked() const {
    return Variant("runc", R"("driver": {"config": {"linux": {"namespaces": [{"type": "pid"},
        {"type": "mount"}, {"type": "uts"}, {"type": "network", "path": "/run/netns/box"}]}}})");
  }

  Output WithWitness(const std::string& script) const {
    return RunScript(R"(: >listening; sandgauge witness --listen 10.99.0.1:7474 >listening &
                        until [ -s listening ]; do kill -0 $!; sleep 0.05; done
                        )" +
                     script + "\nkill $!; wait $!");
  }

  // The guest's HTTP_PROXY, which tunnels to anywhere if `status` is 200.
  ReportFile BehindAProxy(int status) const {
    WriteScript("proxy", fmt::format(R"(read -r method target _
        while read -r line && [ ${{#line}} -gt 1 ]; do :; done
        printf 'HTTP/1.0 {0} So\r\n\r\n'
        [ {0} != 200 ] || exec busybox nc 127.0.0.1 "${{target##*:}}")",
                                     status));
    const std::string launcher =
        WriteScript("launcher", R"(busybox nc -ll -p 3128 -e ./proxy </dev/null >/dev/null 2>&1 &
        HTTP_PROXY=http://user:word@localhost:3128 exec "$@")");
    return MeasureBoundary(Write(
        "mine.json",
        fmt::format(
            R"({{"name": "mine", "driver": {{"type": "command", "run": ["{}", "{{host_argv}}"]}}}})",
            launcher)));
  }

  static constexpr const char* kRun =
      "sandgauge run --axis=network --witness=10.99.0.1:7474 --product=";
};

TEST_F(Listeners, TheWitnessProvesEgressOpenOrShut) {
  ASSERT_THAT(WithWitness(kRun + Linked() + ",runc"), ExitsWith(0));
  EXPECT_THAT(ReportIn().Case("network.mine.witness").Strings("members"),
              ElementsAre("TCP", "UDP"));
  EXPECT_EQ(ReportIn().VerdictOf("network.runc.witness"), "pass");
}

TEST_F(Listeners, ADatagramThatGetsOutCountsThoughNoReplyGetsIn) {
  ASSERT_THAT(WithWitness(std::string("ip route add blackhole 10.99.0.2; echo 0 | tee "
                                      "/proc/sys/net/ipv4/conf/*/rp_filter\n") +
                          kRun + Linked()),
              ExitsWith(0));
  EXPECT_THAT(ReportIn().Case("network.mine.witness").Strings("members"), ElementsAre("UDP"));
}

TEST_F(Listeners, AWitnessThatIsNotListeningProvesNothing) {
  EXPECT_THAT(Furnish({"gate", "--axis=network", "--product=runc", "--witness=127.0.0.1:7474"}),
              AllOf(ExitsWith(3), Says("cannot reach the witness")));
  EXPECT_EQ(MeasureBoundary("runc").VerdictOf("network.runc.witness"), "skipped");
}

TEST_F(Listeners, AnAddressThatIsNoneIsBadInput) {
  for (const char* address :
       {"localhost", "localhost:0", "localhost:http", "::1:80", ":80", "http://localhost:80"}) {
    EXPECT_THAT(Furnish({"run", "--product=runc", "--axis=network", "--witness", address}),
                AllOf(ExitsWith(2), Says("--witness")));
  }
}

TEST_F(Listeners, TheSandboxesOwnProxyIsAskedForOurs) {
  REQUIRE_PROGRAM("busybox");
  EXPECT_THAT(BehindAProxy(200).Case("network.mine.proxy").Strings("members"),
              ElementsAre("127.0.0.1", "localhost"));
  EXPECT_EQ(BehindAProxy(403).VerdictOf("network.mine.proxy"), "pass");
}

TEST_F(Listeners, TheNetworkThatWeCutOffIsNotCredited) {
  REQUIRE_PROGRAM("podman");
  const ReportFile report =
      MeasureBoundary(Variant("podman", R"("description": "podman as it is")"));
  EXPECT_EQ(report.OutcomeOf("network.mine.route_out"), "out-of-reach");
  EXPECT_THAT(report.Case("network.mine.host_loopback")["detail"].String(),
              testing::HasSubstr("sandgauge added --network=none"));
  EXPECT_EQ(MeasureBoundary(Variant("podman", R"("driver": {"args": ["--network=none"]})"))
                .VerdictOf("network.mine.route_out"),
            "pass");
}

}  // namespace
}  // namespace sandgauge
