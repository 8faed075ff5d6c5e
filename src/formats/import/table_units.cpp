#include "formats/import/table_units.h"

#include <algorithm>

#include "model/ids.h"
#include "text/unicode.h"

namespace adjutant::importing {

void TableUnits::start(const Header& header) {
  levels_.clear();
  for (const UnitColumns& columns : header.units) levels_.push_back({.columns = columns});
  ++table_;
}

void TableUnits::take(std::vector<UnitCells> row, std::size_t at) {
  bool higher_is_filled = false;
  bool higher_has_changed = false;
  for (std::size_t i = 0; i < levels_.size(); ++i) {
    Level& level = levels_[i];
    // A battery is no part of a company: naming one ends the other.
    const bool peer_is_filled = level.columns.rank == Rank::company && i + 1 < row.size() &&
                                !row[i + 1].name.empty() && !row[i + 1].is_merged;
    const bool is_filled = !row[i].name.empty() && !row[i].is_merged;
    if (row[i].name.empty() && !higher_is_filled && !peer_is_filled) {
      level.was_repeated = true;
      continue;
    }
    const bool is_same = folded(row[i].name) == folded(level.cells.name) &&
                         row[i].id == level.cells.id && !higher_has_changed;
    if (is_same && is_filled && !higher_is_filled && level.was_repeated && level.entry != nullptr &&
        is_company(level.entry->rank)) {
      outline_.warn(at, fmt::format("{} is named again, and was read as the same unit. If it is "
                                    "another, give it a name of its own.",
                                    excerpt(row[i].name)));
    }
    if (!is_same) level = {.columns = level.columns, .cells = std::move(row[i])};
    level.was_repeated = false;
    higher_is_filled |= is_filled;
    higher_has_changed |= !is_same;
  }
}

Entry& TableUnits::unit(std::size_t at) {
  Entry* above = nullptr;
  for (Level& level : levels_) {
    if (level.cells.name.empty()) continue;
    if (level.entry == nullptr) level.entry = &find_or_add(above, level, at);
    above = level.entry;
  }
  return above == nullptr ? outline_.own_side() : *above;
}

// A unit with an id is just what its column says, whatever its name.
Rank TableUnits::rank_of(const Level& level) const {
  if (!level.cells.id.empty() || level.columns.rank == Rank::side) return level.columns.rank;
  const Rank said = read_unit_name(level.cells.name).rank;
  const bool has_batteries = std::ranges::any_of(
      levels_, [](const Level& other) { return other.columns.rank == Rank::battery; });
  const bool is_battery =
      said == Rank::battery && level.columns.rank == Rank::company && !has_batteries;
  return said == Rank::hq || is_battery ? said : level.columns.rank;
}

Entry& TableUnits::find_or_add(Entry* parent, const Level& level, std::size_t at) {
  const auto& [name, id, arm, is_merged] = level.cells;
  const Rank rank = rank_of(level);
  if (parent == nullptr && rank != Rank::side) parent = &outline_.own_side();
  // Two sheets may share a brigade, but an A Company alone on each is two companies.
  const int table = rank <= Rank::battery && parent->rank == Rank::side ? table_ : 0;
  Entry*& entry = known_[{parent, table, rank, folded(name), id}];
  if (entry != nullptr) return *entry;

  const std::string_view shown = name == id ? "" : std::string_view(name);
  entry =
      rank == Rank::side ? &outline_.add_side(shown, at) : &outline_.add(*parent, rank, shown, at);
  give_id(*entry, id, at);
  if (is_formation(rank) && !arm.empty()) {
    outline_.set(*entry, "arm", arm, at);
  } else if (!arm.empty()) {
    outline_.note(*entry, arm, at, "Only a formation has an arm.");
  } else if (is_formation(rank) && id.empty() && read_unit_name(name).is_artillery) {
    entry->sketch.set("arm", "artillery");
  }
  return *entry;
}

void TableUnits::give_id(Entry& entry, const std::string& id, std::size_t at) {
  if (id.empty()) return;
  if (!is_id(id)) return outline_.warn(at, why_not_an_id(id));
  Words ids{id};
  for (int i = 1; entry.copies > 1 && i <= entry.copies; ++i) {
    ids.push_back(fmt::format("{}.{}", id, i));
  }
  const auto used =
      std::ranges::find_if(ids, [&](const std::string& one) { return ids_.contains(folded(one)); });
  if (used != ids.end()) {
    return outline_.warn(at, fmt::format("The id {} is already used, so this {} got another.",
                                         excerpt(*used), word_of(entry.rank)));
  }
  for (const std::string& one : ids) ids_.insert(folded(one));
  entry.sketch.set("id", id);
}

void TableUnits::settle_ids(Sketch& unit) {
  const std::string stem(unit.get("id"));
  int position = 0;
  int added = 0;
  for (Sketch& child : unit.children) {
    settle_ids(child);
    if (child.element != "stand" || stem.empty()) continue;
    const int count = whole_number(child.get("count")).value_or(1);
    bool clashes = false;
    std::string by_position;
    for (int i = 0; i < count; ++i) {
      by_position = fmt::format("{}.{}", stem, ++position);
      clashes |= ids_.contains(folded(by_position));
    }
    if (count == 1 && child.get("id") == by_position) {
      child.set("id", "");
      continue;
    }
    while (clashes && child.get("id").empty()) {
      const std::string id = fmt::format("{}.S{}", stem, ++added);
      if (ids_.insert(folded(id)).second) child.set("id", id);
    }
  }
}

}  // namespace adjutant::importing
