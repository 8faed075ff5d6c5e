#include "formats/import/batteries_by_name.h"

#include <algorithm>

#include "engine/listing/unit_names.h"
#include "formats/listing/counts.h"
#include "formats/listing/stands.h"

namespace adjutant::listing {
namespace {

// Not the "191st Artillery", "239" or "Hill 112" that would say which battery it is.
bool names_guns(Phrase words, const Vocabulary& vocabulary) {
  if (words.empty() || opens(words, ",|/|from") || read_unit_name(words).rank != Rank::unnamed ||
      has(words, "artillery|arty|field|fd|ra|rha"))
    return false;
  const bool has_a_figure = std::ranges::count(words, Token::Type::number, &Token::type) > 0;
  if (Phrase name = words; take_count(name) && !vocabulary.read_stand(name, {}).kind.empty())
    return true;
  const StandName said = vocabulary.read_stand(words, {});
  return said.is_model || (has_a_figure && !said.kind.empty());
}

}  // namespace

void arm_by_its_name(Entry& battery, TypedForces& forces) {
  const Vocabulary& vocabulary = forces.vocabulary();
  const auto fights = [&](const Entry& one) {
    return one.rank > Rank::stand || vocabulary.takes_clauses(one) ||
           vocabulary.is_of_the_troops(one);
  };
  if (!forces.has_stands() || std::ranges::any_of(battery.children, fights)) return;
  const Tokens whole = tokens_of(battery.name, battery.at);
  const Bracketed parts = part_asides(whole);
  const Tokens& name = parts.outside;
  const UnitName unit = read_unit_name(name);
  Phrase guns = Phrase(name).subspan(unit.end);
  skip(guns, "of|with|a|an");
  if (!guns.empty() && opens(guns.last(1), "in")) guns = guns.first(guns.size() - 1);  // "in each"
  const bool come_after = names_guns(guns, vocabulary);
  if (!come_after) guns = Phrase(name).first(unit.begin);
  if (guns.size() == 1 && has(name, ",")) return;  // "155 Battery, 172 Field Regt"
  if (!names_guns(guns, vocabulary)) return;
  if (come_after) {
    battery.name = text_of(Phrase(name).first(unit.end));
    for (const Phrase aside : parts.asides) battery.name += ' ' + text_of(aside);
  }
  Entry* gun = read_stand(guns, battery, forces);
  if (gun != nullptr && gun != &battery.children.front())
    battery.adopt(*gun, &battery.children.front());
}

}  // namespace adjutant::listing
