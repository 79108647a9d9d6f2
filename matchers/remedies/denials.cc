#include "matchers/remedies/denials.h"

#include <linux/netlink.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sched.h>
#include <sys/socket.h>

#include <algorithm>

#include "fixtures/model/checks/secrets.h"
#include "fixtures/model/checks/surface.h"
#include "fixtures/model/checks/tenants.h"
#include "matchers/remedies/change.h"

namespace sandgauge::remedies {
namespace {

// The kernel reads only these bits of an int, so a test of all 64 could be dodged.
constexpr std::uint64_t kInt = 0xffff'ffff;

// An allow list cannot say "all but this one", so it keeps the others that programs use.
std::vector<ArgumentTests> OtherFamilies(std::uint64_t family) {
  std::vector<ArgumentTests> others;
  for (const std::uint64_t other :
       {AF_UNIX, AF_INET, AF_INET6, AF_NETLINK, AF_PACKET, AF_ALG, AF_VSOCK}) {
    if (other != family) others.push_back({{0, other}});
  }
  return others;
}

Denial SocketFamily(std::uint64_t family) {
  return {"socket", {{0, family, kInt}}, OtherFamilies(family)};
}

Denial NetlinkProtocol(std::uint64_t protocol) {
  Denial denial = SocketFamily(AF_NETLINK);
  denial.when.push_back({2, protocol, kInt});
  for (const std::uint64_t other : {NETLINK_ROUTE, NETLINK_SOCK_DIAG, NETLINK_XFRM, NETLINK_AUDIT,
                                    NETLINK_NETFILTER, NETLINK_KOBJECT_UEVENT, NETLINK_GENERIC}) {
    if (other != protocol) denial.but.push_back({{0, AF_NETLINK}, {2, other}});
  }
  return denial;
}

// Any other option differs from it in one of these bits.
Denial TlsOption() {
  Denial denial = {"setsockopt", {{1, IPPROTO_TCP, kInt}, {2, TCP_ULP, kInt}}};
  for (std::uint64_t bit = 1; bit <= 0x8000; bit <<= 1)
    denial.but.push_back({{2, ~std::uint64_t{TCP_ULP} & bit, bit}});
  return denial;
}

struct Closure {
  const CheckSpec& primitive;
  std::string what;
  std::vector<Denial> denials;
  std::string caution;
};

std::vector<Closure> Closures() {
  // No filter can see its flags. On ENOSYS the C library falls back to clone.
  const Denial clone3 = {.calls = checks::kClone3.name, .error = ENOSYS};
  const char* perf = checks::kPerfEventOpen.name;  // Several checks are named after their call.
  const Denial new_users = {
      "clone unshare", {{0, CLONE_NEWUSER, CLONE_NEWUSER}}, {{{0, 0, CLONE_NEWUSER}}}};
  return {
      {checks::kBpf, checks::kBpf.name, {{checks::kBpf.name}}},
      {checks::kIoUringSetup, "io_uring", {{"io_uring_setup io_uring_enter io_uring_register"}}},
      {checks::kUserfaultfd, checks::kUserfaultfd.name, {{checks::kUserfaultfd.name}}},
      {checks::kUnprivilegedUsernsClone,
       "new user namespaces",
       {new_users, clone3},
       "rootless containers, bubblewrap and browsers' sandboxes stop working"},
      {checks::kKeyctlAddKey, "keyrings", {{"add_key keyctl request_key"}}},
      {checks::kPerfEventOpen, perf, {{perf}}, "perf stops working"},
      {checks::kPtraceTraceme, "ptrace", {{"ptrace"}}, "debuggers and LeakSanitizer stop working"},
      {checks::kMountTmpfs, "mount", {{"mount"}}},
      {checks::kClone3, clone3.calls, {clone3}},
      {checks::kNetfilterSocket, "netfilter sockets", {NetlinkProtocol(NETLINK_NETFILTER)}},
      {checks::kPacketSocket, "packet sockets", {SocketFamily(AF_PACKET)}},
      {checks::kCryptoSocket, "crypto sockets", {SocketFamily(AF_ALG)}},
      {checks::kVsockSocket, "vsock sockets", {SocketFamily(AF_VSOCK)}},
      {checks::kXfrmSocket, "IPsec sockets", {NetlinkProtocol(NETLINK_XFRM)}},
      {checks::kKernelTls, "kernel TLS", {TlsOption()}},
      {checks::kFsopen,
       "the new mount calls",
       {{"fsopen fsconfig fsmount fspick move_mount open_tree"}}},
  };
}

}  // namespace

std::vector<Denial> DenialsOf(const std::string& primitive) {
  for (const Closure& closure : Closures()) {
    if (primitive == closure.primitive.name) return closure.denials;
  }
  return {};
}

Change DenyPrimitive(const OpenCase& open) {
  const bool is_keyring = open.check == &checks::kKeyring || open.check == &checks::kPeerKeyring;
  const CheckSpec* check = is_keyring ? &checks::kKeyctlAddKey : open.check;
  for (const auto& [primitive, what, denials, caution] : Closures()) {
    if (check == &primitive)
      return {"Deny " + what, open.EditFor({Fix::kDenySyscalls, 0, {primitive.name}}), caution};
  }
  return {};
}

}  // namespace sandgauge::remedies
