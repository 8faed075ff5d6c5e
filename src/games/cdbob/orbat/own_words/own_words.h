// Call lines that are not worded as the rule sheet words them. Each sentence gets its likeliest
// reading, and a doubt that says what that is.
#pragma once

#include "engine/listing/vocabulary.h"

namespace adjutant::cdbob {

// After every side's other clauses have been linked.
void link_own_words(const listing::Desk& desk);

}  // namespace adjutant::cdbob
