// Making batteries of the guns that a listing gives none.
#pragma once

#include "engine/listing/vocabulary.h"

namespace adjutant::cdbob {

// The call lines say how many guns make one. Where a side has no call line, its guns are left
// alone.
void form_batteries(listing::Entry& side, const listing::Desk& desk);

// In a company of an artillery regiment he would have no guns, so he goes to the regiment itself.
void place_observers(listing::Entry& side);
// Only a battery or an artillery formation can be in general support, so a lone gun gets a battery.
void place_support(listing::Entry& entry);

}  // namespace adjutant::cdbob
