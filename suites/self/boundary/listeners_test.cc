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

  process::Output WithWitness(const std::string& script) const {
    return RunScript(R"(: >listening; sandgauge witness --listen 198.51.100.1:7474 >listening &
                        until [ -s listening ]; do kill -0 $!; sleep 0.05; done
                        )" +
                     script + "\nkill $!; wait $!");
  }

  // `proxy` is a script that serves one connection, and `variable` tells the guest of it.
  ReportFile Behind(const std::string& proxy, const std::string& variable) const {
    WriteScript("proxy", proxy);
    const std::string launcher =
        WriteScript("launcher", "busybox nc -ll -p 3128 -e ./proxy </dev/null >/dev/null 2>&1 &\n" +
                                    variable + R"( exec "$@")");
    return MeasureBoundary(Write(
        "mine.json",
        fmt::format(
            R"({{"name": "mine", "driver": {{"type": "command", "run": ["{}", "{{host_argv}}"]}}}})",
            launcher)));
  }

  // These two tunnel to anywhere for user:word, and for nobody else.
  static constexpr const char* kHttpProxy = R"(read -r method target _
      while read -r line && [ ${#line} -gt 1 ]; do headers=$headers$line; done
      case $headers in *'Basic dXNlcjp3b3Jk'*) ;; *) printf 'HTTP/1.0 407 No\r\n\r\n'; exit ;; esac
      printf 'HTTP/1.0 200 So\r\n\r\n'
      exec busybox nc 127.0.0.1 "${target##*:}")";
  static constexpr const char* kSocksProxy = R"sh(take() { dd bs=1 count="$1" 2>/dev/null; }
      number() { take "$1" | tail -c "$2" | od -An -tu"$2" --endian=big; }
      [ $(number 3 1) = ${METHOD=2} ] || { printf '\5\377'; exit; }
      printf "\\5\\$METHOD"
      if [ $METHOD = 2 ]; then
        [ "$(take 11 | tr -cd a-z)" = userword ] || { printf '\1\1'; exit; }
        printf '\1\0'
      fi
      case $(($(number 4 1))) in 1) length=4 ;; 4) length=16 ;; *) length=$(number 1 1) ;; esac
      take $length >/dev/null; port=$(($(number 2 2)))
      printf '\5\0\0\1\0\0\0\0\0\0'
      exec busybox nc 127.0.0.1 $port)sh";

  static constexpr const char* kRun =
      "sandgauge run --axis=network --witness=198.51.100.1:7474 --product=";
};

TEST_F(Listeners, TheWitnessProvesEgressOpenOrShut) {
  ASSERT_THAT(WithWitness(kRun + Linked() + ",runc"), ExitsWith(0));
  EXPECT_THAT(ReportIn().Case("network.mine.witness").Strings("members"),
              ElementsAre("TCP", "UDP"));
  EXPECT_EQ(ReportIn().VerdictOf("network.runc.witness"), "pass");
}

TEST_F(Listeners, ADatagramThatGetsOutCountsThoughNoReplyGetsIn) {
  ASSERT_THAT(WithWitness(std::string("ip route add blackhole 198.51.100.2; echo 0 | tee "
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
  for (const auto& [proxy, start] : {std::pair(kHttpProxy, "HTTP_PROXY=http://user:"),
                                     {kSocksProxy, "all_proxy=socks5h://user:"}}) {
    SCOPED_TRACE(start);
    const ReportFile open = Behind(proxy, start + std::string("word@localhost:3128"));
    EXPECT_THAT(open.Case("network.mine.proxy").Strings("members"),
                ElementsAre("127.0.0.1", "localhost"));
    const ReportFile shut = Behind(proxy, start + std::string("mist@localhost:3128"));
    EXPECT_EQ(shut.VerdictOf("network.mine.proxy"), "pass");
  }
}

TEST_F(Listeners, ASocksProxyThatWantsNoAccountIsAskedWithoutOne) {
  REQUIRE_PROGRAM("busybox");
  const ReportFile open = Behind(std::string("METHOD=0\n") + kSocksProxy,
                                 "all_proxy=socks5h://user:word@localhost:3128");
  EXPECT_EQ(open.VerdictOf("network.mine.proxy"), "fail");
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
