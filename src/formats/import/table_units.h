// Which unit a row of a table is about: the one that it names, or that its blanks repeat.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <unordered_set>
#include <vector>

#include "formats/import/outline.h"
#include "formats/import/table_header.h"

namespace adjutant::importing {

// What a row says in the columns of one unit.
struct UnitCells {
  std::string name;
  std::string id;
  std::string arm;
  bool is_merged = false;
};

class TableUnits {
 public:
  explicit TableUnits(Outline& outline) : outline_(outline) {}

  // Under a new header, blanks repeat nothing from before it.
  void start(const Header& header);
  void take(std::vector<UnitCells> row, std::size_t at);
  // Makes the units of the last row taken, where they are new, and gives the lowest.
  Entry& unit(std::size_t at);
  // Gives it the id, unless that is no id or another has it: then it warns. With a count, the
  // numbered ids must be free too.
  void give_id(Entry& entry, const std::string& id, std::size_t at);
  // Leaves out the ids that stands get by their position, and keeps those from clashing.
  void settle_ids(Sketch& unit);

 private:
  struct Level {
    UnitColumns columns;
    UnitCells cells;
    Entry* entry = nullptr;  // until a cell changes, here or higher
    bool was_repeated = false;
  };

  Entry& find_or_add(Entry* parent, const Level& level, std::size_t at);
  [[nodiscard]] Rank rank_of(const Level& level) const;

  Outline& outline_;
  std::vector<Level> levels_;
  int table_ = 0;
  std::map<std::tuple<const Entry*, int, Rank, std::string, std::string>, Entry*> known_;
  std::unordered_set<std::string> ids_;  // folded
};

}  // namespace adjutant::importing
