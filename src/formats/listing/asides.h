// What is said about a stand or a unit besides its name: in brackets, after a dash, or in the name
// itself. Each word is read, or is found harmless, or becomes a doubt.
#pragma once

#include "formats/forces/typed_forces.h"
#include "formats/listing/counts.h"

namespace adjutant::listing {

// Regiments and places whose Green is no grade of training.
inline constexpr std::string_view green_names =
    "green howards|green jackets|green beach|green ridge|green hill|green line|green island";

// A name with its asides taken apart, before there is an entry to give them to.
struct Described {
  Tokens name;  // with the asides that are only more of the name
  Statements values;
  std::optional<Count> count;  // "(x3)"
  std::vector<Tokens> clauses;
  std::vector<Tokens> lists;    // "(1 command, 3 rifle stands)"
  std::vector<Tokens> remarks;  // what is left of an aside that gave values
  std::vector<Tokens> unread;   // what seems to matter
  bool says_each = false;
};
Described describe(Phrase words, const Glossary& glossary);
// Takes a grade or the like off either end of the name, as in "veteran rifle stands".
void lift_values(Described& described, const Glossary& glossary);
// Gives the entry all but the name, the count and the lists.
void apply(const Described& described, Entry& entry, TypedForces& forces);

// A phrase that is no stand or unit: its values go to the entry, and the rest is a remark. Returns
// what it says, in words.
std::string read_remark(Phrase words, Entry& entry, TypedForces& forces);
// Whether a number in it is not plainly part of a name, such as a calibre or a mark.
bool has_loose_number(Phrase words, const Vocabulary& vocabulary);
// Whether it has a count and then a kind of stand, anywhere.
bool counts_stands(Phrase words, const Vocabulary& vocabulary);

// In brackets, as "Major Smith (FO)" does.
bool gives_a_kind(Phrase words, const Glossary& glossary);

}  // namespace adjutant::listing
