// A battery whose guns are given only by its name, as in "2 batteries of 105" or "10.5cm battery".
#pragma once

#include "formats/forces/typed_forces.h"

namespace adjutant::listing {

// Does nothing to a battery that lists its own guns or other troops.
void arm_by_its_name(Entry& battery, TypedForces& forces);

}  // namespace adjutant::listing
