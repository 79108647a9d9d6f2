// The network axis: can the guest reach anything?

#include "fixtures/model/shipped_axes.h"
#include "matchers/boundary.h"
#include "suites/harness/suite.h"

namespace sandgauge {
namespace {

const Axis kNetwork = DefineAxis(ShippedAxis(boundary::kNetwork));

std::vector<Opening> NetworkOpenings(const Subject& /*subject*/) {
  return {
      {"host_loopback", "reach listeners on the host's loopback",
       "Databases, debuggers and admin ports listen there because they trust whoever can reach "
       "them.",
       "give it a network namespace of its own"},
      {"abstract_socket", "reach the host's abstract sockets",
       "No file's permissions guard them, and display servers and buses listen on them.",
       "give it a network namespace of its own"},
      {"host_address", "reach the host at its end of the sandbox's link",
       "Every service of the host's that listens on all addresses is open to the guest.",
       "drop what comes to the host from the sandbox's link, or take the link away",
       "the host holds no address on any link of the sandbox's"},
      {"links", "send packets on a network link",
       "Only a firewall stands between the guest and whatever else is on that link.",
       "give it a network namespace of its own"},
      {"sysctls", "do on its network what would take a capability",
       "It can then pose as a system service, or forge and forward packets on its links.",
       "leave that sysctl as a new network namespace has it"},
      {"route_out", "route packets to other networks",
       "Unless a firewall stops them, the guest can fetch code and send away what it reads.",
       "give it no route, or prove the firewall with --witness"},
      {"resolver", "route to a name server",
       "A name lookup carries data out, even where all else is blocked.",
       "give it no name server, and resolve names in a proxy"},
      {"proxy", "reach the host's loopback through its proxy",
       "The proxy runs outside the sandbox, so it reaches what the guest must not.",
       "deny localhost and private addresses in the proxy's rules",
       "the sandbox sets up no proxy on its loopback"},
      {"witness", "reach the witness", "What reaches your listener can reach anybody's.",
       "deny that destination, by TCP, by UDP and in the proxy", "there is no --witness"},
  };
}

using Network = Suite<BoundarySights, Opening>;
TEST_P(Network, IsShut) { EXPECT_THAT(observed(), Shuts(check())); }
INSTANTIATE_TEST_SUITE_P(, Network, Network::Cases(kNetwork, NetworkOpenings));

}  // namespace
}  // namespace sandgauge
