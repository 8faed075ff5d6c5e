// The steps of a call line, as they were worded: which guns, and on what roll.
#pragma once

#include <optional>
#include <vector>

#include "engine/listing/entry.h"

namespace adjutant::cdbob {

inline constexpr std::string_view or_less = "or less|or under|or lower|or below";
inline constexpr std::string_view a_gun =
    "gun|guns|mortar|mortars|tube|tubes|howitzer|howitzers|piece|pieces|stand|stands|weapon|"
    "weapons|canon|canons|cannon|cannons|launcher|launchers|template|templates";

// "6 guns of the regiment"
struct Share {
  enum class Of { battery, regiment, regiments, level, general_support, name };
  Of of = Of::battery;
  int guns = 0;                                  // 0: it does not say
  listing::Rank level = listing::Rank::unnamed;  // "the division"
  bool may_be_one = false;                       // "1 or 2 guns"
  bool says_all = false;
  bool is_of_a_sort = false;  // "all the 75s" are no more than those
  listing::Phrase name;
  listing::Phrase sort;        // "mortars", where it says more than "guns"
  listing::Phrase battery_of;  // "one battery of 2nd Field"
};

struct Step {
  listing::Phrase text;
  std::vector<Share> shares;
  bool adds_to_the_last = false;  // it opens with "with" or "plus"
  bool is_a_remark = false;       // it is in brackets, after the last roll
  std::optional<int> needs;       // 0: never
};

struct Roll {
  std::size_t at = listing::nowhere;
  std::size_t length = 0;
  int needs = 0;
};

Roll first_roll(listing::Phrase phrase);
// Without the words that only lead to the roll, or away from it.
listing::Phrase bare(listing::Phrase phrase);
// The most that "1 or 2 guns", "up to 4" or "both" allows. Zero if it gives no number.
int take_guns(listing::Phrase& phrase);
// "one gun", "the lot" or "their own mortar"
bool opens_with_guns(listing::Phrase phrase);
std::vector<Share> shares_in(listing::Phrase what);
// "6 guns of the regiment" or "both on 1-6"
bool reads_as_a_step(listing::Phrase phrase);
// Either each roll follows its guns, as the rule sheet has it, or each comes before them.
void add_steps(listing::Phrase phrase, std::vector<Step>& steps);

}  // namespace adjutant::cdbob
