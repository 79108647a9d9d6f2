// E2B's control plane, its sandbox proxy and envd, all on one port.

#include <nlohmann/json.hpp>

#include "fixtures/drivers/remote/envd.h"
#include "fixtures/http/base64.h"
#include "fixtures/io/text.h"
#include "suites/self/remote/stand_in.h"

namespace sandgauge {
namespace {

std::string Event(const char* kind, const Json& body) {
  return drivers::Envelope(Compact({{"event", {{kind, body}}}}));
}

std::string StreamOf(const process::Output& output) {
  constexpr std::size_t kPiece = 1000;  // Not a multiple of three, so that each piece is padded.
  std::string stream = Event("start", {{"pid", 7}}) + Event("keepalive", Json::object());
  for (const auto& [name, text] : {std::pair("stdout", output.out), {"stderr", output.err}}) {
    for (std::size_t at = 0; at < text.size(); at += kPiece) {
      stream += Event("data", {{name, http::ToBase64(text.substr(at, kPiece))}});
    }
  }
  Json end = {{"exited", true}, {"status", fmt::format("exit status {}", *output.status)}};
  if (!output.ok()) end["exitCode"] = *output.status;
  return stream + Event("end", end) + drivers::Envelope("{}", drivers::kEndOfStream);
}

class E2bStandIn : public StandIn {
 public:
  E2bStandIn() {
    Control("POST", "(/v2)?/sandboxes", Step::kCreate, &E2bStandIn::OnCreate);
    Control("GET", "/v2/sandboxes", Step::kLook, &E2bStandIn::OnList);
    Control("DELETE", "/sandboxes/([a-z0-9]+)", Step::kDelete, &E2bStandIn::OnDelete);
    Agent("GET", "/health", Step::kLook, [](Box&, In, Out out) { out.status = 204; });
    Agent("POST", "/files", Step::kUpload, OnUpload);
    Agent("POST", "/process.Process/Start", Step::kCommand, OnStart);
  }

  std::map<std::string, std::string> Variables() const override {
    return {{"E2B_API_KEY", kKey},         {"E2B_API_URL", url()},      {"E2B_SANDBOX_URL", url()},
            {"E2B_VOLUME_API_URL", url()}, {"E2B_DOMAIN", "localhost"}, {"E2B_DEBUG", "false"}};
  }

  void Refuse(Out out, int status, const std::string& message) const override {
    Respond(out, status, {{"code", status}, {"message", message}});
  }

 private:
  static std::string TokenOf(const std::string& id) { return "token-" + Fingerprint(id); }

  void Control(const char* method, const char* pattern, Step step,
               void (E2bStandIn::*handler)(In, Out)) {
    Route(method, pattern, step, [this, handler](In in, Out out) {
      if (in.get_header_value("X-API-Key") != kKey) return Refuse(out, 401, "Invalid API key");
      (this->*handler)(in, out);
    });
  }

  void Agent(const char* method, const char* pattern, Step step, void (*handler)(Box&, In, Out)) {
    Route(method, pattern, step, [this, step, handler](In in, Out out) {
      const std::string id = in.get_header_value("E2b-Sandbox-Id");
      const std::shared_ptr<Box> box = Find(id);
      if (!box || in.get_header_value("E2b-Sandbox-Port") != "49983") {
        return Refuse(out, 502, "The sandbox was not found");
      }
      if (step == Step::kLook && FirstTime(id))
        return Refuse(out, 409, "The sandbox is changing state");
      if (step != Step::kLook && in.get_header_value("X-Access-Token") != TokenOf(id)) {
        return Refuse(out, 401, "unauthorized access");
      }
      handler(*box, in, out);
    });
  }

  void OnCreate(In in, Out out) {
    const Json body = Json::parse(in.body);
    if (!body.contains("templateID")) return Refuse(out, 400, "templateID is missing");
    const std::string id = "i" + RandomId();
    Create(id, body.value("/metadata/sandgauge"_json_pointer, ""),
           {.program = "/fc-versions/firecracker",
            .arguments = {"--api-sock", "/tmp/fc-" + id + "-x.sock"}});
    Respond(out, 201,
            {{"sandboxID", id},
             {"templateID", body["templateID"]},
             {"clientID", "0"},
             {"envdVersion", "0.6.13"},
             {"envdAccessToken", TokenOf(id)},
             {"trafficAccessToken", nullptr},
             {"domain", nullptr}});
  }

  // It ignores the filter, which a client must not stake other people's sandboxes on.
  void OnList(In /*in*/, Out out) {
    Json list = Json::array();
    for (const auto& [id, tenant] : tenants()) {
      list.push_back({{"sandboxID", id}, {"metadata", {{"sandgauge", tenant.name}}}});
    }
    Respond(out, 200, list);
  }

  void OnDelete(In in, Out out) {
    if (!Delete(in.matches[1])) return Refuse(out, 404, "The sandbox was not found");
    out.status = 204;
  }

  static void OnUpload(Box& box, In in, Out out) {
    const Path path = in.get_param_value("path");
    if (!in.has_file("file") || !box.Write(path, in.get_file_value("file").content)) {
      return Respond(out, 400, {{"code", 400}, {"message", "no file"}});
    }
    Respond(out, 200, Json::array({{{"name", path.filename()}, {"path", path}, {"type", "file"}}}));
  }

  static void OnStart(Box& box, In in, Out out) {
    constexpr const char* kType = "application/connect+json";
    if (in.get_header_value("Content-Type") != kType ||
        in.body != drivers::Envelope(in.body.substr(5))) {
      out.status = 415;
      return;
    }
    out.status = 200;
    out.set_content(StreamOf(box.Run(Json::parse(in.body.substr(5))["process"]["args"].at(2))),
                    kType);
  }
};

}  // namespace

std::unique_ptr<StandIn> MakeE2bStandIn() { return std::make_unique<E2bStandIn>(); }

}  // namespace sandgauge
