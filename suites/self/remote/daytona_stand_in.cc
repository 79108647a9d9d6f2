// Daytona's API under /api, its toolbox proxy under /toolbox, and its dashboard elsewhere.

#include <nlohmann/json.hpp>

#include "suites/self/remote/stand_in.h"

namespace sandgauge {
namespace {

class DaytonaStandIn : public StandIn {
 public:
  DaytonaStandIn() {
    Route("POST", "/api/sandbox", Step::kCreate, [this](In in, Out out) {
      if (Admits(in, out)) OnCreate(in, out);
    });
    About("GET", "/api/sandbox/([^/]+)", Step::kLook, &DaytonaStandIn::OnGet);
    About("GET", "/api/sandbox/([^/]+)/toolbox-proxy-url", Step::kLook,
          &DaytonaStandIn::OnToolboxUrl);
    About("DELETE", "/api/sandbox/([^/]+)", Step::kDelete, &DaytonaStandIn::OnDelete);
    About("POST", "/toolbox/([^/]+)/files/bulk-upload", Step::kUpload, &DaytonaStandIn::OnUpload);
    About("POST", "/toolbox/([^/]+)/files/permissions", Step::kUpload, &DaytonaStandIn::OnChmod);
    About("POST", "/toolbox/([^/]+)/process/execute", Step::kCommand, &DaytonaStandIn::OnExecute);
    for (const char* method : {"GET", "POST", "DELETE"}) {
      Route(method, "/sandbox.*", Step::kUnknown, [](In, Out out) {
        out.status = 200;
        out.set_content("<!doctype html><title>Dashboard</title>", "text/html");
      });
    }
  }

  std::map<std::string, std::string> Variables() const override {
    return {{"DAYTONA_API_KEY", kKey},
            {"DAYTONA_API_URL", url() + "/api"},
            {"DAYTONA_SERVER_URL", url() + "/api"},
            {"DAYTONA_TOOLBOX_URL", ""},
            {"DAYTONA_TARGET", "here"},
            {"DAYTONA_JWT_TOKEN", ""},
            {"DAYTONA_OTEL_ENABLED", "false"},
            {"DAYTONA_EXPERIMENTAL_OTEL_ENABLED", "false"}};
  }

  void Refuse(Out out, int status, const std::string& message) const override {
    Respond(out, status, {{"statusCode", status}, {"error", "Error"}, {"message", message}});
  }

 private:
  using Id = const std::string&;

  bool Admits(In in, Out out) const {
    if (in.get_header_value("Authorization") == std::string("Bearer ") + kKey) return true;
    Refuse(out, 401, "Invalid API key");
    return false;
  }

  // A route about one sandbox, by its id or its name.
  void About(const char* method, const char* pattern, Step step,
             void (DaytonaStandIn::*handler)(Id, In, Out)) {
    Route(method, pattern, step, [this, handler](In in, Out out) {
      if (!Admits(in, out)) return;
      for (const auto& [id, tenant] : tenants()) {
        if (in.matches[1] == id || in.matches[1] == tenant.name)
          return (this->*handler)(id, in, out);
      }
      Refuse(out, 404, "Sandbox not found");
    });
  }

  Json Describe(Id id, const char* state) const {
    return {{"id", id},
            {"state", state},
            {"labels", Json::object()},
            {"toolboxProxyUrl", url() + "/toolbox"}};
  }

  void OnCreate(In in, Out out) {
    const Json body = Json::parse(in.body);
    if (body.contains("cpu") && !body.contains("buildInfo")) {
      return Refuse(out, 400, "Cannot specify Sandbox resources when using a snapshot");
    }
    const std::string id = "0000-" + RandomId();
    Create(id, body.value("name", id),
           {.program = "daytona", .environment = {"DAYTONA_SANDBOX_ID=" + id}});
    Respond(out, 200, Describe(id, "creating"));
  }

  void OnGet(Id id, In /*in*/, Out out) {
    Respond(out, 200, Describe(id, FirstTime("get " + id) ? "pulling_snapshot" : "started"));
  }

  void OnToolboxUrl(Id /*id*/, In /*in*/, Out out) {
    Respond(out, 200, {{"url", url() + "/toolbox"}});
  }

  // A sandbox that nobody has seen started is still changing state.
  void OnDelete(Id id, In /*in*/, Out out) {
    if (FirstTime("get " + id)) return Refuse(out, 409, "Sandbox state change in progress");
    Delete(id);
    Respond(out, 200, Describe(id, "destroying"));
  }

  void OnUpload(Id id, In in, Out out) {
    const std::string path = in.get_file_value("files[0].path").content;
    const std::string content = in.get_file_value("files[0].file").content;
    if (!Find(id)->Write(path, content)) return Respond(out, 400, {{"errors", {"no path"}}});
    Respond(out, 200, {{"files", Json::array({{{"path", path}, {"bytes", content.size()}}})}});
  }

  void OnChmod(Id id, In in, Out out) {
    Find(id)->Chmod(in.get_param_value("path"), std::stoi(in.get_param_value("mode"), nullptr, 8));
    out.status = 200;
  }

  void OnExecute(Id id, In in, Out out) {
    const process::Output output =
        Find(id)->Run(Json::parse(in.body)["command"], Box::Feed::kInput);
    Respond(out, 200, {{"exitCode", *output.status}, {"result", output.out + output.err}});
  }
};

}  // namespace

std::unique_ptr<StandIn> MakeDaytonaStandIn() { return std::make_unique<DaytonaStandIn>(); }

}  // namespace sandgauge
