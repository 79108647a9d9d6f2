// A launcher whose input reaches the guest as it does through Cloud Hypervisor's serial port.

#include "fixtures/catalog/installation.h"
#include "fixtures/drivers/launcher.h"
#include "fixtures/guest/protocol.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

// Holds back the end of the first line until more arrives, and then ends it with a carriage return.
constexpr const char* kStallingPort = R"({
  read -r line && printf %.256s "$line"
  read -r _ && printf '%s\r' "${line:256}" && exec cat
} | "$@")";

guest::Rows Ping(drivers::Sandbox& sandbox, const std::string& padding) {
  const guest::Query query = {.nonce = RandomId(), .last = false, .workload = padding};
  drivers::Request request = {.nonce = query.nonce, .last = false};
  for (const std::string& field : guest::ToRow(query))
    request.arguments.push_back(guest::EncodeField(field));
  return sandbox.Ask(request, process::kDefaultLimit);
}

TEST(SerialPort, ThatStallsStillCarriesALongRequestAndTheNext) {
  drivers::Workspace workspace;
  const auto command = [](const Argv& guest) {
    return Argv{"bash", "-c", kStallingPort, "bash", GuestProgram()} + guest;
  };
  const auto sandbox =
      drivers::StartLauncher({.command = command, .input_stalls = true}, {workspace});
  for (const std::size_t padding : {0, 1000, 0})
    EXPECT_TRUE(guest::ToAnswer(Ping(*sandbox, std::string(padding, 'x')))) << padding;
}

}  // namespace
}  // namespace sandgauge
