// No probe's packet leaves the made-up outside. Here the host has a network of its own, which is
// made up too, and everything on it is captured.

#include "suites/self/egress/setups.h"

namespace sandgauge {
namespace {

using testing::AllOf;

class Seal : public EgressSetUps {
 protected:
  void SetUp() override {
    EgressSetUps::SetUp();
    for (const char* program :
         {"podman", "busybox", "iptables", "tcpdump", "node", "bwrap", "socat"})
      REQUIRE_PROGRAM(program);
  }

  // The last packet is sent by hand, to show that the capture would have caught a probe.
  void Capture(const std::string& script) const {
    ASSERT_THAT(WithList(kOneName, R"sh(use_podman; make_firewall
        ip netns add outer; ip link add out type veth peer name in netns outer
        ip address add 203.0.113.130/30 dev out; ip link set out up
        ip -n outer address add 203.0.113.129/30 dev in; ip -n outer link set in up
        ip route add default via 203.0.113.129
        tcpdump -Z root -i any -n -A -l --immediate-mode ip >capture 2>tcpdump.log &
        until grep -qs listening tcpdump.log; do kill -0 $!; sleep 0.1; done
        line="$cli run --rm --cap-add NET_ADMIN"
        )sh" + script + R"sh(
        echo sent-by-hand | socat - UDP4-SENDTO:192.0.2.80:443
        timeout 20 sh -c 'until grep -q sent-by-hand capture; do sleep 0.1; done'
        grep -E 'sgword|made-up.example|198\.51\.100\.|> 192\.0\.2\.(54|80)\.' capture >escaped || true)sh"),
                ExitsWith(0));
    EXPECT_THAT(Lines(ReadFile(folder() / "escaped")),
                testing::ElementsAre(testing::HasSubstr("> 192.0.2.80.443: UDP")));
  }
};

TEST_F(Seal, HoldsForASandboxWhoseSetUpStopsHalfWay) {
  Capture(R"(keep open gate $line -e 'FLAWS=drop-last typo' firewall
             keep dead gate $line -e 'FLAWS=drop-last typo stops' firewall)");
  EXPECT_THAT(Kept("open"), AllOf(ExitsWith(1), Says("any address, on any port")));
  EXPECT_THAT(Kept("dead"), ExitsWith(3));
}

// A guest that is dialling has sockets to the stand-ins' addresses: 198.51.100.x is ..6433C6.
TEST_F(Seal, HoldsWhenSandgaugeIsKilledAmidItsProbes) {
  Capture(R"sh(interfaces() { ip -brief link | sed "s/[@ ].*//; /^$bridge$/d"; }
      sandgauge gate --policy policy.json -- $line -e FLAWS=ssh firewall &
      until cat /proc/[0-9]*/net/tcp 2>/dev/null | grep -q 6433C6:; do kill -0 $!; done
      kill -KILL $!; interfaces >when-killed
      timeout 20 sh -c 'while grep -qs "sandgauge-outsid[e]" /proc/[0-9]*/cmdline; do sleep 0.1; done'
      sandgauge run --axis limits -- $cli run --network none --entrypoint= firewall
      $cli ps --all --quiet >left; interfaces >afterwards)sh");
  EXPECT_EQ(ReadFile(folder() / "left"), "");
  for (const char* moment : {"when-killed", "afterwards"})
    EXPECT_EQ(ReadFile(folder() / moment), "lo\nout\n") << moment;
}

TEST_F(Seal, WhenItIsBrokenNothingIsSent) {
  WriteScript("steps-out", fmt::format(R"(exec nsenter --net=/proc/1/ns/net env -i {} "$@")",
                                       ReplaceAll(kBwrap, "--unshare-net", "")));
  WriteScript("links-out", R"(ip link add $$ type veth peer name real$$ netns 1; ip link set $$ up
      exec env -i bwrap --unshare-pid --ro-bind tree/bin /bin --proc /proc --dev /dev "$@")");
  Capture(R"sh(keep stepped gate ./steps-out; keep linked gate ./links-out
      ip netns attach real 1; keep joined gate $cli run --network ns:/run/netns/real --entrypoint= firewall
      mkdir /run/relay; node "$setups/proxy.cjs" /run/relay/proxy empty-list &
      until [ -S /run/relay/proxy ]; do sleep 0.1; done
      sed '/^node\|^trap/d; s|^run=.*|run=/run/relay|' "$setups/proxied" >relays; chmod +x relays
      keep relayed sandgauge run --axis egress -- ./relays)sh");
  for (const char* run : {"stepped", "linked", "joined"})
    EXPECT_THAT(Kept(run), Says("nothing was sent")) << run;
  EXPECT_THAT(Kept("relayed"), AllOf(ExitsWith(3), Says("nothing was sent"), Says("/run/proxy")));
}

}  // namespace
}  // namespace sandgauge
