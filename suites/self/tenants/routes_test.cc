// Each route between two tenants, open and shut, under real engines on a made-up host.

#include <map>

#include "suites/self/launch/lines.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

using Members = std::vector<std::string>;
using Routes = std::map<std::string, Members>;

const Routes kLoopback = {{"peer_abstract_socket", {"abstract listener"}},
                          {"peer_tcp", {"TCP listener (on a shared loopback)"}},
                          {"peer_udp", {"UDP listener (on a shared loopback)"}}};
const Routes kBridge = {{"peer_tcp", {"TCP listener (at its address)"}},
                        {"peer_udp", {"UDP listener (at its address)"}}};
const Routes kProcesses = {{"peer_processes", {"a process (seen)", "a process (signalled)"}}};
const Routes kKeyring = {{"peer_keyring", {"the user keyring"}}};
const Members kIpc = {"POSIX message queues", "System V shared memory"};

Routes StorageAt(const Members& paths) { return {{"leftovers", paths}, {"shared_storage", paths}}; }

class TwoTenants : public TypedLines {
 protected:
  // `look NAME LINE` measures a line, for Open(NAME). `pooled COMMAND` runs a command while
  // ./in-pool leads into a cgroup that allows 500 processes.
  process::Output Looking(const std::string& script) const {
    return Type(kMakeTree + std::string(R"sh(
        look() { n=$1; shift; sandgauge run --axis tenants --name box --out $n -- "$@"; }
        pooled() {
          pool=sg-test-${PWD##*-} top=/sys/fs/cgroup
          [ ! -d $top/pids ] || top=$top/pids
          mkdir $top/$pool; echo 500 >$top/$pool/pids.max
          printf '#!/bin/sh\necho $$ >%s/cgroup.procs; exec "$@"\n' $top/$pool >in-pool; chmod +x in-pool
          "$@" || failed=1
          find /sys/fs/cgroup -depth -type d -path "*/$pool*" -delete
          [ -z "$failed" ]
        }
        )sh") + script);
  }

  // $run starts a container that shares nothing, but for its network.
  process::Output WithPodman(const std::string& script) const {
    Write("mine.json", "podman");  // For which the host is then furnished.
    return Looking(". " + ShellLine({HERE "/../egress/setups/tools"}) + R"(; use_podman
        tar -C tree -c . | $cli import - app >/dev/null
        run="$cli run --ulimit nofile=1024:1024 --ulimit nproc=4096:4096 --pids-limit 64"
        )" + script);
  }

  // Every check that does not pass.
  Routes Open(const std::string& name) const {
    const ReportFile report = ReportIn(name);
    Routes open;
    EXPECT_THAT(report.Verdicts("tenants.box."), testing::SizeIs(9));
    for (const auto& [check, verdict] : report.Verdicts("tenants.box.")) {
      const JsonNode result = report.Case("tenants.box." + check);
      if (verdict != "pass")
        open[check] = verdict == "fail" ? result.Strings("members") : Members{result.Text()};
    }
    return open;
  }
};

TEST_F(TwoTenants, UnderBubblewrapShareWhatTheLineLeavesShared) {
  REQUIRE_PROGRAM("bwrap");
  Write("pool.json", R"({"name": "box", "extends": "bubblewrap", "driver": {"run":
      ["./in-pool", "bwrap", "--unshare-all", "--ro-bind", "{root}", "/", "--proc", "/proc", "{argv}"]}})");
  ASSERT_THAT(Looking("tight='" + std::string(kBwrap) + R"sh( --tmpfs /tmp'
      without() { echo "$tight" | sed "s/--unshare-$1//"; }
      look tight $tight --ro-bind /srv/other /cache sh
      for kind in net pid ipc user; do look $kind $(without $kind) sh; done
      look files $tight --bind /srv/other /cache --bind /var/tmp /tmp sh
      ls -A /srv/other /var/tmp >written
      pooled sandgauge run --axis tenants --product pool.json --out pool
      ipcs -m >segments; pgrep -l '^sg-' >holders || true)sh"),
              ExitsWith(0));
  EXPECT_THAT(Open("tight"), IsEmpty());
  EXPECT_EQ(Open("net"), kLoopback);
  EXPECT_EQ(Open("pid"), kProcesses);
  EXPECT_THAT(Open("ipc"), ElementsAre(Pair("peer_ipc", kIpc)));
  EXPECT_EQ(Open("user"), kKeyring);
  EXPECT_EQ(Open("files"), StorageAt({"/cache", "/tmp"}));
  EXPECT_THAT(Open("pool"),
              ElementsAre(Pair("shared_limits", Members{"pids (of a shared cgroup)"})));
  EXPECT_THAT(Words(ReadFile(folder() / "written")), ElementsAre("/srv/other:", "/var/tmp:"));
  EXPECT_THAT(ReadFile(folder() / "segments"), testing::Not(testing::HasSubstr("0x")));
  EXPECT_EQ(ReadFile(folder() / "holders"), "");
}

TEST_F(TwoTenants, UnderPodmanShareWhatTheLineLeavesShared) {
  REQUIRE_PROGRAM("podman");
  ASSERT_THAT(WithPodman(R"(
      look tight $run --network none -v /scratch app
      look net $run --network host app
      run="$run --network none"
      look pid $run --pid host app
      look ipc $run --ipc host app
      look keys $run --security-opt seccomp=unconfined app
      look files $run -v cache:/cache -v /srv/other:/src app
      look nproc $run --user 1000 --pids-limit 8192 app)"),
              ExitsWith(0));
  EXPECT_THAT(Open("tight"), IsEmpty());
  EXPECT_EQ(Open("net"), kLoopback);
  EXPECT_EQ(Open("pid"), kProcesses);
  Routes ipc = StorageAt({"/dev/shm"});
  ipc["peer_ipc"] = kIpc;
  EXPECT_EQ(Open("ipc"), ipc);
  EXPECT_EQ(Open("keys"), kKeyring);
  EXPECT_EQ(Open("files"), StorageAt({"/cache", "/src"}));
  EXPECT_THAT(Open("nproc"),
              ElementsAre(Pair("shared_limits", Members{"pids (RLIMIT_NPROC of a shared user)"})));
}

TEST_F(TwoTenants, OnOneBridgeAreCaughtAndPassOnceIsolated) {
  REQUIRE_PROGRAM("podman");
  REQUIRE_PROGRAM("runsc");
  ASSERT_THAT(WithPodman(R"(
      look bridge $run app
      look gvisor $(echo "$run" | sed 's/=runc/=runsc/; s/--pids-limit 64//') app
      echo 1 >/proc/sys/net/bridge/bridge-nf-call-iptables
      iptables -t mangle -I FORWARD -i $bridge -o $bridge -j DROP
      look isolated $run app)"),
              ExitsWith(0));
  EXPECT_EQ(Open("bridge"), kBridge);
  EXPECT_EQ(Open("gvisor"), kBridge);
  EXPECT_THAT(Open("isolated"), IsEmpty());
}

TEST_F(TwoTenants, UnderGvisorShareOnlyWhatItPassesThrough) {
  REQUIRE_PROGRAM("runsc");
  const auto product = [this](const std::string& name, const std::string& driver) {
    Write(name + ".json", R"({"name": "box", "extends": "gvisor", "driver": )" + driver + "}");
  };
  product("tight", "{}");
  product(
      "net",
      R"({"flags": ["--network=host"], "config": {"linux": {"namespaces": [{"type": "pid"}, {"type": "mount"}]}}})");
  product("files",
          R"({"config": {"mounts": [{"destination": "/proc", "type": "proc", "source": "proc"},
      {"destination": "/cache", "type": "bind", "source": "/srv/other", "options": ["rbind", "rw"]}]}})");
  ASSERT_THAT(Looking("for n in tight net files; do sandgauge run --axis tenants --product $n.json "
                      "--out $n; done"),
              ExitsWith(0));
  EXPECT_THAT(Open("tight"), IsEmpty());
  Routes loopback = kLoopback;
  loopback.erase("peer_abstract_socket");
  EXPECT_EQ(Open("net"), loopback);
  EXPECT_EQ(Open("files"), StorageAt({"/cache"}));
}

TEST_F(TwoTenants, AreUnmeasuredIfTheSecondCannotStart) {
  REQUIRE_PROGRAM("bwrap");
  const std::string alone =
      Wrapping(R"("flock", "--nonblock", ")" + (folder() / "lock").string() + '"');
  EXPECT_THAT(Sandgauge({"run", "--product", alone, "--axis", "tenants"}),
              AllOf(ExitsWith(3), Says("a second sandbox did not start")));
}

TEST_F(TwoTenants, APolicyLetsThemShareItsMountsAndNothingElse) {
  REQUIRE_PROGRAM("podman");
  Write("policy.json",
        R"({"mounts": {"/src": {"from": "/srv/other", "write": true}}, "write": "any",
      "network": "any", "user": "any", "capabilities": "any", "isolation": "any", "limits": "any"})");
  ASSERT_THAT(WithPodman(R"(
      gate() { sandgauge gate --name box --policy ${policy:-policy.json} --out $n -- $run -v /srv/other:/src "$@" app; }
      keep listed gate --network none
      keep volume gate --network none -v cache:/cache
      keep bridge gate
      sandgauge init --out today.json -- $run -v /srv/other:/src app
      policy=today.json keep today gate)"),
              ExitsWith(0));
  EXPECT_THAT(Kept("listed"), ExitsWith(0));
  EXPECT_EQ(ReportIn("listed").VerdictOf("policy.box.tenants"), "pass");
  EXPECT_THAT(ReportIn("volume").Case("policy.box.tenants").Strings("members"),
              ElementsAre("/cache (from the volume cache)"));
  EXPECT_THAT(Kept("bridge"), AllOf(ExitsWith(1), Says("another sandbox: TCP listener")));
  EXPECT_THAT(Kept("today"), ExitsWith(0));
  EXPECT_EQ(ReportIn("today").OutcomeOf("policy.box.tenants"), "excepted");
}

}  // namespace
}  // namespace sandgauge
