#include "formats/export/csv.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "formats/export/survivors.h"
#include "formats/spreadsheet_text.h"
#include "rules/forces.h"

namespace adjutant {
namespace {

constexpr Key<std::string_view> level_key{"level"};
constexpr Key<std::string_view> arm_key{"arm"};

// Columns sort in this order: what people read and edit first, and what tells units apart last.
enum class Part { unit, stand, value, year, unit_arm, id, unit_id };

struct Heading {
  Part part = Part::unit;
  int place = 0;
  int nesting = 1;
  std::string title;

  auto operator<=>(const Heading&) const = default;
};
using Cells = std::vector<std::pair<Heading, std::string>>;

Heading stand_heading() {
  return {Part::stand, 0, 1, "Stand"};
}

// Excel parts cells at semicolons in much of the world, so those are quoted too.
void append_field(std::string& text, std::string_view value) {
  const std::string cell = as_cell(value);
  if (cell.find_first_of(",;\"\t\r\n“") == std::string::npos) {
    text += cell;
    return;
  }
  text += '"';
  for (const char letter : cell) text.append(letter == '"' ? 2 : 1, letter);
  text += '"';
}

void append_row(std::string& text, const Choices& fields) {
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (i > 0) text += ',';
    append_field(text, fields[i]);
  }
  text += "\r\n";
}

// Hands over a row for each stand, and for each unit that has none.
class Tabulator {
 public:
  Tabulator(const Game& game, std::function<void(const Cells&)> take_row)
      : schema_(game.rules.schema()), take_row_(std::move(take_row)) {
    const Node root = game.battle.root();
    if (root.has(key::year)) put({Part::year, 0, 1, "Year"}, fmt::to_string(root.get(key::year)));
    put({Part::year, 1, 1, "Scenario"}, root.get(key::name));
    note_left_out(root, *element_of(root, schema_));
    for (const Node side : root.children()) add(side, {.place = -1});
  }

  [[nodiscard]] Words warnings() const {
    Words all = warnings_;
    if (!left_out_.empty()) {
      all.push_back(
          fmt::format("The table has no column for {}. To keep everything, export as orbat.",
                      listed(Words(left_out_.begin(), left_out_.end()), "or")));
    }
    return all;
  }

 private:
  void put(Heading heading, std::string_view text) {
    if (!text.empty()) cells_.emplace_back(std::move(heading), text);
  }

  // A unit in another of its own level gets a further column: Battalion 2.
  Heading heading_of(Node unit, const Element& element, const Heading& above) {
    constexpr int places_per_type = 1'000;
    Heading heading{.place = places_per_type * static_cast<int>(unit.type()),
                    .title = capitalised(element.name)};
    const Attribute* level = find_attribute(element.attributes, level_key.name);
    if (level != nullptr && unit.has(level_key)) {
      const auto word = std::ranges::find(level->words, unit.get(level_key));
      heading.place += static_cast<int>(level->words.end() - word);
      heading.title = capitalised(unit.get(level_key));
    } else {
      heading.place += (places_per_type / 2) + static_cast<int>(&element - schema_.elements.data());
    }
    if (heading.place < above.place) {
      warnings_.push_back(
          fmt::format("{} is in a lower formation, so it has that one's level.", unit));
    }
    if (heading.place > above.place) return heading;
    return {.place = above.place, .nesting = above.nesting + 1, .title = above.title};
  }

  // False if nothing of it is left.
  bool add(Node node, const Heading& above) {
    if (is_stranger(node) || node.get(key::closed) || node.get(key::eliminated)) return false;
    const Element& element = *element_of(node, schema_);
    note_left_out(node, element);
    const std::size_t cells_above = cells_.size();
    bool is_left = true;
    if (is_stand(node)) {
      add_stand(node, element);
    } else {
      is_left = add_unit(node, heading_of(node, element, above));
    }
    cells_.resize(cells_above);
    return is_left;
  }

  bool add_unit(Node unit, const Heading& heading) {
    const auto put_own = [&](Part part, std::string_view suffix, std::string_view text) {
      const std::string nesting = heading.nesting > 1 ? fmt::format(" {}", heading.nesting) : "";
      put({part, heading.place, heading.nesting, heading.title + nesting + std::string(suffix)},
          text);
    };
    put_own(Part::unit, "", name_of(unit));
    put_own(Part::unit_id, " Id", unit.id());
    put_own(Part::unit_arm, " Arm", unit.get(arm_key));

    const Nodes children = those(unit.children(), is_force);
    bool is_left = children.empty();
    if (is_left) take_row_(cells_);
    for (const Node child : children) is_left |= add(child, heading);
    return is_left;
  }

  void add_stand(Node stand, const Element& element) {
    put(stand_heading(), name_of(stand));
    put({Part::stand, 1, 1, "Count"}, "1");
    put({Part::id, 0, 1, "Id"}, stand.id());
    int place = 0;
    for (const Attribute& attribute : element.attributes) {
      const Value* value = stand.values().find(attribute.name);
      ++place;
      if (value == nullptr || attribute.name == key::name.name) continue;
      put({Part::value, place, 1, capitalised(attribute.name)}, write_value(attribute, *value));
    }
    take_row_(cells_);
  }

  // Links, records such as call lines, and what only a unit can have.
  void note_left_out(Node node, const Element& element) {
    for (const Attribute& attribute : element.attributes) {
      const bool is_link = attribute.type == Attribute::Type::ids;
      if (is_link ? !node.targets(attribute.link).empty()
                  : node.values().find(attribute.name) != nullptr && !has_column(attribute)) {
        left_out_.emplace(attribute.name);
      }
    }
    for (const Node record : node.targets(keeps)) {
      const Element* kept = element_of(record, schema_);
      if (kept != nullptr && std::ranges::count(element.children, kept->name) > 0) {
        left_out_.insert(fmt::format("{} lines", kept->name));
      }
    }
  }

  [[nodiscard]] bool has_column(const Attribute& attribute) const {
    return attribute.name == level_key.name || attribute.name == arm_key.name ||
           attribute.name == key::year.name ||
           std::ranges::any_of(schema_.elements, [&](const Element& element) {
             return element.type == NodeType::stand &&
                    find_attribute(element.attributes, attribute.name) != nullptr;
           });
  }

  const Schema& schema_;
  std::function<void(const Cells&)> take_row_;
  Cells cells_;  // of the node in hand and the units above it
  std::set<std::string> left_out_;
  Words warnings_;
};

}  // namespace

// The columns are known only when every row has been seen. Making the rows twice costs less than
// keeping them.
Exported csv_of(const Game& game) {
  std::map<Heading, std::size_t> columns{{stand_heading(), 0}};
  const Tabulator survey(game, [&](const Cells& row) {
    for (const auto& cell : row) columns.try_emplace(cell.first);
  });
  Choices titles;
  for (auto& [heading, column] : columns) {
    column = titles.size();
    titles.push_back(heading.title);
  }
  // Without the byte-order mark, Excel takes the file for Windows-1252.
  std::string text = "\xEF\xBB\xBF";
  append_row(text, titles);
  const Tabulator writing(game, [&](const Cells& row) {
    Choices fields(columns.size());
    for (const auto& [heading, value] : row) fields[columns.at(heading)] = value;
    append_row(text, fields);
  });
  return {.text = std::move(text), .warnings = survey.warnings()};
}

}  // namespace adjutant
