// The JSON form of an axis's descriptor, which records and report.json share.

#pragma once

#include "fixtures/io/json.h"
#include "fixtures/model/axis.h"

namespace sandgauge::reports {

// Its name is left to whatever holds it.
Json ToJson(const Axis& axis);
// With its text made inert.
Axis ReadAxis(const std::string& name, const JsonNode& node);

// The number under "edition", or 1. Refuses one that is newer than this program's.
int ReadEdition(const JsonNode& holder);

}  // namespace sandgauge::reports
