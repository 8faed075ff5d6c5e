// What a piece of a line heads, if anything: a side, a unit, a label or some notes.
#pragma once

#include "engine/listing/unit_names.h"
#include "formats/listing/asides.h"
#include "formats/listing/pieces.h"
#include "formats/listing/prose.h"

namespace adjutant::listing {

// "3 Rifle Companies (Green)", "P Battery, 12th Field Regiment" or "Reinforcements"
struct Heading {
  Phrase words;
  std::size_t pieces = 1;  // that it takes up
  Described described;
  UnitName said;  // its rank is `label` for a heading that is no unit
  Words names;    // if it is several units
  std::optional<Count> count;
  bool has_list = false;  // stands or units follow it on its line
  bool lists_companies = false;
  bool is_sure = false;     // it is a heading even with nothing under it
  bool is_a_title = false;  // "2nd KOSB" or "47 RTR": a battalion that does not say so
  bool has_colon = false;
  bool says_each = false;  // before its list
};
// Nothing if the first of the pieces cannot be one.
std::optional<Heading> heading_of(Pieces pieces, const Glossary& glossary);
// Adds it, with its values, but not what it lists.
Entry& add_unit(const Heading& heading, Entry& parent, TypedForces& forces);

// "BRITISH ORDER OF BATTLE", "Side: Soviet", "Attackers (German)"
struct SideHeading {
  std::size_t pieces = 1;
  std::string name;
  std::string nation;
  Described described;
  bool is_labelled = false;  // by "Side:"
  bool is_alliance = false;  // Allied or Axis, which may have nations under it
};
std::optional<SideHeading> side_heading_of(Pieces pieces, const Glossary& glossary);

// Takes "3" from "3 Companies", or the names from "A & B Companies", but leaves "7 Company" whole.
void find_count(Heading& heading, bool says_each);

}  // namespace adjutant::listing
