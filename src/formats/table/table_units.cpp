#include "formats/table/table_units.h"

#include <algorithm>

#include "text/unicode.h"

namespace adjutant::listing {
namespace {

// In a column of units, "2nd Bn - HQ" and "2nd Bn staff" list no stand: the row does that.
std::string with_plain_hq(const std::string& name) {
  for (const std::string_view end : {" - HQ", " – HQ", ", HQ", " staff", " Staff"}) {
    if (name.ends_with(end)) return name.substr(0, name.size() - end.size()) + " HQ";
  }
  return name;
}

}  // namespace

void TableUnits::start(const Header& header, Entry& holder) {
  levels_.clear();
  for (const UnitColumns& columns : header.units) levels_.push_back({.columns = columns});
  holder_ = &holder;
  ++table_;
}

void TableUnits::take(std::vector<UnitCells> row, std::size_t at) {
  opened_ = nullptr;
  bool higher_is_filled = false;
  bool higher_has_changed = false;
  for (std::size_t i = 0; i < levels_.size(); ++i) {
    Level& level = levels_[i];
    // A battery is no part of a company: naming one ends the other.
    const bool peer_is_filled = level.columns.rank == Rank::company && i + 1 < row.size() &&
                                levels_[i + 1].columns.rank == Rank::battery &&
                                !row[i + 1].name.empty() && !row[i + 1].is_merged;
    const bool is_filled = !row[i].name.empty() && !row[i].is_merged;
    if (row[i].name.empty() && !higher_is_filled && !peer_is_filled) {
      level.was_repeated = true;
      continue;
    }
    const bool is_same = folded(plain(row[i].name)) == folded(plain(level.cells.name)) &&
                         row[i].id == level.cells.id && !higher_has_changed;
    if (is_same && is_filled && !higher_is_filled && level.was_repeated && level.entry != nullptr &&
        is_company(level.entry->rank)) {
      forces_.doubts().tell(
          *level.entry, at,
          fmt::format("{} is named again, and was read as the same unit. If it is "
                      "another, give it a name of its own.",
                      excerpt(row[i].name)));
    }
    if (!is_same) level = {.columns = level.columns, .cells = std::move(row[i])};
    level.was_repeated = false;
    // A side that is named on every row ends none of its units.
    const bool is_side =
        level.columns.rank == Rank::side || names_a_side(level, forces_.glossary());
    higher_is_filled |= is_filled && !(is_same && is_side && level.cells.id.empty());
    higher_has_changed |= !is_same;
  }
}

Entry& TableUnits::unit(std::size_t at, bool has_stands) {
  // With one column for units of every size, a battalion's row heads those of its companies.
  const bool has_a_side =
      levels_.size() == 2 && levels_[0].cells.id.empty() &&
      (levels_[0].columns.rank == Rank::side || names_a_side(levels_[0], forces_.glossary()));
  if (has_a_side && levels_[0].entry == nullptr && !levels_[0].cells.name.empty())
    levels_[0].entry = &add_side(levels_[0], at);
  if (Level* only = levels_.size() == 1 || has_a_side ? &levels_.back() : nullptr;
      only != nullptr && only->columns.rank == Rank::unnamed && only->entry == nullptr &&
      only->cells.id.empty() && !only->cells.name.empty()) {
    using enum ListingReader::Rows;
    only->entry =
        &listing_.take_unit(with_plain_hq(only->cells.name), at, has_stands ? of_stands : of_units);
    opened_ = only->entry->parent->at == at && only->entry->parent->rank < Rank::side
                  ? only->entry->parent
                  : only->entry;
  }
  Entry* above = holder_;
  for (Level& level : levels_) {
    if (level.cells.name.empty()) continue;
    if (level.entry == nullptr) level.entry = &find_or_add(*above, level, at);
    above = level.entry;
  }
  return *above;
}

// An Army column may only say whose army it is.
bool TableUnits::names_a_side(const Level& level, const Glossary& glossary) {
  if ((level.columns.rank != Rank::army && level.columns.title != "force") ||
      !level.cells.id.empty())
    return false;
  const Tokens words = tokens_of(level.cells.name.substr(0, 100));
  const auto nation = glossary.nation_in(words);
  return nation && !nation.meaning->is_hint && nation.length == words.size();
}

Entry& TableUnits::find_or_add(Entry& parent, const Level& level, std::size_t at) {
  const bool is_side = level.columns.rank == Rank::side || names_a_side(level, forces_.glossary());
  // Two sheets may share a brigade, but an A Company alone on each is two companies.
  const int table = level.columns.rank <= Rank::battery && parent.rank == Rank::side ? table_ : 0;
  Entry*& entry = known_[{is_side ? nullptr : &parent, table, level.columns.title,
                          folded(plain(level.cells.name)), level.cells.id}];
  if (entry != nullptr) return *entry;
  if (!level.cells.id.empty()) {
    entry = &add_exact(is_side ? forces_.scenario() : parent, level, at);
  } else {
    entry = is_side ? &add_side(level, at) : &add_typed(parent, level, at);
  }
  for (const auto& [attribute, value] : level.cells.values) entry->set(attribute, value);
  if (opened_ == nullptr && !is_side) opened_ = entry;
  return *entry;
}

// A unit with an id was exported. It is just what its column says, whatever its name.
Entry& TableUnits::add_exact(Entry& parent, const Level& level, std::size_t at) {
  const Rank rank = level.columns.rank;
  Entry unit{.rank = rank == Rank::unnamed ? Rank::battalion : rank,
             .name = level.cells.name,
             .at = at,
             .is_exact = true};
  unit.set("id", level.cells.id);
  if (is_formation(rank)) unit.set("level", word_of(rank));
  return forces_.add(parent, std::move(unit));
}

Entry& TableUnits::add_side(const Level& level, std::size_t at) {
  const Tokens words = checked_tokens_of("Side: " + level.cells.name, at, forces_.source());
  SideHeading heading = side_heading_of(pieces_of(words, forces_.glossary()), forces_.glossary())
                            .value_or(SideHeading{.name = level.cells.name});
  // Two nations that were friends may well be one side.
  heading.is_labelled = heading.nation.empty();
  return listing_.turn_to(heading, at);
}

// Its column gives its size, unless it is an HQ, or a battery among companies.
Entry& TableUnits::add_typed(Entry& parent, const Level& level, std::size_t at) {
  const Glossary& glossary = forces_.glossary();
  const Tokens words = checked_tokens_of(level.cells.name, at, forces_.source());
  const std::vector<Piece> all = pieces_of(words, glossary);
  Pieces pieces = all;
  if (pieces.size() > 1 && is_just(pieces[0].words, "attached|att")) pieces = pieces.subspan(1);
  std::optional<Heading> heading = pieces.empty() ? std::nullopt : heading_of(pieces, glossary);
  if (!heading ||
      (heading->count && !read_unit_name(heading->words).is_plural && heading->count->is_bare)) {
    heading = {.words = words,
               .pieces = pieces.size(),
               .described = describe(words, glossary),
               .said = read_unit_name(words)};
  }
  if (words.empty()) return parent;
  Rank& rank = heading->said.rank;
  if (is_just(words, "staff")) rank = Rank::hq;
  const bool has_batteries =
      std::ranges::count(levels_, Rank::battery, [](auto& one) { return one.columns.rank; }) > 0;
  const bool is_battery =
      rank == Rank::battery && level.columns.rank == Rank::company && !has_batteries;
  const bool is_open = level.columns.rank == Rank::unnamed;
  const bool is_larger = is_formation(rank) && is_formation(level.columns.rank);
  if (!is_open && !is_battery && !is_larger && rank != Rank::hq) rank = level.columns.rank;
  // A formation ends any heading above the table that is no larger.
  Entry* home = &parent;
  while (is_open && &parent == holder_ && is_formation(rank) && home->rank != Rank::label &&
         home->rank <= rank)
    home = home->parent;
  Entry& unit = add_unit(*heading, *home, forces_);
  const bool has_side_column = levels_[0].columns.rank == Rank::side;
  sides_.place(unit, *heading, parent.rank == Rank::side && !has_side_column);
  read_contents(*heading, pieces.subspan(heading->pieces), unit, forces_);
  return unit;
}

}  // namespace adjutant::listing
