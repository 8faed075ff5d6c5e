// The pieces of a list that are no new stand, but say more of those just before them.
#pragma once

#include "formats/forces/typed_forces.h"
#include "formats/listing/pieces.h"

namespace adjutant::listing {

inline constexpr std::string_view a_commander = "command|cmd|commander|co|oc|hq|leader";

struct InHand {
  Entry& unit;
  Entries& stands;    // since the last heading
  Phrase last_words;  // of the last of those
  bool is_headed;
};

// "2 batteries of 76mm, 1 gun each"
bool counts_the_last(Phrase words, InHand hand, TypedForces& forces);
// "1 Priest, 2 more off table"
bool counts_more_of_them(Phrase words, InHand hand, TypedForces& forces);
// "1 FO, 2 howitzers - guns off table"
bool puts_guns_off_table(Phrase words, InHand hand, TypedForces& forces);
// "2 engineers, 1 with a flamethrower", or "4 tanks, one of them command"
bool read_some_of_them(Phrase words, bool is_last, InHand hand, TypedForces& forces);
// "1 FOO, with Battalion HQ"
bool says_where_it_is(const Piece& piece, InHand hand, TypedForces& forces);
// "2 x 105 and 1 x 150 off table"
void share_off_table(InHand hand, TypedForces& forces);
// A word that is neither a stand nor a value.
void read_other(const Piece& piece, InHand hand, TypedForces& forces);

// After a heading's dash, "Lt Col Smith" or "Durham Light Infantry" is no stand.
bool opens_with_a_stand(Pieces pieces, InHand hand, const Glossary& glossary);

}  // namespace adjutant::listing
