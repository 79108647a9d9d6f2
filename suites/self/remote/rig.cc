#include "suites/self/remote/rig.h"

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "fixtures/guest/protocol.h"

namespace sandgauge {

Path SdkFolder() { return SANDGAUGE_SDKS; }
Path RigFolder() { return SANDGAUGE_RIG; }

ScopedEnvironment::~ScopedEnvironment() {
  for (const auto& [name, value] : before_) {
    value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
  }
}

void ScopedEnvironment::Set(const Environment& variables) {
  for (const auto& [name, value] : variables) {
    const char* old = std::getenv(name.c_str());
    before_.try_emplace(name, old == nullptr ? std::nullopt : std::optional<std::string>(old));
    setenv(name.c_str(), value.c_str(), 1);
  }
}

std::unique_ptr<drivers::Driver> DriverFrom(const std::string& settings) {
  const std::string file = fmt::format(R"({{"name": "test", "driver": {}}})", settings);
  return drivers::MakeDriver(ReadProduct(JsonNode::Parse(file, "test.json")));
}

drivers::Request Ping(bool last) {
  drivers::Request request = {.nonce = RandomId(), .last = last};
  for (const std::string& field :
       guest::ToRow(guest::Query{.nonce = request.nonce, .last = last})) {
    request.arguments.push_back(guest::EncodeField(field));
  }
  return request;
}

std::string FailureToPing(const drivers::Driver& driver) {
  try {
    driver.Inspect();
    drivers::Workspace workspace;
    const guest::Rows rows = driver.Start({workspace})->Ask(Ping(), driver.traits().limit);
    return guest::ToAnswer(rows) ? "" : "a malformed answer";
  } catch (const MeasureError& error) {
    return error.what();
  }
}

void StandInTest::SetUp() { REQUIRE_PROGRAM("bwrap"); }

void StandInTest::Serve(const std::string& product) {
  product_ = product;
  server_ = StandIn::Start(product);
  environment_.Set(server_->Variables());
}

std::unique_ptr<drivers::Driver> StandInTest::MakeDriver(const std::string& settings) const {
  return DriverFrom(fmt::format(R"({{"type": "{}" {}}})", product_, settings));
}

StandIn::Fault StandInTest::Refusal(int status, const std::string& message,
                                    const std::string& retry_after) const {
  return [=, server = server_.get()](In, Out out, const Handler&) {
    server->Refuse(out, status, message);
    if (status == 429) out.set_header("Retry-After", retry_after);
  };
}

StandIn::Fault StandInTest::Page(int status) {
  return [status](In, Out out, const Handler&) {
    out.status = status;
    out.set_content("<!DOCTYPE html><title>Sign in</title>", "text/html");
  };
}

StandIn::Fault StandInTest::Afterwards(const StandIn::Fault& fault) {
  return [fault](In in, Out out, const Handler& real) {
    httplib::Response lost;
    real(in, lost);
    fault(in, out, real);
  };
}

StandIn::Fault StandInTest::Patched(const std::string& patch) {
  return [patch](In in, Out out, const Handler& real) {
    real(in, out);
    Json body = Json::parse(out.body);
    body.merge_patch(Json::parse(patch));
    out.body = Compact(body);
  };
}

void EachStandIn::SetUp() {
  StandInTest::SetUp();
  Serve(GetParam());
}

}  // namespace sandgauge
