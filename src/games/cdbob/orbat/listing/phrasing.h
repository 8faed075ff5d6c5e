// A sentence about fire calls in its author's own words, cut into the parts that matter. Their
// order is left to the reader, since authors put callers, guns and rolls in every order.
//
//   The 75 may be called by its observer (5) or by Lecoulteux (3)
//   └words┘ └─────by──────┘ └──words───┘ roll   by └──words─┘ roll
#pragma once

#include <vector>

#include "engine/listing/entry.h"

namespace adjutant::cdbob {

inline constexpr std::string_view an_observer =
    "fo|fos|foo|foos|op|ops|observer|observers|spotter|spotters|shore party|fire control party|"
    "fao|vb|sfcp|nsfcp";
inline constexpr std::string_view a_commander =
    "cmd|cmds|comd|comds|cmdr|cmdrs|command|commands|commander|commanders|oc|ocs|hq|hqs|bhq|rhq|"
    "officer|officers|colonel|brigadier|general|anyone|anybody|everyone|everybody|leader|leaders";

struct Part {
  enum class Is {
    words,  // a caller, some guns, or neither
    roll,
    calls,    // its caller comes before it
    by,       // its caller comes after it
    adding,   // the guns after it join the last
    leading,  // the "for" of "5 for one battery"
    barring,
    pause,
  };
  Is is = Is::words;
  listing::Phrase words;
  int needs = 0;
};

// With no brackets' depth, so that a roll or a name within them is found like any other.
std::vector<listing::Tokens> sentences_in(listing::Phrase words);
std::vector<Part> parts_in(listing::Phrase sentence);
bool names_a_caller(listing::Phrase words);

bool has_a_roll(listing::Phrase line);
// "FO only" or "nobody else", but not "own battery only".
bool shuts_out_others(listing::Phrase sentence);
bool may_bear_on_calls(listing::Phrase sentence);
// Where a line first says, in its author's own words, who calls what. `nowhere` if it never does.
std::size_t start_of_own_words(listing::Phrase line);
// Some call in it has no roll such as "1-7" or "7 or less", so the sheet's grammar would misread
// it.
bool is_in_own_words(listing::Phrase clause);
// Whether this clause of the entry is left to `link_own_words`.
bool is_left_to_guess(listing::Phrase clause, const listing::Entry& entry);

}  // namespace adjutant::cdbob
