#include "formats/import/table.h"

#include <algorithm>
#include <utility>

#include "formats/import/listing_forms.h"
#include "formats/spreadsheet_text.h"

namespace adjutant::importing {
namespace {

using Holds = Column::Holds;

std::string text_of(const TableRow& row) {
  Words texts;
  for (const Cell& cell : row.cells) texts.push_back(plain(cell.text));
  return joined(texts, ", ");
}

bool is_a_total(const TableRow& row) {
  const auto first = std::ranges::find(row.cells, false, &Cell::is_merged);
  if (first == row.cells.end()) return false;
  const std::string text = joined(words_of(first->text));
  return text == "total" || text == "totals" || text == "subtotal" || text == "sub total" ||
         text == "grand total";
}

// A spreadsheet may write 3 as 3.0 or 3,00.
std::string without_decimals(std::string text) {
  for (const std::string_view zeros : {".0", ",0", ".00", ",00"}) {
    const std::size_t size = text.size() - std::min(zeros.size(), text.size());
    if (text.ends_with(zeros) && whole_number(text.substr(0, size))) text.resize(size);
  }
  return text;
}

// What people type for "none".
bool is_a_dash(std::string_view text) {
  return text == "-" || text == "–" || text == "—";
}

std::string letters_of(std::size_t column) {
  std::string letters;
  for (++column; column > 0; column = (column - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + ((column - 1) % 26)));
  }
  return letters;
}

}  // namespace

// One row's cells, by what they hold.
struct TableReader::Cells {
  std::vector<UnitCells> units;
  std::string stand;
  std::string count;
  std::string id;
  std::string kind;
  std::vector<std::pair<std::string_view, std::string>> values;
  std::vector<std::pair<const Cell*, std::string>> comments;  // each with its column's title
  bool has_ids = false;
};

Entry& TableReader::last_unit() {
  return last_unit_ == nullptr ? outline_.own_side() : *last_unit_;
}

void TableReader::read(const TableRow& row) {
  if (row.cells.empty()) return;
  // A stand may be called "Stand" and its unit "Battery", but no column is called 1.
  const bool is_data = header_ && std::ranges::any_of(row.cells, [](const Cell& cell) {
                         return whole_number(cell.text).has_value();
                       });
  if (auto header = is_data ? std::nullopt : header_of(row)) {
    return read_header(std::move(*header), row.at);
  }
  if (!header_) return read_title(row);

  const Cells cells = sort_cells(row);
  if (!cells.has_ids && is_a_total(row)) {
    return outline_.note(last_unit(), text_of(row), row.at, "It is a total.");
  }
  units_.take(cells.units, row.at);
  if (!cells.stand.empty()) return read_stand(row, cells);
  if (!cells.has_ids || !cells.count.empty() || !cells.kind.empty()) {
    return outline_.note(last_unit(), text_of(row), row.at, "It names no stand.");
  }
  // An export gives a row to a unit that holds nothing.
  last_unit_ = &units_.unit(row.at);
  for (const auto& [name, typed] : cells.values) outline_.set(*last_unit_, name, typed, row.at);
  keep_comments(cells, *last_unit_, row.at);
}

void TableReader::keep(const TableRow& row) {
  outline_.keep(outline_.own_side(), text_of(row), row.at);
}

void TableReader::read_header(Header header, std::size_t at) {
  if (!header.fault.empty()) outline_.source().stop(at, header.fault);
  units_.start(header);
  header_ = std::move(header);
  commented_.clear();
}

void TableReader::read_title(const TableRow& row) {
  const std::string text = text_of(row);
  if (outline_.has_stands()) {
    return outline_.note(outline_.own_side(), text, row.at, "It is above the header.");
  }
  for (std::string_view list = text; !list.empty();) {
    const std::string_view rest = list;
    const auto setting = opening_setting(take_entry(list));
    if (!setting) return outline_.add_to_title(rest, row.at);
    outline_.set(outline_.own_side(), setting->attribute, without_joints(setting->value), row.at);
  }
}

TableReader::Cells TableReader::sort_cells(const TableRow& row) {
  static const Column untitled;
  const Header& header = header_.value();  // NOLINT(bugprone-unchecked-optional-access)
  const auto column_of = [&](const Cell& cell) -> const Column& {
    const auto found = header.columns.find(cell.column);
    return found == header.columns.end() ? untitled : found->second;
  };
  Cells cells{.units = std::vector<UnitCells>(header.units.size())};
  cells.has_ids = std::ranges::any_of(
      row.cells, [&](const Cell& cell) { return column_of(cell).holds == Holds::unit_id; });
  for (const Cell& cell : row.cells) {
    const Column& column = column_of(cell);
    // A row with ids was exported, and its names come back to the letter.
    std::string text(from_cell(cells.has_ids ? cell.text : plain(cell.text)));
    if (cell.is_broken && column.holds != Holds::comment) {
      outline_.source().error(
          row.at, fmt::format("The formula in column {} gives no value, only {}. Mend it, or open "
                              "the workbook and save it again.",
                              letters_of(cell.column), excerpt(text)));
    }
    switch (column.holds) {
      case Holds::unit:
        cells.units[column.unit].name = !cells.has_ids && is_a_dash(text) ? "HQ" : std::move(text);
        cells.units[column.unit].is_merged = cell.is_merged;
        break;
      case Holds::unit_id: cells.units[column.unit].id = std::move(text); break;
      case Holds::unit_arm: cells.units[column.unit].arm = std::move(text); break;
      case Holds::stand: cells.stand = std::move(text); break;
      case Holds::count: cells.count = without_decimals(std::move(text)); break;
      case Holds::id: cells.id = std::move(text); break;
      case Holds::title:
        if (!std::exchange(has_title_, true)) outline_.add_to_title(text, row.at);
        break;
      case Holds::comment: cells.comments.emplace_back(&cell, column.title); break;
      case Holds::value:
        if (!cells.has_ids && is_a_dash(text)) break;
        if (column.attribute == "kind") {
          cells.kind = std::move(text);
        } else {
          cells.values.emplace_back(column.attribute, without_decimals(std::move(text)));
        }
    }
  }
  std::ranges::sort(cells.values);  // so that the order of the columns does not show in the OB
  return cells;
}

void TableReader::read_stand(const TableRow& row, const Cells& cells) {
  Entry& unit = *(last_unit_ = &units_.unit(row.at));
  const auto count = cells.count.empty() ? Count() : lone_count(cells.count);
  if (!count || count->number == 0) {
    return outline_.note(
        unit, text_of(row), row.at,
        count ? "A count of 0 makes no stand."
              : fmt::format("It makes no stand, since {} is not a count from 1 to 99.",
                            excerpt(cells.count)));
  }
  outline_.warn(row.at, count->warning);
  if (cells.count.empty() && !cells.has_ids && opening_count(cells.stand)) {
    outline_.warn(row.at, fmt::format("{} was read as the name of one stand. If it opens with a "
                                      "count, move that to a Count column.",
                                      excerpt(cells.stand)));
  }
  keep_comments(cells, unit, row.at);

  std::string kind;
  if (!cells.kind.empty()) {
    const auto known = outline_.value_of(*outline_.attribute("stand", "kind"), cells.kind, row.at);
    kind = known ? *known : std::string(read_stand_name(cells.kind).kind);
    if (!known && kind.empty()) outline_.note(unit, "kind: " + cells.kind, row.at, known.error());
  }
  Entry& stand = outline_.add_stand(unit, cells.stand == cells.id ? "" : cells.stand, count->number,
                                    row.at, kind);
  units_.give_id(stand, cells.id, row.at);
  const std::string said_mount =
      cells.has_ids || kind.empty()
          ? std::string(stand.sketch.get("mount"))
          : std::string(read_stand_name(cells.kind + " " + cells.stand).mount);
  stand.sketch.set("mount", "");
  for (const auto& [name, typed] : cells.values) outline_.set(stand, name, typed, row.at);
  if (stand.sketch.get("mount").empty()) stand.sketch.set("mount", said_mount);
}

void TableReader::keep_comments(const Cells& cells, Entry& unit, std::size_t at) {
  for (const auto& [cell, title] : cells.comments) {
    const std::string letters = letters_of(cell->column);
    outline_.keep(unit, fmt::format("{}: {}", title.empty() ? letters : title, plain(cell->text)),
                  at);
    if (!commented_.insert(cell->column).second) continue;
    outline_.warn(at,
                  title.empty()
                      ? fmt::format("Column {} has no title, so its cells were kept as "
                                    "comments. If a cell holds the separator, put it in quotes.",
                                    letters)
                      : fmt::format("The column {} is not one that is read, so its cells were "
                                    "kept as comments.",
                                    excerpt(title)));
  }
}

Sketch TableReader::finish() {
  if (!outline_.has_stands()) {
    outline_.source().stop(0, "No unit has a stand. Give each a row below the header.");
  }
  Sketch orbat = settle(outline_);
  units_.settle_ids(orbat);
  return orbat;
}

}  // namespace adjutant::importing
