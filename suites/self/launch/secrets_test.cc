// A made-up token goes into each kind of input, and is in nothing that is printed or written.

#include "suites/self/launch/lines.h"

namespace sandgauge {
namespace {

// One is known by its shape, and one only by the name of its variable.
constexpr const char* kShapedToken = "ghp_Zq7xZq7xZq7xZq7xZq7xZq7xZq7xZq7xZq7x";
constexpr const char* kShapelessToken = "Zq7xZq7x-4b8f1d6e9c2a";

class TokenInInput : public TypedLines {
 protected:
  void SetUp() override {
    TypedLines::SetUp();
    for (const char* program : {"bwrap", "podman", "busybox"}) REQUIRE_PROGRAM(program);
  }

  // Inputs go in /srv. All that `try` prints, and all that is written, is searched.
  void ExpectNoLeak(const std::string& token, const std::string& script) const {
    Write("mine.json", "podman");
    EXPECT_THAT(Type(fmt::format(R"sh({}token={}; bwrap='{}'; mkdir all; cp -a tree /srv; cd all
        bwrap=$(echo $bwrap | sed s,tree/,/srv/tree/,)
        try() {{ sandgauge "$@" >>said 2>&1 || :; mv sandgauge-report $(mktemp -d -p .) || :; }}
        {}
        grep -rq redacted .; ! grep -r Zq7xZq7x .)sh",
                                 kMakeTree, token, kBwrap, script)),
                ExitsWith(0));
  }
};

TEST_F(TokenInInput, OfAMistypedLine) {
  for (const char* token : {kShapedToken, kShapelessToken}) {
    ExpectNoLeak(token, R"(
        printf '#!/bin/sh\nset -x\nGH_TOKEN=%s\nexit 1\n' $token >/srv/fails; chmod +x /srv/fails
        for command in run doctor; do
          try $command --axis secrets -- GH_TOKEN=$token podman run app
          try $command --axis secrets -- podman run -e GH_TOKEN= $token app
          try $command --axis secrets -- bwrap --setenv=GH_TOKEN=$token
          try $command --axis secrets -- /srv/fails
        done)");
    std::filesystem::remove_all(folder() / "all");
  }
}

TEST_F(TokenInInput, OfAWorkload) {
  ExpectNoLeak(kShapedToken, R"(
      printf '#!/bin/sh\necho %s >&2; exit 1\n' $token >/srv/tree/bin/fails; chmod +x /srv/tree/bin/fails
      try run --axis stack --workload fails -- $bwrap
      try harden --out hard --workload "GH_TOKEN=$token true" -- $bwrap; test -s hard/changes.md)");
}

TEST_F(TokenInInput, OfANameAFileOrAVariable) {
  ExpectNoLeak(kShapedToken, R"(
      cp $HOME/.ssh/id_ed25519 /srv/other/$token.key; echo "TOKEN=$token" >/srv/other/.env
      try run --axis boundary --out seen -- $bwrap --ro-bind /srv/other /$token --setenv GH_TOKEN $token
      try accept seen --baseline b.json --reason known; test -s b.json)");
}

TEST_F(TokenInInput, OfAProductFileABaselineOrAnImage) {
  ExpectNoLeak(kShapedToken, R"(
      echo "{\"name\": \"p\", \"extends\": \"$token\"}" >/srv/wrong.json; echo "{\"a\": $token}" >/srv/broken.json
      try run --product /srv/wrong.json; try run --product /srv/broken.json
      try gate --axis secrets --baseline /srv/broken.json -- $bwrap
      try run --product runc --image /srv/$token.tar; try run --$token)");
}

TEST_F(TokenInInput, OfAHardenThatIsKilledGoesWithTheNextRun) {
  EXPECT_THAT(Type(fmt::format(R"({}token={}; bwrap='{}'
      sandgauge harden --out hard -- $bwrap --setenv GH_TOKEN $token >/dev/null 2>&1 &
      until grep -rqs $token $TMPDIR --include product.json; do kill -0 $!; done
      kill -KILL $!; wait || :; sleep 1
      sandgauge run --axis secrets -- $bwrap
      ! grep -rl $token $TMPDIR)",
                               kMakeTree, kShapedToken, kBwrap)),
              ExitsWith(0));
}

}  // namespace
}  // namespace sandgauge
