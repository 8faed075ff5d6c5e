#include "formats/import/lone_hqs.h"

#include <algorithm>

#include "engine/listing/unit_names.h"

namespace adjutant::listing {
namespace {

// It has a commander and at most an escort, and by its name is a force or more than a battalion.
bool is_a_lone_hq(const Entry& unit, const Vocabulary& vocabulary) {
  constexpr int most_in_escort = 1;
  if (!is_formation(unit.rank) || unit.is_exact || !unit.get("level").empty()) return false;
  int escort = 0;
  bool is_led = false;
  for (const Entry& one : unit.children) {
    if (one.rank > Rank::stand || vocabulary.takes_clauses(one)) return false;
    is_led |= one.get("kind") == vocabulary.commanders_kind;
    escort += vocabulary.is_of_the_troops(one) ? one.count : 0;
  }
  const UnitName said = read_unit_name(tokens_of(unit.name));
  return is_led && escort <= most_in_escort && (said.is_force || said.rank > Rank::battalion);
}

// What was said of the HQ holds for the units under it only where nothing else would.
void keep_values_to_itself(Entry& hq, const Glossary& glossary) {
  for (const auto& [name, value] : decltype(hq.values)(hq.values)) {
    const Attribute* attribute = glossary.attribute(name);
    const bool is_a_rating = name == "morale" || name == "training" || name == "nation";
    if (attribute == nullptr || !attribute->inherited ||
        (is_a_rating && hq.parent->inherited(name).empty()))
      continue;
    for (Entry& stand : hq.children) {
      if (stand.rank == Rank::stand) stand.values.emplace(name, value);
    }
    hq.set(name, "");
  }
}

// A force with no unit word is as large as it needs to be.
Entries units_after(Entry& hq, const Vocabulary& vocabulary) {
  const Rank most = hq.rank == Rank::battalion ? Rank::brigade : hq.rank;
  Entries units;
  for (auto one = std::next(hq.place); one != hq.parent->children.end(); ++one) {
    if (!is_formation(one->rank)) continue;
    if (one->rank >= most || one->is_exact || is_a_lone_hq(*one, vocabulary)) break;
    units.push_back(&*one);
  }
  return units;
}

}  // namespace

void give_lone_hqs_their_units(Entry& side, TypedForces& forces) {
  for (Entry& hq : side.children) {
    if (!is_a_lone_hq(hq, forces.vocabulary())) continue;
    const Entries units = units_after(hq, forces.vocabulary());
    const std::string question = fmt::format(
        "{} lists only its HQ. Are the formations after it under it?", excerpt(hq.name));
    if (units.empty() || forces.doubts().ask(hq, hq.at, question, {"yes", "no"}) == 1) continue;
    keep_values_to_itself(hq, forces.glossary());
    for (Entry* unit : units) {
      hq.rank = std::max(hq.rank, unit->rank == Rank::battalion ? Rank::regiment : Rank::brigade);
      hq.adopt(*unit);
    }
  }
}

}  // namespace adjutant::listing
