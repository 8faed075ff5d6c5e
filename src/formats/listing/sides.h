// Which side the lines of a listing are about, by its headings and by the nations of its units.
#pragma once

#include "formats/listing/headings.h"

namespace adjutant::listing {

class Sides {
 public:
  explicit Sides(TypedForces& forces) : forces_(forces) {}

  Entry& current() { return current_ == nullptr ? forces_.own_side() : *current_; }
  [[nodiscard]] bool has_headings() const { return has_headings_; }
  // Gives what is to hold the next units: a side, or a label in one for a nation of its alliance.
  Entry& turn_to(const SideHeading& heading, std::size_t at);
  // Reads the nation in a new unit's name. If that makes it an enemy of its side, it moves to
  // another, and this returns true. `may_head_a_side` is for a unit at the listing's margin, and
  // `accent` is the nation that its equipment suggests.
  bool place(Entry& unit, const Heading& heading, bool may_head_a_side,
             const std::string& accent = "");
  // That of the current side, or else the one that its units have sounded like. Empty if neither.
  std::string nation();

 private:
  // The nation that a unit's line gives it.
  struct NamedNation {
    std::string name;
    std::string typed;      // as the unit's name has it
    std::string around;     // the nation of the unit's parent
    bool is_given = false;  // as a value, and not only in the name
    bool is_hint = false;
  };

  Entry* find(std::string_view name, std::string_view nation);
  Entry& add(std::string_view name, std::string_view nation, std::size_t at);
  [[nodiscard]] bool names_an_enemy_of(std::string_view nation) const;
  [[nodiscard]] bool has_all_headings(std::string_view nation, std::size_t at) const;
  bool joins_the_current(const SideHeading& heading, const std::string& nation, std::size_t at);
  void give_nation(Entry& unit, const NamedNation& named, bool is_first);
  bool changes_side(Entry& unit, const NamedNation& named, bool may_head_a_side);
  bool falls_out(Entry& unit, const NamedNation& named);
  void move_to_other_side(Entry& unit, const NamedNation& named);

  TypedForces& forces_;
  Entry* current_ = nullptr;
  std::map<const Entry*, std::string> accents_;
  bool has_headings_ = false;
  bool is_in_an_alliance_ = false;
  mutable std::map<std::string, bool, std::less<>> has_enemy_;
};

}  // namespace adjutant::listing
