// The scenario's own rules in an author's words: a reserve's throw and its way in, a battery's
// rounds, and the length of the game. Each takes what it reads from the front of the phrase.
#pragma once

#include <optional>

#include "formats/forces/statements.h"

namespace adjutant::listing {

// Whether the last of these says when or where a reserve comes, so that more of that may follow
// with no verb.
bool speaks_of_arrival(const Statements& earlier);

// "arrives on a 1-4" or "40% chance to arrive". After a turn, also "on 4 or less" or "needing 1-5".
std::optional<Statement> take_throw(Phrase& phrase, bool follows_an_arrival);
// "released once the bridge is lost": it stays off until the umpire brings it on.
std::optional<Statement> take_condition(Phrase& phrase);
// "enters by the north road". After a turn, also "via the ford" or "on the west edge".
std::optional<Statement> take_way_in(Phrase& phrase, bool follows_an_arrival);
// "south road" or "W edge"
bool names_a_way_in(Phrase words);
// "8 rounds", "ammunition for 6 fire missions", "Ammo: 4"
std::optional<Statement> take_rounds(const Attribute& attribute, Phrase& phrase);
// "Turns: 12", "Start: 06:00", "Where: Caen, Normandy"
std::optional<Statement> take_setting(Phrase& phrase);

}  // namespace adjutant::listing
