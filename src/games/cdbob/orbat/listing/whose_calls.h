// Call lines at the foot of a listing come under its last side, but may be another's.
#pragma once

#include "engine/listing/vocabulary.h"

namespace adjutant::cdbob {

// A sentence in the rule sheet's words is read as such, though the next is not.
void part_mixed_clauses(listing::Entry& entry);
// Each sentence goes to the side whose nation, guns or callers it names.
void hand_out_call_lines(const listing::Desk& desk);

}  // namespace adjutant::cdbob
