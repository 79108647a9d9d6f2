// What became of a product's pin between two reports, in the one line that a notification shows.

#pragma once

#include <string>
#include <vector>

#include "reports/fold/report.h"

namespace sandgauge::reports {

// By id.
struct AdvisoryChanges {
  std::vector<std::string> opened;
  std::vector<std::string> closed;
};

// Whether the case is an advisory that affects the pin.
bool IsOpen(const Judgement& judgement);

// "runc 1.2.7 → 1.2.8". Empty if the pin is as it was.
std::string PinChangeText(const ProductRow& old, const ProductRow& row);
bool IsDowngrade(const ProductRow& old, const ProductRow& row);

// A paragraph of Markdown. Empty if neither the pin nor an advisory changed.
std::string Alert(const ProductRow& old, const ProductRow& row, const AdvisoryChanges& advisories);

}  // namespace sandgauge::reports
