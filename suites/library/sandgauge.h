// All that a team's own suite needs. docs/suites.md is its manual.

#pragma once

#include "fixtures/model/axis.h"
#include "matchers/claim.h"
#include "matchers/reply.h"
#include "suites/harness/guest.h"
#include "suites/harness/suite.h"
