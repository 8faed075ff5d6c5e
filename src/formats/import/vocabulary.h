// What the words of a name say: which unit it is, or which kind of stand.
#pragma once

#include <string>
#include <string_view>

namespace adjutant::importing {

// From low to high. A unit with no unit word is `unnamed`.
enum class Rank {
  note,
  call,
  stand,
  unnamed,
  hq,
  company,
  battery,
  battalion,
  regiment,
  brigade,
  division,
  corps,
  army,
  side
};

inline bool is_formation(Rank rank) {
  return rank >= Rank::battalion && rank <= Rank::army;
}
inline bool is_company(Rank rank) {
  return rank == Rank::company || rank == Rank::battery;
}
std::string_view word_of(Rank rank);
// Of one folded word: "coy" or "companies". Unnamed if it is no unit word.
Rank rank_of_word(std::string_view word);

struct UnitName {
  Rank rank = Rank::unnamed;
  bool is_plural = false;
  bool ends_as_a_unit = false;  // in a unit word, or in one and a letter or number
  bool is_platoon = false;      // or a troop, or some other part of a company
  bool is_artillery = false;
};
UnitName read_unit_name(std::string_view name);

struct StandName {
  std::string_view kind;  // empty if no word gives one
  std::string_view mount;
};
StandName read_stand_name(std::string_view name);

// The part before any "with" or bracket, which says what the thing is.
std::string_view subject_of(std::string_view name);
// "Rifle Companies" is "Rifle Company". A word that is not known is left as it is.
std::string singular(std::string_view name);

}  // namespace adjutant::importing
