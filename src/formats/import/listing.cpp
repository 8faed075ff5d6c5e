// A typed listing: which unit each line belongs to, and what it adds there.
#include <algorithm>

#include "formats/import/listing_forms.h"
#include "formats/import/listing_lines.h"
#include "formats/import/outline.h"

namespace adjutant::importing {
namespace {

// A unit that later lines may still belong to.
struct OpenUnit {
  enum class Takes { undecided, own_indent, indented };

  Entry* entry = nullptr;
  std::size_t indent = 0;
  Rank level = Rank::company;  // a unit of this level or higher ends the lines at its own indent
  Takes takes = Takes::undecided;
};

Rank level_of(const UnitName& said) {
  if (said.is_platoon) return Rank::unnamed;
  return is_formation(said.rank) ? said.rank : Rank::company;
}

bool is_gun(const Entry& stand) {
  const std::string_view kind = stand.sketch.get("kind");
  return kind == "gun" || kind == "mortar" || kind == "battalion-gun";
}

class ListingReader {
 public:
  explicit ListingReader(Outline& outline) : outline_(outline) {}

  void read(Line line) {
    line_ = std::move(line);
    const std::string_view text = line_.text;
    std::string_view list = text;
    if (const auto heading = heading_of(text)) {
      read_unit(*heading);
    } else if (opening_setting(text) || opens_a_call(text)) {
      read_list(text, last_unit());
    } else if (Entry* unit = opening_count(take_entry(list)) ? owner(Rank::stand) : nullptr) {
      read_list(text, *unit);
    } else if (is_first_) {
      outline_.add_to_title(text, at(text));
    } else {
      note(text, opening_count(text) ? "It belongs to no unit: put it under one."
                                     : "It is no unit, and does not open with a count.");
    }
    is_first_ = false;
  }

 private:
  using Takes = OpenUnit::Takes;

  [[nodiscard]] std::size_t at(std::string_view part) const { return line_.place_of(part); }
  Entry& last_unit() { return last_.entry == nullptr ? outline_.own_side() : *last_.entry; }
  // A note ends no unit, but its comment goes where its indent puts it.
  void note(std::string_view part, std::string_view why) {
    Entry* unit = &outline_.own_side();
    for (const OpenUnit& open : open_) {
      if (open.indent < line_.indent ||
          (open.indent == line_.indent && open.takes != Takes::indented)) {
        unit = open.entry;
      }
    }
    outline_.note(*unit, part, at(part), why);
  }

  bool refuses_as_run_together(std::string_view name) {
    const std::string_view second = run_together(name);
    if (second.empty()) return false;
    outline_.source().error(
        at(second),
        fmt::format("Two entries run together here. Put a comma before {}.", excerpt(second)));
    return true;
  }

  // The unit that this line, a stand or a unit of this level, belongs to. Null if there is none.
  // `is_a_group` is for a unit with no unit word and no stands of its own, which ends another such.
  Entry* owner(Rank level, bool is_a_group = false) {
    for (; !open_.empty(); open_.pop_back()) {
      OpenUnit& unit = open_.back();
      if (unit.indent < line_.indent) {
        if (unit.takes == Takes::undecided) unit.takes = Takes::indented;
        return unit.entry;
      }
      if (unit.indent > line_.indent || (is_a_group && unit.entry->rank == Rank::unnamed)) continue;
      if (takes_at_own_indent(unit, level)) return unit.entry;
    }
    return nullptr;
  }

  bool takes_at_own_indent(OpenUnit& unit, Rank level) {
    if (unit.takes == Takes::indented) return false;
    const bool is_first = unit.takes == Takes::undecided;
    // With no unit word, it is a formation if a unit comes straight after it.
    if (is_first && unit.entry->rank == Rank::unnamed && unit.level == Rank::company &&
        level >= Rank::company) {
      unit.level = std::max(Rank::brigade, static_cast<Rank>(static_cast<int>(level) + 1));
    }
    if (level >= unit.level || (unit.entry->rank == Rank::hq && level != Rank::stand)) return false;
    if (is_first && unit.entry->copies > 1) {
      outline_.warn(unit.entry->sketch.at,
                    fmt::format("Nothing is indented under {}, so each of the {} got the lines "
                                "that follow it. Indent those that belong to it.",
                                excerpt(unit.entry->sketch.get("name")), unit.entry->copies));
    }
    unit.takes = Takes::own_indent;
    return true;
  }

  void read_unit(const Heading& heading) {
    if (heading.name.empty() && !open_.empty()) {  // "each with:" on a line of its own
      return read_list(heading.list, *open_.back().entry);
    }
    const std::size_t place = at(line_.text);
    Entry* above =
        owner(level_of(heading.said), heading.said.rank == Rank::unnamed &&
                                          !heading.said.is_platoon && heading.list.empty());
    const int copies = std::max(heading.count.number, 1);
    if (heading.count.number == 0) {
      outline_.source().error(place, "A unit's count cannot be 0. Remove it and what it holds.");
    }
    const std::string name = without_asides(heading.name);
    Entry& unit = outline_.add(above == nullptr ? outline_.own_side() : *above, heading.said.rank,
                               copies > 1 ? singular(name) : name, place, copies);
    if (heading.said.is_artillery) unit.sketch.set("arm", "artillery");
    outline_.warn(place, heading.count.warning);
    outline_.warn(place, doubt_about(name, unit.rank));
    last_ = {.entry = &unit, .indent = line_.indent, .level = level_of(heading.said)};
    open_.push_back(last_);
    last_gun_ = nullptr;

    refuses_as_run_together(heading.name);
    if (!heading.stray.empty()) note(heading.stray, "If it lists stands, put a colon before them.");
    read_asides(heading.name, unit);
    read_list(heading.list, unit);
    if (std::ranges::count(unit.children, Rank::stand, &Entry::rank) > 0) {
      open_.back().takes = Takes::indented;
    }
  }

  void read_list(std::string_view list, Entry& unit) {
    while (!list.empty()) {
      const std::string_view entry = take_entry(list);
      if (const auto count = opening_count(entry)) {
        read_stand(entry, *count, unit);
      } else if (const auto setting = opening_setting(entry)) {
        read_setting(*setting, unit);
      } else if (opens_a_call(entry)) {
        read_call(entry, unit);
      } else if (!entry.empty()) {
        note(entry, "It does not open with a count.");
      }
    }
  }

  void read_stand(std::string_view entry, const Count& count, Entry& unit) {
    if (refuses_as_run_together(count.rest)) return;
    if (count.number == 0) return note(entry, "A count of 0 makes no stand.");
    if (unit.rank == Rank::side) return note(entry, "It belongs to no unit: put it under one.");
    const std::string name = without_asides(count.rest);
    outline_.warn(at(entry), count.warning);
    outline_.warn(at(entry), doubt_about(name, Rank::stand));
    Entry& stand = outline_.add_stand(unit, singular(name), count.number, at(entry));
    if (is_gun(stand)) last_gun_ = &stand;
    read_asides(count.rest, stand);
  }

  void read_setting(const Setting& setting, Entry& entry) {
    if (&entry == last_.entry && line_.indent < last_.indent && setting.attribute != "year") {
      outline_.warn(at(setting.value),
                    fmt::format("The {} went to the unit just above, {}. If it is for another, "
                                "put it straight under that one's name.",
                                setting.attribute, excerpt(entry.sketch.get("name"))));
    }
    outline_.set(entry, setting.attribute, setting.value, at(setting.value));
  }

  // The battery, or else the gun just before. Null if there is neither.
  Entry* what_is_called(Entry& unit) const {
    Entry* above = &unit;
    while (above->rank < Rank::company) above = above->parent;
    if (above->rank == Rank::battery && line_.indent >= indent_of(*above)) return above;
    if (last_gun_ == nullptr || above->rank == Rank::battery) return nullptr;
    return last_gun_;
  }

  [[nodiscard]] std::size_t indent_of(const Entry& unit) const {
    const auto found = std::ranges::find(open_, &unit, &OpenUnit::entry);
    return found == open_.end() ? 0 : found->indent;
  }

  void read_call(std::string_view text, Entry& entry) {
    const auto chance =
        outline_.value_of(*outline_.attribute("call", "on"), chance_of_call(text), at(text));
    if (!chance) return note(text, "Only a call such as \"Any cmd calls 1-7\" is read.");
    Entry* called = what_is_called(entry);
    if (called == nullptr) return note(text, "It is in no battery, and follows no gun or mortar.");
    const auto [given, is_new] = calls_.try_emplace(called, *chance);
    if (is_new) {
      outline_.add(*called, Rank::call, "", at(text)).sketch.attributes = {{"by", "any-command"},
                                                                           {"on", *chance}};
    } else if (given->second != *chance) {
      note(text, fmt::format("These guns are already called on {}.", given->second));
    }
  }

  // A call or a setting in brackets, which is no part of the name.
  static bool is_an_aside(std::string_view inside) {
    return opens_a_call(trimmed(inside)) || opening_setting(trimmed(inside));
  }

  static std::string without_asides(std::string_view name) {
    std::string kept;
    for (std::string_view rest = name; const auto inside = take_brackets(rest); name = rest) {
      const std::size_t cut = is_an_aside(*inside) ? inside->size() + 2 : 0;
      kept += name.substr(0, name.size() - rest.size() - cut);
    }
    return plain(kept += name);
  }

  void read_asides(std::string_view name, Entry& entry) {
    while (const auto inside = take_brackets(name)) {
      if (!is_an_aside(*inside)) continue;
      for (std::string_view list = trimmed(*inside); !list.empty();) {
        const std::string_view part = take_entry(list);
        if (const auto setting = opening_setting(part)) {
          read_setting(*setting, entry);
        } else {
          read_call(part, entry);
        }
      }
    }
  }

  Outline& outline_;
  Line line_;
  bool is_first_ = true;
  std::vector<OpenUnit> open_;
  OpenUnit last_;
  Entry* last_gun_ = nullptr;
  std::map<const Entry*, std::string> calls_;
};

}  // namespace
}  // namespace adjutant::importing

adjutant::Sketch adjutant::read_listing(SourceText& source, const ImportContext& context) {
  importing::Outline outline(source, context);
  importing::ListingReader reader(outline);
  for (importing::Lines lines(source.text()); auto line = lines.next();) {
    reader.read(std::move(*line));
  }
  if (!outline.has_stands() && source.error_count() == 0) {
    source.stop(0,
                "No unit has a stand. A listing has lines such as \"A Company: 1 command stand, 3 "
                "rifle stands\"; a table has a header row with Stand, and Company or Battalion.");
  }
  return settle(outline);
}
