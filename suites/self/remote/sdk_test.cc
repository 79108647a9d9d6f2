// The stand-ins and the drivers, held against something that we did not write: the makers' SDKs.

#include <nlohmann/json.hpp>
#include <set>

#include "fixtures/catalog/installation.h"
#include "fixtures/io/text.h"
#include "suites/self/remote/rig.h"

namespace sandgauge {
namespace {

// Headers about the connection, or about which client this is.
const std::set<std::string> kIncidental = {"accept",
                                           "accept-encoding",
                                           "accept-language",
                                           "connection",
                                           "content-length",
                                           "host",
                                           "sec-fetch-mode",
                                           "transfer-encoding",
                                           "user-agent",
                                           "browser",
                                           "lang",
                                           "lang_version",
                                           "package_version",
                                           "publisher",
                                           "sdk_runtime",
                                           "system",
                                           "x-daytona-sdk-version",
                                           "x-daytona-source",
                                           "local_addr",
                                           "local_port",
                                           "remote_addr",
                                           "remote_port"};

// Without what the Daytona SDK adds to every create, and the server takes as absent or ignores.
std::string Essence(const std::string& text) {
  Json body = Json::parse(text);
  if (body.value("env", Json()).empty()) body.erase("env");
  if (body.contains("labels")) body["labels"].erase("code-toolbox-language");
  if (body.value("labels", Json()).empty()) body.erase("labels");
  return Compact(body);
}

std::string Describe(In request) {
  std::string text = request.method + " " + request.path;
  for (const auto& [name, value] : request.params) text += fmt::format("\n  ?{}={}", name, value);
  std::multiset<std::string> headers;  // Later versions of httplib keep them in no order.
  for (const auto& [name, value] : request.headers) {
    const bool idle =
        Lower(name) == "content-type" && request.body.empty() && request.files.empty();
    if (idle || kIncidental.contains(Lower(name))) continue;
    const std::string shown =
        Lower(name) == "x-access-token" ? "..." : value.substr(0, value.find("; boundary="));
    headers.insert(fmt::format("\n  {}: {}", Lower(name), shown));
  }
  for (const std::string& header : headers) text += header;
  for (const auto& [name, part] : request.files) {
    text += fmt::format("\n  part {} ({}) {}", name, part.filename, Fingerprint(part.content));
  }
  if (request.body.empty()) return text;
  return text + "\n  " +
         Essence(request.body.substr(request.body.find("{\"")));  // Past an envelope's head.
}

// Each request in order, with a poll counted once.
std::string Transcript(const StandIn& server) {
  std::vector<std::string> requests;
  for (const Exchange& exchange : server.exchanges())
    requests.push_back(Describe(exchange.request));
  requests.erase(std::unique(requests.begin(), requests.end()), requests.end());
  return ReplaceAll(Join(requests, "\n"), server.created().at(0), "ID");
}

using Sdk = EachStandIn;
INSTANTIATE_TEST_SUITE_P(, Sdk, testing::Values("e2b", "daytona"), EachStandIn::Name);

TEST_P(Sdk, WorksAgainstTheStandInAndSendsWhatTheDriverSends) {
  REQUIRE_PROGRAM("node");
  SANDGAUGE_REQUIRE(std::filesystem::exists(SdkFolder() / "e2b"),
                    "the SDKs; run scripts/setup-sdks");
  const drivers::Request ping = Ping();
  drivers::Workspace workspace;
  const guest::Rows rows = MakeDriver()->Start({workspace})->Ask(ping, process::kDefaultLimit);

  // With no other variable, in an empty folder: no proxy, no exporter, and no .env file to find.
  const std::shared_ptr<StandIn> theirs = StandIn::Start(product_);
  Argv client = {"env", "-i", "NODE_PATH=" + SdkFolder().string(), "OTEL_SDK_DISABLED=true"};
  for (const auto& [name, value] : theirs->Variables())
    client.push_back(fmt::format("{}={}", name, value));
  const std::string command =
      fmt::format("exec /tmp/sandgauge-guest {} </dev/null", Join(ping.arguments, " "));
  client.insert(client.end(), {process::FindProgram("node").value(), RigFolder() / "sdk_client.cjs",
                               product_, workspace.id(), GuestProgram(), command});
  const TempFolder empty;
  const std::string output = process::OutputOf({.argv = client, .folder = empty.path()});

  EXPECT_THAT(guest::FindFrame(output, ping.nonce),
              testing::Optional(testing::SizeIs(rows.size())));
  EXPECT_THAT(theirs->alive(), testing::IsEmpty());
  EXPECT_EQ(Transcript(*server_), Transcript(*theirs));
}

}  // namespace
}  // namespace sandgauge
