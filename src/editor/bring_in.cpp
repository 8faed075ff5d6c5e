#include "editor/bring_in.h"

#include <algorithm>

#include "editor/edits.h"
#include "editor/fields.h"
#include "editor/renaming.h"
#include "formats/import/import.h"
#include "formats/import/listing_lines.h"
#include "formats/import/phrases.h"
#include "rules/forces.h"
#include "text/encoding.h"
#include "text/unicode.h"

namespace adjutant::editor {
namespace {

constexpr const char* untitled = "listing";

// A piece leaves its old units behind, so it takes along what they handed down to it.
Words with_inheritance(const Tags& from, const TagNumbers& units, const Study& study, int home) {
  Words pieces;
  for (const int unit : units) pieces.push_back(piece_of(from, unit, Comments::above_too));
  const Tags bundle = bundle_of(pieces);
  Splices splices(bundle);
  for (std::size_t i = 0; i < units.size(); ++i) {
    const Element* element = study.schema().element(from[units[i]].name);
    for (const Attribute& attribute : element == nullptr ? Attributes() : element->attributes) {
      const bool is_of_old_battle =
          attribute.name == key::player.name || attribute.name == key::arrives.name;
      const std::string value = from.inherited(units[i], attribute.name);
      if (attribute.inherited && !is_of_old_battle &&
          value != study.tags().inherited(home, attribute.name)) {
        splices.set(bundle[0].children[i], attribute.name, value);
      }
    }
  }
  return pieces_in(Tags(splices.apply().text), 0);
}

Edit put_in(const Study& study, int home, const Words& pieces) {
  Splices splices(study.tags());
  splices.put_last(home, made_to_fit(pieces, study));
  return splices.apply();
}

int home_or_error(const Study& study, int near, std::string_view element) {
  const int home = home_for(study, near, element);
  if (home < 0) {
    throw EditError(fmt::format(
        "A {} cannot go here. Select the side or the unit that is to hold it.", element));
  }
  return home;
}

// -1 if it has no level, or its game's levels have no order.
std::ptrdiff_t rank_of(const Tag& tag, const Schema& schema) {
  const Attribute* level = attribute_of(schema, tag.name, "level");
  if (level == nullptr) return -1;
  const auto word = std::ranges::find(level->words, folded(tag.get("level")));
  return word == level->words.end() ? -1 : word - level->words.begin();
}

// What came in last stays selected, so the next battalion goes beside it and not inside.
int home_of(const Tag& unit, const Study& study, int near) {
  const auto is_too_low = [&](int holder) {
    const Tag& tag = study.tags()[holder];
    return tag.name == unit.name && rank_of(tag, study.schema()) <= rank_of(unit, study.schema());
  };
  int home = home_or_error(study, near, unit.name);
  while (is_too_low(home)) home = study.tags()[home].parent;
  return home;
}

// The rows of the other OB that the unit's values name and this OB lacks, such as profiles.
Words rows_needed(const Study& study, const Tags& from, int unit) {
  Words rows;
  for (const int row : from[0].children) {
    const auto table = std::ranges::find(study.schema().tables, from[row].name, &Table::name);
    if (table == study.schema().tables.end()) continue;
    const std::string name = from[row].get(table->named_by);
    bool is_named = false;
    for (int tag = unit; tag <= from[unit].last_within; ++tag) {
      is_named = is_named || folded(from[tag].get("kind")) == folded(name);
    }
    if (is_named && study.game().house.find(table->name, name) == nullptr) {
      rows.push_back(piece_of(from, row, Comments::inside_only));
    }
  }
  return rows;
}

// They go first in the OB, and so move the selection along.
Edit with_rows(Edit edit, const Words& rows) {
  const Tags tags(edit.text);
  Splices splices(tags);
  splices.put_first(0, rows);
  edit.text = splices.apply().text;
  for (std::size_t& place : edit.selected) place += edit.text.size() - tags.text().size();
  return edit;
}

// What goes in is what lies under the layers that the importer had to make up to hold it. Each of
// those is the first in the one above, so its number is also its depth.
int layer_to_take(const Sketch& orbat, const Study& study, int near) {
  if (near == 0 || orbat.children.size() > 1) return 0;
  const std::vector<Sketch>& tops = orbat.children.front().children;
  const bool is_made_up = tops.size() == 1 && tops.front().get("name") == "Battalion";
  return is_made_up && study.tags()[near].name != "side" ? 2 : 1;
}

Words comments_outside(const Sketch& sketch, int depth) {
  Words comments = sketch.comments;
  for (const Sketch& child : depth > 0 ? sketch.children : std::vector<Sketch>()) {
    std::ranges::move(comments_outside(child, depth - 1), std::back_inserter(comments));
  }
  comments.insert(comments.end(), sketch.last_comments.begin(), sketch.last_comments.end());
  return comments;
}

// The notes on the layers that are left behind go before the first thing that is taken.
void keep_comments(Sketch& orbat, int depth) {
  Words comments = comments_outside(orbat, depth);
  Sketch* first = &orbat;
  for (int i = 0; i <= depth; ++i) {
    first->comments.clear();
    first = &first->children.front();
  }
  first->comments.insert(first->comments.begin(), comments.begin(), comments.end());
}

Addition paste_with_units(const Study& study, int near, std::string bytes) {
  const Tags& tags = study.tags();
  const int side = near == 0 && !tags[0].children.empty() ? tags[0].children.front() : near;
  const ImportDefaults defaults{tags.inherited(side, "nation"), tags[0].get("year"),
                                tags.inherited(side, "morale")};
  Imported imported = import_orbat(untitled, bytes, defaults);
  std::size_t lines_added = 0;
  if (!imported.orbat && home_for(study, near, "stand") >= 0) {
    // Stands that are pasted into a unit need none above them.
    if (Imported bare =
            import_orbat(untitled, "HQ, with:\n" + decode(std::move(bytes)).text, defaults);
        bare.orbat) {
      imported = std::move(bare);
      lines_added = 1;
    }
  }
  const int layer = imported.orbat ? layer_to_take(*imported.orbat, study, near) : 0;
  Addition addition;
  for (const Fault& fault : imported.faults) {
    const bool is_moot = layer == 2 && fault.text.find("is in no formation") != std::string::npos;
    if (!is_moot && (fault.severity == Severity::error || imported.orbat)) {
      addition.notes.push_back(fmt::format("Line {}: {}", fault.line - lines_added, fault.text));
    }
  }
  if (!imported.orbat) throw EditError(joined(addition.notes, "\n"));
  if (imported.orbat->get("name") != untitled) {
    imported.orbat->comments.emplace_back(imported.orbat->get("name"));
  }
  keep_comments(*imported.orbat, layer);
  const Tags made(xml_of(*imported.orbat));
  int home = near;
  for (const int unit : made[layer].children) home = home_of(made[unit], study, home);
  addition.edit = put_in(study, home, with_inheritance(made, made[layer].children, study, home));
  return addition;
}

// In a game without companies a listing is lines of "3 heavy tanks".
Addition paste_stands(const Study& study, int near, std::string bytes) {
  const int home = home_or_error(study, near, "stand");
  const Attribute& kind = *attribute_of(study.schema(), "stand", "kind");
  Words pieces;
  Words faults;
  Words notes;
  for (const std::string& entry : split(decode(std::move(bytes)).text, "\r\n,;")) {
    const auto line = importing::Lines(entry).next();
    if (!line) continue;
    const auto count =
        importing::opening_count(line->text).value_or(importing::Count{.rest = line->text});
    if (!count.warning.empty()) notes.push_back(count.warning);
    const std::string name(count.rest);
    auto value = read_value(kind, name, study.game().house);
    if (!value && folded(name).ends_with('s')) {
      value = read_value(kind, name.substr(0, name.size() - 1), study.game().house)
                  .or_else([&](const auto&) { return value; });
    }
    if (!value) faults.push_back(fmt::format("{}: {}", excerpt(entry), value.error()));
    if (!value) continue;
    pieces.push_back(
        fmt::format("<stand {}{}/>", attribute_text("kind", to_text(*value)),
                    count.number == 1 ? "" : fmt::format(" count=\"{}\"", count.number)));
  }
  if (!faults.empty()) throw EditError(joined(faults, "\n"));
  if (pieces.empty()) {
    throw EditError("There is no stand in it. Write one kind to a line, after its count.");
  }
  return {.edit = put_in(study, home, pieces), .notes = std::move(notes)};
}

}  // namespace

Addition paste(const Study& study, int near, std::string bytes) {
  const bool import_knows_it = &study.game().rules == rule_sets().front();
  return (import_knows_it ? paste_with_units : paste_stands)(study, near, std::move(bytes));
}

Addition pull_in(const Study& study, int near, const Study& other, int unit) {
  if (&other.game().rules != &study.game().rules) {
    throw EditError(fmt::format("That OB is for {}, and this one for {}.",
                                other.game().rules.title(), study.game().rules.title()));
  }
  if (unit == 0 || other.nodes_of(unit).empty()) {
    throw EditError("Choose a side, a unit or a stand.");
  }
  const Tags& from = other.tags();
  const auto is_left_behind = [&](const std::string& id) {
    const Node node = other.game().battle.find(id);
    return node && std::ranges::none_of(other.nodes_of(unit),
                                        [&](Node outer) { return node.is_within(outer); });
  };
  for (int tag = unit; tag <= from[unit].last_within; ++tag) {
    if (from[tag].find("like") != nullptr && is_left_behind(from[tag].get("like"))) {
      return pull_in(study, near, Study(other.path(), write_out(other, tag).text), unit);
    }
  }
  Addition addition;
  Splices splices(from);
  replace_references(
      from, unit, study.schema(),
      [&](const std::string& id) {
        if (!is_left_behind(id)) return id;
        const std::string note = fmt::format("It named {}, which is not coming with it.", id);
        if (std::ranges::count(addition.notes, note) == 0) addition.notes.push_back(note);
        return std::string();
      },
      splices);
  const int home = home_of(from[unit], study, near);
  addition.edit =
      put_in(study, home, with_inheritance(Tags(splices.apply().text), {unit}, study, home));
  if (const Words rows = rows_needed(study, from, unit); !rows.empty()) {
    addition.edit = with_rows(std::move(addition.edit), rows);
    addition.notes.push_back(fmt::format("It brings {} that this OB lacks.",
                                         counted(rows.size(), bundle_of(rows)[1].name)));
  }
  return addition;
}

}  // namespace adjutant::editor
