// Which unit a line belongs to: by its indent, or else by the sizes of the units before it.
#pragma once

#include <vector>

#include "engine/listing/entry.h"
#include "formats/listing/lines.h"

namespace adjutant::listing {

// A unit that later lines may still belong to.
struct OpenUnit {
  enum class Takes { undecided, own_indent, indented };

  Entry* entry = nullptr;
  int indent = 0;
  Rank level = Rank::company;  // a unit of this level or higher ends the lines at its own indent
  bool is_force = false;       // another force ends them too
  bool is_bold = false;
  Takes takes = Takes::undecided;
  Rank highest_held = Rank::note;
  Rank held_before = Rank::note;  // the same, without the line that it was last given
  bool has_own_list = false;      // of stands, on its own line
  bool has_indented = false;      // some lines were indented under it
  bool has_gaps = false;          // between the units that it holds
};

class Nesting {
 public:
  // What a line is, as far as its place goes.
  struct Newcomer {
    Rank level = Rank::stand;
    Rank of = Rank::unnamed;  // the level of unit that its name says it belongs to
    bool is_force = false;
    bool is_label = false;
    bool stands_alone = false;  // it has a name of its own, unlike A Company or an HQ
  };

  // Closes the units that the line ends. Null if none is left to hold it.
  Entry* owner(const Line& line, const Newcomer& newcomer);
  void open(const OpenUnit& unit) { open_.push_back(unit); }
  void close_last() { open_.pop_back(); }
  void close_all() { open_.clear(); }

  // The same, for a line that ends no unit, such as a value or a note.
  [[nodiscard]] Entry* around(const Line& line) const;
  // Null if none is open.
  [[nodiscard]] OpenUnit* last() { return open_.empty() ? nullptr : &open_.back(); }
  [[nodiscard]] const OpenUnit* last() const { return open_.empty() ? nullptr : &open_.back(); }
  [[nodiscard]] const OpenUnit* find(const Entry& entry) const;
  [[nodiscard]] bool is_at_margin(const Line& line) const;

 private:
  [[nodiscard]] bool takes_at_own_indent(const Line& line, const Newcomer& newcomer) const;

  std::vector<OpenUnit> open_;
};

}  // namespace adjutant::listing
