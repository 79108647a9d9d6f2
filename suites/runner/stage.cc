#include "suites/runner/stage.h"

#include <algorithm>
#include <atomic>
#include <future>

#include "fixtures/catalog/policy/load.h"
#include "fixtures/guest/sources.h"
#include "fixtures/host/caller.h"
#include "fixtures/host/redaction.h"
#include "fixtures/host/snapshot_file.h"
#include "fixtures/io/text.h"
#include "fixtures/secrets/redactor.h"

namespace sandgauge::runner {

namespace {

// Every text in it.
Argv TextsIn(const JsonNode& node) {
  if (node.IsString()) return {node.String()};
  Argv texts;
  for (const JsonNode& item : node.IsArray() ? node.Items() : std::vector<JsonNode>())
    texts = std::move(texts) + TextsIn(item);
  if (!node.IsObject()) return texts;
  for (const auto& [key, value] : node.Members()) texts = std::move(texts) + TextsIn(value);
  return texts;
}

void LearnSecretsOf(const Product& product) {
  const Argv words = TextsIn(product.document);
  secrets::LearnSecrets(words);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool follows = i > 0 && words[i - 1] == "--env-file";
    if (!follows && !words[i].starts_with("--env-file=")) continue;
    secrets::LearnSecrets(
        Lines(guest::ReadRegular(follows ? words[i] : words[i].substr(sizeof "--env-file"))
                  .value_or("")));
  }
}

}  // namespace

Stage::Stage(Options options) : options_(std::move(options)) {
  secrets::LearnSecrets({options_.workload});
  if (!options_.host_snapshot.empty()) snapshot_ = host::LoadSnapshot(options_.host_snapshot);
  if (!options_.policy.empty())
    policy_ = LoadPolicy(options_.policy, {host::ProjectDirectory(), host::CallersHome()});
  host::SetUpRedaction(options_.show_values, snapshot_ ? &*snapshot_ : nullptr);
}

const drivers::Driver& Stage::DriverOf(const Product& product) {
  const std::lock_guard lock(mutex_);
  std::unique_ptr<drivers::Driver>& driver = drivers_[product.name];
  if (!driver) {
    LearnSecretsOf(product);
    driver = drivers::MakeDriver(product);
  }
  return *driver;
}

std::shared_mutex& Stage::EngineOf(const Product& product) {
  const std::lock_guard lock(mutex_);
  return engines_[product.name];
}

const image::Image* Stage::image() {
  if (options_.image.empty()) return nullptr;
  const std::lock_guard lock(mutex_);
  if (!image_) secrets::LearnSecrets(image_.emplace(options_.image).image().environment);
  return &image_->image();
}

observer::Target Stage::TargetOf(const Subject& subject) {
  remover_.Wait();
  return {subject.product,
          DriverOf(subject.product),
          options_,
          subject.facts.sandbox_class,
          image(),
          snapshot_ ? &*snapshot_ : nullptr,
          policy_ ? &*policy_ : nullptr,
          &remover_,
          &EngineOf(subject.product)};
}

std::string Stage::HostTag() const {
  return Fingerprint((snapshot_ ? snapshot_->kernel : guest::source::Marks()).boot_id).substr(0, 8);
}

void InParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> helpers;  // Each waits for its thread when it is destroyed.
  while (helpers.size() + 1 < std::min<std::size_t>(count, jobs)) {
    helpers.push_back(std::async(std::launch::async, take_turns));
  }
  take_turns();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace sandgauge::runner
