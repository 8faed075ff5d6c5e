// Clauses that are set down together, under a heading such as "Fire calls" or one after another.
// There a line needs little to be one, and it belongs to the side and not to the unit above it.
#include <algorithm>

#include "engine/listing/directory.h"
#include "formats/listing/gleaning.h"
#include "formats/listing/listing.h"
#include "formats/listing/stands.h"

namespace adjutant::listing {
namespace {

// "2 x 25 pdr (off table): FO 1-6" brings new guns, wherever it stands.
bool lists_stands(const ParsedLine& now, const Glossary& glossary) {
  const Phrase first = now.pieces[0].words;
  return now.pieces.size() > 1 && !now.pieces[0].is_clause && glossary.speaks_of_values(first) &&
         counts_stands(first, glossary.context().vocabulary);
}

bool speaks_of_forces(Phrase words, const Glossary& glossary) {
  return std::ranges::any_of(values_within(words, glossary), [](const Statement& one) {
    return one.attribute == "morale" || one.attribute == "training" || one.attribute == "arrives";
  });
}

bool fits_a_section(const ParsedLine& now, const Glossary& glossary) {
  const Vocabulary& vocabulary = glossary.context().vocabulary;
  const Phrase words = now.line.tokens;
  if (now.is_in_own_words) return true;
  if (vocabulary.may_be_clause(words))
    return !has(words, "turn|turns") || !speaks_of_forces(words, glossary);
  const Phrase last = now.pieces.back().words;
  return (vocabulary.has_a_roll(words) || has(words, "call|calls")) &&
         !(has_a_count(last) && counts_stands(last, vocabulary)) &&
         !speaks_of_forces(words, glossary);
}

// With no heading to say so, as in "Koenig - regiment 5" or "Mortars: any command stand".
bool goes_on_with_calls(const ParsedLine& now, const Glossary& glossary) {
  const Vocabulary& vocabulary = glossary.context().vocabulary;
  const Phrase words = without_joints(now.line.tokens);
  if (now.pieces.size() < 2 || has(words, "turn|turns|morale|x") ||
      counts_stands(words_of(Pieces(now.pieces).subspan(1)), vocabulary) ||
      counts_stands(now.pieces[0].words, vocabulary))
    return false;
  const StandName listed = vocabulary.read_stand(now.pieces.back().words, {});
  if (listed.carries ||
      (!listed.kind.empty() &&
       vocabulary.is_of_the_troops({.rank = Rank::stand, .values = {{"kind", listed.kind}}})))
    return opens(now.pieces[1].words, "any");
  Phrase last = words.last(words.back().word == "." ? 2 : 1);
  const bool ends_in_a_roll = !last[0].is_joined && take_number(last).value_or(99) <= 10;
  const auto is_a_nation = [](const Statement& one) { return one.attribute == "nation"; };
  return (ends_in_a_roll && std::ranges::all_of(values_within(words, glossary), is_a_nation)) ||
         opens(now.pieces[1].words, "any");
}

}  // namespace

// "Fire support" may as well head the guns themselves, so the next line must be about earlier ones.
bool ListingReader::opens_a_section(const ParsedLine& now, const ParsedLine* next) {
  if (heads_clauses(now.line.tokens)) return true;
  if (next == nullptr || !may_head_clauses(now.line.tokens)) return false;
  if (next->is_in_own_words || next->pieces[0].is_clause) return true;
  const Vocabulary& vocabulary = forces_.vocabulary();
  const Phrase first = next->pieces[0].words;
  const Phrase guns = first.first(std::min(find(first, "."), first.size()));
  return fits_a_section(*next, glossary_) && !counts_stands(guns, vocabulary) &&
         !glossary_.speaks_of_values(guns) &&
         (vocabulary.is_all_a_clause(next->line.tokens) ||
          !stands_described(guns, holder(), vocabulary).empty());
}

bool ListingReader::read_section(const ParsedLine& now, const ParsedLine* next) {
  const Phrase words = now.line.tokens;
  if (forces_.vocabulary().links_in_clauses.empty()) return false;
  if (opens_a_section(now, next)) {
    is_in_clauses_ = true;
    last_.with_clause = nullptr;
    forces_.account(now.line.at, "a heading");
    return true;
  }
  // "IDF: Brandt, any cmd calls 1-5" names guns that are listed already.
  const std::size_t colon = find(words, ":");
  const bool is_labelled = colon < 4 && heads_clauses(words.first(colon)) &&
                           now.pieces.size() > 2 && !now.pieces[1].is_clause &&
                           now.pieces.back().is_clause && !has_a_count(now.pieces[1].words);
  follows_a_clause_ =
      follows_a_clause_ && !now.line.follows_a_gap && goes_on_with_calls(now, glossary_);
  // A remark at the end of one of its lines does not end it.
  const bool fits = is_in_clauses_ && fits_a_section(now, glossary_);
  is_in_clauses_ = fits || (is_in_clauses_ && now.line.at == last_clause_at_);
  if (!is_labelled && !follows_a_clause_ && (!fits || lists_stands(now, glossary_))) return false;
  holder().up_to(Rank::side).clauses.emplace_back(words.begin(), words.end());
  last_clause_at_ = now.line.at;
  return true;
}

// Those that come before the forces wait for them.
bool ListingReader::read_early_clause(const ParsedLine& now) {
  const Phrase words = now.line.tokens;
  if (has_begun_ || forces_.vocabulary().links_in_clauses.empty()) return false;
  if (heads_clauses(words)) {
    forces_.account(now.line.at, "a heading");
    is_in_clauses_ = true;
    return true;
  }
  const Vocabulary& vocabulary = forces_.vocabulary();
  const bool has_a_clause = now.is_in_own_words || vocabulary.find_clause(words) != nowhere;
  const bool has_a_roll =
      vocabulary.may_be_clause(words) && !has(words, "turn|turns") && !year_in(words);
  is_in_clauses_ = is_in_clauses_ ? has_a_clause || has_a_roll
                                  : has_a_clause && has_a_roll && is_before_a_side(now);
  if (is_in_clauses_) early_clauses_.push_back(now.line.tokens);
  return is_in_clauses_;
}

}  // namespace adjutant::listing
