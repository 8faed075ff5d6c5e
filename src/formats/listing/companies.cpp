#include "formats/listing/companies.h"

#include <algorithm>
#include <ranges>

#include "engine/listing/unit_names.h"

namespace adjutant::listing {
namespace {

int companies_for(const Entry& stands, Phrase words) {
  const bool counts_companies = take(words, "in|as");
  const int number = take_number(words).value_or(0);
  if (number == 0 || stands.count % number != 0 ||
      (!counts_companies && !take(words, "per|in each|to a")) ||
      rank_called(words) != Rank::company)
    return 0;
  return counts_companies ? number : stands.count / number;
}

}  // namespace

bool form_companies(Entry& stands, Phrase words, TypedForces& forces) {
  constexpr int most_looked_at = 12;
  const int companies = companies_for(stands, words);
  Entry& unit = *stands.parent;
  if (companies < 2 || (!is_formation(unit.rank) && unit.rank != Rank::unnamed)) return false;
  Entries shared{&stands};
  for (Entry& one : std::views::reverse(unit.children) | std::views::take(most_looked_at)) {
    if (one.count == companies && one.get("kind") == forces.vocabulary().commanders_kind)
      shared.insert(shared.begin(), &one);
  }
  Entry& company = forces.add(
      unit, {.rank = Rank::company, .name = "Company", .count = companies, .at = stands.at});
  for (Entry* one : shared) {
    one->count /= companies;
    company.adopt(*one);
  }
  return true;
}

}  // namespace adjutant::listing
