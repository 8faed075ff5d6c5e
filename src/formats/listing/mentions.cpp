#include "formats/listing/mentions.h"

#include <algorithm>

#include "engine/listing/likeness.h"
#include "engine/listing/unit_names.h"
#include "formats/listing/gleaning.h"

namespace adjutant::listing {
namespace {

constexpr std::size_t most_offered = 14;

// A sentence names its subject first.
Phrase subject_of(Phrase words) {
  skip(words, "the|note|nb|:|all");
  const std::size_t verb =
      find(words,
           "is|are|doesnt|does|do|will|may|can|must|start|starts|begin|begins|"
           "arrive|arrives|enter|enters|come|comes|turn|turns|has|have|on|:|,|-");
  return words.first(std::min({verb, words.size(), std::size_t{6}}));
}

// The largest first. A long listing's small units are left out.
Entries units_of(Entry& top) {
  constexpr std::size_t most_searched = 250;
  Entries units{&top};
  for (std::size_t next = 0; next < units.size(); ++next) {
    for (Entry& child : units[next]->children) {
      if (units.size() == most_searched) return units;
      if (child.rank > Rank::stand) units.push_back(&child);
    }
  }
  return units;
}

std::string name_of(const Entry& unit) {
  const bool needs_its_parent = unit.rank < Rank::battalion && unit.parent->rank < Rank::side;
  return cut_to(unit.name, 40) + (needs_its_parent ? " of " + cut_to(unit.parent->name, 30) : "");
}

}  // namespace

void settle(const Mention& mention, TypedForces& forces) {
  const Phrase words = mention.words;
  Entries units = units_of(forces.scenario());
  std::erase_if(units, [](const Entry* one) {
    return one->name.empty() || one->rank == Rank::hq || one->rank == Rank::scenario;
  });
  const std::vector<Likeness> named = by_likeness(subject_of(words), units);
  const bool is_named = !named.empty() && named[0].is_whole;
  const bool points_back =
      opens(words, "these|they|it|this|you|your|all|everyone|everybody|both") ||
      subject_of(words).empty() || !mention.near->holds_forces();
  Entries offered;
  const auto offer = [&](Entry* unit) {
    if (offered.size() < most_offered && std::ranges::count(offered, unit) == 0 &&
        std::ranges::count(units, unit) > 0)
      offered.push_back(unit);
  };
  for (const Likeness& one : named) {
    if (one.is_whole) offer(one.entry);
  }
  for (Entry* unit = mention.near; unit != nullptr; unit = unit->parent) offer(unit);
  for (const Likeness& one : named) offer(one.entry);
  const Entry& side = mention.near->up_to(Rank::side);
  std::ranges::stable_partition(units, [&](const Entry* one) { return one->is_within(side); });
  std::ranges::for_each(units, offer);

  const bool is_likely =
      (is_named || points_back) && !offered.empty() &&
      !has(words, "withdraws|withdraw|leaves|leave|ends|lost|wins|win|needs|need|if|no|none");
  offered.insert(offered.begin() + (is_likely ? 1 : 0), nullptr);
  Words answers;
  for (const Entry* unit : offered)
    answers.push_back(unit == nullptr ? "nobody, it is only a comment" : name_of(*unit));
  const std::string question = fmt::format("{} seems to say: {}. Whom is it about?",
                                           excerpt_of(words), in_words(mention.values));
  Entry* subject = offered[forces.doubts().ask(*mention.near, words[0].at, question, answers)];
  if (subject == nullptr) return;
  for (const Statement& one : mention.values) subject->set(one.attribute, one.value);
  forces.account(words[0].at, fmt::format("{} for {}", in_words(mention.values), subject->name));
}

}  // namespace adjutant::listing
