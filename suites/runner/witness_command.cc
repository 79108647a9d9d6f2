#include "suites/runner/witness_command.h"

#include <iostream>
#include <memory>

#include "fixtures/io/file.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "fixtures/plants/listener.h"
#include "fixtures/process/interrupt.h"

namespace sandgauge::runner {
namespace {

ExitStatus Witness(const std::string& listen) {
  guest::Endpoint at = plants::Resolve(plants::ParseEndpoint(listen, "--listen"));
  std::vector<plants::ListeningSocket> posts;
  for (const guest::Endpoint::Kind kind :
       {guest::Endpoint::Kind::kTcp, guest::Endpoint::Kind::kUdp}) {
    at.kind = kind;
    std::optional<plants::ListeningSocket> post = plants::Listen(at);
    if (!post)
      throw MeasureError("cannot listen on {} by {}: {}; give another --listen", listen, Name(kind),
                         ErrnoText());
    at.port = post->at.port;
    posts.push_back(*std::move(post));
  }
  const plants::Listener listener(std::move(posts));
  const std::string host = Contains(at.address, ":") ? '[' + at.address + ']' : at.address;
  std::cout << fmt::format("listening on {}:{}, by TCP and UDP, until interrupted\n", host, at.port)
            << std::flush;
  try {
    for (;;) process::Pause(std::chrono::hours(1));
  } catch (const process::Interrupted&) {
    return ExitStatus::kFine;
  }
}

}  // namespace

void AddWitnessCommand(CommandLine& line) {
  const auto listen = std::make_shared<std::string>("0.0.0.0:7474");
  CommandLine witness = line.Subcommand(
      "witness", "Listen, on another machine, for a sandbox that is run with --witness",
      [=] { return Witness(*listen); });
  witness.Option("--listen", "HOST:PORT", *listen, "Port 0 takes a free one. Default: " + *listen);
}

}  // namespace sandgauge::runner
