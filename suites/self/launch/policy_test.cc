// Policies, against the real engines.

#include <sys/stat.h>

#include "suites/self/launch/container_lines.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// $P is a project in the home directory, with a repository and the policy of the manual. `gate NAME
// OPTION...` holds the image to it, and $tight is a line as people write it.
constexpr const char* kProject = R"sh(
    P=/home/dev/project; mkdir -p $P/.git/hooks $P/src; echo '[core]' >$P/.git/config; chown -R 1000 $P
    cp shared.json $P/policy.json
    tight='--network none --read-only --cap-drop ALL --security-opt no-new-privileges --user 1000
           --memory 1g --pids-limit 256 --tmpfs /tmp'
    work="-v $P:/work -v $P/.git:/work/.git:ro"
    gate() { n=$1; shift; keep $n sandgauge gate --out $n --policy $P/policy.json -- $cli run --rm "$@" app:1; }
    )sh";

class PolicyOnLine : public ContainerLine {
 protected:
  process::Output InProject(const std::string& script) const {
    Write("shared.json", ReadFile(HERE "/corpus/shared.policy.json"));
    // This Docker daemon has no bridge, and Podman is to make none.
    mknod((folder() / "socket").c_str(), S_IFSOCK | 0666, 0);
    return WithImage((GetParam() == "podman" ? "offline='--network none'" : "offline=") +
                     (kProject + script));
  }
  std::vector<std::string> Broken(const std::string& name) const {
    EXPECT_THAT(Kept(name), ExitsWith(1));
    return ReportIn(name).WithOutcome(Id("policy", ""), "violated");
  }
};

TEST_P(PolicyOnLine, PassesATightLineAndNamesWhatLoosensIt) {
  ASSERT_THAT(InProject(R"(
      ln -s /home/dev/.ssh $P/link
      gate tight $tight $work -e ANTHROPIC_API_KEY
      gate part $tight -v $P/src:/work
      gate linked $tight -v $P/link:/work:ro
      gate hooks $tight -v $P:/work
      gate volume $tight -v data:/work
      gate memory $tight $work --memory 4g
      gate group $tight $work --group-add 6
      gate unconfined $tight $work --security-opt seccomp=unconfined
      echo '{"extends": "pss-restricted"}' >$P/policy.json
      gate standard $tight --security-opt seccomp=unconfined
      echo '{"mounts": {"/data": {"volume": "data"}}, "devices": ["/dev/kmsg"],
             "checks": [{"name": "works", "succeeds": ["sh", "-c", ":"]}, {"name": "no_ssh", "absent": "/.ssh"},
                        {"name": "own_users", "differs_from_host": "/etc/passwd"}]}' >$P/policy.json
      gate allowed $tight -v data:/data:ro --device /dev/kmsg
      gate check $tight -v /etc/passwd:/etc/passwd:ro)"),
              ExitsWith(0));
  EXPECT_THAT(Kept("tight"),
              AllOf(ExitsWith(0), Says("0 exceptions in use"), testing::Not(Says("Not judged"))));
  EXPECT_THAT(ReportIn("tight").Verdicts(),
              testing::Each(testing::Key(testing::StartsWith("policy."))));
  EXPECT_THAT(Kept("part"), ExitsWith(0));
  EXPECT_THAT(Kept("allowed"), ExitsWith(0));
  for (const char* name : {"linked", "hooks", "volume"})
    EXPECT_THAT(Broken(name), ElementsAre("mounts")) << name;
  EXPECT_THAT(
      Kept("linked"),
      Says(
          R"(/work (from the home directory's .ssh): the sandbox mounts it; policy.json:3 allows only ".")"));
  EXPECT_THAT(ReadFile(folder() / "hooks/report.json"),
              AllOf(HasSubstr("/work/.git/hooks"), Not(HasSubstr("/home/dev"))));
  EXPECT_THAT(Kept("memory"),
              AllOf(ExitsWith(1), Says("allows 2 GiB"), Says("--memory=2g --memory-swap=2g")));
  EXPECT_THAT(Broken("group"), ElementsAre("user"));
  EXPECT_THAT(Broken("check"), ElementsAre("checks", "mounts"));
  EXPECT_THAT(Broken("unconfined"), ElementsAre("isolation", "tenants"));
  EXPECT_THAT(Kept("standard"), AllOf(ExitsWith(1), Says("seccompProfile_restricted")));
}

TEST_P(PolicyOnLine, WhatInitWritesIsShortGatesGreenAndFailsOnANewMount) {
  ASSERT_THAT(InProject(R"(
      try() {
        m=$1; shift
        (cd $P; rm policy.json; sandgauge init --out policy.json -- $cli run --rm "$@" app:1) >$m.said
        cp $P/policy.json $m.json; gate $m "$@"; gate $m-more "$@" -v /srv/other:/other:ro
      }
      try tight $tight $work
      try stock --user 0 $offline -v $P:/src
      try careless --user 0 $offline --pid host -v /home/dev:/home -v /srv/agent/socket:/var/run/docker.sock
      keep again sandgauge init --out $P/policy.json -- $cli run app:1
      cmp $P/policy.json careless.json)"),
              ExitsWith(0));
  for (const std::string name : {"tight", "stock", "careless"}) {
    const std::string policy = ReadFile(folder() / (name + ".json"));
    EXPECT_THAT(policy, Not(HasSubstr("/home/dev")));
    EXPECT_LT(Lines(policy).size(), 40) << policy;
    EXPECT_THAT(Kept(name), ExitsWith(0)) << policy;
    EXPECT_THAT(Broken(name + "-more"), ElementsAre("mounts"));
  }
  EXPECT_FALSE(JsonNode::Load(folder() / "tight.json").Find("except"));
  const JsonNode careless = JsonNode::Load(folder() / "careless.json");
  for (const char* finding :
       {"/home (from the home directory)", "docker.sock", "the host's pid namespace"}) {
    EXPECT_THAT(careless["except"].Text(), HasSubstr(finding));
    EXPECT_THAT(ReadFile(folder() / "careless.said"), HasSubstr(finding));
  }
  EXPECT_THAT(Kept("again"), AllOf(ExitsWith(2), Says("would replace it")));
}

TEST_P(PolicyOnLine, HardenMakesJustTheChangesThatThePolicyNeeds) {
  ASSERT_THAT(InProject(R"(
      here=$PWD; cd $P
      harden() { n=$here/$1; shift; keep $n sandgauge harden --out $n "$@"; }
      harden agent --policy agent --workload 'echo made >/src/made' -- \
        $cli run --rm --user 0 $offline -v $P:/src -v /srv/other:/other -e MADE_UP_API_TOKEN app:1
      keep $here/held sandgauge gate --out $here/held --policy agent --product $here/agent/product.json
      echo '{"capabilities": ["KILL"], "limits": {"memory": "300MiB"}, "mounts": {"/src": {"from": "."}}}' >policy.json
      harden own --policy policy.json -- $cli run --rm $tight --cap-add KILL --cap-add CHOWN -v $P:/src app:1
      harden broken --policy policy.json --workload 'exit 1' -- $cli run --rm $tight app:1
      harden unmet --policy policy.json --workload 'echo made >/src/made' -- $cli run --rm $tight -v $P:/src app:1)"),
              ExitsWith(0));
  const auto line_in = [this](const Path& out) {
    return JsonNode::Load(folder() / out / "product.json")["driver"].Text();
  };
  EXPECT_THAT(Kept("agent"),
              AllOf(ExitsWith(0), Says("Remove the mount at /other"), Says("it meets the policy")));
  EXPECT_THAT(Kept("held"), ExitsWith(0));
  EXPECT_THAT(line_in("agent"), AllOf(HasSubstr("--user=1000:0"), HasSubstr("/src/.git/hooks:ro"),
                                      Not(HasSubstr("/other")), Not(HasSubstr("--read-only")),
                                      Not(HasSubstr("--cpus")), Not(HasSubstr("seccomp"))));
  EXPECT_THAT(Kept("own"), ExitsWith(0));
  EXPECT_THAT(line_in("own"), AllOf(HasSubstr("--memory=300m"), HasSubstr(R"("KILL")"),
                                    HasSubstr("--cap-drop=CHOWN"), HasSubstr(":/src:ro")));
  EXPECT_THAT(Kept("broken"), AllOf(ExitsWith(3), Says("workload did not run")));
  EXPECT_THAT(Kept("unmet"), AllOf(ExitsWith(1), Says("/src (writable)")));
}

INSTANTIATE_TEST_SUITE_P(, PolicyOnLine, testing::Values("podman", "docker"),
                         [](const auto& engine) { return engine.param; });

using PolicyOnOthers = TypedLines;

TEST_F(PolicyOnOthers, TheSameFileJudgesBubblewrapAndGvisor) {
  for (const char* program : {"bwrap", "runsc"}) REQUIRE_PROGRAM(program);
  Write("shared.json", ReadFile(HERE "/corpus/shared.policy.json"));
  Write("gvisor.json",
        R"({"name": "mine", "extends": "gvisor", "driver": {"flags": ["--network=none"], "config": {
      "root": {"readonly": true},
      "process": {"capabilities": {"bounding": [], "effective": [], "permitted": [], "inheritable": []}},
      "mounts": [{"destination": "/proc", "type": "proc", "source": "proc"},
                 {"destination": "/work", "type": "bind", "source": "SOURCE", "options": ["rbind"]}],
      "linux": {"resources": {"memory": {"limit": 536870912}, "pids": {"limit": 1024}}}}}})");
  Write("bwrap.json",
        R"({"name": "mine", "engine": "bubblewrap", "driver": {"type": "command", "run": [
      "bash", "-c", "for fd in {3..255}; do exec {fd}<&-; done; exec env -i \"$@\" 9<filter.bpf", "bash",
      "setpriv", "--reuid=1000", "--regid=1000", "--clear-groups",
      "bwrap", "--unshare-all", "--new-session", "--seccomp", "9", "--ro-bind", "{root}/.sandgauge", "/.sandgauge",
      "--proc", "/proc", "--tmpfs", "/proc/acpi", "--ro-bind", "/dev/null", "/proc/keys", "--dev", "/dev",
      "--bind", "SOURCE", "/work", "--remount-ro", "/", "{argv}"]}})");
  ASSERT_THAT(Type(std::string(kProject) + R"(
      chmod 755 /home/dev; sandgauge seccomp-filter --out filter.bpf
      judge() { n=$1; shift; keep $n sandgauge gate --out $n --policy $P/policy.json "$@"; }
      for source in $P/src /srv/other; do
        sed "s|SOURCE|$source|" gvisor.json >gvisor-mine.json
        judge gvisor-${source##*/} --product gvisor-mine.json
        sed "s|SOURCE|$source|" bwrap.json >bwrap-mine.json
        judge bwrap-${source##*/} --product bwrap-mine.json
      done)"),
              ExitsWith(0));
  const auto broken = [this](const std::string& name) {
    return ReportIn(name).WithOutcome("policy.mine.", "violated");
  };
  EXPECT_THAT(Kept("gvisor-src"), ExitsWith(0));
  EXPECT_THAT(broken("gvisor-other"), ElementsAre("mounts"));
  // bubblewrap has no setting for a limit.
  EXPECT_THAT(Kept("bwrap-src"), AllOf(Says("2 violations of the policy, in policy.mine.limits."),
                                       Says("systemd-run")));
  EXPECT_THAT(broken("bwrap-other"), ElementsAre("limits", "mounts"));
}

}  // namespace
}  // namespace sandgauge
