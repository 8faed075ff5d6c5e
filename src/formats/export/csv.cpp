#include "formats/export/csv.h"

#include <algorithm>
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
using Cells = std::vector<std::pair<const Heading*, std::string>>;

std::string capitalised(std::string_view word) {
  std::string title(word);
  if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] -= 'a' - 'A';
  return title;
}

// Excel parts cells at semicolons in much of the world, so those are quoted too.
std::string field(const std::string& text) {
  std::string cell = as_cell(text);
  if (cell.find_first_of(",;\"\t\r\n“") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

class CsvWriter {
 public:
  explicit CsvWriter(const Game& game) : schema_(game.rules.schema()) {
    const Node root = game.battle.root();
    Cells cells;
    if (root.has(key::year)) {
      put(cells, {Part::year, 0, 1, "Year"}, fmt::to_string(root.get(key::year)));
    }
    put(cells, {Part::year, 1, 1, "Scenario"}, root.get(key::name));
    note_left_out(root, *element_of(root, schema_));
    headings_.insert({Part::stand, 0, 1, "Stand"});
    for (const Node side : root.children()) add(side, cells, {.place = -1});
  }

  [[nodiscard]] Exported exported() const {
    std::map<const Heading*, std::size_t> places;
    Words titles;
    for (const Heading& heading : headings_) {
      places[&heading] = titles.size();
      titles.push_back(field(heading.title));
    }
    // Without the byte-order mark, Excel takes the file for Windows-1252.
    Exported result{.text = "\xEF\xBB\xBF" + joined(titles, ",") + "\r\n", .warnings = warnings_};
    for (const Cells& row : rows_) {
      Words fields(titles.size());
      for (const auto& [heading, text] : row) fields[places[heading]] = field(text);
      result.text += joined(fields, ",") + "\r\n";
    }
    if (!left_out_.empty()) {
      result.warnings.push_back(
          fmt::format("The table has no column for {}. To keep everything, export as orbat.",
                      listed(Words(left_out_.begin(), left_out_.end()), "or")));
    }
    return result;
  }

 private:
  void put(Cells& cells, Heading heading, std::string_view text) {
    if (!text.empty()) cells.emplace_back(&*headings_.insert(std::move(heading)).first, text);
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
  bool add(Node node, Cells cells, const Heading& above) {
    if (is_stranger(node) || node.get(key::closed) || node.get(key::eliminated)) return false;
    const Element& element = *element_of(node, schema_);
    note_left_out(node, element);
    if (is_stand(node)) {
      add_stand(node, element, std::move(cells));
      return true;
    }
    const Heading heading = heading_of(node, element, above);
    const auto put_own = [&](Part part, std::string_view suffix, std::string_view text) {
      const std::string nesting = heading.nesting > 1 ? fmt::format(" {}", heading.nesting) : "";
      put(cells,
          {part, heading.place, heading.nesting, heading.title + nesting + std::string(suffix)},
          text);
    };
    put_own(Part::unit, "", name_of(node));
    put_own(Part::unit_id, " Id", node.id());
    put_own(Part::unit_arm, " Arm", node.get(arm_key));

    const Nodes children = those(node.children(), is_force);
    bool is_left = children.empty();
    if (is_left) rows_.push_back(cells);
    for (const Node child : children) is_left |= add(child, cells, heading);
    return is_left;
  }

  void add_stand(Node stand, const Element& element, Cells cells) {
    put(cells, {Part::stand, 0, 1, "Stand"}, name_of(stand));
    put(cells, {Part::stand, 1, 1, "Count"}, "1");
    put(cells, {Part::id, 0, 1, "Id"}, stand.id());
    int place = 0;
    for (const Attribute& attribute : element.attributes) {
      const Value* value = stand.values().find(attribute.name);
      ++place;
      if (value == nullptr || attribute.name == key::name.name) continue;
      put(cells, {Part::value, place, 1, capitalised(attribute.name)},
          write_value(attribute, *value));
    }
    rows_.push_back(std::move(cells));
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
  std::set<Heading> headings_;
  std::vector<Cells> rows_;
  std::set<std::string> left_out_;
  Words warnings_;
};

}  // namespace

Exported csv_of(const Game& game) {
  return CsvWriter(game).exported();
}

}  // namespace adjutant
