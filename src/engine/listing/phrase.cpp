#include "engine/listing/phrase.h"

#include <algorithm>
#include <array>

#include "text/words.h"

namespace adjutant::listing {
namespace {

// How many tokens spell these words. Zero if they do not.
std::size_t length_of(Phrase phrase, std::string_view words) {
  std::size_t at = 0;
  while (!words.empty()) {
    const std::string_view word = words.substr(0, words.find(' '));
    words.remove_prefix(std::min(word.size() + 1, words.size()));
    if (at > 0 && at < phrase.size() && phrase[at].word == "-" && phrase[at].is_joined) ++at;
    if (at >= phrase.size() || phrase[at].word != word || phrase[at].is(Token::Type::quoted)) {
      return 0;
    }
    const bool may_be_short = phrase[at++].is(Token::Type::word);
    if (may_be_short && at < phrase.size() && phrase[at].word == ".") ++at;
  }
  return at;
}

std::size_t longest_of(Phrase phrase, std::string_view choices) {
  if (phrase.empty() || phrase[0].word.empty()) return 0;
  const std::string& first = phrase[0].word;
  std::size_t longest = 0;
  for (std::size_t at = choices.find(first[0]); at != nowhere;
       at = choices.find(first[0], at + 1)) {
    // Nearly every choice fails, and most do so by the word's last letter.
    const std::size_t last = at + first.size() - 1;
    if ((at > 0 && choices[at - 1] != '|') || last >= choices.size() ||
        choices[last] != first.back())
      continue;
    longest = std::max(longest, length_of(phrase, choices.substr(at, choices.find('|', at) - at)));
  }
  return longest;
}

bool is_a_joint(const Token& token) {
  return token.is(Token::Type::mark) && token.word.find_first_of(",;:-=") == 0;
}

}  // namespace

std::string text_of(Phrase phrase) {
  std::string text;
  for (const Token& token : phrase) {
    if (!text.empty() && !token.is_joined) text += ' ';
    text += token.typed;
  }
  return text;
}

std::string excerpt_of(Phrase phrase) {
  return '"' + cut_to(text_of(phrase), 70) + '"';
}

bool take(Phrase& phrase, std::string_view choices) {
  const std::size_t length = longest_of(phrase, choices);
  phrase = phrase.subspan(length);
  return length > 0;
}

bool opens(Phrase phrase, std::string_view choices) {
  return longest_of(phrase, choices) > 0;
}

bool is_just(Phrase phrase, std::string_view choices) {
  return take(phrase, choices) && phrase.empty();
}

void skip(Phrase& phrase, std::string_view choices) {
  while (take(phrase, choices)) {
  }
}

std::size_t find(Phrase phrase, std::string_view choices) {
  for (std::size_t at = 0; at < phrase.size(); ++at) {
    if (phrase[at].depth == 0 && opens(phrase.subspan(at), choices)) return at;
  }
  return nowhere;
}

bool has(Phrase phrase, std::string_view choices) {
  return find(phrase, choices) != nowhere;
}

std::vector<Phrase> split_at(Phrase phrase, std::string_view choices) {
  std::vector<Phrase> parts;
  while (!phrase.empty()) {
    const std::size_t end = std::min(find(phrase, choices), phrase.size());
    if (end > 0) parts.push_back(phrase.first(end));
    phrase = phrase.subspan(end);
    take(phrase, choices);
  }
  return parts;
}

std::optional<int> take_number(Phrase& phrase) {
  constexpr auto names = std::to_array<std::string_view>(
      {"one",     "two",     "three",     "four",     "five",     "six",      "seven",
       "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen", "fourteen",
       "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"});
  if (phrase.empty()) return std::nullopt;
  std::optional<int> number;
  if (phrase[0].is(Token::Type::number)) {
    number = whole_number(phrase[0].word);
  } else if (const auto name = std::ranges::find(names, phrase[0].word); name != names.end()) {
    number = static_cast<int>(name - names.begin()) + 1;
  }
  if (number) phrase = phrase.subspan(1);
  return number;
}

Phrase without_joints(Phrase phrase) {
  while (!phrase.empty() && is_a_joint(phrase.front())) phrase = phrase.subspan(1);
  while (!phrase.empty() && is_a_joint(phrase.back())) phrase = phrase.first(phrase.size() - 1);
  return phrase;
}

std::size_t words_in(Phrase phrase) {
  return phrase.size() - std::ranges::count(phrase, Token::Type::mark, &Token::type);
}

Bracketed part_asides(Phrase phrase) {
  Bracketed parts;
  parts.outside.reserve(phrase.size());
  for (std::size_t at = 0; at < phrase.size();) {
    if (phrase[at].depth == 0) {
      parts.outside.push_back(phrase[at++]);
      continue;
    }
    const std::size_t start = at++;
    while (at < phrase.size() && phrase[at].depth > 0 &&
           (phrase[at].depth > 1 || !opens(phrase.subspan(at), "(|[|{"))) {
      ++at;
    }
    parts.asides.push_back(phrase.subspan(start, at - start));
  }
  return parts;
}

Tokens inside_of(Phrase aside) {
  aside = aside.subspan(1);
  if (!aside.empty() && aside.back().depth == 1 && opens(aside.last(1), ")|]|}")) {
    aside = aside.first(aside.size() - 1);
  }
  Tokens tokens(aside.begin(), aside.end());
  for (Token& token : tokens) --token.depth;
  return tokens;
}

}  // namespace adjutant::listing
