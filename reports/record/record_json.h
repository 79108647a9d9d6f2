// The JSON form of a record's parts, which records and report.json share. Readers ignore keys that
// they do not know, so that adding one needs no new schema.

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "fixtures/io/json.h"
#include "fixtures/model/record.h"

namespace sandgauge::reports {

Json ToJson(const Metrics& metrics);
Json ToJson(const ProductFacts& facts);
Json ToJson(const Judgement& judgement, const Ruling& ruling);

Metrics ReadMetrics(const JsonNode& node);
ProductFacts ReadFacts(const JsonNode& node);
Judgement ReadJudgement(const JsonNode& node);
Ruling ReadRuling(const JsonNode& node);

// Refuses a number so large that a sum of many could overflow.
std::int64_t ReadCount(const JsonNode& node);

// `text` in quotes, escaped.
std::string JsonString(std::string_view text);

// For text that JsonNode has read: whether it is JSON only if comments are allowed.
bool HasComments(std::string_view json);

}  // namespace sandgauge::reports
