// How a record travels from a case to the fold. GoogleTest's XML keeps properties and drops
// output, and CTest's does the opposite, so a case emits its record both ways.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fixtures/model/record.h"

namespace sandgauge::reports {

// The name of the GoogleTest property that holds EncodeRecord().
inline constexpr const char* kRecordProperty = "sandgauge_record";

// The record as it would be read back: all its text inert, and an obstacle only where one counts.
Record Cleaned(Record record);
ProductFacts Cleaned(ProductFacts facts);
Metrics Cleaned(const Metrics& metrics);

// One line of versioned JSON, in ASCII and free of markup.
std::string EncodeRecord(const Record& record);

// The record as a line of output, without the line end. Print it at the start of a line, and
// never start a line with text from a guest.
std::string RecordLine(const Record& record);

// These throw an InputError that begins with `origin`.
Record DecodeRecord(std::string_view text, const std::string& origin);
std::vector<Record> DecodeRecordLines(std::string_view output, const std::string& origin);

}  // namespace sandgauge::reports
