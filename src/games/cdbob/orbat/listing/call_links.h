// From a listing's clauses to the OB's <call> lines, regiments and observers' batteries.
#pragma once

#include "engine/listing/vocabulary.h"

namespace adjutant::cdbob {

void link_calls(listing::Entry& side, const listing::Desk& desk);
// Once every line is linked.
void doubt_unwritten_calls(listing::Entry& side, const listing::Desk& desk);

}  // namespace adjutant::cdbob
