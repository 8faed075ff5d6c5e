// How a listing speaks of CD Bob's stands, artillery and calls for fire.
#pragma once

#include "engine/listing/vocabulary.h"

namespace adjutant::cdbob {

void add_words(listing::Vocabulary& vocabulary, const HouseRules& house);

}  // namespace adjutant::cdbob
