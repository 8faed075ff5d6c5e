// Companies that a listing only implies: "9 rifle stands, in three companies".
#pragma once

#include "formats/forces/typed_forces.h"

namespace adjutant::listing {

// Shares the stands out, with any company commanders who are listed beside them. `words` are such
// as "in three companies" or "3 per company". False if they say something else.
bool form_companies(Entry& stands, Phrase words, TypedForces& forces);

// The same, for what a stand's brackets hold, where "three companies of 3" is enough.
void form_companies_as_noted(Entry& stands, Phrase inside, TypedForces& forces);

// For a unit that lists "3 company commanders" and then "9 rifle stands".
void offer_companies(Entry& unit, TypedForces& forces);

// For stands that each bear their company's name: "Co. A Cmd", and then "Co. A Rifle".
void gather_namesakes(Entry& unit);

}  // namespace adjutant::listing
