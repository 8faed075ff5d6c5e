// A formation's arm, which gives it its symbol, where the file does not say.
#pragma once

#include "formats/import/readers.h"
#include "formats/sketch.h"

namespace adjutant::importing {

// From a word of its name, or else from most of its stands. Never artillery, since that one changes
// who can call guns. A formation with an id was exported, and stays as it was.
void supply_arms(Sketch& orbat, const ImportContext& context);

}  // namespace adjutant::importing
