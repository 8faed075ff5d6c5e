// A brigade that lists only its HQ, and whose battalions are set down level with it.
#pragma once

#include "formats/forces/typed_forces.h"

namespace adjutant::listing {

// Asks whether the formations after such an HQ are under it, and puts them there.
void give_lone_hqs_their_units(Entry& side, TypedForces& forces);

}  // namespace adjutant::listing
