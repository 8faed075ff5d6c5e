#include "formats/listing/subjects.h"

#include <algorithm>

namespace adjutant::listing {

void add_clause(Phrase words, Entry& subject, TypedForces& forces) {
  words = without_joints(words);
  if (words.empty()) return;
  if (const std::vector<Phrase> asides = part_asides(words).asides;
      words.back().depth > 0 && words[0].depth == 0) {
    const Tokens inside = inside_of(asides.back());
    Phrase rest = inside;
    const Statements values = forces.glossary().take_all(rest, false);
    if (!values.empty() && rest.empty() && values[0].attribute != "id") {
      for (const Statement& said : values) forces.set(subject, said);
      words = words.first(words.size() - asides.back().size());
    }
  }
  subject.clauses.emplace_back(words.begin(), words.end());
}

Entry& subject_among_stands(Phrase clause, const Entries& stands, Entry& unit, bool is_headed,
                            TypedForces& forces) {
  const Vocabulary& vocabulary = forces.vocabulary();
  Entry& last = *stands.back();
  if (vocabulary.is_about_the_last(clause))
    return std::ranges::count(vocabulary.helpers_kinds, last.get("kind")) > 0 ? unit : last;
  if (is_headed && !vocabulary.may_be_clause(clause) &&
      stands.size() + (vocabulary.takes_clauses(last) ? 1 : 0) > 1 &&
      !opens(clause, "for|observes|observing|spots|spotting|calls|call|can|may|who")) {
    return unit;  // "attached to 1st Battalion"
  }
  if (!is_headed && stands.size() == 1) return last;
  const bool has_no_subject =
      opens(clause, "calls|call|can|may|he|who|each|they|either may|either can|either calls") &&
      !vocabulary.takes_clauses(last);
  return has_no_subject || opens(clause, "for|observes|observing|spots|spotting")
             ? last
             : subject_of_clause(unit, clause, forces);
}

Entry& subject_of_clause(Entry& unit, Phrase clause, TypedForces& forces) {
  const Vocabulary& vocabulary = forces.vocabulary();
  if (vocabulary.takes_clauses(unit) || vocabulary.names_its_subject(clause, vocabulary))
    return unit;
  Entries guns;
  for (auto one = unit.children.rbegin();
       one != unit.children.rend() && one->rank <= Rank::stand && guns.size() < 2; ++one) {
    if (vocabulary.takes_clauses(*one) && (guns.empty() || one->clauses.empty()))
      guns.push_back(&*one);
  }
  if (guns.empty()) return unit;
  // Under "Field Regiment" or "Mortar Company", it is for all that the unit is named for.
  const auto is_named_for = [&](const Entry* gun) {
    return gun->get("kind") == vocabulary.read_stand(tokens_of(unit.name), {}).kind;
  };
  if (guns.size() == 1 || !guns[0]->clauses.empty()) return *guns[0];
  const auto is_artillery = [](const Entry* gun) { return gun->inherited("off-table") == "yes"; };
  if (std::ranges::all_of(guns, is_named_for) || std::ranges::all_of(guns, is_artillery))
    return unit;
  const std::string question =
      fmt::format("Which guns of {} is its call line for?", excerpt(unit.name));
  return forces.doubts().ask(*guns[0], clause[0].at, question,
                             {"the last listed, " + guns[0]->name, "all of them"}) == 0
             ? *guns[0]
             : unit;
}

}  // namespace adjutant::listing
