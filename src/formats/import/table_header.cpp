#include "formats/import/table_header.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "formats/import/phrases.h"

namespace adjutant::importing {
namespace {

using Holds = Column::Holds;

struct Meaning {
  Holds holds = Holds::comment;
  std::string_view attribute;
  bool needs_ids = false;  // in a table made by hand, such a column could mean anything
  Rank rank = Rank::note;
  int nesting = 1;
};

Meaning meaning_of_unit(Words words) {
  Meaning meaning{.holds = Holds::unit};
  if (words.size() > 1 && (words.back() == "id" || words.back() == "arm")) {
    meaning.holds = words.back() == "id" ? Holds::unit_id : Holds::unit_arm;
    words.pop_back();
  }
  if (words.size() == 2 && whole_number(words[1]).value_or(0) > 1) {
    meaning.nesting = whole_number(words[1]).value_or(1);
    meaning.needs_ids = true;
    words.pop_back();
  }
  if (words.size() != 1) return {};
  meaning.rank = rank_of_word(words[0]);
  if (words[0] == "div") meaning.rank = Rank::division;
  if (words[0] == "side") meaning.rank = Rank::side;
  return meaning.rank >= Rank::company ? meaning : Meaning();
}

Meaning meaning_of(std::string_view title) {
  static const std::map<std::string_view, Meaning> meanings{
      {"stand", {Holds::stand}},
      {"item", {Holds::stand}},
      {"element", {Holds::stand}},
      {"description", {Holds::stand}},
      {"count", {Holds::count}},
      {"qty", {Holds::count}},
      {"quantity", {Holds::count}},
      {"no", {Holds::count}},
      {"number", {Holds::count}},
      {"kind", {Holds::value, "kind"}},
      {"type", {Holds::value, "kind"}},
      {"morale", {Holds::value, "morale"}},
      {"training", {Holds::value, "training"}},
      {"quality", {Holds::value, "training"}},
      {"troop quality", {Holds::value, "training"}},
      {"nation", {Holds::value, "nation"}},
      {"nationality", {Holds::value, "nation"}},
      {"year", {Holds::value, "year"}},
      {"mount", {Holds::value, "mount"}},
      {"id", {Holds::id, "", true}},
      {"scenario", {Holds::title, "", true}},
      {"state", {Holds::value, "state", true}},
      {"player", {Holds::value, "player", true}},
      {"arrives", {Holds::value, "arrives", true}},
      {"armour", {Holds::value, "armour", true}},
      {"armament", {Holds::value, "armament", true}},
      {"rof", {Holds::value, "rof", true}},
      {"role", {Holds::value, "role", true}},
      {"attached", {Holds::value, "attached", true}}};
  constexpr std::size_t longest = 60;
  if (title.size() > longest) return {};
  const Words words = words_of(title);
  const auto found = meanings.find(joined(words));
  return found == meanings.end() ? meaning_of_unit(words) : found->second;
}

// Of Stand and Description, or Kind and Type, the first is the surer.
bool is_the_usual_title(const std::string& title) {
  const std::string word = joined(words_of(title));
  return word == "stand" || word == "count" || word == "kind" || word == "training" ||
         word == "nation";
}

// From the highest, with a battery after a company.
auto place_of(const UnitColumns& unit) {
  return std::pair(unit.rank == Rank::battery ? 0 : -static_cast<int>(unit.rank), unit.nesting);
}

// Two columns with one meaning are a fault, unless one has the usual title and the other has not.
void settle_twins(const TableRow& row, std::vector<Meaning>& meanings, Header& header) {
  std::map<std::tuple<Holds, std::string_view, Rank, int>, std::size_t> firsts;
  for (std::size_t i = 0; i < meanings.size(); ++i) {
    const Meaning meaning = meanings[i];
    if (meaning.holds == Holds::comment) continue;
    const auto [first, is_new] =
        firsts.try_emplace({meaning.holds, meaning.attribute, meaning.rank, meaning.nesting}, i);
    if (is_new) continue;
    const std::string& earlier = row.cells[first->second].text;
    const bool is_usual = is_the_usual_title(row.cells[i].text);
    if (is_usual == is_the_usual_title(earlier) && header.fault.empty()) {
      header.fault = fmt::format("The columns {} and {} mean the same. Rename or remove one.",
                                 excerpt(earlier), excerpt(row.cells[i].text));
    }
    meanings[is_usual ? std::exchange(first->second, i) : i] = {};
  }
}

}  // namespace

std::optional<Header> header_of(const TableRow& row) {
  if (row.cells.size() < 2) return std::nullopt;
  std::vector<Meaning> meanings;
  meanings.reserve(row.cells.size());
  for (const Cell& cell : row.cells) meanings.push_back(meaning_of(cell.text));
  const auto has = [&](Holds holds) {
    return std::ranges::count(meanings, holds, &Meaning::holds) > 0;
  };
  if (!has(Holds::stand)) return std::nullopt;
  if (std::ranges::count(row.cells, "Formation Id", &Cell::text) > 0) {
    return Header{.fault =
                      "This table was exported from another game, and import reads only CD Bob's. "
                      "To carry those forces over, export them as orbat."};
  }
  if (!has(Holds::unit_id)) std::ranges::replace_if(meanings, &Meaning::needs_ids, Meaning());

  Header header;
  settle_twins(row, meanings, header);
  for (const Meaning& meaning : meanings) {
    if (meaning.holds == Holds::unit) header.units.push_back({meaning.rank, meaning.nesting});
  }
  std::ranges::sort(header.units, {}, place_of);
  if (header.units.empty() || header.units.back().rank == Rank::side) return std::nullopt;

  for (std::size_t i = 0; i < meanings.size(); ++i) {
    const Meaning& meaning = meanings[i];
    Column& column = header.columns[row.cells[i].column] = {
        .title = cut_to(plain(row.cells[i].text.substr(0, 400)), 60),
        .holds = meaning.holds,
        .attribute = meaning.attribute};
    if (meaning.rank == Rank::note) continue;
    const auto place = place_of({meaning.rank, meaning.nesting});
    const auto unit = std::ranges::lower_bound(header.units, place, {}, place_of);
    if (unit == header.units.end() || place_of(*unit) != place) {
      column.holds = Holds::comment;
      continue;
    }
    column.unit = static_cast<std::size_t>(unit - header.units.begin());
  }
  constexpr std::size_t most_units = 200;
  if (header.units.size() > most_units) {
    header.fault = "The OB passes the limit of 32 levels here. Use fewer unit columns.";
  }
  return header;
}

}  // namespace adjutant::importing
