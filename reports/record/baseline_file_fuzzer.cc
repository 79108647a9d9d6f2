#include <cstddef>
#include <cstdint>

#include "fixtures/model/error.h"
#include "reports/record/baseline_file.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  try {
    sandgauge::reports::BaselineText(
        sandgauge::reports::ReadBaseline(sandgauge::JsonNode::Parse(text, "input")));
  } catch (const sandgauge::InputError&) {
  }
  return 0;
}
