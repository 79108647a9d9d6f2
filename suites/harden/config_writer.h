// The writer in which a user keeps their sandbox's configuration: a command line, an OCI config, a
// pod, a Compose file or a devcontainer.json. It takes edits, and gives a product file that stands
// alone.

#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "fixtures/catalog/product.h"
#include "matchers/remedies/steps.h"

namespace sandgauge::harden {

inline constexpr const char* kProductFile = "product.json";

struct Draft {
  std::map<std::string, std::string> files;  // kProductFile, and what it needs beside it.
  std::vector<remedies::Step> steps;         // The same for the user's own; {here} is that folder.
};

// Fills in {here} where a file that is not ours to read has it.
void PlaceIn(const Path& folder, Draft& draft);

class ConfigWriter {
 public:
  // Starts a draft, and gives the OCI seccomp profile that its engine has put in force.
  using FilterInForce = std::function<JsonNode(const Draft&)>;

  virtual ~ConfigWriter() = default;

  // Throws a MeasureError if an edit cannot be made.
  virtual Draft With(const std::vector<Edit>& edits, const FilterInForce& in_force) const = 0;
};

// Throws an InputError for a product whose configuration sandgauge cannot write.
std::unique_ptr<ConfigWriter> WriterFor(const Product& product, ConfigSyntax syntax);

}  // namespace sandgauge::harden
