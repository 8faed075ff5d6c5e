// What a sentence in its author's own words comes to: these stands call those guns on that roll.
#pragma once

#include <optional>

#include "games/cdbob/orbat/listing/gun_park.h"

namespace adjutant::cdbob {

inline constexpr std::size_t most_batteries =
    100;  // in one grant, since each one's line names the rest

struct Grant {
  // How many of the batteries fire at once, from the fewest to the most.
  enum class Extent {
    guns,  // so many of one battery
    battery,
    fellows,   // those of one sort in one formation
    regiment,  // each battery's own
    all,
  };

  listing::Entries callers;
  bool is_any_command = false;  // of the guns' own formation, where that has one
  bool is_own = false;          // each caller has only the guns that are nearest to him
  listing::Entries batteries;
  Extent extent = Extent::fellows;
  int guns = 0;
  listing::Entries added;
  std::optional<int> needs;  // 0: never
};

// "FO of P Battery"
std::string with_its_unit(const listing::Entry& entry);
// "any FO calls 12th Field Regiment, a battery at a time, on 1-7"
std::string in_words(const Grant& grant, const listing::Entries& observers);
// Gives each of its batteries a call line. `words` are those that it was read from.
void write(const Grant& grant, const listing::Entries& observers, listing::Phrase words,
           GunPark& park, const listing::Desk& desk);

}  // namespace adjutant::cdbob
