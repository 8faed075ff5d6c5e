// The lines of a listing that are a game's own clauses, and which unit or stand each is about.
#include <algorithm>
#include <ranges>

#include "engine/listing/directory.h"
#include "formats/listing/gleaning.h"
#include "formats/listing/listing.h"
#include "formats/listing/stands.h"
#include "formats/listing/subjects.h"

namespace adjutant::listing {
namespace {

// "1 infantry gun (any cmd calls 1-6)"
bool has_own_clause(Phrase words, const Vocabulary& vocabulary) {
  return std::ranges::any_of(part_asides(words).asides, [&](Phrase aside) {
    return vocabulary.find_clause(inside_of(aside)) == 0;
  });
}

// After a line of calls, "Koenig - regiment 5" or "Mortars: any command stand" is another.
bool goes_on_with_calls(const ParsedLine& now, const Glossary& glossary) {
  const Vocabulary& vocabulary = glossary.context().vocabulary;
  const Phrase words = without_joints(now.line.tokens);
  if (now.pieces.size() < 2 || counts_stands(words, vocabulary) ||
      has(words, "turn|turns|morale|x"))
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

// "Mortar + IG: any cmd 1-7", where the side has both already.
bool names_earlier_guns(Pieces pieces, Entry& side, const Vocabulary& vocabulary) {
  constexpr std::size_t most_pieces = 4;
  if (pieces.size() < 3 || pieces.size() > most_pieces || !pieces.back().is_clause) return false;
  return std::ranges::all_of(pieces.first(pieces.size() - 1), [&](const Piece& one) {
    return !one.is_clause && !one.words.empty() && !has_a_count(one.words) &&
           one.words.size() < 3 && !stands_described(one.words, side, vocabulary).empty();
  });
}

// After the last of a row of batteries or regiments, a line at their own indent may be meant for
// them all, or for another of them.
Entry& among_fellows(Entry& unit, Phrase clause, TypedForces& forces) {
  constexpr std::size_t most_offered = 5;
  const Vocabulary& vocabulary = forces.vocabulary();
  const auto takes_clauses = [&](const Entry& one) { return vocabulary.takes_clauses(one); };
  const auto is_of_guns = [&](const Entry& one) {
    return one.rank == unit.rank && one.clauses.empty() &&
           (takes_clauses(one) ||
            (is_formation(one.rank) && !one.children.empty() &&
             takes_clauses(one.children.front()) && one.children.front().clauses.empty()));
  };
  Entry& whole = *unit.parent;
  if (!is_of_guns(unit) || !vocabulary.may_be_clause(clause) || whole.rank >= Rank::side ||
      !std::ranges::all_of(whole.children, [](const Entry& one) { return one.clauses.empty(); }))
    return unit;
  Entries subjects{&whole};
  Words answers{"all of " + whole.name};
  for (Entry& one : std::views::reverse(whole.children)) {
    if (!is_of_guns(one) || subjects.size() >= most_offered) continue;
    subjects.push_back(&one);
    answers.push_back(one.name + " alone");
  }
  if (subjects.size() < 3) return unit;
  const std::string question = fmt::format("What is the line after {} for?", excerpt(unit.name));
  return *subjects[forces.doubts().ask(unit, clause.front().at, question, answers)];
}

}  // namespace

// Under "Fire calls", each line that has a roll is a clause of the side's.
bool ListingReader::read_heading_of_clauses(const ParsedLine& now, const ParsedLine* next) {
  const Phrase words = now.line.tokens;
  const Vocabulary& vocabulary = forces_.vocabulary();
  if (vocabulary.links_in_clauses.empty()) return false;
  const bool may_head_them = next != nullptr && next->is_in_own_words &&
                             is_just(without_joints(words), "artillery|arty|fire support");
  if (heads_clauses(part_asides(words).outside) || may_head_them) {
    is_in_clauses_ = true;
    last_.with_clause = nullptr;
    forces_.account(now.line.at, "a heading");
    return true;
  }
  // "IDF: Brandt, any cmd calls 1-5" names guns that are listed already.
  if (const std::size_t colon = find(words, ":");
      colon < 4 && heads_clauses(words.first(colon)) && now.pieces.size() > 2 &&
      !now.pieces[1].is_clause && now.pieces.back().is_clause &&
      !has_a_count(now.pieces[1].words)) {
    holder().up_to(Rank::side).clauses.emplace_back(words.begin(), words.end());
    return true;
  }
  if (std::exchange(follows_own_words_, false) && !now.line.follows_a_gap &&
      goes_on_with_calls(now, glossary_)) {
    holder().up_to(Rank::side).clauses.emplace_back(words.begin(), words.end());
    follows_own_words_ = true;
    return true;
  }
  if (!is_in_clauses_) return false;
  Tokens labelled = tokens_of("Calls:", now.line.at);
  labelled.insert(labelled.end(), words.begin(), words.end());
  is_in_clauses_ =
      (vocabulary.may_be_clause(words) || vocabulary.find_own_words(labelled) != nowhere ||
       (has(words, "call|calls") && !counts_stands(words, vocabulary))) &&
      !has(words, "turn|turns");
  const bool lists_guns = now.pieces.size() > 1 && !now.pieces[0].is_clause &&
                          counts_stands(now.pieces[0].words, vocabulary) &&
                          glossary_.speaks_of_values(now.pieces[0].words);
  if (!is_in_clauses_ || lists_guns) return false;
  holder().up_to(Rank::side).clauses.emplace_back(words.begin(), words.end());
  return true;
}

// A call line may be wrapped, or have a line for each step.
bool ListingReader::read_rest_of_clause(const ParsedLine& now) {
  Entry* subject = std::exchange(last_.with_clause, nullptr);
  const Phrase words = now.line.tokens;
  if (subject == nullptr || now.line.follows_a_gap || now.pieces[0].is_clause) return false;
  const bool ends_in_a_number = now.pieces.size() > 1 && lone_count(now.pieces.back().words) &&
                                forces_.vocabulary().read_stand(words, {}).kind.empty();
  const bool is_a_unit_with_stands =
      now.heading && now.heading->has_list && !last_goes_on_ &&
      counts_stands(words, forces_.vocabulary()) &&
      (now.heading->said.is_numbered || is_formation(now.heading->said.rank));
  const bool is_a_labelled_list =
      (now.heading && now.heading->said.rank == Rank::label && now.heading->has_list) ||
      std::ranges::count(values_within(words, glossary_), "arrives", &Statement::attribute) > 0;
  const bool lists_a_gun =
      words.size() > 2 && words[1].word == "x" && words[2].is(Token::Type::number);
  const bool is_a_step = (forces_.vocabulary().may_be_clause(words) || ends_in_a_number) &&
                         !std::ranges::any_of(now.pieces, &Piece::is_clause) &&
                         !has(words, "turn|turns") && !is_a_unit_with_stands &&
                         !is_a_labelled_list && !lists_a_gun &&
                         !has_own_clause(words, forces_.vocabulary());
  Tokens& clause = subject->clauses.back();
  const bool is_joined = opens(words, "or|and");
  const bool ends_the_phrase =
      last_goes_on_ && !now.is_a_unit() && !opens(Phrase(clause).last(1), ";|,");
  if (!is_a_step && !is_joined && !ends_the_phrase) return false;
  if (!last_goes_on_ && !is_joined) clause.push_back(tokens_of(";", now.line.at).front());
  clause.insert(clause.end(), words.begin(), words.end());
  forces_.account(now.line.at, "the line above goes on");
  last_.with_clause = subject;
  return true;
}

// "Mortar: any cmd calls 1-7" is about the mortars that are listed already, and makes no other.
bool ListingReader::read_clause_of_earlier(const ParsedLine& now) {
  if (last_.unit != nullptr && last_had_count_ &&
      names_earlier_guns(now.pieces, holder(), forces_.vocabulary())) {
    holder().up_to(Rank::side).clauses.push_back(now.line.tokens);
    return true;
  }
  const Phrase sort = now.pieces[0].words;
  if (now.pieces.size() != 2 || now.pieces[0].is_clause || sort.empty() || sort.size() > 4 ||
      has_a_count(sort) || sort.back().depth > 0 || last_.unit == nullptr)
    return false;
  const Vocabulary& vocabulary = forces_.vocabulary();
  const Phrase clause = now.pieces[1].words;
  if (!now.pieces[1].is_clause || !vocabulary.may_be_clause(clause)) return false;
  Entries earlier = stands_described(sort, *last_.unit, vocabulary);
  std::erase_if(earlier, [](const Entry* stand) { return !stand->clauses.empty(); });
  if (earlier.empty()) return false;
  // Where no line has a count, each line is another stand.
  if (!last_had_count_ && last_stand_ != nullptr && last_stand_->parent == earlier[0]->parent &&
      forces_.doubts().ask(
          *earlier[0], now.line.at,
          fmt::format("{} has a call line, and one is listed already. Which is it?",
                      excerpt_of(sort)),
          {"another stand", "the one listed before"}) == 0)
    return false;
  for (Entry* stand : earlier) stand->clauses.emplace_back(clause.begin(), clause.end());
  last_.with_clause = earlier.back();
  forces_.account(now.line.at, fmt::format("a call line for {}", earlier.back()->name));
  return true;
}

// The whole line; or the end of a sentence such as "The guns answer any cmd on 1-4".
Phrase ListingReader::clause_in(const ParsedLine& now) const {
  const Phrase words = now.line.tokens;
  const bool is_a_step = now.pieces.size() < 3 && !now.pieces.back().is_clause &&
                         has(words, "guns of|gun of") &&
                         forces_.vocabulary().may_be_clause(words.subspan(find(words, "of") + 1));
  if (now.pieces[0].is_clause || is_a_step) return words;
  const bool is_a_sentence =
      (opens(words, "the|these|they|it|this") || is_prose(now.pieces[0].words)) &&
      now.pieces.size() == 2 && now.pieces.back().is_clause &&
      forces_.vocabulary().may_be_clause(now.pieces.back().words);
  return is_a_sentence ? now.pieces.back().words : Phrase();
}

void ListingReader::read_clause(const Line& line, Phrase words) {
  // At the margin and after a gap, nothing says that it is about the unit just above.
  const bool goes_on_with_side = last_.unit == &holder() && !holder().clauses.empty();
  if ((line.follows_a_gap || goes_on_with_side || is_in_notes_) && nesting_.is_at_margin(line) &&
      holder().holds_forces()) {
    holder().clauses.emplace_back(words.begin(), words.end());
    last_ = {.unit = &holder(), .with_clause = &holder()};
    return;
  }
  Entry* unit = nesting_.around(line);
  if (unit == nullptr) unit = nesting_.last() == nullptr ? &holder() : nesting_.last()->entry;
  // It may follow a gun that is in a smaller unit, as long as nothing else has come between.
  if (last_.unit != nullptr && last_.unit != unit && last_.unit->is_within(*unit) &&
      nesting_.find(*unit) != nullptr && nesting_.find(*last_.unit) == nullptr) {
    unit = last_.unit;
  }
  Entry* subject = nullptr;
  // Indented under one stand, it is that stand's.
  if (last_stand_ != nullptr && line.indent > last_stand_indent_ && last_stand_->parent == unit &&
      !forces_.vocabulary().takes_clauses(*unit)) {
    const bool is_a_callers = !forces_.vocabulary().takes_clauses(*last_stand_) &&
                              opens(words, "calls|call|may|can|observes|spots|for");
    if (is_a_callers || forces_.vocabulary().takes_clauses(*last_stand_)) subject = last_stand_;
  }
  if (const OpenUnit* open = nesting_.find(*unit); open != nullptr && open->indent == line.indent)
    unit = &among_fellows(*unit, words, forces_);
  if (subject == nullptr) subject = &subject_of_clause(*unit, words, forces_);
  subject->clauses.emplace_back(words.begin(), words.end());
  last_.with_clause = subject;
}

// Such a line names its own callers and guns, so only an indent or a label ties it to a unit.
void ListingReader::read_own_words(const Line& line) {
  const bool is_the_units = !is_in_clauses_ && !is_in_notes_ && !line.follows_a_gap &&
                            (!nesting_.is_at_margin(line) || words_in(line.tokens) <= 6 ||
                             opens(line.tokens, "called|calls|call|he|they|it|who"));
  if (is_the_units) {
    read_clause(line, line.tokens);
  } else {
    holder().up_to(Rank::side).clauses.push_back(line.tokens);
  }
  follows_own_words_ = !is_the_units;
  last_.with_clause = nullptr;
  // "The Soviets are dug in, so they call on 7"
  Statements values = values_within(line.tokens, glossary_);
  std::erase_if(values, [](const Statement& one) { return one.attribute != "entrenched"; });
  if (!values.empty())
    mentions_.push_back({.words = line.tokens, .values = std::move(values), .near = &holder()});
}

// Those that come before the forces wait for them.
bool ListingReader::read_early_clause(const ParsedLine& now) {
  const Phrase words = now.line.tokens;
  if (has_begun_ || forces_.vocabulary().links_in_clauses.empty()) return false;
  if (heads_clauses(part_asides(words).outside)) {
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
