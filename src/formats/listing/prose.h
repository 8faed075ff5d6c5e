// Telling notes and sentences from the lines that list forces.
#pragma once

#include "formats/listing/pieces.h"

namespace adjutant::listing {

// "Notes", "Special rules:" or "Victory Conditions"
bool heads_notes(Pieces pieces);
// "FIRE CALLS", "Who can call what?", or a table's "Guns - Called by - Roll"
bool heads_clauses(Phrase line);
// "Fire plan" or "Artillery", which may as well head some guns.
bool may_head_clauses(Phrase line);
// What a page, a post or a mail has round its text: "Page 2 of 3", "Posted by …", "Subject: …".
bool is_furniture(Phrase words);
bool has_a_verb(Phrase words);
bool is_prose(Phrase words);

}  // namespace adjutant::listing
