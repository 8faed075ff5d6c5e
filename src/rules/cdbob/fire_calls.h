#pragma once

#include "rules/cdbob/guns.h"

namespace adjutant::cdbob {

// A table of the caller's options, each with the words that call it.
void list_options(const Game& game, Node caller, Ruling& out);

}  // namespace adjutant::cdbob
