// Records that an earlier sandgauge stored.

#pragma once

#include "fixtures/model/record.h"

namespace sandgauge::reports {

// The first release kept a record's dates, class and setting in its notes alone. This fills in the
// fields of such a record, and leaves any other as it is.
void UpgradeNotes(Record& record);

}  // namespace sandgauge::reports
