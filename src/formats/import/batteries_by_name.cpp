#include "formats/import/batteries_by_name.h"

#include <algorithm>

#include "engine/listing/unit_names.h"
#include "formats/listing/stands.h"

namespace adjutant::listing {
namespace {

// Not the "191st Artillery" or the "3" that would say which battery it is.
bool names_guns(Phrase words, const Vocabulary& vocabulary) {
  constexpr int least_calibre = 37;
  const auto is_a_calibre = [](const Token& one) {
    return one.is(Token::Type::measure) ||
           (one.is(Token::Type::number) && whole_number(one.word).value_or(0) >= least_calibre);
  };
  return !words.empty() && !opens(words, ",|/|from") &&
         read_unit_name(words).rank == Rank::unnamed &&
         !has(words, "artillery|arty|field|fd|ra|rha") &&
         (std::ranges::any_of(words, is_a_calibre) || vocabulary.read_stand(words, {}).is_model);
}

}  // namespace

void arm_by_its_name(Entry& battery, TypedForces& forces) {
  const Vocabulary& vocabulary = forces.vocabulary();
  const auto fights = [&](const Entry& one) {
    return one.rank > Rank::stand || vocabulary.takes_clauses(one) ||
           vocabulary.is_of_the_troops(one);
  };
  if (!forces.has_stands() || std::ranges::any_of(battery.children, fights)) return;
  const Tokens name = part_asides(tokens_of(battery.name, battery.at)).outside;
  const UnitName unit = read_unit_name(name);
  Phrase guns = Phrase(name).subspan(unit.end);
  skip(guns, "of|with|a|an");
  if (!guns.empty() && opens(guns.last(1), "in")) guns = guns.first(guns.size() - 1);  // "in each"
  const bool come_after = names_guns(guns, vocabulary);
  if (!come_after) guns = Phrase(name).first(unit.begin);
  // "239 Battery" has a number, and no calibre.
  if (!come_after && guns.size() == 1 && guns[0].is(Token::Type::number) &&
      vocabulary.read_stand(guns, {}).kind.empty())
    return;
  if (!names_guns(guns, vocabulary)) return;
  if (come_after) battery.name = text_of(Phrase(name).first(unit.end));
  Entry* gun = read_stand(guns, battery, forces);
  if (gun != nullptr && gun != &battery.children.front())
    battery.adopt(*gun, &battery.children.front());
}

}  // namespace adjutant::listing
