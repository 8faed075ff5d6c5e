#include "games/cdbob/orbat/own_words/grant.h"

#include <algorithm>

#include "games/cdbob/orbat/listing/artillery.h"
#include "games/cdbob/orbat/listing/call_records.h"
#include "games/cdbob/orbat/listing/callers.h"

namespace adjutant::cdbob {
namespace {

using listing::Entries;
using listing::Entry;
using listing::Rank;
using Extent = Grant::Extent;

const Entry& holder_of_all(const Entries& entries) {
  const Entry* holder = entries.front();
  while (!std::ranges::all_of(entries, [&](const Entry* one) { return one->is_within(*holder); }))
    holder = holder->parent;
  return *holder;
}

std::string name_of_all(const Entries& entries, std::string_view sort) {
  if (entries.size() == 1) return with_its_unit(*entries.front());
  return fmt::format("{} {} of {}", entries.size(), sort, holder_of_all(entries).name);
}

// A battery's own callers are those in the lowest unit round it that has any. An observer who sits
// in another battery is that one's alone.
Entries nearest_of(Entries callers, Entry& battery) {
  std::erase_if(callers, [&](const Entry* one) {
    return one->parent->rank == Rank::battery && !battery.is_within(*one->parent);
  });
  for (const Entry* unit = &battery; unit->rank < Rank::side; unit = unit->parent) {
    Entries within = callers;
    std::erase_if(within, [&](const Entry* one) { return !one->is_within(*unit); });
    if (!within.empty()) return within;
  }
  return callers;
}

Words ids_of_callers(const Grant& grant, const Entries& observers, Entry& battery) {
  constexpr std::size_t most_named = 500;
  if (grant.is_any_command && !Callers::commanders_near(battery).empty()) return {"any-command"};
  Entries callers = grant.is_own ? nearest_of(grant.callers, battery) : grant.callers;
  Words ids;
  const auto observes = [](const Entry* one) { return is_an_observer(*one); };
  if (!observers.empty() && std::ranges::count_if(callers, observes) == std::ssize(observers)) {
    ids.emplace_back("any-fo");
    std::erase_if(callers, observes);
  }
  // So many are as good as those of the guns' own formation, and their ids would swamp the OB.
  if (callers.size() > most_named) {
    ids.emplace_back(observes(callers.front()) ? "any-fo" : "any-command");
    return ids;
  }
  for (const Entry* caller : callers) std::ranges::move(ids_of(*caller), std::back_inserter(ids));
  return ids.size() > 1 && ids == Callers::commanders_near(battery) ? Words{"any-command"} : ids;
}

Entries firing_with(Entry& battery, const Grant& grant, GunPark& park) {
  Entry* regiment = park.regiment_of(battery);
  Entries all = grant.batteries;
  if (grant.extent == Extent::regiment && regiment != nullptr) {
    all = park.batteries_of(*regiment);
  } else if (grant.extent == Extent::fellows) {
    std::erase_if(all, [&](Entry* one) {
      return park.regiment_of(*one) != regiment || sort_of_guns(*one) != sort_of_guns(battery) ||
             (regiment == nullptr &&
              &one->up_to(Rank::battalion) != &battery.up_to(Rank::battalion));
    });
  } else if (grant.extent <= Extent::battery) {
    all = {&battery};
  }
  for (Entry* more : grant.added) {
    if (std::ranges::count(all, more) == 0) all.push_back(more);
  }
  return all;
}

// A regiment that fires whole goes by its own id.
Salvo salvo_of(Entry& battery, const Grant& grant, GunPark& park) {
  const Entries all = firing_with(battery, grant, park);
  Salvo salvo{.battery = &battery, .guns = GunPark::guns_of(all)};
  if (grant.extent == Extent::guns && grant.guns < GunPark::guns_of({&battery})) {
    salvo.guns -= GunPark::guns_of({&battery}) - grant.guns;
    salvo.at_most = battery.rank == Rank::battery ? grant.guns : 0;
  }
  for (Entry* one : all) {
    Entry* unit = park.regiment_of(*one);
    const auto fires = [&](const Entry* its) { return std::ranges::count(all, its) > 0; };
    if (all.size() == 1 || unit == nullptr || !std::ranges::all_of(park.batteries_of(*unit), fires))
      unit = one;
    const bool is_implied = unit == &battery && (battery.count == 1 || salvo.guns == 1);
    if (is_implied || std::ranges::count(salvo.units, unit) > 0) continue;
    salvo.units.push_back(unit);
    salvo.regiments += unit->rank > Rank::battery ? 1 : 0;
    std::ranges::move(ids_of(*unit), std::back_inserter(salvo.with));
  }
  return salvo;
}

}  // namespace

std::string with_its_unit(const Entry& entry) {
  const Entry* unit = entry.parent;
  return unit->rank >= Rank::side || unit->name.starts_with(entry.name)
             ? entry.name
             : fmt::format("{} of {}", entry.name, unit->name);
}

std::string in_words(const Grant& grant, const Entries& observers) {
  std::string who = name_of_all(grant.callers, "stands");
  if (grant.callers.size() > 1) who = "any of " + who;
  if (grant.callers == observers) who = "any FO";
  if (grant.is_any_command) who = "any cmd";
  std::string what = name_of_all(grant.batteries, "batteries");
  if (grant.needs == 0) return fmt::format("{} cannot call {}", who, what);
  Words terms;
  if (grant.extent == Extent::guns) {
    terms.push_back(counted(grant.guns, "gun") + " at a time");
  } else if (grant.batteries.size() > 1) {
    terms.emplace_back(grant.extent == Extent::battery ? "one at a time" : "any or all");
  }
  if (grant.is_own && grant.callers.size() > 1 && !grant.is_any_command)
    terms.emplace_back("his own only");
  if (!terms.empty()) what += fmt::format(" ({})", joined(terms, ", "));
  if (!grant.added.empty()) what += " with " + name_of_all(grant.added, "batteries");
  return fmt::format("{} calls {} on {}", who, what,
                     grant.needs ? fmt::format("1-{}", *grant.needs) : "the guideline's number");
}

void write(const Grant& grant, const Entries& observers, listing::Phrase words, GunPark& park,
           const listing::Desk& desk) {
  for (Entry* battery : grant.batteries) {
    const Words by = ids_of_callers(grant, observers, *battery);
    if (by.empty()) continue;
    const Salvo salvo = salvo_of(*battery, grant, park);
    const int needs = grant.needs ? *grant.needs : usual_roll(salvo, by, desk);
    add_call({.by = by, .needs = needs, .words = words}, salvo, park, desk);
  }
}

}  // namespace adjutant::cdbob
