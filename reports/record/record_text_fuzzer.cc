#include <cstddef>
#include <cstdint>

#include "fixtures/model/error.h"
#include "reports/record/record_text.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  try {
    sandgauge::reports::DecodeRecordLines(text, "input");
    sandgauge::reports::EncodeRecord(
        sandgauge::reports::Cleaned(sandgauge::reports::DecodeRecord(text, "input")));
  } catch (const sandgauge::InputError&) {
  }
  return 0;
}
