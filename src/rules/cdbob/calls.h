#pragma once

#include "rules/cdbob/guns.h"

namespace adjutant::cdbob {

// Why a stand that is no caller cannot call.
std::string cannot_call(Node stand);
// The ids to type for these guns: regiments and batteries where they are all there.
std::string ids_for(const Battle& battle, const Nodes& guns);
// A table of the caller's options, each with the words that call it.
void list_options(const Game& game, Node caller, Ruling& out);

}  // namespace adjutant::cdbob
