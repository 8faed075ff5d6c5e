#include "games/cdbob/orbat/own_words/picking.h"

#include <algorithm>

#include "games/cdbob/orbat/listing/artillery.h"

namespace adjutant::cdbob {
namespace {

using listing::Entries;
using listing::Entry;
using listing::Rank;
using Extent = Grant::Extent;

constexpr std::size_t most_offered = 30;

// Each answer is the grant as it would then be.
class Choice {
 public:
  void offer(std::string answer, Grant grant) {
    if (answers.size() == most_offered || std::ranges::count(answers, answer) > 0) return;
    answers.push_back(std::move(answer));
    grants.push_back(std::move(grant));
  }

  Words answers;
  std::vector<Grant> grants;
};

template <class Test>
Entries those_of(Entries entries, Test is_wanted) {
  std::erase_if(entries, [&](Entry* one) { return !is_wanted(*one); });
  return entries;
}

Choice callers_of(Cast& cast) {
  Choice choice;
  const auto offer = [&](std::string answer, Grant grant) {
    if (!grant.callers.empty()) choice.offer(std::move(answer), std::move(grant));
  };
  offer("any FO", {.callers = cast.observers()});
  offer("any cmd of the guns' own formation",
        {.callers = cast.commanders(), .is_any_command = true});
  offer("every command stand", {.callers = cast.commanders()});
  offer("each battalion's commander", {.callers = those_of(cast.commanders(), [](Entry& one) {
                                         return one.parent->rank == Rank::battalion;
                                       })});
  offer("each company's commander", {.callers = those_of(cast.commanders(), [](Entry& one) {
                                       return one.parent->rank == Rank::company;
                                     })});
  if (cast.observers().size() > 1) {
    offer("each battery's own FO", {.callers = cast.observers(), .is_own = true});
    for (Entry* one : cast.observers()) offer(with_its_unit(*one), {.callers = {one}});
  }
  for (Entry* one : cast.commanders()) {
    const Entry& unit = *one->parent;
    if (choice.answers.size() == most_offered) break;
    if (!is_formation(unit.rank) && unit.rank != Rank::battery) continue;
    offer("the commander of " + with_its_unit(unit), {.callers = {one}});
    const Entries all =
        those_of(cast.commanders(), [&](Entry& its) { return its.is_within(unit); });
    if (all.size() > 1) offer("any cmd of " + with_its_unit(unit), {.callers = all});
  }
  return choice;
}

Choice guns_of(Cast& cast, const Grant& so_far) {
  Choice choice;
  const auto offer = [&](std::string answer, Entries batteries, std::size_t fewest) {
    Grant grant = so_far;
    grant.batteries = std::move(batteries);
    if (grant.batteries.size() >= fewest && grant.batteries.size() <= most_batteries)
      choice.offer(std::move(answer), std::move(grant));
  };
  const auto of_sort = [&](std::string_view sort) {
    return those_of(cast.batteries(), [&](Entry& one) { return sort_of_guns(one) == sort; });
  };
  for (const GunPark::Group& group : cast.park().groups()) offer(group.name, group.batteries, 1);
  offer("all the side's artillery", of_sort("gun"), 2);
  offer("all the side's mortars", of_sort("mortar"), 2);
  offer("all the side's guns and mortars", cast.batteries(), 2);
  for (const GunPark::Group& group : cast.park().groups()) {
    for (Entry* battery : group.batteries) {
      if (group.batteries.size() > 1) offer(with_its_unit(*battery), {battery}, 1);
    }
  }
  return choice;
}

Choice extents_of(Cast& cast, const Grant& so_far) {
  Choice choice;
  const auto offer = [&](std::string answer, Extent extent, int guns, const Entries& added) {
    Grant grant = so_far;
    grant.extent = extent;
    grant.guns = guns;
    grant.added = added;
    choice.offer(std::move(answer), std::move(grant));
  };
  offer("any or all of them", Extent::all, 0, {});
  if (so_far.batteries.size() > 1) offer("one battery at a time", Extent::battery, 0, {});
  if (GunPark::guns_of({so_far.batteries[0]}) > 1) offer("one gun at a time", Extent::guns, 1, {});
  for (const GunPark::Group& group : cast.park().groups()) {
    if (group.is_artillery && std::ranges::count(so_far.batteries, group.batteries[0]) == 0)
      offer("all of them, with " + group.name, Extent::all, 0, group.batteries);
  }
  return choice;
}

Choice rolls_of(const Grant& so_far) {
  Choice choice;
  Grant grant = so_far;
  for (const int needs : {7, 1, 2, 3, 4, 5, 6, 8, 9, 10, 0}) {
    grant.needs = needs;
    choice.offer(needs == 0 ? "he cannot call them" : fmt::format("1-{}", needs), grant);
  }
  return choice;
}

}  // namespace

std::vector<Reading> pick_calls(std::string_view sentence, std::span<Cast* const> casts,
                                Entry& about, std::size_t at, listing::Doubts& doubts) {
  constexpr int most_calls = 8;
  std::vector<Reading> picked;
  for (int number = 1; number <= most_calls; ++number) {
    const auto ask = [&](std::string_view question, const Words& answers) {
      return doubts.ask(about, at, fmt::format("Call {} of {}: {}", number, sentence, question),
                        answers);
    };
    Words sides{number == 1 ? "nobody's" : "there is no other"};
    std::vector<Cast*> able;
    std::ranges::copy_if(casts, std::back_inserter(able), [](const Cast* one) {
      return !one->batteries().empty() && (!one->observers().empty() || !one->commanders().empty());
    });
    for (const Cast* cast : able) sides.push_back(cast->side().name);
    const std::size_t side = ask("whose is it?", sides);
    if (side == 0) break;
    Cast& cast = *able[side - 1];
    Grant grant;
    const auto choose = [&](const std::string& question, const Choice& choice) {
      const std::size_t answer = choice.grants.size() == 1 ? 0 : ask(question, choice.answers);
      grant = choice.grants.at(answer);
      return choice.answers[answer];
    };
    choose(fmt::format("who calls for {}?", cast.side().name), callers_of(cast));
    const std::string guns =
        choose(fmt::format("which guns of {}?", cast.side().name), guns_of(cast, grant));
    choose(fmt::format("how much of {} fires at once?", guns), extents_of(cast, grant));
    choose("what is the roll?", rolls_of(grant));
    picked.push_back({.cast = &cast, .grants = {grant}});
  }
  return picked;
}

}  // namespace adjutant::cdbob
