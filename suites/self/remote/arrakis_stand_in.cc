// Arrakis's REST server, with its 500 for an unknown VM and its delete of every VM.

#include <nlohmann/json.hpp>

#include "fixtures/model/error.h"
#include "suites/self/remote/stand_in.h"

namespace sandgauge {
namespace {

class ArrakisStandIn : public StandIn {
 public:
  ArrakisStandIn() {
    Route("POST", "/v1/vms", Step::kCreate, [this](In in, Out out) { OnCreate(in, out); });
    Route("DELETE", "/v1/vms/?", Step::kDelete, [this](In, Out out) {
      for (const std::string& name : alive()) Delete(name);
      Respond(out, 200, {{"success", true}});
    });
    About("DELETE", "/v1/vms/([^/]+)", Step::kDelete, &ArrakisStandIn::OnDelete);
    About("POST", "/v1/vms/([^/]+)/files", Step::kUpload, &ArrakisStandIn::OnUpload);
    About("POST", "/v1/vms/([^/]+)/cmd", Step::kCommand, &ArrakisStandIn::OnCommand);
  }

  std::map<std::string, std::string> Variables() const override { return {{"ARRAKIS_URL", url()}}; }

  void Refuse(Out out, int status, const std::string& message) const override {
    Respond(out, status, {{"error", {{"message", message}}}});
  }

 private:
  using Name = const std::string&;

  void About(const char* method, const char* pattern, Step step,
             void (ArrakisStandIn::*handler)(Name, In, Out)) {
    Route(method, pattern, step, [this, handler](In in, Out out) {
      const std::string name = in.matches[1];
      if (!Find(name)) return Refuse(out, 500, "vm not found: " + name);
      (this->*handler)(name, in, out);
    });
  }

  void OnCreate(In in, Out out) {
    const std::string name = Json::parse(in.body).value("vmName", "");
    if (name.empty()) return Refuse(out, 400, "Empty vm name");
    Create(name, name,
           {.program = "./resources/bin/cloud-hypervisor",
            .arguments = {"--api-socket", fmt::format("vm-state/{0}/{0}.sock", name)}});
    Respond(out, 200, {{"vmName", name}, {"status", "RUNNING"}, {"ip", "10.20.1.2/24"}});
  }

  void OnDelete(Name name, In /*in*/, Out out) { Respond(out, 200, {{"success", Delete(name)}}); }

  void OnUpload(Name name, In in, Out out) {
    const Json body = Json::parse(in.body);
    for (const Json& file : body.at("files")) {
      if (!Find(name)->Write(file["path"].get<std::string>(), file["content"].get<std::string>())) {
        return Refuse(out, 500, "failed to create file");
      }
    }
    Respond(out, 200, Json::object());
  }

  // The create has returned before the guest's agent is up.
  void OnCommand(Name name, In in, Out out) {
    if (FirstTime(name)) return Refuse(out, 500, "connect: connection refused");
    const process::Output output = Find(name)->Run(Json::parse(in.body)["cmd"]);
    Respond(out, 200,
            {{"output", output.out + output.err},
             {"error", output.ok() ? "" : fmt::format("exit status {}", *output.status)}});
  }
};

}  // namespace

std::unique_ptr<StandIn> MakeArrakisStandIn() { return std::make_unique<ArrakisStandIn>(); }

}  // namespace sandgauge
