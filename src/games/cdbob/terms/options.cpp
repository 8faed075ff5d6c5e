#include "games/cdbob/terms/options.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace adjutant::cdbob {
namespace {

// "for UK in 1944", "for Canada as UK in 1944" or "for an entrenched side"
std::string for_whom(const Game& game, Node caller) {
  if (is_entrenched(caller)) return "for an entrenched side";
  const std::string_view own = caller.get(key::nation);
  if (own == key::nation.fallback) return "for any other nation";
  const std::string_view as = calling_nation(game.house, own);
  return fmt::format("for {}{} in {}", own, as == own ? "" : fmt::format(" as {}", as),
                     game.battle.root().get(key::year));
}

// "P Battery", but "the Field Regiment".
std::string name_in_prose(Node unit) {
  const std::string_view name = name_of(unit);
  const bool takes_the =
      is_formation(unit) && unit.has(key::name) && !same_keyword(name.substr(0, 4), "the ");
  if (is_stand(unit)) return title_of(unit);
  return fmt::format("{}{}", takes_the ? "the " : "", name);
}

// The battery's own guns count towards the limit even when `with` names their regiment.
Nodes limited_among(const Nodes& guns, const Option& option) {
  if (option.at_most == 0) return {};
  return those(guns, [&](Node gun) { return battery_of(gun) == option.guns.front().unit; });
}

// He would leave out the guns that cannot fire, then those already called, then the latest to come.
Nodes spare_among(const Nodes& guns, const Option& option, const HouseRules& house) {
  Nodes own = limited_among(guns, option);
  if (std::ssize(own) <= option.at_most) return {};
  std::ranges::stable_sort(own, {}, [&](Node gun) {
    return std::tuple(!why_cannot_fire(house, gun).empty(), is_this_turn(gun, key::called_turn),
                      gun.get(key::arrives));
  });
  return as_set({own.begin() + option.at_most, own.end()});
}

// Of two offers of the same guns, whether the first gives all that the second does, and as easily.
// Two limits on the same number are both kept, since the OB wrote both.
bool makes_needless(const Offer& one, const Offer& other) {
  if (one.spare == other.spare) return one.option.needs >= other.option.needs;
  return one.option.needs > other.option.needs && std::ranges::includes(other.spare, one.spare);
}

// Each gun goes by the largest unit whose guns are all among these.
Nodes names_for(const Battle& battle, const Nodes& guns) {
  Nodes names;
  std::set<Node> covered;
  for (const Node gun : guns) {
    if (covered.contains(gun)) continue;
    for (const Node name : {regiment_of(battery_of(gun)), battery_of(gun), gun}) {
      const Nodes its = name ? Guns{.unit = name}.list(battle) : Nodes();
      if (its.empty() || !std::ranges::all_of(its, [&](Node one) { return contains(guns, one); }) ||
          (is_formation(name) && guns.size() == 1)) {
        continue;
      }
      names.push_back(name);
      if (name != gun) covered.insert(its.begin(), its.end());
      break;
    }
  }
  return names;
}

}  // namespace

bool Option::holds(Node gun) const {
  return std::ranges::any_of(guns, [&](const Guns& some) { return some.holds(gun); });
}

bool Option::allows(const Nodes& called) const {
  return std::ranges::all_of(called, [this](Node gun) { return holds(gun); }) &&
         std::ssize(limited_among(called, *this)) <= at_most;
}

Nodes Option::list(const Battle& battle) const {
  Nodes all;
  for (const Guns& some : guns) append(all, some.list(battle));
  return as_set(std::move(all));
}

std::string Option::name() const {
  Words names;
  for (const Guns& some : guns) {
    // A line on a counted gun lists every copy, and so its own again.
    if (!names.empty() && some.of == Guns::Of::name && some.unit == guns.front().unit) continue;
    if (some.of == Guns::Of::general_support) {
      names.emplace_back("general support");
    } else if (some.of == Guns::Of::subordinates) {
      names.push_back("the formations of " + name_in_prose(some.unit));
    } else if (some.unit == guns.front().unit || !is_battery(guns.front().unit) ||
               regiment_of(guns.front().unit) != some.unit) {
      names.push_back(name_in_prose(some.unit));
    } else {
      names.front() = name_in_prose(some.unit);  // a battery with its own regiment is the regiment
    }
  }
  return listed(names);
}

std::string Option::why(const Game& game, Node caller) const {
  const std::string_view who = is_observer(caller) ? "an observer" : "a command stand";
  const std::string_view dug_in = is_entrenched(caller) ? " for an entrenched side" : "";
  switch (basis) {
    case Basis::battery:
      return fmt::format("his own battery, 1-{} {}", needs, for_whom(game, caller));
    case Basis::regiment:
      return penalty > 0 ? fmt::format("1-{}{}, less {} for {} calling the regiment = 1-{}",
                                       needs + penalty, dug_in, penalty, who, needs)
                         : fmt::format("1-{}{}, with no penalty for {} calling the regiment", needs,
                                       dug_in, who);
    case Basis::general_support:
      return fmt::format(
          "1-{} for {} with general support", needs,
          guns.front().of == Guns::Of::regiment ? "a regiment" : "an entrenched side's battery");
    case Basis::artillery_commander: return fmt::format("1-{} for its artillery commander", needs);
    case Basis::call_line:
      return fmt::format("1-{} by the OB's call line for {}{}", needs,
                         at_most == 0 ? "" : fmt::format("at most {} of ", counted(at_most, "gun")),
                         guns.front().unit);
    case Basis::umpire: return fmt::format("1-{}, as for guns of his own", needs);
  }
  return {};
}

Nodes Offer::called() const {
  return those(guns, [this](Node gun) { return !contains(spare, gun); });
}

std::vector<Offer> offers_among(const Game& game, Options options, ListedGuns& listed) {
  std::map<Nodes, std::vector<Offer>> by_guns;
  for (Option& option : options) {
    const auto [known, is_new] = listed.try_emplace(option.guns);
    if (is_new) known->second = option.list(game.battle);
    const Nodes& guns = known->second;
    if (guns.empty()) continue;
    Nodes spare = spare_among(guns, option, game.house);
    Offer offer{.option = std::move(option), .guns = guns, .spare = std::move(spare)};
    std::vector<Offer>& kept = by_guns[guns];
    if (std::ranges::any_of(kept, [&](const Offer& old) { return makes_needless(old, offer); })) {
      continue;
    }
    std::erase_if(kept, [&](const Offer& old) { return makes_needless(offer, old); });
    kept.push_back(std::move(offer));
  }
  std::vector<Offer> offers;
  for (auto& [guns, kept] : by_guns) std::ranges::move(kept, std::back_inserter(offers));
  std::ranges::stable_sort(offers, {}, &Offer::count);
  return offers;
}

std::string ids_for(const Battle& battle, const Nodes& guns) {
  return joined(ids_of(names_for(battle, guns)));
}

std::string ids_to_call(const Game& game, const Offer& offer) {
  const Nodes names = names_for(game.battle, offer.called());
  const Nodes able = those(names, [&](Node name) {
    return !is_stand(name) || why_cannot_fire(game.house, name).empty();
  });
  return joined(ids_of(able.empty() ? names : able));
}

std::string how_many(const Offer& offer) {
  if (offer.spare.empty()) return counted(offer.count(), "gun");
  if (std::cmp_equal(offer.count(), offer.option.at_most)) {
    return fmt::format("any {} of {} guns", offer.count(), offer.guns.size());
  }
  return fmt::format("{} guns, only {} of {}", offer.count(), offer.option.at_most,
                     offer.option.guns.front().unit);
}

std::string rounds_of(const Offer& offer) {
  constexpr std::size_t most_named = 4;
  Nodes batteries = counted_batteries(offer.guns);
  if (batteries.empty()) return "";
  if (std::ranges::all_of(offer.guns,
                          [&](Node gun) { return battery_of(gun) == batteries.front(); })) {
    return counted(batteries.front().get(key::rounds), "round") + " left";
  }
  std::ranges::stable_sort(batteries, {}, [](Node battery) { return battery.get(key::rounds); });
  Words counts;
  for (const Node battery : batteries) {
    counts.push_back(
        counts.size() < most_named ? fmt::format("{} {}", battery, battery.get(key::rounds)) : "…");
    if (counts.size() > most_named) break;
  }
  return "rounds left: " + joined(counts, ", ");
}

std::string remarks_on(const Offer& offer) {
  const std::size_t used =
      those(offer.guns, [](Node gun) { return is_this_turn(gun, key::called_turn); }).size();
  Words remarks;
  if (used > 0)
    remarks.push_back(used == offer.guns.size() ? "used" : fmt::format("{} used", used));
  if (std::string rounds = rounds_of(offer); !rounds.empty()) remarks.push_back(std::move(rounds));
  return joined(remarks, ", ");
}

std::string guns_in_prose(const Nodes& guns, const Option& option) {
  if (option.guns.empty()) return counted(guns.size(), "gun");
  if (option.guns.size() == 1 && is_stand(option.guns.front().unit)) return option.name();
  return fmt::format("{} of {}", counted(guns.size(), "gun"), option.name());
}

std::string what_he_can_call(const Game& game, const std::vector<Offer>& offers) {
  Words choices;
  for (const Offer& offer : offers) {
    choices.push_back(fmt::format("{} ({}, 1-{})", ids_to_call(game, offer), how_many(offer),
                                  offer.option.needs));
  }
  return choices.empty() ? "He has no guns to call. Use a commander of their formation or their "
                           "observer, unless a call line in the OB bars him."
                         : fmt::format("He can call {}.", listed(choices, "or"));
}

std::string cannot_call(Node stand) {
  return fmt::format(
      "{} is of kind {}, and only command, command-fo and fo stands call. Name one of those.",
      stand, word_for(kind_of(stand)));
}

}  // namespace adjutant::cdbob
