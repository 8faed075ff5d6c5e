#include "formats/import/second_mentions.h"

#include <algorithm>

#include "engine/listing/directory.h"
#include "engine/listing/unit_names.h"

namespace adjutant::listing {
namespace {

// "Werfers: any cmd calls 1-5" only says which guns the clause is about.
void make_a_clause_of(Entry& mention, TypedForces& forces) {
  if (mention.clauses.size() != 1 || !mention.values.empty() ||
      !forces.vocabulary().may_be_clause(mention.clauses[0]) ||
      read_unit_name(tokens_of(mention.name)).rank != Rank::unnamed || !forces.has_stands())
    return;
  Tokens clause = tokens_of(mention.name + ':', mention.at);
  std::ranges::move(mention.clauses[0], std::back_inserter(clause));
  Entry& side = mention.up_to(Rank::side);
  side.clauses.push_back(std::move(clause));
  std::ranges::move(mention.doubts, std::back_inserter(side.doubts));
  while (!mention.children.empty()) side.adopt(mention.children.front());
  mention.rank = Rank::note;
}

}  // namespace

void merge_second_mentions(TypedForces& forces) {
  Entries mentions = all_in(forces.scenario());
  std::erase_if(mentions, [](const Entry* one) {
    return one->rank < Rank::company || one->rank > Rank::army || one->is_exact ||
           one->holds_forces() || !one->get("empty").empty() ||
           (one->values.empty() && one->clauses.empty());
  });
  if (mentions.empty()) return;
  Directory directory(forces.scenario());
  for (Entry* mention : mentions) {
    const auto [first, is_sure] = directory.find(
        tokens_of(mention->name), *mention,
        [](const Entry& one) { return one.rank > Rank::stand && one.holds_forces(); });
    if (first == nullptr || !is_sure || first->at > mention->at ||
        (first->rank != mention->rank &&
         read_unit_name(tokens_of(mention->name)).rank != Rank::unnamed) ||
        mention->is_within(*first) ||
        (mention->clauses.empty() && mention->get("arrives").empty() &&
         is_formation(mention->parent->rank) && !first->is_within(*mention->parent))) {
      make_a_clause_of(*mention, forces);
      continue;
    }
    Words answers{"the one listed before", "another unit"};
    if (mention->clauses.empty() && mention->get("arrives").empty()) std::ranges::reverse(answers);
    const std::string question =
        fmt::format("{} is named again, with no stands. Which unit is it?", excerpt(mention->name));
    if (answers[forces.doubts().ask(*first, mention->at, question, answers)] == "another unit")
      continue;
    for (const auto& [attribute, value] : mention->values) first->set(attribute, value);
    std::ranges::move(mention->clauses, std::back_inserter(first->clauses));
    std::ranges::move(mention->doubts, std::back_inserter(first->doubts));
    while (!mention->children.empty()) first->adopt(mention->children.front());
    forces.account(mention->at, "more about " + first->name);
    mention->rank = Rank::note;
    mention->name.clear();
  }
  for (Entry* mention : mentions) {
    if (mention->rank == Rank::note) mention->remove();
  }
}

}  // namespace adjutant::listing
