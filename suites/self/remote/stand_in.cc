#include "suites/self/remote/stand_in.h"

#include <algorithm>
#include <csignal>

#include "fixtures/io/text.h"

namespace sandgauge {
namespace {

// As a stream arrives: in chunks that do not line up with its messages.
void SendInChunks(Out out) {
  if (out.body.empty()) return;
  const std::string type = out.get_header_value("Content-Type");
  out.headers.erase("Content-Type");
  out.set_chunked_content_provider(
      type, [body = std::exchange(out.body, "")](std::size_t at, httplib::DataSink& sink) {
        const std::string chunk = body.substr(at, 777);
        if (chunk.empty()) sink.done();
        return chunk.empty() || sink.write(chunk.data(), chunk.size());
      });
}

}  // namespace

void Respond(Out out, int status, const Json& body) {
  out.status = status;
  out.set_content(Compact(body), "application/json");
}

std::shared_ptr<StandIn> StandIn::Start(const std::string& product) {
  static const std::map<std::string, std::unique_ptr<StandIn> (*)()> kMakers = {
      {"e2b", MakeE2bStandIn}, {"daytona", MakeDaytonaStandIn}, {"arrakis", MakeArrakisStandIn}};
  std::signal(SIGPIPE, SIG_IGN);
  StandIn* made = kMakers.at(product)().release();
  for (const char* method : {"GET", "POST", "DELETE"}) {
    made->Route(method, ".*", Step::kUnknown, [](In, Out out) {
      out.status = 404;
      out.set_content("404 page not found\n", "text/plain");
    });
  }
  made->server_.set_tcp_nodelay(true);
  made->port_ = made->server_.bind_to_any_port("127.0.0.1");
  made->thread_ = std::thread([made] { made->server_.listen_after_bind(); });
  while (!made->server_.is_running()) std::this_thread::yield();
  // The handlers belong to the derived class, so they must have stopped before its destructor.
  return {made, [](StandIn* done) {
            done->server_.stop();
            done->thread_.join();
            delete done;
          }};
}

void StandIn::Route(const std::string& method, const std::string& pattern, Step step,
                    const Handler& handler) {
  const Handler served = [this, step, handler](In in, Out out) { Serve(step, handler, in, out); };
  if (method == "GET") server_.Get(pattern, served);
  if (method == "POST") server_.Post(pattern, served);
  if (method == "DELETE") server_.Delete(pattern, served);
}

void StandIn::Serve(Step step, const Handler& handler, In in, Out out) {
  if (step == Step::kCommand && Contains(in.body, "exec /tmp/")) step = Step::kAsk;
  Fault fault;
  {
    const std::scoped_lock lock(mutex_);
    exchanges_.push_back({step, in});
    fault = faults_[step];
  }
  fault ? fault(in, out, handler) : handler(in, out);
  if (out.get_header_value("Content-Type") == "application/connect+json") SendInChunks(out);
}

void StandIn::Break(Step step, Fault fault) {
  const std::scoped_lock lock(mutex_);
  faults_[step] = std::move(fault);
}

std::vector<Exchange> StandIn::exchanges() const {
  const std::scoped_lock lock(mutex_);
  return exchanges_;
}

std::size_t StandIn::Count(Step step) const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::count(exchanges_, step, &Exchange::step);
}

std::vector<std::string> StandIn::alive() const {
  std::vector<std::string> ids;
  for (const auto& [id, tenant] : tenants()) ids.push_back(id);
  return ids;
}

std::vector<std::string> StandIn::created() const {
  const std::scoped_lock lock(mutex_);
  return created_;
}

void StandIn::Create(const std::string& id, const std::string& name, const Marks& marks) {
  const std::scoped_lock lock(mutex_);
  if (pool_.empty()) pool_.push_back(std::make_shared<Box>(remote_ ? Marks() : marks));
  tenants_[id] = {name, pool_.back()};
  pool_.pop_back();
  created_.push_back(id);
}

std::shared_ptr<Box> StandIn::Find(const std::string& id) const { return tenants()[id].box; }

std::map<std::string, StandIn::Tenant> StandIn::tenants() const {
  const std::scoped_lock lock(mutex_);
  return tenants_;
}

bool StandIn::Delete(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  if (has_pool_ && tenants_.contains(id)) pool_.push_back(tenants_[id].box);
  return tenants_.erase(id) > 0;
}

bool StandIn::FirstTime(const std::string& event) {
  const std::scoped_lock lock(mutex_);
  return events_.insert(event).second;
}

}  // namespace sandgauge
