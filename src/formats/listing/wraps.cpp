#include "formats/listing/wraps.h"

#include <algorithm>

#include "engine/listing/unit_names.h"
#include "formats/listing/asides.h"
#include "formats/listing/counts.h"
#include "formats/listing/prose.h"

namespace adjutant::listing {
namespace {

bool is_lower_case(const Token& token) {
  return token.is(Token::Type::word) && !is_capitalised(token);
}

bool is_in_open_brackets(const Token& last) {
  return last.depth > (last.word == ")" || last.word == "]" ? 1 : 0);
}

// "Bat-" and "talion"
bool is_hyphenated(Phrase words, Phrase next) {
  return words.size() > 1 && words.back().typed == "-" && words.back().is_joined &&
         words[words.size() - 2].is(Token::Type::word) && is_lower_case(next[0]) &&
         rank_called(words.last(2).first(1)) == Rank::unnamed;
}

// The words since the last full stop.
Phrase last_sentence(Phrase words) {
  for (std::size_t at = words.size() - 1; at > 0; --at) {
    if (words[at - 1].typed == "." && is_capitalised(words[at])) return words.subspan(at);
  }
  return words;
}

bool begins_as_forces(Phrase words, const Vocabulary& vocabulary) {
  const Phrase start = words.first(std::min<std::size_t>(words.size(), 3));
  return has_a_count(words) || read_unit_name(start).rank != Rank::unnamed ||
         !vocabulary.read_stand(start, {}).kind.empty();
}

// "Number One" and "Company A" may end a line, but "one" and "a" cannot.
bool breaks_off(Phrase words) {
  const Phrase last = words.last(1);
  const bool is_no_name = is_lower_case(last[0]) ||
                          (words.size() > 1 && opens(words.last(2), ".") && last[0].typed != "A");
  if (words.size() > 1 && opens(words.last(2), "dug in")) return false;
  return opens(last, "&|+") ||
         (is_no_name &&
          opens(last,
                "and|of|the|or|for|from|on|in|to|by|a|any|calls|call|gets|one|two|three|four"));
}

bool gives_the_roll(Phrase next, bool follows_a_full_line, const Vocabulary& vocabulary) {
  const Phrase start = next.first(std::min<std::size_t>(next.size(), 3));
  if (start.size() == 3 && vocabulary.may_be_clause(start) &&
      (opens(start, "1 -|on") || is_lower_case(start[0])))
    return true;
  return follows_a_full_line && vocabulary.may_be_clause(next) &&
         vocabulary.find_clause(next) == nowhere;
}

bool goes_on(const Line& line, const Line& next, const Glossary& glossary) {
  constexpr std::size_t shortest = 36;
  constexpr std::size_t usual = 48;
  const Vocabulary& vocabulary = glossary.context().vocabulary;
  const Phrase words = line.tokens;
  const Phrase last = words.last(1);
  const std::size_t length = text_of(words).size();
  if (is_in_open_brackets(last[0]))
    return (length >= usual && !opens(last, ".|:")) || has(next.tokens, ")|]");
  if (is_just(next.tokens, "stand|stands")) return true;
  if (length < shortest || opens(last, ".|:")) return false;
  if (opens(next.tokens, "turn") && counts_stands(next.tokens, vocabulary) && !breaks_off(words))
    return false;
  if (breaks_off(words) || (opens(last, ",") && next.indent > line.indent + 64)) return true;
  const Phrase sentence = last_sentence(words);
  // A sentence that has only begun.
  if (length >= usual && sentence.size() < 3 && sentence.size() < words.size() && is_prose(words) &&
      last[0].is(Token::Type::word))
    return true;
  const bool lacks_its_roll =
      vocabulary.find_clause(sentence) != nowhere &&
      !vocabulary.may_be_clause(sentence.last(std::min<std::size_t>(sentence.size(), 4)));
  if (is_capitalised(next.tokens[0]) && counts_stands(sentence, vocabulary) && !opens(last, ","))
    return false;
  if (lacks_its_roll && gives_the_roll(next.tokens, length >= usual, vocabulary)) return true;
  if (length < usual || !is_lower_case(next.tokens[0]) || last[0].word == ")" ||
      (begins_as_forces(next.tokens, vocabulary) && !opens(last, ",|;|/")) ||
      (is_lower_case(words[0]) && !is_prose(words)) || std::ranges::none_of(words, is_capitalised))
    return false;
  const bool has_ended_a_clause =
      vocabulary.find_clause(sentence) != nowhere && !lacks_its_roll && !opens(last, ",|;");
  return !has_ended_a_clause &&
         (vocabulary.find_clause(next.tokens) != 0 || is_prose(sentence) || opens(last, ","));
}

}  // namespace

bool join_if_wrapped(Line& line, const Line& next, const Glossary& glossary) {
  constexpr std::size_t most_tokens = 400;
  Tokens& words = line.tokens;
  // A form's "Called by: any cmd", and then its "Roll: 1-6".
  if (Phrase roll = next.tokens; opens(words, "called by|caller :|callers :") &&
                                 take(roll, "roll :|die roll :|needs :") &&
                                 words.size() < most_tokens) {
    words.push_back(tokens_of("on", line.at).front());
    words.insert(words.end(), roll.begin(), roll.end());
    return true;
  }
  if (next.follows_a_gap || next.has_bullet || next.footnote_to != 0 ||
      next.indent < line.indent - 7 || words.size() > most_tokens)
    return false;
  if (is_hyphenated(words, next.tokens)) {
    words.pop_back();
    words = tokens_of(text_of(words) + text_of(next.tokens), line.at);
    return true;
  }
  if (!goes_on(line, next, glossary)) return false;
  if (is_in_open_brackets(words.back())) {
    words = tokens_of(text_of(words) + ' ' + text_of(next.tokens), line.at);
  } else {
    words.insert(words.end(), next.tokens.begin(), next.tokens.end());
  }
  return true;
}

}  // namespace adjutant::listing
