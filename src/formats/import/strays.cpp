#include "formats/import/strays.h"

#include <algorithm>

#include "engine/listing/likeness.h"
#include "engine/listing/unit_names.h"

namespace adjutant::listing {
namespace {

constexpr std::size_t most_offered = 8;

// The rest of "D Company, 1/6th South Staffords".
Entry* formation_named_by(const Entry& stray, const Entries& formations) {
  const Tokens name = part_asides(tokens_of(stray.name)).outside;
  const UnitName unit = read_unit_name(name);
  if (!is_company(unit.rank) || name.size() < unit.end + 2) return nullptr;
  return only_one_like(Phrase(name).subspan(unit.end), formations);
}

bool is_of_guns(const Entry& unit, const Vocabulary& vocabulary) {
  return unit.get("off-table") == "yes" ||
         vocabulary.read_stand(tokens_of(unit.name), {}).kind == "gun" ||
         std::ranges::any_of(unit.children, [&](const Entry& one) {
           return one.rank == Rank::battery || one.get("kind") == "gun";
         });
}

// Guns off the table serve a whole side, unless they are listed within a formation.
bool is_guns_off_table(const Entry& unit, const Vocabulary& vocabulary) {
  const auto is_one = [&](const Entry& one) {
    return vocabulary.takes_clauses(one) && one.inherited("off-table") == "yes";
  };
  const auto fights = [&](const Entry& one) { return vocabulary.is_of_the_troops(one); };
  return std::ranges::any_of(unit.children, is_one) && std::ranges::none_of(unit.children, fights);
}

// Null for a battalion of its own.
Entry* home_for(Entry& stray, const Entries& formations, TypedForces& forces) {
  if (Entry* named = formation_named_by(stray, formations)) return named;
  if (stray.rank == Rank::battery && is_guns_off_table(stray, forces.vocabulary())) return nullptr;
  // The nearest above it first, but not a regiment of guns for those who are no gunners.
  const auto after = std::ranges::upper_bound(formations, stray.at, {}, &Entry::at);
  Entries homes(std::make_reverse_iterator(after),
                std::make_reverse_iterator(
                    after - std::min<std::ptrdiff_t>(after - formations.begin(), most_offered)));
  std::ranges::stable_partition(homes, [&](const Entry* one) {
    return one->parent->rank == Rank::side && !is_of_guns(*one, forces.vocabulary());
  });
  homes.insert(homes.begin() + (homes.empty() ? 0 : 1), nullptr);
  for (auto later = after; later != formations.end() && homes.size() <= most_offered; ++later)
    homes.push_back(*later);
  Words answers;
  for (const Entry* home : homes)
    answers.push_back(home == nullptr ? "in a battalion of its own" : "in " + home->name);
  const std::string question =
      fmt::format("{} stands under no formation. Where does it belong?", excerpt(stray.name));
  return homes.at(forces.doubts().ask(stray, stray.at, question, answers));
}

// One that is made for a unit is offered to those after it too.
Entry& add_home(Entry& stray, bool follows_a_formation, bool has_levels, Entries& formations) {
  const bool is_its_own = follows_a_formation && stray.rank > Rank::stand;
  const std::string name = has_levels ? "Battalion" : "Force";
  Entry& side = *stray.parent;
  Entry& home = side.add({.rank = Rank::battalion,
                          .name = is_its_own ? stray.name : name,
                          .at = stray.at,
                          .is_made_up = true});
  side.adopt(home, &stray);
  if (is_its_own)
    formations.insert(std::ranges::upper_bound(formations, home.at, {}, &Entry::at), &home);
  return home;
}

// It does not take on the turn or the place of a formation that it was not listed under.
void move_into(Entry& home, Entry& stray) {
  for (const auto& [name, usual] : {std::pair{"arrives", "1"}, {"off-table", "no"}}) {
    if (!home.inherited(name).empty()) stray.values.emplace(name, usual);
  }
  home.adopt(stray);
}

// Stands with no commander, under a name such as "Support Group", are no formation by themselves.
void lower_leaderless_groups(Entry& side, const Vocabulary& vocabulary) {
  const auto is_more_than_troops = [&](const Entry& one) {
    return one.rank > Rank::stand || one.get("kind").starts_with(vocabulary.commanders_kind);
  };
  bool follows_troops = false;
  for (Entry& unit : side.children) {
    if (unit.rank < Rank::stand || is_of_guns(unit, vocabulary) ||
        !std::exchange(follows_troops, true) || !is_formation(unit.rank))
      continue;
    const UnitName said = read_unit_name(tokens_of(unit.name));
    if (said.is_force && !said.is_numbered && !unit.is_exact && unit.get("level").empty() &&
        unit.holds_forces() && std::ranges::none_of(unit.children, is_more_than_troops))
      unit.rank = Rank::company;
  }
}

void raise_guns_off_table(Entry& side, const Vocabulary& vocabulary) {
  for (Entry& child : side.children) {
    if (child.rank == Rank::company && !child.is_exact && is_guns_off_table(child, vocabulary))
      child.rank = Rank::battalion;
  }
}

}  // namespace

void house_strays(Entry& side, bool has_levels, bool has_home, TypedForces& forces) {
  if (has_levels) lower_leaderless_groups(side, forces.vocabulary());
  if (!has_home) raise_guns_off_table(side, forces.vocabulary());
  Entries formations = all_in(side);
  std::erase_if(formations, [](const Entry* one) { return !is_formation(one->rank); });
  std::ranges::stable_sort(formations, {}, &Entry::at);
  Entries children;
  for (Entry& child : side.children) children.push_back(&child);
  Entry* home = nullptr;
  bool follows_a_formation = false;
  const Entry* last = nullptr;
  for (Entry* child : children) {
    if (child->rank == Rank::note) continue;
    // A run of stands, or the copies of one unit, go together.
    const bool goes_on = last != nullptr && last->rank == child->rank &&
                         (child->rank == Rank::stand || last->at == child->at);
    last = child;
    follows_a_formation |= is_formation(child->rank);
    if (is_formation(child->rank)) continue;
    if (follows_a_formation && !goes_on) home = home_for(*child, formations, forces);
    if (home == nullptr) {
      home = &add_home(*child, follows_a_formation, has_levels, formations);
      if (!follows_a_formation && has_levels && !has_home) {
        forces.warn(child->at,
                    fmt::format("{} is in no formation, so it and any like it were put in a "
                                "battalion. Name a battalion or a higher formation above it.",
                                excerpt(child->name)));
      }
    }
    move_into(*home, *child);
  }
}

}  // namespace adjutant::listing
