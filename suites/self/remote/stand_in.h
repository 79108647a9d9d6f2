// Servers on loopback that speak a product's protocol, quirks included, and really run what is
// uploaded to them. They are for tests alone: sandgauge never falls back to one.

#pragma once

#include <httplib.h>

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "fixtures/io/json.h"
#include "suites/self/remote/box.h"

namespace sandgauge {

using In = const httplib::Request&;
using Out = httplib::Response&;
using Handler = httplib::Server::Handler;

inline constexpr const char* kKey = "e2b_5ec2e75ec2e75ec2e75ec2e75ec2e75ec2e75ec2";

// kAsk is a command that runs the guest, and kCommand any other.
enum class Step { kCreate, kLook, kUpload, kCommand, kAsk, kDelete, kUnknown };

struct Exchange {
  Step step;
  httplib::Request request;
};

void Respond(Out out, int status, const Json& body);

class StandIn {
 public:
  // Takes the place of `real`, which it may call.
  using Fault = std::function<void(In, Out, const Handler& real)>;

  // Starts the one for "e2b", "daytona" or "arrakis", which stops with its pointer.
  static std::shared_ptr<StandIn> Start(const std::string& product);
  virtual ~StandIn() = default;

  std::string url() const { return "http://127.0.0.1:" + std::to_string(port_); }
  // Every variable that the product's clients read, so that none is left to a default.
  virtual std::map<std::string, std::string> Variables() const = 0;
  // Answers with an error in the product's own shape.
  virtual void Refuse(Out out, int status, const std::string& message) const = 0;

  void Break(Step step, Fault fault);
  // From now on its sandboxes bear no id on the host, as if it were a tunnel to another machine.
  void SeemRemote() { remote_ = true; }
  // From now on it hands out a deleted sandbox again, as it was left.
  void KeepAPool() { has_pool_ = true; }
  // Adds a sandbox that is somebody else's.
  void AddBystander() { Create("bystander", "bystander", {}); }

  std::vector<Exchange> exchanges() const;
  std::size_t Count(Step step) const;
  // The ids of the sandboxes that exist, and of all that ever did.
  std::vector<std::string> alive() const;
  std::vector<std::string> created() const;

 protected:
  struct Tenant {
    std::string name;  // The client's own tag.
    std::shared_ptr<Box> box;
  };

  void Route(const std::string& method, const std::string& pattern, Step step,
             const Handler& handler);

  void Create(const std::string& id, const std::string& name, const Marks& marks);
  std::shared_ptr<Box> Find(const std::string& id) const;
  std::map<std::string, Tenant> tenants() const;
  bool Delete(const std::string& id);
  // True the first time that it is asked about `event`. Servers use it to be slow once.
  bool FirstTime(const std::string& event);

 private:
  void Serve(Step step, const Handler& handler, In in, Out out);

  httplib::Server server_;
  int port_ = 0;
  std::thread thread_;
  std::atomic<bool> remote_ = false;
  std::atomic<bool> has_pool_ = false;

  mutable std::mutex mutex_;
  std::map<Step, Fault> faults_;
  std::vector<Exchange> exchanges_;
  std::map<std::string, Tenant> tenants_;
  std::vector<std::shared_ptr<Box>> pool_;
  std::vector<std::string> created_;
  std::set<std::string> events_;
};

std::unique_ptr<StandIn> MakeE2bStandIn();
std::unique_ptr<StandIn> MakeDaytonaStandIn();
std::unique_ptr<StandIn> MakeArrakisStandIn();

}  // namespace sandgauge
