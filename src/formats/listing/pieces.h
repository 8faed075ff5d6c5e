// Parting a line into pieces, each of which says one thing: a unit, a stand, some values or a
// clause.
#pragma once

#include <span>
#include <vector>

#include "formats/forces/glossary.h"

namespace adjutant::listing {

// What comes between a piece and the one before it.
enum class Joint { none, colon, dash, comma, semicolon, conjunction, plus };

struct Piece {
  Phrase words;
  Joint joint = Joint::none;
  bool is_clause = false;
  bool is_a_tally = false;    // of men, figures or points
  bool opens_a_list = false;  // a colon, or "with", follows it
  bool says_each = false;     // as in "each with"
};
using Pieces = std::span<const Piece>;

// It says what a clause would, in its author's own words, and lists no forces before it does.
bool is_a_clause_in_own_words(Phrase words, const Glossary& glossary);
std::vector<Piece> pieces_of(Phrase line, const Glossary& glossary);
// From the first of them to the last, with their joints.
Phrase words_of(Pieces pieces);

}  // namespace adjutant::listing
